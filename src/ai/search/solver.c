#include "ai/search/solver.h"

#include "ai/eval/twins.h"
#include "ai/eval/utility.h"
#include "ai/families/ai_family.h"
#include "base/memory.h"
#include "base/rng.h"

#include <math.h>

enum { TABLE_SIZE = 1 << 15, NODES_PER_CHECK = 256, NODES_PER_PLAYOUT = 64, NODE_WORK = 2 };

struct bounds {
    uint64_t key;
    float least, most;
};

struct solver {
    uint8_t seat;
    bool gave_up;
    uint32_t nodes;
    struct budget *budget;
    struct bounds table[TABLE_SIZE];
};

struct solver *solver_new(uint8_t seat)
{
    struct solver *solver = memory_allocate(1, sizeof *solver);
    solver->seat = seat;
    return solver;
}

static uint64_t solver_key(const struct referee *referee)
{
    const struct position *position = &referee->position;
    struct layout_key layout = ai_family_of(&position->rules)->layout_key(position);
    uint64_t key = key_stir(layout.key << 8, (uint64_t)position->turn << 1 | position->drawn);
    key = key_stir(key, (uint64_t)position->scores[0] << 32 | (uint32_t)position->scores[1]);
    for (uint8_t end = 0; end < position->end_count; end++)
        key =
            layout.ends_unordered ? key + rng_mix(position->shows[end] + 1U) : key_stir(key, position->shows[end] + 1U);
    for (uint8_t seat = 0; seat < position->rules.players; seat++)
        for (int word = 0; word * 64 < bones_in_set(position->rules.set); word++)
            key = key_stir(key, referee->hands[seat].words[word]);
    for (uint8_t i = 0; position_has_stock(position) && i < position->boneyard; i++)
        key = key_stir(key, referee->boneyard[i] + 1U);
    return key | 1;
}

static float solver_search(struct solver *solver, struct referee *referee, float alpha, float beta);

// Heavy bones come last in a list and are most often best, so the search goes backwards.
static float solver_try_moves(struct solver *solver, const struct referee *referee, const struct move_list *list,
                              float alpha, float beta)
{
    const struct rules *rules = &referee->position.rules;
    bool ours = rules_side_of(rules, referee->position.turn) == rules_side_of(rules, solver->seat);
    float best = ours ? -INFINITY : INFINITY;
    for (int i = list->count - 1; i >= 0 && alpha < beta && !solver->gave_up; i--) {
        struct referee after = *referee;
        referee_move(&after, list->moves[i]);
        float worth = solver_search(solver, &after, alpha, beta);
        if (ours ? worth > best : worth < best)
            best = worth;
        if (ours && best > alpha)
            alpha = best;
        if (!ours && best < beta)
            beta = best;
    }
    return best;
}

// Makes forced moves. Returns false if they end the round, and otherwise lists the choices.
static bool solver_advance(struct solver *solver, struct referee *referee, struct move_list *list)
{
    for (; referee->position.phase == PHASE_PLAYING; referee_move(referee, list->moves[0])) {
        solver->budget->work -= NODE_WORK;
        referee_moves(referee, list);
        if (list->count > 1)
            twins_drop(&referee->position, list);
        if (list->count > 1)
            return true;
    }
    return false;
}

static float solver_search(struct solver *solver, struct referee *referee, float alpha, float beta)
{
    struct move_list list;
    if (!solver_advance(solver, referee, &list))
        return utility_worth(&referee->position, solver->seat);
    solver->budget->playouts -= ++solver->nodes % NODES_PER_PLAYOUT == 0;
    if (solver->nodes % NODES_PER_CHECK == 0 && budget_is_spent(solver->budget))
        solver->gave_up = true;

    uint64_t key = solver_key(referee);
    struct bounds *slot = &solver->table[(key >> 32) % TABLE_SIZE];
    struct bounds known = slot->key == key ? *slot : (struct bounds){key, -INFINITY, INFINITY};
    if (known.least >= beta || known.least == known.most)
        return known.least;
    if (known.most <= alpha)
        return known.most;
    float worth = solver_try_moves(solver, referee, &list, alpha, beta);
    if (worth > alpha)
        known.least = worth;
    if (worth < beta)
        known.most = worth;
    if (!solver->gave_up)
        *slot = known;
    return worth;
}

bool solver_solve(struct solver *solver, const struct referee *referee, struct budget *budget, float *worth)
{
    struct referee copy = *referee;
    solver->budget = budget;
    solver->gave_up = false;
    *worth = solver_search(solver, &copy, -INFINITY, INFINITY);
    return !solver->gave_up;
}

bool solver_finish(struct solver *solver, struct referee *referee, struct budget *budget)
{
    float worth = 0;
    struct move_list list;
    if (!solver_solve(solver, referee, budget, &worth))
        return false;
    // A move is perfect if it keeps the worth. The narrowest of windows tells that quickly.
    float below = nextafterf(worth, -INFINITY), above = nextafterf(worth, INFINITY);
    while (solver_advance(solver, referee, &list) && !solver->gave_up) {
        int chosen = list.count - 1;
        for (; chosen > 0; chosen--) {
            struct referee after = *referee;
            referee_move(&after, list.moves[chosen]);
            if (solver_search(solver, &after, below, above) == worth)
                break;
        }
        referee_move(referee, list.moves[chosen]);
    }
    return !solver->gave_up;
}
