#include "ai/facts/round_memory.h"
#include "rules/tricks.h"

void round_memory_begin(struct round_memory *memory, const struct position *opening)
{
    struct bone_set unplayed = set_without(rules_bones(&opening->rules), opening->played);
    *memory = (struct round_memory){.unplayed = links_of(unplayed), .pips = (int16_t)set_pips(unplayed)};
    for (uint8_t number = 0; number <= opening->rules.set; number++)
        memory->bearing[number] = (uint8_t)__builtin_popcount(memory->unplayed.to[number]);
}

void round_memory_note(struct round_memory *memory, const struct position *before, struct move move)
{
    uint8_t seat = before->turn;
    if (move.kind != MOVE_PLAY) {
        memory->bidders |= (uint8_t)((move.kind == MOVE_BID) << seat);

        uint32_t stuck_on = round_memory_numbers(before, position_open_ends(before));
        memory->lacks[seat] = stuck_on | (move.kind == MOVE_DRAW ? 0 : memory->lacks[seat]);
        memory->draws[seat] = (uint8_t)(memory->draws[seat] + (move.kind == MOVE_DRAW));
        FOR_EACH_BIT (number, stuck_on)
            memory->stuck_at[seat][number] = (uint8_t)(memory->draws[seat] + 1);

        return;
    }
    if (move.end == NO_END && rules_have_tricks(&before->rules) && !trick_awaits_lead(before)) {
        uint8_t suit = before->bidding.trick.suit;
        memory->lacks[seat] |= (~trick_suit(before->bidding.contract, suit) >> move.bone & 1) << suit;
    }
    uint8_t far = move_far(move);
    links_flip(&memory->unplayed, move.bone);
    memory->bearing[far]--;
    if (far != move.near)
        memory->bearing[move.near]--;
    memory->pips = (int16_t)(memory->pips - far - move.near);
    memory->covered[seat] |= 1U << move.near;
    memory->showed[seat] |= 1U << round_memory_wanted(&before->rules, far);
}

void round_memory_from_history(struct round_memory *memory, const struct history *history)
{
    struct position position = history->opening;
    round_memory_begin(memory, &position);
    memcpy(memory->lacks, history->lacked, sizeof memory->lacks);
    for (uint16_t i = 0; i < history->count; i++) {
        round_memory_note(memory, &position, history->turns[i].move);
        position_apply(&position, history->turns[i].move);
    }
}
