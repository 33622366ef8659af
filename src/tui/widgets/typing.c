#include "tui/widgets/typing.h"

#include "base/clock.h"
#include "base/translate.h"
#include "tui/widgets/chat_box.h"

#include <string.h>

enum {
    RUN_MS = 2000,   // between two letters of a word, for the slowest typist
    ENTER_MS = 1000, // between a word of one letter and its Enter
    LOOK_MS = 300,
    LEAVE_MS = 900,
    DOUBLE_ENTER_MS = 500,
};

static bool typing_has_run(const struct typing *typing, int within_ms)
{
    return typing->run.text[0] != '\0' && clock_until(typing->last_ms + within_ms) > 0;
}

static void typing_release(struct typing *typing)
{
    int32_t key = typing->held;
    typing->held = 0;
    if (key != 0 && screen_is_on_top(typing->owner))
        keys_press(typing->owner->kind->keys, typing->owner, key);
}

static void typing_turn_to_words(struct typing *typing)
{
    typing->held = 0;
    typing->box = BOX_DUE;
    if (typing->owner->above != NULL)
        screen_end(typing->owner->above);
    if (typing->kind->restore != NULL)
        typing->kind->restore(typing->owner);
}

// Enter after a lone letter would make a move that was not meant, unless the letter chose it or has opened something.
static bool typing_hear_enter(struct typing *typing)
{
    if (typing->held != 0 && typing->kind->role(typing->owner, typing->held) == KEY_ROLE_LEAVES) {
        typing_release(typing);
    } else if (typing_has_run(typing, ENTER_MS) && !typing->picks_move && screen_is_on_top(typing->owner) &&
               keys_lower(typing->letter) != 'q') {
        typing_turn_to_words(typing);
        return true;
    } else if (clock_until(typing->deaf_until_ms) == 0) {
        typing->run.text[0] = '\0';
        return false;
    }
    typing->run.text[0] = '\0';
    return true;
}

static bool typing_is_same_command(int32_t one, int32_t other)
{
    return one == other || ((one == '<' || one == '>') && (other == '<' || other == '>'));
}

static bool typing_hear_printable(struct typing *typing, struct input input)
{
    bool on_top = screen_is_on_top(typing->owner), is_digit = input.key >= '0' && input.key <= '9';
    enum key_role role = typing->kind->role(typing->owner, input.key);
    // No word has a q after a letter that opens a page, and none begins with these others.
    if (!typing_has_run(typing, RUN_MS) || (!on_top && keys_lower(input.key) == 'q')) {
        typing->run = (struct field){.most_characters = LIMIT_CHAT_CHARACTERS};
        typing->letter = 0;
        typing->picks_move = true;
        if (input.key == '/' || input.key == '?' || (input.key == ' ' && (!on_top || role == KEY_ROLE_NONE)))
            return false;
        if (typing->kind->remember != NULL)
            typing->kind->remember(typing->owner);
    }
    field_input(&typing->run, input);
    typing->last_ms = clock_now_ms();
    bool follows_letter = !is_digit && typing->letter != 0;
    if ((role == KEY_ROLE_NONE && on_top) || input.key == '/' ||
        (follows_letter && !typing_is_same_command(typing->letter, input.key))) {
        if (input.key == '/' && strlen(typing->run.text) == 2) // a command, and then the key for chat
            typing->run.text[0] = '\0';
        typing_turn_to_words(typing);
        return true;
    }
    typing->picks_move &= role == KEY_ROLE_PICKS && !follows_letter;
    typing->letter = is_digit ? typing->letter : input.key;
    if (typing->held != 0 && typing->kind->role(typing->owner, typing->held) != KEY_ROLE_LEAVES)
        typing_release(typing);
    return false;
}

static void typing_hear_paste(struct typing *typing, struct input input)
{
    if (!typing_has_run(typing, RUN_MS)) {
        typing->run = (struct field){.most_characters = LIMIT_CHAT_CHARACTERS};
        if (typing->kind->remember != NULL)
            typing->kind->remember(typing->owner);
    }
    field_input(&typing->run, input);
    typing_turn_to_words(typing);
}

bool typing_overhear(struct typing *typing, struct input input)
{
    if (typing->box != BOX_CLOSED || input.kind == INPUT_RELEASE || input.kind == INPUT_DRAG)
        return false;
    if (input.kind == INPUT_KEY && input.key == K_ENTER)
        return typing_hear_enter(typing);
    typing->deaf_until_ms = 0;
    if (input.kind == INPUT_PASTE) {
        typing_hear_paste(typing, input);
        return true;
    }
    if (input.kind == INPUT_KEY && !input.clicked && input.key < K_ENTER && text_is_safe((uint32_t)input.key))
        return typing_hear_printable(typing, input);
    bool cancels = typing->held != 0 && input.kind == INPUT_KEY && (input.key == K_BACKSPACE || input.key == K_ESCAPE);
    typing->run.text[0] = '\0';
    typing->held = cancels ? 0 : typing->held;
    typing_release(typing);
    return cancels;
}

bool typing_input(struct typing *typing, struct input input)
{
    if (input.kind != INPUT_KEY || input.clicked || !typing_has_run(typing, RUN_MS))
        return false;
    enum key_role role = typing->kind->role(typing->owner, input.key);
    if (role != KEY_ROLE_LOOKS && role != KEY_ROLE_LEAVES)
        return false;
    typing->held = input.key;
    typing->due_ms = clock_now_ms() + (role == KEY_ROLE_LOOKS ? LOOK_MS : LEAVE_MS);
    return true;
}

void typing_pump(struct typing *typing)
{
    if (clock_until(typing->due_ms) == 0)
        typing_release(typing);
    if (typing->box == BOX_DUE && screen_is_on_top(typing->owner)) {
        typing->box = BOX_OPEN;
        chat_box_open(typing->owner, typing->chat, typing->run.text, typing->kind->box_closed);
    }
}

int typing_watch(const struct typing *typing)
{
    if (typing->held != 0)
        return clock_until(typing->due_ms);
    return typing_has_run(typing, RUN_MS) ? clock_until(typing->last_ms + RUN_MS) : -1;
}

void typing_open_box(struct typing *typing)
{
    typing->run.text[0] = '\0';
    typing->box = BOX_DUE;
}

void typing_box_closed(struct typing *typing)
{
    typing->box = BOX_CLOSED;
    typing->run.text[0] = '\0';
    typing->deaf_until_ms = typing->chat->outbox.length > 0 ? clock_now_ms() + DOUBLE_ENTER_MS : 0;
}

bool typing_is_busy(const struct typing *typing)
{
    return typing->box != BOX_CLOSED || typing_has_run(typing, RUN_MS);
}

const char *typing_label(struct typing *typing)
{
    int unread = chat_unread(typing->chat);
    snprintf(typing->label, sizeof typing->label, unread > 0 ? _("chat (%d new)") : _("chat"), unread);
    return typing->label;
}
