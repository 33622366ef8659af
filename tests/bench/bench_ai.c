// Answer times and memory of the searching players, in CPU time, and a signature that changes whenever their play does.
#include "ai/bout.h"
#include "ai/search/solver.h"
#include "base/memory.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { ANSWERS = 40, HUGE_HAND = 40, SOLVED_DEALS = 40 };

static double cpu_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

// No rule deals one seat more than another, so it takes the rest from the boneyard, as if it had drawn them.
static void swell_hand(struct bout *bout)
{
    struct position *position = &bout->referee.position;
    for (; position->held[position->turn] < HUGE_HAND; position->held[position->turn]++)
        set_add(&bout->referee.hands[position->turn], bout->referee.boneyard[--position->boneyard]);
    history_begin(&bout->history, position);
}

// Times the first choices of the seat that leads, in rounds against `steady`.
static void time_answers(const char *table, bool huge_hand, const char *level)
{
    struct player player = bout_player(level), steady = bout_player("steady");
    double total = 0, longest = 0;
    int answers = 0;
    for (uint64_t seed = 1; answers < ANSWERS; seed++) {
        struct bout bout;
        bout_open(&bout, table, seed);
        if (huge_hand)
            swell_hand(&bout);
        while (bout_is_on(&bout) && answers < ANSWERS) {
            struct move_list legal;
            referee_moves(&bout.referee, &legal);
            bool timed = bout.referee.position.turn == bout.referee.position.leader && legal.count > 1;
            double start = cpu_ms();
            bout_step(&bout, timed ? &player : &steady);
            double taken = timed ? cpu_ms() - start : 0;
            total += taken;
            longest = fmax(longest, taken);
            answers += timed;
        }
    }
    printf("  %s %5.1f mean %5.1f most", level, total / answers, longest);
}

static void time_table(const char *table, bool huge_hand)
{
    printf("%-22s%-12s", table, huge_hand ? "hand of 40" : "");
    time_answers(table, huge_hand, "strong");
    time_answers(table, huge_hand, "master");
    puts(" ms");
    fflush(stdout);
}

static void time_solver(void)
{
    double start = cpu_ms();
    for (uint64_t seed = 0; seed < SOLVED_DEALS; seed++) {
        struct bout bout;
        struct budget budget = {.work = INT64_MAX, .playouts = INT64_MAX};
        struct solver *solver = solver_new(0);
        float worth = 0;
        bout_open(&bout, "partners 4", seed);
        solver_solve(solver, &bout.referee, &budget, &worth);
        free(solver);
    }
    printf("a whole deal of partners, open, solves in %.1f ms\n", (cpu_ms() - start) / SOLVED_DEALS);
}

static void print_signature(const char *level)
{
    struct player player = bout_player(level);
    uint64_t signature = 0;
    for (size_t table = 0; table < BOUT_TABLE_COUNT; table++) {
        struct bout bout;
        for (bout_open(&bout, bout_tables[table], 1); bout_is_on(&bout);) {
            struct move move = bout_step(&bout, &player);
            signature = rng_mix(signature + (uint64_t)(move.kind << 24 | move.bone << 16 | move.near << 8 | move.end));
        }
    }
    printf("signature of %-20s %016" PRIx64 "\n", level, signature);
}

int main(void)
{
    static const char *const tables[] = {"block 2",        "draw 2",  "partners 4",    "cuban 4",
                                         "fives 2",        "train 4", "chickenfoot 4", "fives 4 set=18 hand=40",
                                         "train 8 set=18", "42 4",    "moon 3"};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        time_table(tables[i], false);
    time_table("train 8 set=18", true);
    time_table("chickenfoot 8 set=18", true);
    time_solver();
    print_signature("greedy");
    print_signature("steady");
    print_signature("flat:playouts=300");
    print_signature("strong:playouts=300");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory %.1f MB\n", (double)usage.ru_maxrss / 1024);
    return 0;
}
