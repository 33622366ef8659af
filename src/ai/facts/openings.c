#include "ai/facts/openings.h"

#include <string.h>

struct opening_search {
    struct links hand;
    struct opening chain;
    struct openings *found;
    int32_t steps;
    uint8_t seat, held, most;
};

static void openings_offer(struct opening_search *search)
{
    struct openings *found = search->found;
    const struct opening *chain = &search->chain;
    uint8_t place = found->count;
    for (; place > 0 && found->items[place - 1].worth <= chain->worth; place--)
        if (set_equals(found->items[place - 1].laid, chain->laid))
            return;
    if (place == search->most)
        return;
    found->count = (uint8_t)(found->count + (found->count < search->most));
    memmove(&found->items[place + 1], &found->items[place], (size_t)(found->count - 1 - place) * sizeof *chain);
    struct opening *kept = &found->items[place];
    *kept = *chain;
    if (kept->count < search->held && kept->count < MOST_OPENING_MOVES)
        kept->moves[kept->count++] = (struct move){.kind = MOVE_STOP};
}

static void openings_extend(struct opening_search *search, uint8_t near, uint32_t halves)
{
    struct opening *chain = &search->chain;
    // A double leads back to where it began, so it is laid at once.
    halves = halves >> near & 1 ? 1U << near : halves;
    while (halves != 0 && chain->count < MOST_OPENING_MOVES) {
        uint8_t far = (uint8_t)(31 - __builtin_clz(halves)), bone = bone_of(near, far);
        links_flip(&search->hand, bone);
        set_add(&chain->laid, bone);
        chain->worth += LONGEST_TRAIN_BONE + near + far;
        chain->moves[chain->count++] = move_play(bone, near, search->seat);
        openings_extend(search, far, search->hand.to[far]);
        openings_offer(search);
        chain->count--;
        chain->worth -= LONGEST_TRAIN_BONE + near + far;
        set_remove(&chain->laid, bone);
        links_flip(&search->hand, bone);
        halves = --search->steps > 0 ? halves & ~(1U << far) : 0;
    }
}

void openings_find(const struct position *position, struct bone_set hand, const struct move *first, uint8_t most,
                   int32_t steps, struct openings *openings)
{
    uint8_t seat = position->turn, near = position->shows[seat];
    struct opening_search search = {
        links_of(hand), .found = openings, .steps = steps, .seat = seat, .held = position->held[seat], .most = most};
    openings->count = 0;
    if (first == NULL || first->kind == MOVE_PLAY)
        openings_extend(&search, near, first == NULL ? search.hand.to[near] : 1U << move_far(*first));
    if (first == NULL ? position->train.chaining : first->kind == MOVE_STOP)
        openings_offer(&search);
}
