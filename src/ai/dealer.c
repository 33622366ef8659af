// Dealing place by place would favour some deals and can run into dead ends. Instead, one possible deal is changed
// by random exchanges that keep it possible. Each exchange is as likely as its reverse, so in the long run every
// possible deal is equally likely.
#include "ai/dealer.h"

#include <string.h>

enum { FIRST_STIRS = 8 };

static void dealer_swap(uint8_t *bones, uint32_t one, uint32_t other)
{
    uint8_t bone = bones[one];
    bones[one] = bones[other];
    bones[other] = bone;
}

static bool dealer_allows(const struct dealer *dealer, uint32_t place, uint32_t from)
{
    return place >= dealer->places.count || set_has(dealer->places.allowed[place], dealer->places.bones[from]);
}

// Three hands can be so bound that no two may trade, and yet all three may pass a bone on.
static void dealer_stir(struct dealer *dealer, struct rng *rng)
{
    uint8_t *bones = dealer->places.bones;
    for (uint32_t place = 0; place < dealer->places.count; place++) {
        uint32_t other = rng_below(rng, dealer->total);
        if (dealer_allows(dealer, place, other) && dealer_allows(dealer, other, place))
            dealer_swap(bones, place, other);
        uint32_t second = rng_below(rng, dealer->total), third = rng_below(rng, dealer->total);
        if (second != place && third != place && second != third && dealer_allows(dealer, place, second) &&
            dealer_allows(dealer, second, third) && dealer_allows(dealer, third, place)) {
            dealer_swap(bones, place, second);
            dealer_swap(bones, second, third);
        }
    }
    for (uint32_t place = dealer->places.count; place + 1 < dealer->total; place++)
        dealer_swap(bones, place, place + rng_below(rng, dealer->total - place));
}

// Replaces what is proved of each hand by what follows if a stop is as telling as a pass, where that can be so.
static void dealer_trust_stops(struct knowledge *knowledge, const struct history *history)
{
    struct position position = history->opening;
    struct knowledge trusting;
    unsigned held_back = 0;
    knowledge_begin(&trusting, &position);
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

static void dealer_fill_bound_places(struct dealer *dealer, bool trust_stops)
{
    const struct view *view = dealer->view;
    struct knowledge proved;
    knowledge_from_history(&proved, view->history);
    if (trust_stops && view->position->rules.opening_chain) {
        struct knowledge trusting = proved;
        dealer_trust_stops(&trusting, view->history);
        if (knowledge_fill(&trusting, view, &dealer->places))
            return;
    }
    // A view that contradicts itself still gets an answer.
    if (!knowledge_fill(&proved, view, &dealer->places))
        dealer->places.count = 0;
}

void dealer_begin(struct dealer *dealer, const struct view *view, bool trust_stops, struct rng *rng)
{
    struct places *places = &dealer->places;
    dealer->view = view;
    dealer_fill_bound_places(dealer, trust_stops);
    struct bone_set rest = view_unseen(view);
    uint8_t lacking[MAX_SEATS];
    memcpy(lacking, view->position->held, sizeof lacking);
    lacking[view->seat] = 0;
    for (uint8_t place = 0; place < places->count; place++) {
        set_remove(&rest, places->bones[place]);
        lacking[places->seats[place]]--;
    }
    dealer->total = places->count;
    uint8_t seat = 0;
    FOR_EACH_BONE (bone, rest) {
        while (seat < MAX_SEATS && lacking[seat] == 0)
            seat++;
        if (seat < MAX_SEATS)
            lacking[seat]--;
        places->seats[dealer->total] = seat;
        places->bones[dealer->total++] = bone;
    }
    for (int i = 0; i < FIRST_STIRS; i++)
        dealer_stir(dealer, rng);
}

void dealer_deal(struct dealer *dealer, struct rng *rng, struct referee *referee)
{
    const struct view *view = dealer->view;
    dealer_stir(dealer, rng);
    memset(referee->hands, 0, sizeof referee->hands);
    referee->hands[view->seat] = view->hand;
    uint8_t in_hands = (uint8_t)(dealer->total - view->position->boneyard);
    for (uint8_t place = 0; place < in_hands; place++)
        set_add(&referee->hands[dealer->places.seats[place]], dealer->places.bones[place]);
    memcpy(referee->boneyard, dealer->places.bones + in_hands, view->position->boneyard);
}
