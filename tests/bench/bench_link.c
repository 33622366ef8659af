// What the screen costs a link, at 80x24 with 256 colours, beside Debian's nudoku where it is installed.
// "bench_link relay COMMAND" runs a command behind the slow link alone, to try it by hand.
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "support/pty.h"

#include <err.h>
#include <locale.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#define NUDOKU "/usr/games/nudoku"

enum { STARTS = 31, IDLE_MS = 3000, BYTES_A_SECOND = 56000 / 8, DELAY_MS = 300, PACKET = 256, MOST_PACKETS = 4096 };

// One direction of the link. It takes bytes at once, as sshd does, so the sender feels no back pressure.
struct lane {
    int from, to;
    struct {
        int64_t due_ms;
        size_t length;
        char bytes[PACKET];
    } packets[MOST_PACKETS];
    size_t taken, delivered;
    int64_t free_us;
};

static bool lane_take(struct lane *lane)
{
    size_t slot = lane->taken % MOST_PACKETS;
    ssize_t length = read(lane->from, lane->packets[slot].bytes, PACKET);
    if (length <= 0)
        return false;
    lane->free_us = MAX(lane->free_us, clock_now_ms() * 1000) + length * 1000000 / BYTES_A_SECOND;
    lane->packets[slot].length = (size_t)length;
    lane->packets[slot].due_ms = lane->free_us / 1000 + DELAY_MS;
    lane->taken++;
    return true;
}

// Returns the wait until the next packet is due, or -1.
static int lane_deliver(struct lane *lane)
{
    for (; lane->delivered < lane->taken; lane->delivered++) {
        size_t slot = lane->delivered % MOST_PACKETS;
        if (clock_until(lane->packets[slot].due_ms) > 0)
            return clock_until(lane->packets[slot].due_ms);
        file_write_all(lane->to, lane->packets[slot].bytes, lane->packets[slot].length);
    }
    return -1;
}

static int relay(const char *command)
{
    struct termios saved, raw;
    tcgetattr(STDIN_FILENO, &saved);
    raw = saved;
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    struct pty *pty = pty_start(80, 24, "%s", command);
    struct lane *lanes = memory_allocate(2, sizeof *lanes);
    lanes[0].to = lanes[1].from = pty->fd;
    lanes[1].to = STDOUT_FILENO;
    for (bool open = true; open || lanes[1].delivered < lanes[1].taken;) {
        struct pollfd ends[2] = {{open ? lanes[0].from : -1, POLLIN, 0}, {open ? lanes[1].from : -1, POLLIN, 0}};
        int wait_ms = clock_sooner(lane_deliver(&lanes[0]), lane_deliver(&lanes[1]));
        poll(ends, 2, open ? wait_ms : MAX(wait_ms, 0));
        for (int i = 0; i < 2; i++)
            open = open && (ends[i].revents == 0 || lane_take(&lanes[i]));
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &saved);
    pty_free(pty);
    free(lanes);
    return EXIT_SUCCESS;
}

struct samples {
    double values[256];
    size_t count;
};

static void samples_add(struct samples *samples, double value)
{
    size_t at = samples->count;
    if (at == COUNT_OF(samples->values))
        return;
    for (samples->count++; at > 0 && samples->values[at - 1] > value; at--)
        samples->values[at] = samples->values[at - 1];
    samples->values[at] = value;
}

static double samples_median(const struct samples *samples)
{
    return samples->values[samples->count / 2];
}

static double samples_most(const struct samples *samples)
{
    return samples->count > 0 ? samples->values[samples->count - 1] : 0;
}

static const struct program {
    const char *name, *command;
    const char *first_frame; // its last words
    const char *ready;
} programs[] = {
    {"bones (menu)", "exec bones", "quit", "quit"},
    {"bones play fives", "exec bones play fives --seed 1", "skips", "Your turn"},
    {"bones play cuban", "exec bones play cuban --seed 1", "skips", "Your turn"},
    {"bones play train", "exec bones play train --seed 1", "skips", "Your turn"},
    {"nudoku", "exec " NUDOKU, "Delete", "Delete"},
};

// Unlike the clock, this hardly depends on what else the machine does. 0 without Linux's /proc.
static double processor_ms(const struct pty *pty)
{
    char path[64];
    struct buffer text = {0};
    snprintf(path, sizeof path, "/proc/%d/schedstat", (int)pty->pid);
    file_read(path, &text, NULL);
    double nanoseconds = strtod(buffer_text(&text), NULL);
    buffer_free(&text);
    return nanoseconds / 1e6;
}

struct starts {
    struct samples clock_ms, processor_ms;
    size_t bytes;
};

// Reads past the emulator, so that its work is not timed.
static void time_first_frame(const struct program *program, struct starts *starts)
{
    int64_t began_ns = clock_now_ns();
    struct pty *pty = pty_start(80, 24, "%s", program->command);
    struct buffer seen = {0};
    char chunk[16384];
    for (ssize_t length = 1; length > 0 && !strstr(buffer_text(&seen), program->first_frame);) {
        if (poll(&(struct pollfd){pty->fd, POLLIN, 0}, 1, 20000) <= 0)
            errx(EXIT_FAILURE, "%s never showed its first frame", program->name);
        length = read(pty->fd, chunk, sizeof chunk);
        buffer_add_bytes(&seen, chunk, (size_t)MAX(length, 0));
    }
    samples_add(&starts->clock_ms, (double)(clock_now_ns() - began_ns) / 1e6);
    samples_add(&starts->processor_ms, processor_ms(pty));
    starts->bytes = seen.length;
    buffer_free(&seen);
    pty_free(pty);
}

