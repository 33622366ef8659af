// One Mexican train wound to and fro in lanes, from the station's edge at 0,0. Lengths are in bone widths.
#pragma once

#include "collide/box.h"
#include "layout/parts/tree.h"

enum { LANE_DEPTH = 2 }; // which lets a double lie across

// A train's nodes, oldest first.
struct train_run {
    uint8_t length;
    uint8_t nodes[MAX_BONES];
};

struct train_room {
    int lanes, width;
    int sign; // the length kept after the last bone, to say what the train needs
};

struct train_lanes {
    int folded;                   // its oldest bones, which take the place of the newest of them
    struct pose poses[MAX_BONES]; // by place in the run; each runs from its near half to its far half
    struct vector sign;           // where the sign begins
    int heading;                  // 1 if it runs away from the station from there, or -1
};

void train_run_find(const struct tree *tree, uint8_t end, struct train_run *run);

// Folds as few bones as it can. More room never folds more.
void train_lanes_wind(const struct tree *tree, const struct train_run *run, struct train_room room,
                      struct train_lanes *lanes);
