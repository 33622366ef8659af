// A block of character cells.
#pragma once

struct rect {
    int col, row, width, height;
};
