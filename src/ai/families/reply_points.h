// About what the next bone of a line would score, without making the move.
#pragma once

#include "rules/position.h"

static inline bool reply_meets_lone_double(const struct position *position)
{
    return position->line.laid == 1 && position->line.doubled != 0;
}

// A bit for each end that is worth trying. The two sides of a lone double are alike, as are a spinner's unused ends.
static inline unsigned reply_ends(const struct position *position)
{
    unsigned alike = (reply_meets_lone_double(position) ? 2U : 0) | (position->line.counted < 4 ? 8U : 0);
    return ((1U << position->end_count) - 1) & ~alike;
}

// What the other ends add up to.
static inline int reply_rest(const struct position *position, uint8_t end)
{
    const struct line_state *line = &position->line;
    int term = (line->counted >> end & 1) * position->shows[end] << (line->laid > 1 && (line->doubled >> end & 1));
    // A position that was told has no count yet.
    return reply_meets_lone_double(position) || term > position->count.sum ? position->count.sum
                                                                           : position->count.sum - term;
}

// A bit for each far half that might score on an end, which spares trying the others.
static inline uint32_t reply_scoring_halves(const struct position *position, uint8_t end, int rest)
{
    const uint32_t every_fifth = 0x108421, every_third = 0x249249;
    enum ends_rule ends = position->rules.ends;
    if (ends == ENDS_BERGEN)
        return 1U << position->shows[end ^ 1];
    return (ends == ENDS_THREES ? 0 : every_fifth >> rest % 5) | (ends == ENDS_FIVES ? 0 : every_third >> rest % 3) |
           1U << position->shows[end];
}

static inline int reply_points(const struct position *position, uint8_t end, int rest, uint8_t far)
{
    bool is_double = far == position->shows[end];
    if (position->rules.ends == ENDS_BERGEN)
        return far == position->shows[end ^ 1] ? 2 + is_double : 0;
    return position_sum_points(&position->rules, (uint8_t)(rest + (is_double ? 2 * far : far)));
}
