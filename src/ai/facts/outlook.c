#include "ai/facts/outlook.h"

#include <string.h>

static void outlook_find_seats(struct outlook *outlook)
{
    const struct position *position = outlook->position;
    uint8_t players = position->rules.players, seat = position->turn;
    outlook->seat = seat;
    outlook->next = seat + 1 == players ? 0 : (uint8_t)(seat + 1);
    outlook->previous = (uint8_t)((seat == 0 ? players : seat) - 1);
    outlook->partner = position->rules.teams ? seat ^ 2 : NO_SEAT;
    int unseen = position->boneyard;
    for (uint8_t other = 0; other < players; other++)
        unseen += other == seat ? 0 : position->held[other];
    outlook->per_unseen = 1 / (float)(unseen + (unseen == 0));
}

void outlook_begin(struct outlook *outlook, const struct situation *situation)
{
    const struct position *position = situation->position;
    const struct round_memory *memory = situation->memory;
    outlook->position = position;
    outlook->memory = memory;
    outlook->per_pip = 0.5F / (float)position->rules.set;
    outlook->hand = (struct links){{0}};
    memset(outlook->mine, 0, sizeof outlook->mine);
    outlook->numbers = 0;
    FOR_EACH_BONE (bone, situation->hand) {
        uint8_t high = bone_high(bone), low = bone_low(bone);
        outlook->hand.to[high] |= 1U << low;
        outlook->hand.to[low] |= 1U << high;
        outlook->mine[high]++;
        outlook->mine[low] = (uint8_t)(outlook->mine[low] + (low != high));
        outlook->numbers |= 1U << high | 1U << low;
    }
    for (size_t number = 0; number < sizeof outlook->others; number++)
        outlook->others[number] = (uint8_t)(memory->bearing[number] - outlook->mine[number]);
    outlook_find_seats(outlook);
}

float outlook_miss_chance(const struct outlook *outlook, uint8_t seat, int bones)
{
    float miss = 1 - (float)bones * outlook->per_unseen;
    miss = miss > 0 ? miss : 0;
    // To the power of the hand's size, up to 15, with no branch to mispredict.
    unsigned held = outlook->position->held[seat] < 15 ? outlook->position->held[seat] : 15;
    float square = miss * miss, fourth = square * square;
    const float low[] = {1, miss, square, square * miss},
                high[] = {1, fourth, fourth * fourth, fourth * fourth * fourth};
    return low[held % 4] * high[held / 4];
}

float outlook_stuck_chance(const struct outlook *outlook, uint8_t seat, uint32_t numbers)
{
    int fitting = 0;
    uint32_t lacks = outlook->memory->lacks[seat];
    FOR_EACH_BIT (number, numbers)
        fitting += outlook->others[number] * (int)(~lacks >> number & 1);
    return outlook_miss_chance(outlook, seat, fitting);
}
