#include "net/guests/key_text.h"

#include "base/memory.h"
#include "base/user_text.h"
#include "record/source.h"
#include "record/token.h"
#include "text/phrase.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

enum { MOST_BYTES = 256 << 10 };

static bool key_text_is_digit(char letter)
{
    return isascii(letter) && (isalnum(letter) || letter == '+' || letter == '/' || letter == '=');
}

// In ASCII, with plain spaces and dashes, and without what is invisible or quotes an earlier message.
static void key_text_add_line(const char *line, struct buffer *text)
{
    for (bool begun = false; *line != '\0';) {
        const char *raw = line;
        uint32_t character = token_character(&line), exact = text_next(&raw);
        if (exact == 0xad || (exact >= 0x200b && exact <= 0x200f) || exact == 0x2060 ||
            (!begun && strchr(" >|", (int)MIN(character, '~')) != NULL))
            continue;
        if (!begun && character == '#')
            break;
        begun = true;
        buffer_add_bytes(text, &(char){(char)(character < 0x80 ? character : '"')}, 1);
    }
    buffer_add(text, "\n");
}

// A key that was cut short must not be made whole by the word after it. So a piece that could be a word counts only at
// the start of the next line, with nothing after it but a comment such as ann@laptop.
static bool key_text_goes_on(const char *gap, const char *piece, size_t length)
{
    const char *after = piece + length + strspn(piece + length, " ");
    if (length == 0 || (piece[length] != '\0' && strchr(" \n\"'`,.;)]<>\\", piece[length]) == NULL))
        return false;
    if (strspn(piece + 1, "abcdefghijklmnopqrstuvwxyz") + 1 < length || !isalpha((unsigned char)piece[0]))
        return true;
    const char *line_end = memchr(gap, '\n', (size_t)(piece - gap));
    return line_end != NULL && memchr(line_end + 1, '\n', (size_t)(piece - line_end - 1)) == NULL &&
           (*after == '\n' || after[strcspn(after, "@ \n")] == '@');
}

// Joins the pieces from `start` on until they are a whole key.
static bool key_text_join(const char *start, struct public_key *key)
{
    size_t length = 0;
    for (const char *gap = start, *piece = start;; piece = gap + strspn(gap, " \n\\")) {
        size_t more = 0;
        while (key_text_is_digit(piece[more]))
            more++;
        if ((piece != start && !key_text_goes_on(gap, piece, more)) || length + more >= sizeof key->blob)
            return false;
        strlcpy(key->blob + length, piece, more + 1);
        if (keys_is_whole(key))
            return true;
        gap = piece + more;
        length +=
            more - (*gap == '\n' && gap[-1] == '=' && (length + more - 1) % 4 < 2); // a mail's mark of a broken line
    }
}

// What stands before the digits on their line.
static bool key_text_check_lead(const char *text, const char *start, const struct public_key *key, struct error *error)
{
    static const char *const options[] = {"=\"",    "restrict,",   "restrict s", "restrict e",
                                          "no-pty", "-forwarding", "no-user-rc", "cert-authority"};
    const char *line = start;
    while (line > text && line[-1] != '\n')
        line--;
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (memmem(line, (size_t)(start - line), options[i], strlen(options[i])) != NULL)
            return FAIL(error, "this is not a bare public key: it has options, which an invitation cannot keep");

    const char *end = start;
    while (end > line && end[-1] == ' ')
        end--;
    for (start = end; start > line && start[-1] != ' ';)
        start--;
    struct phrase named = say("%.*s", (int)(end - start), start);
    for (size_t i = 0; keys_type_name(i) != NULL; i++)
        if (strcmp(named.text, keys_type_name(i)) == 0 && strcmp(named.text, key->type) != 0)
            return FAIL(error, "the key is damaged: it is called %s, but is of the type %s", named.text, key->type);
    return true;
}

static bool key_text_refuse(const char *text, struct error *error)
{
    if (strstr(text, "ssh-dss") != NULL || strstr(text, "-cert-v01@") != NULL)
        return FAIL(error, "a DSA key or a certificate cannot be invited; make a key with: ssh-keygen -t ed25519");
    for (size_t i = 0; keys_type_name(i) != NULL; i++)
        if (strstr(text, keys_type_name(i)) != NULL)
            return FAIL(error, "the key is damaged or cut short; ask for it again, as a file");
    if (strstr(text, "SHA256:") != NULL)
        return FAIL(error, "this is only a key's fingerprint; ask for the .pub file");
    return FAIL(error, "there is no key here; a public key looks like: ssh-ed25519 AAAAC3Nz...");
}

static bool key_text_find(const char *text, struct public_key *key, struct error *error)
{
    struct public_key each;
    key->blob[0] = '\0';
    if (strstr(text, "PRIVATE KEY") != NULL || strstr(text, "PuTTY-User-Key-File") != NULL)
        return FAIL(error, "this is a private key, which should never leave its owner; ask for the .pub file");
    for (size_t i = 0; keys_type_name(i) != NULL; i++) {
        struct key_opening opening = keys_opening(keys_type_name(i));
        strlcpy(each.type, keys_type_name(i), sizeof each.type);
        for (const char *start = text; (start = strstr(start, opening.text)) != NULL; start++) {
            if (!key_text_join(start, &each))
                return FAIL(error, "the key is damaged or cut short; ask for it again, as a file");
            if (key->blob[0] != '\0' && strcmp(key->blob, each.blob) != 0)
                return FAIL(
                    error,
                    "there is more than one key here, and an invitation takes exactly one key; invite each by itself");
            if (!key_text_check_lead(text, start, &each, error))
                return false;
            *key = each;
        }
    }
    return key->blob[0] != '\0' || key_text_refuse(text, error);
}

bool keys_read(FILE *stream, struct public_key *key, struct error *error)
{
    struct source *source = memory_allocate(1, sizeof *source);
    struct buffer text = {0};
    bool good = true;
    size_t bytes = 0;
    source_open(source, stream);
    for (enum source_result result; good && (result = source_next(source, error)) != SOURCE_END;) {
        good = result != SOURCE_FAILED &&
               ((strlen(source->line) == source->length && (bytes += source->length + 1) < MOST_BYTES) ||
                FAIL(error, "this is not a public key, nor a message in plain text; save it as plain text, in UTF-8"));
        if (good)
            key_text_add_line(source->line, &text);
    }
    source_close(source);
    free(source);
    good = good && key_text_find(buffer_text(&text), key, error);
    buffer_free(&text);
    return good;
}

bool keys_load(const char *path, struct public_key *key, struct error *error)
{
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "re");
    if (stream == NULL)
        return FAIL_ERRNO(error, "cannot read %s", path);
    bool good = keys_read(stream, key, error);
    if (stream != stdin)
        fclose(stream);
    if (!good)
        error_prefix(error, "%s: ", path);
    return good;
}

bool keys_take(const char *given, struct public_key *key, struct error *error)
{
    if (access(given, F_OK) == 0 || (strstr(given, "AAAA") == NULL && strchr(given, '\n') == NULL))
        return keys_load(given, key, error);
    FILE *stream = fmemopen((char *)given, strlen(given), "r");
    if (stream == NULL)
        return FAIL_ERRNO(error, "cannot read the key");
    bool good = keys_read(stream, key, error);
    fclose(stream);
    return good;
}
