// The terminal, as the loop in tui/widgets/screen.c drives it:
//
//     draw on terminal_begin(), terminal_show(), then act on terminal_wait()
#pragma once

#include "profile/settings.h"
#include "tui/term/input.h"

#include <poll.h>

enum { LEAST_COLS = 40, LEAST_ROWS = 20, MAX_WATCHED = 8 };

struct terminal;

// False for a pipe, and for a TERM that is dumb or unset: the caller uses plain mode.
bool terminal_is_usable(void);

bool terminal_has_title(void);

// `settings` must outlive the terminal. Changes to it show in the next frame.
struct terminal *terminal_open(const struct settings *settings, struct error *error);
void terminal_close(struct terminal *terminal);

// A blank canvas the size of the terminal, but never under the least size: a smaller terminal is shown what it
// needs instead of the frame, and takes no keys but those that quit.
struct canvas *terminal_begin(struct terminal *terminal);

// Sends what changed, if anything.
void terminal_show(struct terminal *terminal);

// The next frame is sent whole. In some fonts a half block spills a pixel into the next cell, so an animation leaves
// traces that nothing else removes.
void terminal_wipe(struct terminal *terminal);

// Sleeps until there is input, one of `watched` is ready (see its revents), or the timeout ends (-1 for never).
struct input terminal_wait(struct terminal *terminal, struct pollfd *watched, size_t count, int timeout_ms);

// Milliseconds until an animation may show its next frame: at most 30 a second. 0 for now. Calling this marks the
// next frame as one of an animation, which is dropped while a slow link is still carrying the last ones; the last
// frame always arrives.
int terminal_frame_delay(struct terminal *terminal);

// Marks all that has been typed but not yet taken as `typed_ahead`. The end of a long burst is dropped.
void terminal_mark_typed(struct terminal *terminal);
// Marks only what has been read already, and drops nothing.
void terminal_mark_read(struct terminal *terminal);

void terminal_bell(struct terminal *terminal);
// Something that the player must hear although the program is ending. It is NULL if there is nothing.
void terminal_set_farewell(struct terminal *terminal, const struct error *farewell);
const struct error *terminal_farewell(const struct terminal *terminal);

// An empty one gives the window its own title back.
void terminal_set_title(struct terminal *terminal, const char *title);
