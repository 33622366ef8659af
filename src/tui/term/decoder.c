#include "tui/term/decoder.h"

#include "base/user_text.h"

#include <string.h>
#include <sys/param.h>

enum {
    ESC = 0x1b,
    ESCAPE_WAIT_MS = 70,     // after which a lone ESC is the Esc key
    SEQUENCE_WAIT_MS = 2000, // for the rest of anything else
    PASTE_WAIT_MS = 5000,    // for more of a paste whose end never comes
    MOST_PARAMETERS = 3,
    LONGEST_SEQUENCE = 4096,
    LONGEST_PASTE = 1000, // no field holds more
    KEY_PASTE_BEGINS = KEY_STATUS_REPLY + 1,
    KEY_PASTE_ENDS,
};

// What the first bytes mean. A length of 0 says that more are needed.
struct decoded {
    size_t length;
    struct input input;
};

void decoder_free(struct decoder *decoder)
{
    buffer_free(&decoder->bytes);
}

void decoder_feed(struct decoder *decoder, const char *bytes, size_t length, int64_t now_ms)
{
    if (length == 0)
        return;
    // The late tail of an arrow gets its ESC back, so that it is an arrow and not letters.
    bool tail = bytes[0] == '[' || (bytes[0] == 'O' && (length == 1 || (bytes[1] >= 'A' && bytes[1] <= 'H')));
    if (tail && decoder->bytes.length == 0 && now_ms < decoder->escape_until_ms)
        buffer_add(&decoder->bytes, "\033");
    decoder->escape_until_ms = 0;
    decoder->pasting &= now_ms - decoder->last_byte_ms < PASTE_WAIT_MS;
    buffer_add_bytes(&decoder->bytes, bytes, length);
    decoder->last_byte_ms = now_ms;
}

static struct decoded decoder_key(size_t length, int32_t key)
{
    return (struct decoded){length, {.kind = key ? INPUT_KEY : INPUT_NONE, .key = key}};
}

static struct decoded decoder_mouse(size_t length, int code, int col, int row, bool released)
{
    enum { BUTTON = 3, MOTION = 32, WHEEL = 64, EXTRA = 128 };
    int button = code & (BUTTON | WHEEL | EXTRA);
    if (!released && (button == WHEEL || button == WHEEL + 1))
        return decoder_key(length, button == WHEEL ? K_UP : K_DOWN);
    if (button != 0)
        return decoder_key(length, 0);
    enum input_kind held = code & MOTION ? INPUT_DRAG : INPUT_PRESS;
    return (struct decoded){length, {.kind = released ? INPUT_RELEASE : held, .col = col - 1, .row = row - 1}};
}

// The form of a terminal that lacks the newer one: three bytes, each 32 too high, where button 3 is a release.
static struct decoded decoder_old_mouse(const unsigned char *bytes, size_t length)
{
    if (length < 6)
        return (struct decoded){0};
    int code = bytes[3] - ' ';
    return decoder_mouse(6, code == 3 ? 0 : code, bytes[4] - ' ', bytes[5] - ' ', code == 3);
}

static int32_t decoder_numbered_key(int number)
{
    static const int32_t numbered[] = {0, K_HOME, 0, K_DELETE, K_END, K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END};
    if (number == 200 || number == 201)
        return number == 200 ? KEY_PASTE_BEGINS : KEY_PASTE_ENDS;
    return number <= 8 ? numbered[number] : 0;
}

// Some final characters end both a key and a terminal's reply to some program's question.
static int32_t decoder_named_key(unsigned char introducer, unsigned char final, const int *parameters)
{

    static const char finals[] = "ABCDHFZ";
    static const int32_t lettered[] = {K_UP, K_DOWN, K_RIGHT, K_LEFT, K_HOME, K_END, K_BACK_TAB};
    bool is_bare = parameters[0] == 0 && parameters[1] == 0;
    if (final == '~')
        return decoder_numbered_key(parameters[0]);
    if (parameters[1] == 2 && (final == 'C' || final == 'D'))
        return final == 'C' ? K_SHIFT_RIGHT : K_SHIFT_LEFT;
    if (is_bare && (final == 'c' || final == 'd')) // as rxvt sends them
        return final == 'c' ? K_SHIFT_RIGHT : K_SHIFT_LEFT;
    if (final == 'n' && introducer == '[')
        return KEY_STATUS_REPLY;
    if (final == 'M' && introducer == 'O')
        return K_ENTER;
    const char *found = strchr(finals, final);
    return found ? lettered[found - finals] : 0;
}

// ESC, '[' or 'O', numbers parted by semicolons, and a final character. No key has any other mark among them.
static struct decoded decoder_sequence(const unsigned char *bytes, size_t length)
{
    if (bytes[1] == '[' && bytes[2] == 'M')
        return decoder_old_mouse(bytes, length);
    if (bytes[2] == '[') // a function key of the Linux console
        return decoder_key(length < 4 ? 0 : 4, 0);
    int parameters[MOST_PARAMETERS + 1] = {0};
    size_t count = 0;
    bool is_key = true;
    for (size_t at = 2; at < length; at++) {
        unsigned char byte = bytes[at];
        if (byte < ' ' || byte > '~' || at == LONGEST_SEQUENCE)
            return decoder_key(at, 0);
        if (bytes[2] == '<' && (byte == 'M' || byte == 'm'))
            return decoder_mouse(at + 1, parameters[0], parameters[1], parameters[2], byte == 'm');
        if (byte >= '@' || (byte == '$' && is_key && count == 0)) // with which rxvt ends a shifted key
            return decoder_key(at + 1, is_key ? decoder_named_key(bytes[1], byte, parameters) : 0);
        if (byte == ';')
            count += count < MOST_PARAMETERS;
        else if (byte < '0' || byte > '9')
            is_key = false;
        else if (parameters[count] < 10000)
            parameters[count] = parameters[count] * 10 + byte - '0';
    }
    return (struct decoded){0};
}

