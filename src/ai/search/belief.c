#include "ai/search/belief.h"

#include "ai/eval/simple.h"
#include "ai/eval/twins.h"
#include "ai/families/ai_family.h"
#include "rules/knowledge.h"
#include "rules/tricks.h"

#include <math.h>
#include <string.h>

// How often a seat of each style plays any move at all.
static const float greedy_slip = 0.02F, skilled_slip = 0.08F;

// The chance, before any play is seen, that a partner is greedy.
static const float partner_greedy_prior = 0.02F;

void belief_begin(struct belief *belief, const struct view *view, const struct evaluator *evaluator,
                  bool expects_equals)
{
    const struct rules *rules = &view->position->rules;
    const struct ai_tuning *tuning = ai_family_of(rules)->tuning;
    belief->view = view;
    belief->evaluator = evaluator;
    belief->depth = rules->players <= 4 ? tuning->belief_depth : tuning->crowded_belief_depth;
    belief->greedy_prior = expects_equals ? 0 : tuning->greedy_prior;

    struct past_turn now = {.position = view->history->opening};
    struct knowledge knowledge;
    round_memory_begin(&now.memory, &now.position);
    knowledge_begin(&knowledge, view->history);
    for (uint16_t i = 0; i < view->history->count; i++) {
        uint8_t seat = now.position.turn;
        now.move = view->history->turns[i].move;
        knowledge_learn(&knowledge, &now.position, now.move);
        now.ruled_out = knowledge.hands[seat].groups[0].ruled_out;
        // The sampler has already taken account of an opening chain.
        bool chains = longest_train_is_due(&now.position);
        bool tells = now.move.kind == MOVE_PLAY ||
                     (rules_have_tricks(rules) ? position_awaits_call(&now.position) : now.move.kind == MOVE_DRAW);
        if (seat != view->seat && !chains && tells)
            belief->turns[seat][belief->counts[seat]++ % BELIEF_TURNS] = now;
        round_memory_note(&now.memory, &now.position, now.move);
        position_apply(&now.position, now.move);
    }
}

// The bone of a hand most likely to be the one just drawn: one that the seat cannot have held before.
static uint8_t belief_guess_drawn(const struct past_turn *turn, struct bone_set hand, struct rng *rng)
{
    struct bone_set likely = set_and(hand, position_playable(&turn->position));
    if (set_is_empty(likely))
        likely = set_and(hand, turn->ruled_out);
    if (set_is_empty(likely))
        likely = hand;
    for (uint32_t skip = rng_below(rng, set_count(likely)); skip > 0; skip--)
        set_take(&likely);
    return set_take(&likely);
}

static float belief_greedy_chance(const struct past_turn *turn, struct bone_set hand, const struct move_list *list)
{
    int32_t chosen = greedy_rank(&turn->position, &hand, turn->move), ties = 0;
    for (uint16_t i = 0; i < list->count; i++) {
        int32_t rank = greedy_rank(&turn->position, &hand, list->moves[i]);
        if (rank > chosen)
            return 0;
        ties += rank == chosen;
    }
    return 1.0F / (float)(ties > 0 ? ties : 1);
}

static float belief_skilled_chance(const struct evaluator *evaluator, const struct past_turn *turn,
                                   struct bone_set hand, const struct move_list *list, int64_t *work)
{
    float ratings[MAX_MOVES], chances[MAX_MOVES];
    *work += evaluate_moves(evaluator, &(struct situation){&turn->position, &turn->memory, hand}, list, ratings);
    evaluate_chances(ratings, list->count, 1, chances);
    int found = twins_find(&turn->position, list, turn->move);
    return found < 0 ? 0 : chances[found];
}

// Goes back through a seat's turns, giving it back what it played.
static void belief_explain(const struct belief *belief, uint8_t seat, struct bone_set hand,
                           struct likelihood *likelihood, int64_t *work)
{
    struct rng rng = {likelihood->key};
    int count = belief->counts[seat], choices = 0;
    for (int i = count - 1; i >= 0 && i >= count - BELIEF_TURNS && choices < belief->depth; i--) {
        const struct past_turn *turn = &belief->turns[seat][i % BELIEF_TURNS];
        if (turn->move.kind == MOVE_DRAW) {
            if (!set_is_empty(hand))
                set_remove(&hand, belief_guess_drawn(turn, hand, &rng));
            continue;
        }
        if (turn->move.kind == MOVE_PLAY)
            set_add(&hand, turn->move.bone);
        struct move_list list;
        position_moves(&turn->position, hand, &list);
        twins_drop(&turn->position, &list);
        choices++;
        *work += 2;
        if (list.count == 1)
            continue;
        float any = 1.0F / (float)list.count;
        likelihood->greedy *= greedy_slip * any + (1 - greedy_slip) * belief_greedy_chance(turn, hand, &list);
        float skilled = belief_skilled_chance(belief->evaluator, turn, hand, &list, work);
        likelihood->skilled *= skilled_slip * any + (1 - skilled_slip) * skilled;
        *work += list.count;
    }
}

double belief_weigh(struct belief *belief, struct world *world, struct rng *rng, int64_t *work)
{
    const struct view *view = belief->view;
    const struct rules *rules = &view->position->rules;
    double weight = 1;
    world->greedy = 0;
    for (uint8_t seat = 0; seat < rules->players; seat++) {
        if (seat == view->seat)
            continue;
        struct bone_set hand = world->referee.hands[seat];
        uint64_t key = rng_mix(hand.words[0] + rng_mix(hand.words[1] + rng_mix(hand.words[2] + seat + 1))) | 1;
        struct likelihood *known = &belief->known[(key >> 32) % BELIEF_MEMORY];
        if (known->key != key) {
            bool is_partner = rules_side_of(rules, seat) == rules_side_of(rules, view->seat);
            float greedy = is_partner ? fminf(partner_greedy_prior, belief->greedy_prior) : belief->greedy_prior;
            *known = (struct likelihood){key, 1 - greedy, greedy};
            belief_explain(belief, seat, hand, known, work);
        }
        double either = (double)known->skilled + known->greedy;
        weight *= either;
        if (rng_unit(rng) * either < known->greedy)
            world->greedy |= (uint8_t)(1U << seat);
    }
    return weight;
}
