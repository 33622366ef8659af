// The players that do not search.
#pragma once

#include "ai/families/ai_family.h"
#include "base/rng.h"
#include "rules/view.h"

// What `greedy` ranks a move by: the points that it scores now, then its pips. Any play outranks a draw or a stop.
static inline int32_t greedy_rank(const struct position *position, const struct bone_set *hand, struct move move)
{
    if (position->end_count == 0 && ai_family_of(&position->rules)->greedy_rank != NULL)
        return ai_family_of(&position->rules)->greedy_rank(position, *hand, move);
    if (move.kind != MOVE_PLAY)
        return 0;
    int32_t points = position->rules.ends == ENDS_NONE ? 0 : position_play_points(position, move);
    return points * 64 + bone_pips(move.bone) + 1;
}

struct move greedy_choose(const struct position *position, const struct bone_set *hand, const struct move_list *legal,
                          struct rng *rng);
struct move steady_choose(const struct view *view, const struct move_list *legal);
