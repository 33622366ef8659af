// Screens lie on a stack under one loop. Only the top one hears input, but all are pumped, so a table goes on under
// whatever covers it. A screen never waits: it pushes another, and hears how that one ended.
#pragma once

#include "text/phrase.h"
#include "tui/term/terminal.h"
#include "tui/widgets/keys.h"

enum { SCREEN_DESCRIPTORS = 2 };

// Only `draw` and `keys` are needed.
struct screen_kind {
    // All but the bottom row, which is drawn from `keys`.
    void (*draw)(struct screen *screen, struct canvas *canvas);
    const struct key_binding *keys;

    // Sees each key, pasted character and mouse report first. Returns true if it took it, and false to leave it to
    // `keys`.
    bool (*input)(struct screen *screen, struct input input);

    // Sees it even sooner, whatever lies over the screen. Returns true if it took it.
    bool (*overhear)(struct screen *screen, struct input input);

    // The window's title, unless a screen above has one. It may be empty.
    struct phrase (*title)(struct screen *screen);

    // Does what is due, without waiting. It is called before every frame, on top or not.
    void (*pump)(struct screen *screen);

    // Fills in descriptors to poll, which start as -1, and returns the longest wait before the next pump, or -1.
    int (*watch)(struct screen *screen, struct pollfd watched[static SCREEN_DESCRIPTORS]);

    // Releases what the screen holds. The stack then frees the screen itself.
    void (*close)(struct screen *screen);

    const char *help_title; // marked with N_()
    bool help_takes_keys;   // its commands can be given from the help page, so the mouse reaches them all
    bool pages_float;       // a page of text that it opens takes only the room that it needs
    bool overlay;           // it is drawn over the screen below
    bool paced;             // even a key waits for the next frame, so that a held one cannot raise the rate
};

// Tells `parent` that the screen it pushed is gone: `accepted` if by screen_accept. Any other result is left where
// the parent asked for it. It is called exactly once, even when the program is quitting.
typedef void screen_listener(struct screen *parent, bool accepted);

// It comes first in the screen's own struct, which is allocated with `kind` set. The stack sets the rest.
struct screen {
    const struct screen_kind *kind;
    struct terminal *terminal;
    int cols, rows; // of the frame
    bool animating; // `draw` sets it to ask for another frame

    struct screen *below, *above, *successor;
    screen_listener *listener;
    bool ended, accepted;
    struct input heard, passed; // last, and for the screen below
    const char *unheeded;       // why the last was of no use, in place of the row of keys; or NULL
    int64_t unheeded_until_ms;
};

// A zeroed screen of `size` bytes. The stack frees those that it is given.
void *screen_new(const struct screen_kind *kind, size_t size);
void screen_free(struct screen *screen);

// Runs until `first` ends or the program is asked to quit. Returns whether it was accepted.
bool screens_run(struct terminal *terminal, struct screen *first);

// The same, on a terminal that is taken for the time. False if there is none, or a screen left a farewell.
bool screens_show(const struct settings *settings, struct screen *first, struct error *error);

// `parent` must be on top. `listener` may be NULL.
void screen_push(struct screen *parent, struct screen *child, screen_listener *listener);

// Each of these ends a screen, with all above it, once the call that the loop made has returned.
void screen_end(struct screen *screen);
void screen_accept(struct screen *screen);
void screen_replace(struct screen *screen, struct screen *successor); // which answers to the same listener

// The same, as actions for a key. After the first, the screen below hears that key.
void screen_pass_down_key(struct screen *screen, int32_t key);
void screen_end_key(struct screen *screen, int32_t key);
void screen_accept_key(struct screen *screen, int32_t key);

static inline bool screen_is_on_top(const struct screen *screen)
{
    return screen->above == NULL;
}
