#include "plain/typing.h"

#include "record/source.h"

#include <errno.h>
#include <unistd.h>

static void typing_read(struct typing *typing)
{
    char byte = '\n';
    ssize_t got = read(STDIN_FILENO, &byte, 1);
    if (got < 0 && (errno == EINTR || errno == EAGAIN))
        return;
    if (got <= 0 && typing->line.length == 0) {
        typing->ended = true;
    } else if (byte == '\n') {
        buffer_add(&typing->line, "");
        typing->whole = true;
        typing->ahead = !isatty(STDIN_FILENO) && poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
    } else if (byte != '\r' && typing->line.length < MAX_LINE) {
        buffer_add_bytes(&typing->line, byte == '\0' ? "?" : &byte, 1);
    }
}

void typing_wait(struct typing *typing, bool listening, struct pollfd other, int timeout_ms)
{
    bool reading = listening && !typing->whole && !typing->ended;
    // Output is watched only for its end: nothing else tells of a guest who hangs up while a line is held.
    struct pollfd watched[] = {{.fd = reading ? STDIN_FILENO : -1, .events = POLLIN}, {.fd = STDOUT_FILENO}, other};
    if (poll(watched, sizeof watched / sizeof watched[0], timeout_ms) <= 0)
        return;
    if (watched[1].revents != 0) {
        typing_clear(typing);
        typing->ended = typing->unheard = true;
    } else if (watched[0].revents != 0) {
        typing_read(typing);
    }
}

void typing_clear(struct typing *typing)
{
    buffer_free(&typing->line);
    typing->whole = false;
}
