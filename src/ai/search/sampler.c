// Dealing place by place would favour some deals and can run into dead ends. Instead, one possible deal is changed
// by random exchanges that keep it possible. Each exchange is as likely as its reverse, so in the long run every
// possible deal is equally likely.
#include "ai/search/sampler.h"

#include <string.h>

enum { FIRST_STIRS = 8 };

static void sampler_swap(uint8_t *bones, uint32_t one, uint32_t other)
{
    uint8_t bone = bones[one];
    bones[one] = bones[other];
    bones[other] = bone;
}

static bool sampler_allows(const struct sampler *sampler, uint32_t place, uint32_t from)
{
    return place >= sampler->places.count || set_has(sampler->places.allowed[place], sampler->places.bones[from]);
}

// Three hands can be so bound that no two may trade, and yet all three may pass a bone on.
static void sampler_stir(struct sampler *sampler, struct rng *rng)
{
    uint8_t *bones = sampler->places.bones;
    for (uint32_t place = 0; place < sampler->places.count; place++) {
        uint32_t other = rng_below(rng, sampler->total);
        if (sampler_allows(sampler, place, other) && sampler_allows(sampler, other, place))
            sampler_swap(bones, place, other);
        uint32_t second = rng_below(rng, sampler->total), third = rng_below(rng, sampler->total);
        if (second != place && third != place && second != third && sampler_allows(sampler, place, second) &&
            sampler_allows(sampler, second, third) && sampler_allows(sampler, third, place)) {
            sampler_swap(bones, place, second);
            sampler_swap(bones, second, third);
        }
    }
    for (uint32_t place = sampler->places.count; place + 1 < sampler->total; place++)
        sampler_swap(bones, place, place + rng_below(rng, sampler->total - place));
}

// Replaces what is proved of each hand by what follows if a stop is as telling as a pass, where that can be so.
static void sampler_trust_stops(struct knowledge *knowledge, const struct history *history)
{
    struct position position = history->opening;
    struct knowledge trusting;
    unsigned held_back = 0;
    knowledge_begin(&trusting, history);
    for (uint16_t i = 0; i < history->count; i++) {
        struct move move = history->turns[i].move;
        if (!knowledge_learn(&trusting, &position, move.kind == MOVE_STOP ? (struct move){.kind = MOVE_PASS} : move))
            held_back |= 1U << position.turn;
        position_apply(&position, move);
    }
    for (uint8_t seat = 0; seat < position.rules.players; seat++)
        if (!(held_back >> seat & 1))
            knowledge->hands[seat] = trusting.hands[seat];
}

static void sampler_fill_bound_places(struct sampler *sampler, bool trust_stops)
{
    const struct view *view = sampler->view;
    struct knowledge proved;
    knowledge_from_history(&proved, view->history);
    if (trust_stops && view->position->rules.opening_chain) {
        struct knowledge trusting = proved;
        sampler_trust_stops(&trusting, view->history);
        if (knowledge_fill(&trusting, view, &sampler->places))
            return;
    }
    // A view that contradicts itself still gets an answer.
    if (!knowledge_fill(&proved, view, &sampler->places))
        sampler->places.count = 0;
}

void sampler_begin(struct sampler *sampler, const struct view *view, bool trust_stops, struct rng *rng)
{
    struct places *places = &sampler->places;
    sampler->view = view;
    sampler_fill_bound_places(sampler, trust_stops);
    struct bone_set rest = view_unseen(view);
    uint8_t lacking[MAX_SEATS];
    memcpy(lacking, view->position->held, sizeof lacking);
    lacking[view->seat] = 0;
    sampler->in_hands = 0;
    for (uint8_t seat = 0; seat < view->position->rules.players; seat++)
        sampler->in_hands += lacking[seat];
    for (uint8_t place = 0; place < places->count; place++) {
        set_remove(&rest, places->bones[place]);
        lacking[places->seats[place]]--;
    }
    sampler->total = places->count;
    uint8_t seat = 0;
    FOR_EACH_BONE (bone, rest) {
        while (seat < MAX_SEATS && lacking[seat] == 0)
            seat++;
        if (seat < MAX_SEATS)
            lacking[seat]--;
        places->seats[sampler->total] = seat;
        places->bones[sampler->total++] = bone;
    }
    for (int i = 0; i < FIRST_STIRS; i++)
        sampler_stir(sampler, rng);
}

void sampler_deal(struct sampler *sampler, struct rng *rng, struct referee *referee)
{
    const struct view *view = sampler->view;
    sampler_stir(sampler, rng);
    memset(referee->hands, 0, sizeof referee->hands);
    referee->hands[view->seat] = view->hand;
    uint8_t in_hands = sampler->in_hands;
    for (uint8_t place = 0; place < in_hands; place++)
        set_add(&referee->hands[sampler->places.seats[place]], sampler->places.bones[place]);
    memcpy(referee->boneyard, sampler->places.bones + in_hands, view->position->boneyard);
}
