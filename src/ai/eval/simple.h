// The players that do not search.
#pragma once

#include "base/rng.h"
#include "rules/view.h"

// What `greedy` ranks a move by: the points that it scores now, then its pips. Any play outranks a draw or a stop.
static inline int32_t greedy_rank(const struct position *position, struct move move)
{
    if (move.kind != MOVE_PLAY)
        return 0;
    int32_t points = position->rules.ends == ENDS_NONE ? 0 : position_play_points(position, move);
    return points * 64 + bone_pips(move.bone) + 1;
}

struct move greedy_choose(const struct position *position, const struct move_list *legal, struct rng *rng);
struct move steady_choose(const struct view *view, const struct move_list *legal);