static void read_until_quiet(struct pty *pty, int quiet_ms)
{
    while (pty_read(pty, quiet_ms))
        continue;
}

static void measure_running(const struct program *program)
{
    struct pty *pty = pty_start(80, 24, "%s", program->command);
    pty_wait_for(pty, program->ready);
    read_until_quiet(pty, 500);
    size_t opening = pty->raw.length, largest_move = 0;
    for (int move = 0; move < 16; move++) {
        size_t before = pty->raw.length;
        pty_send(pty, program == programs ? PTY_DOWN : "\033OC");
        pty_settle(pty);
        largest_move = MAX(largest_move, pty->raw.length - before);
    }
    size_t before = pty->raw.length;
    long wakes = pty_status_number(pty, "voluntary_ctxt_switches");
    pty_read(pty, IDLE_MS);
    printf("%9zu %8zu %9ld %7zu %7ld\n", opening, largest_move, pty_status_number(pty, "VmHWM"),
           pty->raw.length - before, pty_status_number(pty, "voluntary_ctxt_switches") - wakes);
    pty_free(pty);
}

static void measure_programs(void)
{
    size_t count = COUNT_OF(programs) - (access(NUDOKU, X_OK) != 0);
    struct starts starts[COUNT_OF(programs)] = {0};
    for (size_t start = 0; start < STARTS * count; start++) {
        char home[32];
        snprintf(home, sizeof home, "home-%zu", start);
        setenv("BONES_HOME", home, 1);
        time_first_frame(&programs[start % count], &starts[start % count]);
    }
    printf("%-17s %-24s %9s %8s %9s %15s\n", "", "first frame (medians)", "to first", "largest", "peak",
           "idle for 3 s");
    printf("%-17s %8s %8s %6s %9s %8s %9s %7s %7s\n", "", "clock ms", "CPU ms", "bytes", "turn, B", "move, B",
           "memory, K", "bytes", "wakes");
    for (size_t i = 0; i < count; i++) {
        printf("%-17s %8.2f %8.2f %6zu ", programs[i].name, samples_median(&starts[i].clock_ms),
               samples_median(&starts[i].processor_ms), starts[i].bytes);
        measure_running(&programs[i]);
    }
}

// Milliseconds from a key to the first byte of its answer, or with `whole` to the last. 0 if there is none.
static double time_key(struct pty *pty, const char *key, bool whole)
{
    int64_t sent_ms = clock_now_ms(), last_ms = sent_ms;
    pty_send(pty, key);
    for (bool more = pty_read(pty, 2000); more; more = whole && pty_read(pty, DELAY_MS))
        last_ms = clock_now_ms();
    return (double)(last_ms - sent_ms);
}

static void measure_slow_round(void)
{
    static const char *const stops[] = {"Your turn", "another", NULL};
    struct samples selections = {0}, plays = {0};
    int64_t began_ms = clock_now_ms();
    struct pty *pty =
        pty_start(80, 24, "exec " BUILD_DIR "/tests/bench/bench_link relay 'exec bones play draw --rounds 1 --seed 1'");
    pty_wait_for(pty, "q quit");
    int64_t table_ms = clock_now_ms() - began_ms;
    while (pty_wait_any(pty, stops) == 0) {
        read_until_quiet(pty, 500);
        for (int there = 1; there >= 0; there--) {
            double selection_ms = time_key(pty, there ? PTY_RIGHT : PTY_LEFT, true);
            if (selection_ms > 0)
                samples_add(&selections, selection_ms);
        }
        samples_add(&plays, time_key(pty, "\r", false));
        read_until_quiet(pty, 500);
    }
    printf("\nA round of Draw at 56 kbit/s with %d ms of delay each way: %zu bytes in all\n", DELAY_MS,
           pty->raw.length);
    printf("  the shuffle is over and the table shows after %d ms\n", (int)table_ms);
    printf("  a new selection is fully drawn after %.0f ms (median of %zu), at most %.0f\n",
           samples_median(&selections), selections.count, samples_most(&selections));
    printf("  Enter is answered after %.0f ms (median of %zu), at most %.0f\n", samples_median(&plays), plays.count,
           samples_most(&plays));
    pty_free(pty);
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "relay") == 0)
        return relay(argv[2]);
    char scratch[] = "/tmp/bones-link.XXXXXX";
    if (mkdtemp(scratch) == NULL || chdir(scratch) != 0)
        return EXIT_FAILURE;
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    setlocale(LC_CTYPE, "");
    measure_programs();
    measure_slow_round();
    fflush(stdout);
    execlp("rm", "rm", "-r", scratch, (char *)NULL);
    return EXIT_FAILURE;
}
