#include "ai/facts/sight.h"

#define ROWS struct common_rows

void holding_begin(struct holding *holding, const struct rules *rules, struct bone_set hand)
{
    memset(holding, 0, offsetof(struct holding, bones));
    uint32_t numbers = 0;
    int pips = set_has(hand, 0) ? rules->blank : 0;
    uint8_t size = 0;
    for (int word = 0; word < SET_WORDS; word++)
        FOR_EACH_BIT (bit, hand.words[word]) {
            struct bone_halves bone = bone_halves[word * 64 + bit];
            holding->links.to[bone.high] |= 1U << bone.low;
            holding->links.to[bone.low] |= 1U << bone.high;
            holding->counts[bone.high]++;
            holding->counts[bone.low] = (uint8_t)(holding->counts[bone.low] + (bone.low != bone.high));
            holding->bones[size++] = bone;
            numbers |= 1U << bone.high | 1U << bone.low;
            pips += bone.high + bone.low;
        }
    holding->numbers = numbers;
    holding->pips = pips;
    holding->size = size;
}

static void sight_find_seats(struct sight *sight, uint8_t seat)
{
    const struct position *position = sight->position;
    uint8_t players = position->rules.players, other = seat, across = NO_SEAT;
    memset(sight->seats, NO_SEAT, sizeof sight->seats);
    sight->seats[ROLE_OWN] = seat;
    for (uint8_t step = 1; step < players; step++) {
        other = other + 1 == players ? 0 : (uint8_t)(other + 1);
        if (step == 1)
            sight->seats[ROLE_NEXT] = sight->rival = other;
        else if (step + 1 == players)
            sight->seats[ROLE_PREVIOUS] = other;
        else if (across == NO_SEAT || position->held[other] < position->held[across])
            across = other;
        if (position->held[other] < position->held[sight->rival] && !(position->rules.teams && step == 2))
            sight->rival = other;
    }
    sight->seats[ROLE_ACROSS] = across;
}

void sight_begin(struct sight *sight, const struct situation *after, uint8_t seat)
{
    sight->position = after->position;
    sight->memory = after->memory;
    sight->hand = after->hand;
    holding_begin(&sight->own, &after->position->rules, after->hand);
    for (size_t number = 0; number < sizeof sight->unseen; number++)
        sight->unseen[number] = (uint8_t)(after->memory->bearing[number] - sight->own.counts[number]);
    int unseen = after->position->boneyard - sight->own.size;
    for (uint8_t other = 0; other < after->position->rules.players; other++)
        unseen += after->position->held[other];
    sight->unseen_count = unseen > 0 ? unseen : 1;
    sight_find_seats(sight, seat);
}

enum role sight_role_of(const struct sight *sight, uint8_t seat)
{
    if (seat == sight->seats[ROLE_OWN])
        return ROLE_OWN;
    if (seat == sight->seats[ROLE_NEXT])
        return ROLE_NEXT;
    return seat == sight->seats[ROLE_PREVIOUS] ? ROLE_PREVIOUS : ROLE_ACROSS;
}

void sight_add_common(const struct sight *sight, struct inputs *inputs)
{
    const struct position *position = sight->position;
    const struct rules *rules = &position->rules;
    inputs->added = 0;
    inputs->planning = 0;
    INPUT(inputs, stakes[rules->rounds == 1]);
    INPUT(inputs, turn[position->phase == PHASE_PLAYING ? sight_role_of(sight, position->turn) : ROLE_COUNT]);
    if (position->drawn)
        INPUT(inputs, draws[sight->own.size < position->held[sight->seats[ROLE_OWN]]]);
    INPUT(inputs, players[rules->teams ? 0 : at_most(rules->players - 1, 5)]);
    INPUT(inputs, set[at_most(rules->set / 3 - 2, 3)]);
}

int sight_likely_pips(const struct sight *sight, uint8_t seat)
{
    const struct position *position = sight->position;

    int pips = sight->memory->pips - sight->own.pips + (set_has(sight->hand, 0) ? position->rules.blank : 0);
    return pips * position->held[seat] / sight->unseen_count;
}

size_t sight_likely_fits(const struct sight *sight, uint8_t seat, uint32_t numbers)
{
    static const uint8_t by_eighths[] = {1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 9};
    int fits = 0;
    FOR_EACH_BIT (number, numbers)
        fits += sight->unseen[number] * round_memory_doubts(sight->memory, seat, sight->position->held[seat], number);
    return fits == 0 ? 0 : by_eighths[at_most(8 * fits / sight->unseen_count, sizeof by_eighths - 1)];
}
