// Times the real `bones match`, and the library from C and from Python, beside a bare loop that can play only
// two-handed Block at random. No general engine can be much faster than that loop, so speeds are given as shares of it,
// which carry over from machine to machine.
#include "base/clock.h"
#include "base/memory.h"

#include <bones.h>
#include <fcntl.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { NUMBERS = 7, BONES = 28, HAND = 7, LOOP_ROUNDS = 2000000, TRIES = 5, THREAD_TRIES = 12 };

// Bones are numbered by their right to lead, so the best of a hand is its highest bit.
struct bare_set {
    int high[BONES], pips[BONES];
    uint32_t bearing[NUMBERS];
};

static void bare_number_bones(struct bare_set *set)
{
    int bone = 0;
    for (int rank = 0; rank < 2 * 13 * NUMBERS; rank++) {
        int high = rank % NUMBERS, pips = rank / NUMBERS % 13, low = pips - high;
        if (low < 0 || low > high || (low == high) != (rank >= 13 * NUMBERS))
            continue;
        set->high[bone] = high;
        set->pips[bone] = pips;
        set->bearing[high] |= 1U << bone;
        set->bearing[low] |= 1U << bone++;
    }
}

// Xorshift.
static inline uint32_t bare_below(uint64_t *state, uint32_t bound)
{
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    return (uint32_t)((*state >> 32) * bound >> 32);
}

// Returns the first seat's margin in pips.
static inline int bare_round(const struct bare_set *set, uint64_t *state)
{
    int pool[BONES], weights[2] = {0};
    uint32_t hands[2] = {0};
    for (int i = 0; i < BONES; i++)
        pool[i] = i;
    for (int i = 0; i < 2 * HAND; i++) {
        int *picked = &pool[i + (int)bare_below(state, (uint32_t)(BONES - i))];
        hands[i / HAND] |= 1U << *picked;
        weights[i / HAND] += set->pips[*picked];
        *picked = pool[i];
    }
    int seat = hands[1] > hands[0], bone = 31 - __builtin_clz(hands[seat]);
    int ends[2] = {set->high[bone], set->pips[bone] - set->high[bone]};
    for (;;) {
        hands[seat] ^= 1U << bone;
        weights[seat] -= set->pips[bone];
        uint32_t fitting = set->bearing[ends[0]] | set->bearing[ends[1]], count = 0;
        if (hands[seat] == 0 || ((hands[0] | hands[1]) & fitting) == 0)
            return weights[1] - weights[0];
        if ((hands[!seat] & fitting) != 0)
            seat = !seat;
        int plays[2 * HAND];
        plays[0] = 0;
        for (int end = 0; end < 2; end++)
            for (uint32_t rest = hands[seat] & set->bearing[ends[end]]; rest != 0; rest &= rest - 1)
                plays[count++] = 2 * __builtin_ctz(rest) + end;
        int play = plays[bare_below(state, count)];
        bone = play / 2;
        ends[play % 2] = set->pips[bone] - ends[play % 2];
    }
}

// Rounds for each second of processor time.
static double bare_rate(void)
{
    struct bare_set set = {0};
    bare_number_bones(&set);
    uint64_t state = 0x2545f4914f6cdd1dU;
    int64_t margin = 0;
    clock_t began = clock();
    for (int i = 0; i < LOOP_ROUNDS; i++)
        margin += bare_round(&set, &state);
    double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
    if (llabs(margin) > LOOP_ROUNDS / 10) {
        fputs("the bare loop favours a seat\n", stderr);
        exit(1);
    }
    return LOOP_ROUNDS / seconds;
}

// Each round is dealt afresh, and each move is listed and then made, by the shared library.
static double library_rate(void)
{
    enum { ROUNDS = 800000 };
    bones_match *match = bones_new();
    uint64_t state = 0x2545f4914f6cdd1dU;
    const int *moves;
    double margin = 0;
    clock_t began = clock();
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        bones_start(match, seed == 0 ? "block players=2 rounds=1" : NULL, seed);
        for (int count; (count = bones_moves(match, &moves)) > 0;)
            bones_move(match, moves[bare_below(&state, (uint32_t)count)]);
        margin += bones_margin(match, 1);
    }
    double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
    if (!bones_is_over(match) || fabs(margin) > ROUNDS / 10.0) {
        fputs("the library favours a seat, or did not play\n", stderr);
        exit(1);
    }
    bones_free(match);
    return ROUNDS / seconds;
}

