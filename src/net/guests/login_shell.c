#include "net/guests/login_shell.h"

#include "base/buffer.h"
#include "base/clock.h"
#include "net/protocol/identity.h"
#include "profile/home.h"
#include "text/phrase.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <sys/wait.h>
#include <unistd.h>

#define WORD "bones-gate-reached"

enum { PATIENCE_SECONDS = 5, MOST_BYTES = 1 << 16 };

// bash reads .bashrc for a command only when it sees that sshd has started it.
static pid_t login_shell_start(const char *shell, const char *terminal, const char *home)
{
    const char *name = strrchr(shell, '/') != NULL ? strrchr(shell, '/') + 1 : shell;
    const char *const argv[] = {name, "-c", "echo " WORD, NULL};
    const struct phrase own[] = {say("HOME=%s", home), say("USER=%s", identity_account()),
                                 say("LOGNAME=%s", identity_account()), say("SHELL=%s", shell),
                                 say("SSH_TTY=%s", terminal)};
    const char *const environment[] = {own[0].text,
                                       own[1].text,
                                       own[2].text,
                                       own[3].text,
                                       own[4].text,
                                       "PATH=/usr/local/bin:/usr/bin:/bin",
                                       "TERM=xterm-256color",
                                       "SSH_CLIENT=192.0.2.1 50000 22",
                                       "SSH_CONNECTION=192.0.2.1 50000 192.0.2.2 22",
                                       NULL};
    pid_t child = fork();
    if (child != 0)
        return child;
    setsid();
    int fd = open(terminal, O_RDWR);
    ioctl(fd, TIOCSCTTY, 0);
    ioctl(fd, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(fd, standard);
    closefrom(STDERR_FILENO + 1);
    if (chdir(home) == 0 || chdir("/") == 0)
        execve(shell, (char *const *)argv, (char *const *)environment);
    _exit(EXIT_FAILURE);
}

// Until the word comes, the terminal is closed or time is up. Returns whether it was that last.
static bool login_shell_listen(int terminal, struct buffer *heard)
{
    int64_t deadline_ms = clock_now_ms() + INT64_C(1000) * PATIENCE_SECONDS;
    while (strstr(buffer_text(heard), WORD "\r\n") == NULL && heard->length < MOST_BYTES) {
        char block[4096];
        if (clock_until(deadline_ms) == 0)
            return true;
        if (poll(&(struct pollfd){.fd = terminal, .events = POLLIN}, 1, clock_until(deadline_ms)) <= 0)
            continue;
        ssize_t length = read(terminal, block, sizeof block);
        if (length <= 0)
            break;
        for (ssize_t i = 0; i < length; i++)
            buffer_add_bytes(heard, block[i] != '\0' ? &block[i] : " ", 1);
    }
    return false;
}

// Whether it shows anything, beyond the sequences by which shells set titles and modes.
static bool login_shell_prints_words(const char *heard, const char *end)
{
    for (; heard < end; heard++) {
        if (strncmp(heard, "\033]", 2) == 0)
            heard += 2 + strcspn(heard + 2, "\a\\");
        else if (*heard == '\033')
            heard += 1 + strspn(heard + 1, "[(?>;0123456789 ");
        else if ((unsigned char)*heard > ' ')
            return true;
    }
    return false;
}

bool login_shell_check(const char *shell, struct error *error)
{
    char home[PATH_MAX];
    if (!home_account_path("", home, error))
        return false;
    home[MAX(strlen(home) - 1, 1)] = '\0';
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0 ? ptsname(terminal) : NULL;
    pid_t child = name != NULL ? login_shell_start(shell, name, home) : -1;
    struct buffer heard = {0};
    bool is_stuck = child > 0 && login_shell_listen(terminal, &heard);
    const char *word = strstr(buffer_text(&heard), WORD "\r\n");
    bool is_clear = false;
    if (child < 0)
        error_set_errno(error, "the log-in shell, %s, could not be tried", shell);
    else if (is_stuck)
        error_set(error,
                  "the log-in shell, %s, had not run the game's command after %d seconds. A start-up file may start "
                  "something else, such as tmux, and a guest would get that, with all your rights",
                  shell, PATIENCE_SECONDS);
    else if (word == NULL)
        error_set(error,
                  "the log-in shell, %s, did not run the game's command. A guest would get whatever its start-up files "
                  "run instead, with all your rights",
                  shell);
    else
        is_clear = !login_shell_prints_words(buffer_text(&heard), word) ||
                   FAIL(error,
                        "the start-up files of the log-in shell, %s, print something before the game begins, and a "
                        "guest would see it",
                        shell);
    if (terminal >= 0)
        close(terminal);
    if (child > 0 && (kill(-child, SIGKILL) == 0 || kill(child, SIGKILL) == 0))
        waitpid(child, NULL, 0);
    buffer_free(&heard);
    return is_clear;
}
