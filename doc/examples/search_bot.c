// A searching bot for every game of bones. It guesses the hidden bones, plays each move out on that guess, and goes on
// until half its time is gone. Build it with: cc -O2 -o search_bot search_bot.c $(pkg-config --cflags --libs bones)
#include <bones.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int choose(const bones_match *view, bones_match *trial, double deadline, uint64_t *seed)
{
    const int *moves;
    int count = bones_moves(view, &moves), seat = bones_turn(view), best = 0;
    double *totals = calloc((size_t)count, sizeof *totals);
    for (; totals != NULL && now_ms() < deadline; ++*seed)
        for (int i = 0; i < count; i++) {
            bones_guess(trial, view, seat, *seed); // one seed, so that every move meets the same bones
            bones_move(trial, moves[i]);
            bones_play_out(trial, "steady", *seed);
            totals[i] += bones_margin(trial, seat);
        }
    for (int i = 1; totals != NULL && i < count; i++)
        best = totals[i] > totals[best] ? i : best;
    free(totals);
    return moves[best];
}

int main(void)
{
    bones_match *view = bones_new(), *trial = bones_new();
    static char line[65536];
    uint64_t seed = 0;
    while (fgets(line, sizeof line, stdin) != NULL && strcmp(line, "quit\n") != 0) {
        if (bones_follow(view, line) < 0)
            fprintf(stderr, "%s\n", bones_error(view));
        else if (strncmp(line, "bones ", 6) == 0)
            puts("ready Search");
        else if (strncmp(line, "go ", 3) == 0)
            puts(bones_move_name(view, choose(view, trial, now_ms() + strtod(line + 3, NULL) / 2, &seed)));
        fflush(stdout);
    }
    bones_free(view);
    bones_free(trial);
}
