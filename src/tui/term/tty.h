// The terminal's modes and the process's signals. However the program ends, the modes are put back. Curses' own
// handlers would not do: they ignore crashes, exit without letting the screens return, and cannot wake a poll loop.
#pragma once

#include "tui/term/abilities.h"

// What signals have asked for.
enum tty_news { TTY_QUIT = 1, TTY_SUSPEND = 2, TTY_CONTINUED = 4, TTY_RESIZED = 8 };

// Takes keys one by one from now on. A process has one terminal, so there is nothing to hold.
bool tty_open(const struct abilities *abilities, struct error *error);
void tty_close(void);

// Readable while there is news.
int tty_news_fd(void);

// The news since the last call, as a set of bits.
unsigned tty_take_news(void);

// Gives the terminal back, stops the process, and takes it again once the process continues.
void tty_suspend(void);

// Sets the modes again: while the process was stopped, a shell may have changed anything.
void tty_resume(void);

// Brackets a write by curses, which would wait for ever on a stalled terminal. If the program is asked to quit
// meanwhile, it gets a few seconds and then ends as by a crash.
void tty_watch_write(bool writing);

// False if the terminal is gone, or has stalled while the program is asked to quit.
bool tty_write(const char *bytes, size_t length);

void tty_size(int *cols, int *rows);
