#include "rules/referee.h"

#include "base/rng.h"

#include <stdlib.h>

// Fisher-Yates, from `rng` or else from the system.
static inline void deal_shuffle(struct deal *deal, const struct position *position, struct rng *rng)
{
    uint32_t count = 0;
    FOR_EACH_BONE (bone, position_next_bones(position)) {
        uint32_t place = rng ? rng_below(rng, count + 1) : arc4random_uniform(count + 1);
        deal->bones[count++] = bone;
        deal->bones[count - 1] = deal->bones[place];
        deal->bones[place] = bone;
    }
    deal->lot = (uint8_t)(rng ? rng_below(rng, position->rules.players) : arc4random_uniform(position->rules.players));
}

void deal_from_seed(struct deal *deal, const struct position *position, uint64_t seed)
{
    struct rng rng = rng_stream(seed, (uint64_t)position->round + 1);
    deal_shuffle(deal, position, &rng);
}

void deal_from_system(struct deal *deal, const struct position *position)
{
    deal_shuffle(deal, position, NULL);
}

static struct bone_set referee_all_held(const struct referee *referee)
{
    struct bone_set held = referee->hands[0];
    for (uint8_t seat = 1; seat < referee->position.rules.players; seat++)
        held = set_or(held, referee->hands[seat]);
    return held;
}

static uint8_t referee_find_leader(const struct referee *referee, uint8_t lot)
{
    const struct position *position = &referee->position;
    if (position->next_lead != LEAD_HIGHEST)
        return position->next_lead == LEAD_LOT ? lot : position->next_leader;
    uint8_t best = set_best_lead(referee_all_held(referee)), seat = 0;
    while (!set_has(referee->hands[seat], best))
        seat++;
    return seat;
}

void referee_deal(struct referee *referee, const struct deal *deal)
{
    const struct rules *rules = &referee->position.rules;
    const uint8_t *next = deal->bones;
    for (uint8_t seat = 0; seat < rules->players; seat++) {
        referee->hands[seat] = (struct bone_set){{0}};
        for (uint8_t i = 0; i < rules->hand; i++)
            set_add(&referee->hands[seat], *next++);
    }
    position_open_round(&referee->position, referee_find_leader(referee, deal->lot));
    for (int i = referee->position.boneyard - 1; i >= 0; i--)
        referee->boneyard[i] = *next++;
}

void referee_move(struct referee *referee, struct move move)
{
    struct position *position = &referee->position;
    if (move.kind == MOVE_PLAY)
        set_remove(&referee->hands[position->turn], move.bone);
    else if (move.kind == MOVE_DRAW)
        set_add(&referee->hands[position->turn], referee->boneyard[position->boneyard - 1]);
    position_apply(position, move);
    if (!position_has_stock(position) && position_hands_are_blocked(position, referee->hands, position->rules.players))
        position_block(position);
    if (position->phase == PHASE_ENDING)
        position_settle(position, referee->hands);
}
