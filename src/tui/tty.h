// The terminal's modes and the process's signals. However the program ends, the modes are put back.
#pragma once

#include "tui/abilities.h"

// What signals have asked for.
enum tty_news { TTY_QUIT = 1, TTY_SUSPEND = 2, TTY_CONTINUED = 4, TTY_RESIZED = 8 };

// Enters full-screen mode. A process has one terminal, so there is nothing to hold.
bool tty_open(const struct abilities *abilities, struct error *error);
void tty_close(void);

// Readable while there is news.
int tty_news_fd(void);

// The news since the last call, as a set of bits.
unsigned tty_take_news(void);

// Gives the terminal back, stops the process, and takes it again once the process continues.
void tty_suspend(void);

// Enters full-screen mode again: while the process was stopped, a shell may have changed anything.
void tty_resume(void);

// False if the terminal is gone, or has stalled while the program is asked to quit.
bool tty_write(const char *bytes, size_t length);

void tty_size(int *cols, int *rows);
