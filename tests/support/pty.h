// Runs the real program in a pseudo-terminal, and reads its screen through libvterm. A wait that is not met in time
// fails the test and prints the screen.
#pragma once

#include "base/buffer.h"
#include "support/run.h"

#include <stdint.h>
#include <sys/types.h>
#include <termios.h>

#define PTY_UP "\033[A"
#define PTY_DOWN "\033[B"
#define PTY_RIGHT "\033[C"
#define PTY_LEFT "\033[D"
#define PTY_END "\033[F"

struct pty {
    pid_t pid;
    int fd; // the master; -1 once hung up
    int cols, rows;
    struct buffer raw; // every byte that the program has sent
    struct termios first_modes;
    bool alternate_screen, cursor_hidden, mouse_on;
    int bells;
    bool ended;
    int status; // once ended: the exit status, or 128 plus a signal
    struct VTerm *vterm;
    struct buffer text;
};

// Runs a command line for sh, in which `bones` is the program just built and TERM is xterm-256color. Start it with
// "exec" if signals should reach the program: pty_start(80, 24, "TERM=vt100 exec bones play %s", game).
struct pty *pty_start(int cols, int rows, const char *format, ...) PRINTF_LIKE(3);

// Kills the program if it still runs.
void pty_free(struct pty *pty);

void pty_send(struct pty *pty, const char *keys);

// Cells count from 0.
enum pty_mouse { PTY_PRESS, PTY_DRAG, PTY_RELEASE };
void pty_mouse(struct pty *pty, enum pty_mouse action, int col, int row);
void pty_click(struct pty *pty, int col, int row);

// Waits for the text, and clicks its first cell.
void pty_click_text(struct pty *pty, const char *text);

void pty_resize(struct pty *pty, int cols, int rows);

// Closes the terminal under the program.
void pty_hang_up(struct pty *pty);

// Takes in what arrives within the time. Returns false if nothing did.
bool pty_read(struct pty *pty, int timeout_ms);

// Reads until the program has sent all it has, and is asleep or gone.
void pty_settle(struct pty *pty);

// The screen as lines without trailing spaces. It lasts until the next call.
const char *pty_screen(struct pty *pty);
bool pty_shows(struct pty *pty, const char *text);
bool pty_find(struct pty *pty, const char *text, int *col, int *row);

void pty_wait_for(struct pty *pty, const char *text);
void pty_wait_gone(struct pty *pty, const char *text);
void pty_press(struct pty *pty, const char *keys, const char *then_shown);

// Waits for any text in a list that ends with NULL, and returns its index.
size_t pty_wait_any(struct pty *pty, const char *const *texts);

// Waits until `holds` is true. `what` names it in the failure.
void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, const char *what), const char *what);

// Returns the status.
int pty_wait_exit(struct pty *pty);

struct pty_cell {
    uint32_t glyph;
    int foreground, background; // palette indexes, or -1 for the terminal's own
    bool bold, underline, reverse;
};
struct pty_cell pty_cell(const struct pty *pty, int col, int row);

// Whether the modes, screen, cursor and mouse are as they were before the program started.
bool pty_is_restored(const struct pty *pty);

// A number from the process's status under /proc, such as "VmHWM" or "voluntary_ctxt_switches", or -1.
long pty_status_number(const struct pty *pty, const char *name);
// How many times the process has called write(), or -1 where /proc does not say.
long pty_count_writes(const struct pty *pty);