static double python_rate(void)
{
    char line[64] = "";
    // NOLINTNEXTLINE(cert-env33-c): the command is a constant
    FILE *output = popen("PYTHONPATH='" BUILD_DIR "' python3 -B '" SOURCE_DIR "/tests/bench/step_rounds.py'", "r");
    if (output == NULL || fgets(line, sizeof line, output) == NULL || pclose(output) != 0) {
        fputs("Python did not play\n", stderr);
        exit(1);
    }
    return strtod(line, NULL);
}

struct trial {
    const char *game;
    int players, deals;
    double aim; // as a share of the bare loop
};

struct cost {
    double processor_seconds, wall_seconds;
    long peak_kib;
};

static struct cost bench_run(struct trial trial, int threads)
{
    char players[16], deals[16], thread_count[16];
    snprintf(players, sizeof players, "%d", trial.players);
    snprintf(deals, sizeof deals, "%d", trial.deals);
    snprintf(thread_count, sizeof thread_count, "%d", threads);
    int64_t began_ns = clock_now_ns();
    pid_t child = fork();
    if (child == 0) {
        int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        execl(BUILD_DIR "/bones", "bones", "match", "--game", trial.game, "--players", players, "--deals", deals,
              "--threads", thread_count, "--seed", "1", "random", "random", (char *)NULL);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        fprintf(stderr, "bones match --game %s failed\n", trial.game);
        exit(1);
    }
    return (struct cost){(double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                             (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
                         (double)(clock_now_ns() - began_ns) / 1e9, usage.ru_maxrss};
}

// Everything is timed in turn several times, and the best of each counts: other work only ever slows a run.
static void bench_speed(void)
{
    static const struct trial trials[] = {
        {"block", 2, 400000, 0.50}, {"fives", 2, 200000, 0.18}, {"train", 4, 20000, 0.07}};
    double bare = 0, library = 0, python = 0, rates[COUNT_OF(trials)] = {0};
    for (int try = 0; try < TRIES; try++) {
        bare = fmax(bare, bare_rate());
        library = fmax(library, library_rate());
        python = fmax(python, python_rate());
        for (size_t i = 0; i < COUNT_OF(trials); i++)
            rates[i] = fmax(rates[i], trials[i].deals * trials[i].players / bench_run(trials[i], 1).processor_seconds);
    }
    printf("%-18s %9.0f rounds/s\n", "bare Block loop", bare);
    for (size_t i = 0; i < COUNT_OF(trials); i++)
        printf("%s, %d players   %9.0f rounds/s  %.3f of the loop (aim %.3f)\n", trials[i].game, trials[i].players,
               rates[i], rates[i] / bare, trials[i].aim);
    printf("%-18s %9.0f rounds/s  %.3f of the loop (aim 0.350)\n", "block, from C", library, library / bare);
    printf("%-18s %9.0f rounds/s  %.4f of the loop (aim 0.0040)\n", "block, from Python", python, python / bare);
}

// Totals, not the best of each: one core is more often lucky than two at once, so a ratio of bests swings widely.
static void bench_threads(void)
{
    const struct trial trial = {"block", 2, 1000000, 0};
    double one = 0, two = 0;
    for (int try = 0; try < THREAD_TRIES; try++) {
        one += bench_run(trial, 1).wall_seconds;
        two += bench_run(trial, 2).wall_seconds;
    }
    printf("two threads: %.2f times one, by the wall clock (aim 1.80 on two idle cores)\n", one / two);
}

static void bench_memory(void)
{
    long few = bench_run((struct trial){"block", 2, 100000, 0}, 2).peak_kib;
    long many = bench_run((struct trial){"block", 2, 10000000, 0}, 2).peak_kib;
    printf("peak memory: %ld KiB for 100,000 deals, %ld KiB for 10 million\n", few, many);
}

// With an argument, only that part runs: speed, threads or memory.
int main(int argc, char **argv)
{
    if (argc < 2 || strcmp(argv[1], "speed") == 0)
        bench_speed();
    if (argc < 2 || strcmp(argv[1], "threads") == 0)
        bench_threads();
    if (argc < 2 || strcmp(argv[1], "memory") == 0)
        bench_memory();
    return 0;
}
