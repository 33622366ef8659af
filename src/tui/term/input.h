// What a screen hears from the terminal.
#pragma once

#include "tui/draw/canvas.h"

// A printable key is its Unicode character; the others follow on.
enum key {
    K_ENTER = 0x110001,
    K_ESCAPE,
    K_TAB,
    K_BACK_TAB,
    K_BACKSPACE,
    K_DELETE,
    K_UP,
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_SHIFT_LEFT,
    K_SHIFT_RIGHT,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
};

enum input_kind {
    INPUT_NONE,  // a timeout, a watched descriptor, a resize or Ctrl-L: draw again
    INPUT_KEY,   // also a click on a SPOT_KEY, and the wheel as K_UP and K_DOWN
    INPUT_PASTE, // `key` is a printable character of pasted text, which is never a command
    INPUT_PRESS,
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_QUIT, // Ctrl-C, SIGTERM or a lost terminal; repeated from then on, so that every screen returns
};

struct input {
    enum input_kind kind;
    int32_t key;
    int col, row;     // of the mouse
    struct spot spot; // under the mouse, in the frame on show
    bool clicked;     // a key that came by the mouse
    bool typed_ahead; // see terminal_mark_typed()
};
