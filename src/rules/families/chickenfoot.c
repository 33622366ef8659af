// Chickenfoot: every double branches.
#include "rules/family.h"

enum { TOES = 3 };

// Points the next arm or toe at a new end, or lets the foot go if no bone is left to fill it.
static void chickenfoot_await(struct position *position, uint8_t number, uint8_t owed, uint8_t end)
{
    position->foot = (struct foot_state){position_is_dead(position, number) ? 0 : owed, end};
    if (position->foot.owed > 0)
        position->shows[end] = number;
}

void chickenfoot_open(struct position *position)
{
    chickenfoot_await(position, position->engine, position->rules.arms, 0);
}

void chickenfoot_play(struct position *position, struct move move)
{
    position->shows[move.end] = move_far(move);
    if (move.end == position->end_count)
        position->end_count++;
    if (position->foot.owed > 0)
        chickenfoot_await(position, move.near, (uint8_t)(position->foot.owed - 1), position->end_count);
    else if (bone_is_double(move.bone))
        chickenfoot_await(position, move.near, TOES, move.end);

    if (position->held[position->turn] == 0)
        position_end_round(position, ENDING_OUT, position->turn);
    else
        position_pass_turn(position);
}
