#include "ai/tells.h"

void tells_begin(struct tells *tells, const struct position *opening)
{
    struct bone_set unplayed = set_without(set_whole(opening->rules.set), opening->played);
    *tells = (struct tells){.unplayed = links_of(unplayed), .pips = (int16_t)set_pips(unplayed)};
    for (uint8_t number = 0; number <= opening->rules.set; number++)
        tells->bearing[number] = (uint8_t)__builtin_popcount(tells->unplayed.to[number]);
}

void tells_note(struct tells *tells, const struct position *before, struct move move)
{
    uint8_t seat = before->turn;
    if (move.kind != MOVE_PLAY) {
        uint32_t stuck_on = tells_numbers(before, position_open_ends(before));
        tells->lacks[seat] = stuck_on | (move.kind == MOVE_DRAW ? 0 : tells->lacks[seat]);
        return;
    }
    uint8_t far = move_far(move);
    links_flip(&tells->unplayed, move.bone);
    tells->bearing[far]--;
    if (far != move.near)
        tells->bearing[move.near]--;
    tells->pips = (int16_t)(tells->pips - far - move.near);
    tells->showed[seat] |= 1U << tells_wanted(&before->rules, far);
}

void tells_from_history(struct tells *tells, const struct history *history)
{
    struct position position = history->opening;
    tells_begin(tells, &position);
    for (uint16_t i = 0; i < history->count; i++) {
        tells_note(tells, &position, history->turns[i].move);
        position_apply(&position, history->turns[i].move);
    }
}