// A reply in words, such as a colour or a version. It ends with BEL or with ESC \, and here at any other control too.
static struct decoded decoder_string(const char *text, size_t length)
{
    for (size_t at = 2; at < length; at++) {
        if (text[at] == ESC && (at + 1 == length || text[at + 1] == '\\'))
            return decoder_key(at + 1 == length ? 0 : at + 2, 0);
        if ((unsigned char)text[at] < ' ' || at == LONGEST_SEQUENCE)
            return decoder_key(at + (text[at] == '\a'), 0);
    }
    return (struct decoded){0};
}

static struct decoded decoder_character(const char *text, size_t length)
{
    const char *rest = text;
    uint32_t character = text_next(&rest);
    if (character != TEXT_BROKEN)
        return decoder_key((size_t)(rest - text), text_is_safe(character) ? (int32_t)character : 0);
    bool unfinished = (unsigned char)text[0] >= 0xc2 && length < 4;
    for (size_t i = 1; unfinished && i < length; i++)
        unfinished = (text[i] & 0xc0) == 0x80;
    return decoder_key(unfinished ? 0 : 1, 0);
}

static bool decoder_begins_string(char introducer)
{
    return introducer != '\0' && strchr("]P_^X", introducer) != NULL;
}

// With Alt or Option held, a key comes straight after an ESC. That is one key, and no screen has a use for it.
static struct decoded decoder_escape(const char *text, size_t length)
{
    if (text[1] == '[' || text[1] == 'O')
        return decoder_sequence((const unsigned char *)text, length);
    if (decoder_begins_string(text[1]))
        return decoder_string(text, length);
    if (length == 1 || text[1] == ESC || text[1] == KEY_INTERRUPT)
        return decoder_key(length > 1 ? 1 : 0, K_ESCAPE);
    size_t rest = text[1] == '\0' ? 1 : decoder_character(text + 1, length - 1).length;
    return decoder_key(rest == 0 ? 0 : 1 + rest, 0);
}

static struct decoded decoder_first(const char *text, size_t length)
{
    switch (text[0]) {
    case ESC:
        return decoder_escape(text, length);
    case '\r':
    case '\n':
        return decoder_key(1, K_ENTER);
    case '\t':
        return decoder_key(1, K_TAB);
    case '\b':
    case 0x7f:
        return decoder_key(1, K_BACKSPACE);
    case '\0':
    case KEY_INTERRUPT:
    case KEY_REDRAW:
        return decoder_key(1, text[0]);
    default:
        return decoder_character(text, length);
    }
}

int decoder_timeout(const struct decoder *decoder, int64_t now_ms)
{
    if (decoder->bytes.length == 0)
        return -1;
    const char *bytes = decoder->bytes.bytes;
    bool may_be_key = bytes[0] == ESC &&
                      (decoder->bytes.length == 1 || (decoder->bytes.length == 2 && decoder_begins_string(bytes[1])));
    int wait_ms = may_be_key && !decoder->pasting ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
    return (int)MAX(decoder->last_byte_ms + wait_ms - now_ms, 0);
}

// Of a paste only the text is passed on. `*again` asks for the same input once more, since a gap goes before it.
static struct input decoder_paste(struct decoder *decoder, struct input input, bool *again)
{
    if (input.key == KEY_PASTE_BEGINS || input.key == KEY_PASTE_ENDS) {
        decoder->pasting = input.key == KEY_PASTE_BEGINS;
        decoder->gap_due = false;
        decoder->pasted = 0;
        return (struct input){0};
    }
    if (!decoder->pasting || input.key == KEY_STATUS_REPLY)
        return input;
    decoder->gap_due |= (input.key == K_ENTER || input.key == K_TAB) && decoder->pasted > 0;
    if (input.key < ' ' || input.key >= K_ENTER || decoder->pasted == LONGEST_PASTE)
        return (struct input){0};
    *again = decoder->gap_due && input.key != ' ';
    decoder->gap_due = false;
    decoder->pasted++;
    return (struct input){.kind = INPUT_PASTE, .key = *again ? ' ' : input.key};
}

struct input decoder_next(struct decoder *decoder, int64_t now_ms)
{
    while (decoder->bytes.length > 0) {
        char first = decoder->bytes.bytes[0];
        struct decoded token = decoder_first(decoder->bytes.bytes, decoder->bytes.length);
        if (token.length == 0) {
            if (decoder_timeout(decoder, now_ms) > 0)
                break;
            token.length = decoder->bytes.length;
            if (token.input.key == K_ESCAPE)
                decoder->escape_until_ms = now_ms + SEQUENCE_WAIT_MS;
        }
        bool same_line_end = first == '\n' && decoder->after_return;
        decoder->after_return = first == '\r';
        bool again = false;
        struct input input = decoder_paste(decoder, token.input, &again);
        buffer_consume(&decoder->bytes, again ? 0 : token.length);
        if (input.kind != INPUT_NONE && !same_line_end)
            return input;
    }
    return (struct input){0};
}
