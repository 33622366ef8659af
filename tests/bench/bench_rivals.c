// The searching players against rivals that are not built in. Each deal is played from both sides.
//
//     bench_rivals [solver|bidder|hoarder [DEALS [SEED]]]
#include "ai/bout.h"
#include "ai/eval/simple.h"
#include "ai/eval/utility.h"
#include "ai/search/sampler.h"
#include "ai/search/solver.h"
#include "base/memory.h"
#include "rules/tricks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SOLVED_DEALS = 30, USUAL_DEALS = 20 };

typedef struct move chooser(struct bout *bout, const struct move_list *legal);

static struct move ask(struct bout *bout, const char *name)
{
    struct player player = bout_player(name);
    return bout_ask(bout, &player, &bout->rng);
}

static bool is_call(const struct bout *bout)
{
    return position_awaits_call(&bout->referee.position);
}

// Deals the unseen bones in agreement with the play, and solves each deal face up. Of equal moves it takes `steady`'s.
static struct move solver_plays(struct bout *bout, const struct move_list *legal)
{
    struct view view = bout_view(bout);
    struct move best = steady_choose(&view, legal);
    if (is_call(bout))
        return best;
    struct sampler sampler;
    struct referee dealt = {.position = *view.position};
    struct solver *solver = solver_new(view.seat);
    double totals[MAX_MOVES] = {0};
    sampler_begin(&sampler, &view, false, &bout->rng);
    for (int deal = 0; deal < SOLVED_DEALS; deal++) {
        sampler_deal(&sampler, &bout->rng, &dealt);
        for (uint16_t i = 0; i < legal->count; i++) {
            struct referee after = dealt;
            float worth = 0;
            referee_move(&after, legal->moves[i]);
            solver_solve(solver, &after, &(struct budget){.work = INT64_MAX, .playouts = INT64_MAX}, &worth);
            totals[i] += worth;
        }
    }
    free(solver);
    int chosen = move_list_find(legal, best);
    for (uint16_t i = 0; i < legal->count; i++)
        chosen = totals[i] > totals[chosen] ? i : chosen;
    return legal->moves[chosen];
}

static struct move master_plays(struct bout *bout, const struct move_list *legal)
{
    (void)legal;
    return ask(bout, is_call(bout) ? "steady" : "master:ms=50");
}

static struct move master_bids(struct bout *bout, const struct move_list *legal)
{
    (void)legal;
    return ask(bout, bout->referee.position.bidding.stage == TRICK_BIDDING ? "master:ms=50" : "strong");
}

static struct move steady_bids(struct bout *bout, const struct move_list *legal)
{
    (void)legal;
    return ask(bout, bout->referee.position.bidding.stage == TRICK_BIDDING ? "steady" : "strong");
}

static struct move strong_plays(struct bout *bout, const struct move_list *legal)
{
    (void)legal;
    return ask(bout, "strong");
}

static struct move hoarder_plays(struct bout *bout, const struct move_list *legal)
{
    struct move last = legal->moves[legal->count - 1];
    return last.kind == MOVE_DRAW ? last : ask(bout, "strong");
}

static const struct duel {
    const char *name, *table, *title;
    chooser *ours, *theirs;
} duels[] = {
    {"solver", "42 4", "42: master:ms=50 v. 30 deals solved face up, with steady's bids", master_plays, solver_plays},
    {"bidder", "42 4", "42: the bids of master:ms=50 v. steady's, with strong's play", master_bids, steady_bids},
    {"hoarder", "fives 2 draw=free rounds=1", "fives, draw=free: strong v. one that always draws", strong_plays,
     hoarder_plays},
};

struct mean {
    double count, sum, squares;
};

static void mean_add(struct mean *mean, double value)
{
    *mean = (struct mean){mean->count + 1, mean->sum + value, mean->squares + value * value};
}

static double mean_error(struct mean mean)
{
    return 1.96 * sqrt((mean.squares / mean.count - pow(mean.sum / mean.count, 2)) / mean.count);
}

// A deal that nobody bids on from either side is left out.
static void duel_run(const struct duel *duel, int deals, uint64_t seed)
{
    struct mean share = {0}, margin = {0};
    while (share.count < deals) {
        double won = 0, gained = 0;
        int passed = 0;
        for (uint8_t side = 0; side < 2; side++) {
            struct bout bout;
            const struct position *position = &bout.referee.position;
            for (bout_open(&bout, duel->table, seed); bout_is_on(&bout);) {
                struct move_list legal;
                referee_moves(&bout.referee, &legal);
                bout_move(&bout, legal.count == 1
                                     ? legal.moves[0]
                                     : (position->turn % 2 == side ? duel->ours : duel->theirs)(&bout, &legal));
            }
            won += utility_round_share(&bout.history.opening, position, side) / 2;
            gained += utility_margin(position, side) / 2;
            passed += position->outcome.ending == ENDING_PASSED;
        }
        seed++;
        if (passed == 2)
            continue;
        mean_add(&share, 100 * won);
        mean_add(&margin, gained);
    }
    printf("%s, %d deals: %.1f%% +- %.1f, margin %+.2f +- %.2f\n", duel->title, deals, share.sum / deals,
           mean_error(share), margin.sum / deals, mean_error(margin));
    fflush(stdout);
}

int main(int argc, char **argv)
{
    for (const struct duel *duel = duels; duel < duels + COUNT_OF(duels); duel++)
        if (argc < 2 || strcmp(argv[1], duel->name) == 0)
            duel_run(duel, argc > 2 ? (int)strtol(argv[2], NULL, 10) : USUAL_DEALS,
                     argc > 3 ? strtoull(argv[3], NULL, 10) : 1);
    return 0;
}
