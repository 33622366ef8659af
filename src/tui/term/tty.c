#include "tui/term/tty.h"

#include "base/file.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <termios.h>
#include <unistd.h>

enum {
    MOST_COLS = 1000,
    MOST_ROWS = 500,
    STALL_MS = 300,
    STALLED_WRITE_SECONDS = 3,
    WRITE_CHUNK = 1024,
    CRASH_STACK_SIZE = 1 << 16
};

// A signal that brings no news is fatal.
static const struct {
    int number;
    unsigned news;
} signals[] = {
    {SIGINT, TTY_QUIT},
    {SIGTERM, TTY_QUIT},
    {SIGHUP, TTY_QUIT},
    {SIGQUIT, TTY_QUIT},
    {SIGTSTP, TTY_SUSPEND},
    {SIGCONT, TTY_CONTINUED},
    {SIGWINCH, TTY_RESIZED},
    {SIGSEGV, 0},
    {SIGBUS, 0},
    {SIGFPE, 0},
    {SIGILL, 0},
    {SIGABRT, 0},
    {SIGTRAP, 0},
    {SIGSYS, 0},
    {SIGXCPU, 0},
    {SIGALRM, 0},
    {SIGUSR1, 0},
    {SIGUSR2, 0},
};

// Signal handlers need all of this.
static struct {
    struct abilities abilities;
    struct termios saved_modes;
    struct sigaction saved_actions[COUNT_OF(signals)];
    int wake[2];
    pid_t owner; // a forked child must leave the terminal alone
    atomic_bool entered, quitting, writing;
    atomic_uint news;
    char crash_stack[CRASH_STACK_SIZE];
} tty;

bool tty_write(const char *bytes, size_t length)
{
    while (length > 0) {
        struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
        int ready = poll(&output, 1, STALL_MS);
        if (ready == 0 && tty.quitting)
            return false;
        if (ready <= 0)
            continue;
        ssize_t written = write(STDOUT_FILENO, bytes, MIN(length, WRITE_CHUNK));
        if (written < 0 && errno != EINTR && errno != EAGAIN)
            return false;
        bytes += MAX(written, 0);
        length -= (size_t)MAX(written, 0);
    }
    return true;
}

void tty_watch_write(bool writing)
{
    tty.writing = writing;
    if (tty.quitting)
        alarm(writing ? STALLED_WRITE_SECONDS : 0);
}

static void tty_leave(void)
{
    tty.entered = false;
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.saved_modes);
}

static void tty_rescue(void)
{
    if (getpid() != tty.owner || !atomic_exchange(&tty.entered, false))
        return;
    tty_write(tty.abilities.rescue, strlen(tty.abilities.rescue));
    tty_leave();
}

void tty_resume(void)
{
    struct termios modes = tty.saved_modes;
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | IXON);
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | IEXTEN);
    modes.c_lflag |= ISIG | NOFLSH; // a flush at Ctrl-C could cut an escape sequence in half
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    tty.entered = true;
}

static void tty_on_signal(int number)
{
    int saved_errno = errno;
    size_t index = 0;
    while (signals[index].number != number)
        index++;
    if (signals[index].news == 0 || signals[index].news == TTY_QUIT)
        tty.quitting = true;
    if (signals[index].news == TTY_QUIT && tty.writing)
        alarm(STALLED_WRITE_SECONDS);
    if (signals[index].news == 0) {
        tty_rescue();
        sigaction(number, &tty.saved_actions[index], NULL);
        raise(number);
    } else {
        tty.news |= signals[index].news;
        file_write_all(tty.wake[1], "", 1); // if the pipe is full, the loop is awake already
    }
    errno = saved_errno;
}

static void tty_catch_signals(void)
{
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) // for a crash that overflows the stack
        sigaltstack(&(stack_t){.ss_sp = tty.crash_stack, .ss_size = sizeof tty.crash_stack}, NULL);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        bool quits = signals[i].news == TTY_QUIT;
        struct sigaction action = {.sa_handler = tty_on_signal, .sa_flags = SA_ONSTACK | (quits ? 0 : SA_RESTART)};
        sigemptyset(&action.sa_mask);
        sigaction(signals[i].number, NULL, &tty.saved_actions[i]);
        bool stays_ignored = signals[i].news == 0 || signals[i].news == TTY_SUSPEND;
        if (!stays_ignored || tty.saved_actions[i].sa_handler != SIG_IGN)
            sigaction(signals[i].number, &action, NULL);
    }
}

bool tty_open(const struct abilities *abilities, struct error *error)
{
    if (tcgetattr(STDIN_FILENO, &tty.saved_modes) != 0)
        return FAIL_ERRNO(error, "cannot read the terminal's modes");
    if (!file_open_wake_pipe(tty.wake, error))
        return false;
    if (tty.owner == 0)
        atexit(tty_rescue);
    tty.owner = getpid();
    tty.abilities = *abilities;
    tty.news = 0;
    tty.quitting = false;
    tty_catch_signals();
    tty_resume();
    return true;
}

void tty_close(void)
{
    tty_leave();
    // A hang-up can bring several signals, and the later ones must not end the program before it has tidied up.
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        if (tty.quitting && signals[i].number == SIGHUP)
            signal(SIGHUP, SIG_IGN);
        else
            sigaction(signals[i].number, &tty.saved_actions[i], NULL);
    close(tty.wake[0]);
    close(tty.wake[1]);
}

int tty_news_fd(void)
{
    return tty.wake[0];
}

unsigned tty_take_news(void)
{
    char drained[64];
    while (read(tty.wake[0], drained, sizeof drained) > 0)
        continue;
    return atomic_exchange(&tty.news, 0);
}

void tty_suspend(void)
{
    struct sigaction ours;
    tty_leave();
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    tty.news &= ~(unsigned)TTY_CONTINUED;
    tty_resume();
}

// A serial line knows no size, so the environment may give one.
static int tty_dimension(int reported, const char *variable, int usual, int most)
{
    const char *text = getenv(variable);
    if (reported == 0 && text != NULL)
        reported = (int)strtonum(text, 1, most, NULL);
    return reported == 0 ? usual : MIN(reported, most);
}

void tty_size(int *cols, int *rows)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *cols = tty_dimension(size.ws_col, "COLUMNS", 80, MOST_COLS);
    *rows = tty_dimension(size.ws_row, "LINES", 24, MOST_ROWS);
}
