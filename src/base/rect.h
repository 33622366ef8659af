// A block of character cells.
#pragma once

#include <stdbool.h>
#include <sys/param.h>

struct rect {
    int col, row, width, height;
};

static inline bool rect_meets(struct rect one, struct rect other)
{
    return one.col < other.col + other.width && other.col < one.col + one.width && one.row < other.row + other.height &&
           other.row < one.row + one.height;
}

// The least that holds both.
static inline struct rect rect_around(struct rect one, struct rect other)
{
    int col = MIN(one.col, other.col), row = MIN(one.row, other.row);
    return (struct rect){col, row, MAX(one.col + one.width, other.col + other.width) - col,
                         MAX(one.row + one.height, other.row + other.height) - row};
}
