#include "rules/referee.h"

#include "base/rng.h"

#include <stdlib.h>

bool deal_is_redealt(const struct rules *rules, const uint8_t *hand)
{
    int doubles = 0;
    for (uint8_t i = 0; rules->redeal && i < rules->hand; i++)
        doubles += hand[i] != BONE_UNKNOWN && bone_is_double(hand[i]);
    return doubles >= REDEALT_DOUBLES;
}

static bool deal_stands(const struct deal *deal, const struct rules *rules)
{
    for (size_t seat = 0; rules->redeal && seat < rules->players; seat++)
        if (deal_is_redealt(rules, deal->bones + seat * rules->hand))
            return false;
    return true;
}

// Fisher-Yates, from `rng` or else from the system.
static inline void deal_shuffle(struct deal *deal, const struct position *position, struct rng *rng)
{
    do {
        struct bone_set bones = position_next_bones(position);
        uint32_t count = 0;
        for (int word = 0; word < SET_WORDS; word++)
            FOR_EACH_BIT (bit, bones.words[word]) {
                uint32_t place = rng ? rng_below(rng, count + 1) : arc4random_uniform(count + 1);
                uint8_t bone = (uint8_t)(word * 64 + bit);
                deal->bones[count++] = bone;
                deal->bones[count - 1] = deal->bones[place];
                deal->bones[place] = bone;
            }
    } while (!deal_stands(deal, &position->rules));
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
    uint8_t best = BONE_UNKNOWN, seat = 0;
    if (position->rules.engine != ENGINE_ASIDE)
        best = position_engine_in(position, referee_all_held(referee));
    else if (position->next_lead == LEAD_HIGHEST)
        best = set_best_lead(referee_all_held(referee));
    if (best == BONE_UNKNOWN)
        return position->next_lead == LEAD_LOT ? lot : position->next_leader;
    while (!set_has(referee->hands[seat], best))
        seat++;
    return seat;
}

void referee_deal(struct referee *referee, const struct deal *deal)
{
    const struct rules *rules = &referee->position.rules;
    const uint8_t *next = deal->bones;
    referee->discarders = 0;
    for (uint8_t seat = 0; seat < rules->players; seat++) {
        referee->hands[seat] = (struct bone_set){{0}};
        for (uint8_t i = 0; i < rules->hand; i++)
            set_add(&referee->hands[seat], *next++);
    }
    position_open_round(&referee->position, referee_find_leader(referee, deal->lot));
    for (int i = referee->position.boneyard - 1; i >= 0; i--)
        referee->boneyard[i] = *next++;
}

struct move referee_handle(struct referee *referee, struct move move)
{
    const struct position *position = &referee->position;
    struct bone_set *hand = &referee->hands[position->turn];
    if (move.kind == MOVE_PLAY) {
        set_remove(hand, move.bone);
    } else if (move.kind == MOVE_DRAW && referee->boneyard[position->boneyard - 1] != BONE_UNKNOWN) {
        set_add(hand, referee->boneyard[position->boneyard - 1]);
        move.call =
            position->awaits_engine && position_engine_in(position, *hand) != BONE_UNKNOWN ? DRAW_FINDS_ENGINE : 0;
    } else if (move.kind == MOVE_DISCARD && move.bone != BONE_UNKNOWN) {
        set_remove(hand, move.bone);
        referee->discard = move.bone;
        referee->discarders = (uint8_t)(1U << position->turn);
        move.bone = BONE_UNKNOWN;
    }
    return move;
}

struct move referee_move(struct referee *referee, struct move move)
{
    // A play is seen as it is made. On a path of its own, it is not taken apart and put together again.
    if (move.kind != MOVE_PLAY)
        return position_advance(&referee->position, referee_handle(referee, move), referee->hands);
    set_remove(&referee->hands[referee->position.turn], move.bone);
    return position_advance(&referee->position, move, referee->hands);
}

struct move referee_recall(const struct referee *referee, struct move seen)
{
    if (seen.kind == MOVE_DRAW)
        seen.call = 0;
    else if (seen.kind == MOVE_DISCARD && referee->discarders != 0)
        seen.bone = referee->discard;
    return seen;
}
