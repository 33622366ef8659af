#include "rules/refusal.h"

#include "rules/family.h"

struct refusal refusal_judge(const struct position *position, struct bone_set hand, struct move *move)
{
    if (position->phase != PHASE_PLAYING)
        return refusal_of(position->phase == PHASE_OVER ? REFUSAL_MATCH_OVER : REFUSAL_NO_ROUND);
    if (move_takes_bone(*move) && move->bone == BONE_UNKNOWN)
        return refusal_of(REFUSAL_HIDDEN);
    if (move_takes_bone(*move) && !set_has(hand, move->bone)) {
        if (!set_has(rules_bones(&position->rules), move->bone))
            return refusal_of(REFUSAL_NOT_IN_SET);
        return refusal_of(set_has(position->played, move->bone) ? REFUSAL_ON_TABLE : REFUSAL_NOT_HELD);
    }
    struct move_list legal;
    position_moves(position, hand, &legal);
    return family_of(&position->rules)->judge(position, &legal, move);
}
