#include "ai/coach/coach.h"

#include "ai/ai.h"
#include "ai/coach/argument.h"
#include "ai/eval/twins.h"
#include "ai/eval/utility.h"
#include "ai/families/ai_family.h"
#include "ai/search/certainty.h"
#include "ai/search/likely_deals.h"

#include <math.h>
#include <string.h>

enum {
    MOST_DEALS = 10000,
    FORCED_DEALS = 1000,
    LEAST_DEALS_TO_PROVE = 10, // on fewer, too many moves look sure, and a proof that fails is slow
};

static const float worth_proving = 0.9F; // a chance above this
static const float least_value = 0.05F;  // less would be shown as -0.0

// Sums over deals, weighted.
struct move_sums {
    double worth, margin, win, match, bids, made;
};

struct appraisal {
    struct likely_deals *likely_deals;
    struct move_list list; // without twins
    float ratings[MAX_MOVES];
    struct move_sums sums[MAX_MOVES];
    double weight;
};

// Unlike a search for a move, it drops none: each needs its figures.
static void coach_appraise(struct appraisal *appraisal, struct budget *budget, struct rng *rng)
{
    struct likely_deals *likely_deals = appraisal->likely_deals;
    likely_deals_rate(likely_deals, &appraisal->list, appraisal->ratings);
    int deals = appraisal->list.count == 1 ? FORCED_DEALS : MOST_DEALS;
    do {
        double weight = likely_deals_next(likely_deals, budget, rng);
        appraisal->weight += weight;
        for (uint16_t i = 0; i < appraisal->list.count; i++) {
            struct move_sums *sums = &appraisal->sums[i];
            struct trial trial;
            likely_deals_try(likely_deals, appraisal->list.moves[i], budget, &trial);
            sums->worth += weight * trial.worth;
            sums->margin += weight * trial.margin;
            sums->win += weight * trial.round_share;
            sums->match += weight * trial.match_chance;
            sums->bids += trial.takes_bid ? weight : 0;
            sums->made += trial.makes_bid ? weight : 0;
        }
    } while (--deals > 0 && !budget_is_spent(budget) && !likely_deals_are_exact(likely_deals));
}

// A match's chance errs less, since only part of it rests on this round.
static float coach_temper(const struct likely_deals *likely_deals, float chance, enum goal goal)
{
    const struct ai_tuning *tuning = likely_deals->evaluator.family->tuning;
    if (likely_deals->knows_hands || chance <= 0 || chance >= 1)
        return chance;
    float share = goal == GOAL_ROUND ? 1 : sqrtf(fminf((float)likely_deals->round_worth, 1));
    float odds = logf(chance / (1 - chance));
    return 1 / (1 + expf(share * (tuning->overconfidence * odds + tuning->optimism) - odds));
}

static float coach_chance(const struct appraisal *appraisal, const struct view *view, struct move move, double sum,
                          enum goal goal)
{
    float chance = (float)(sum / appraisal->weight);
    // The solver counts on a partner, who may not know the hands.
    bool is_solved = likely_deals_are_exact(appraisal->likely_deals) && !view->position->rules.teams;
    if (chance == 1 && is_solved)
        return chance;
    bool is_likely = appraisal->weight >= LEAST_DEALS_TO_PROVE || likely_deals_are_exact(appraisal->likely_deals);
    if (chance > worth_proving && is_likely && certainty_of_win(view, move, goal))
        return 1;
    return fminf(coach_temper(appraisal->likely_deals, chance, goal), UNPROVED_CHANCE);
}

// Moves an entry up the list, and the rest down.
static void advice_promote(struct advice *advice, size_t from, size_t to)
{
    struct advised_move promoted = advice->moves[from];
    memmove(&advice->moves[to + 1], &advice->moves[to], (from - to) * sizeof promoted);
    advice->moves[to] = promoted;
}

static void coach_rank(const struct appraisal *appraisal, const struct view *view, const struct move_list *legal,
                       struct advice *advice)
{
    const struct likely_deals *likely_deals = appraisal->likely_deals;
    double weight = appraisal->weight;
    for (advice->count = 0; advice->count < legal->count; advice->count++) {
        struct move move = legal->moves[advice->count];
        int index = twins_find(view->position, &appraisal->list, move);
        const struct move_sums *sums = &appraisal->sums[index];
        struct advised_move *advised = &advice->moves[advice->count];
        float value = (float)(sums->margin / weight) - utility_margin(view->position, view->seat);
        *advised = (struct advised_move){
            .move = move,
            .value = fabsf(value) < least_value ? 0 : value,
            .win = coach_chance(appraisal, view, move, sums->win, GOAL_ROUND),
            .match = coach_chance(appraisal, view, move, sums->match, GOAL_MATCH),
            .made =
                move.kind == MOVE_BID && sums->bids > 0 ? fminf((float)(sums->made / sums->bids), UNPROVED_CHANCE) : -1,
            .cost = (float)(-likely_deals_estimate(likely_deals, sums->worth, weight, appraisal->ratings[index]) /
                            likely_deals->round_worth),
        };
        size_t place = advice->count;
        while (place > 0 && advice->moves[place - 1].cost > advised->cost)
            place--;
        advice_promote(advice, advice->count, place);
    }
    float least = advice->moves[0].cost;
    for (uint16_t i = 0; i < advice->count; i++)
        advice->moves[i].cost = fminf(advice->moves[i].cost - least, 1);
}

static struct reasons coach_facts(const struct view *view, const struct knowledge *knowledge,
                                  const struct advice *advice, const struct advised_move *advised)
{
    struct reasoning reasoning = reasoning_begin(view, knowledge, advised->move);
    // A pass is told the chance of the best bid.
    const struct advised_move *bid = advised->move.kind == MOVE_PASS ? advice->moves : advised;
    while (advised->move.kind == MOVE_PASS && bid->made < 0 && bid + 1 < advice->moves + advice->count)
        bid++;
    if (bid->made >= 0)
        reason_offer(&reasoning, bid == advised ? REASON_MAKES_BID : REASON_FORGOES_BID, view->seat, bid->move.call,
                     (int32_t)lroundf(100 * bid->made));
    ai_family_of(&view->position->rules)->reasons(&reasoning);
    return reasoning.reasons;
}

// The best moves are held against the first that is worse, and the rest against the best.
static void coach_explain(const struct view *view, bool is_choice, struct advice *advice)
{
    struct knowledge knowledge;
    knowledge_from_history(&knowledge, view->history);
    uint16_t worse = 0;
    while (worse + 1 < advice->count && grade_of(advice->moves[worse].cost) == GRADE_BEST)
        worse++;
    struct reasons of_best = coach_facts(view, &knowledge, advice, advice->moves),
                   of_worse = coach_facts(view, &knowledge, advice, &advice->moves[worse]);
    for (struct advised_move *advised = advice->moves; advised < advice->moves + advice->count; advised++) {
        enum grade grade = grade_of(advised->cost);
        enum verdict verdict = grade == GRADE_BEST   ? VERDICT_FOR
                               : grade == GRADE_GOOD ? VERDICT_MIXED
                                                     : VERDICT_AGAINST;
        struct reasons facts = coach_facts(view, &knowledge, advice, advised);
        const struct reasons *other = verdict == VERDICT_FOR ? &of_worse : &of_best;
        advised->reasons = argument_make(view, advised->move, verdict, &facts, is_choice ? other : NULL);
    }
}

void coach_advise(const struct player *player, const struct view *view, struct rng *rng, const atomic_bool *stop,
                  struct advice *advice)
{
    bool is_own_search = player->kind == PLAYER_STRONG || player->kind == PLAYER_MASTER;
    struct budget budget = budget_for(is_own_search ? player : &(struct player){.kind = PLAYER_STRONG}, stop);
    struct move_list legal;
    position_moves(view->position, view->hand, &legal);
    struct appraisal appraisal = {.likely_deals = likely_deals_begin(view, true, rng), .list = legal};
    twins_drop(view->position, &appraisal.list);
    coach_appraise(&appraisal, &budget, rng);
    coach_rank(&appraisal, view, &legal, advice);
    likely_deals_free(appraisal.likely_deals);
    coach_explain(view, appraisal.list.count > 1, advice);
    if (!is_own_search)
        advice_put_first(advice, ai_choose(player, view, &legal, rng, stop));
}

void advice_put_first(struct advice *advice, struct move move)
{
    advice_promote(advice, (size_t)(advice_find(advice, move) - advice->moves), 0);
}

const struct advised_move *advice_find(const struct advice *advice, struct move move)
{
    // The first bone of a line may be laid either way round.
    if (move.kind == MOVE_PLAY && move.end == NO_END)
        move.near = bone_high(move.bone);
    uint16_t found = 0;
    while (found + 1 < advice->count && !move_equals(advice->moves[found].move, move))
        found++;
    return &advice->moves[found];
}
