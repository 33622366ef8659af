// Deals of 42 and Moon that are easy to follow: seat 1 has the sixes, and seat 2 the fives.
#pragma once

#include "rules/script.h"

#define DEAL_42(game, header) \
    FOUR(game, header, "6-6 6-5 6-4 6-3 6-2 6-1 6-0", "5-5 5-4 5-3 5-2 5-1 5-0 4-4", "4-3 4-2 4-1 4-0 3-3 3-2 3-1", \
         "3-0 2-2 2-1 2-0 1-1 1-0 0-0") \
    "lead 1; "

// The boneyard is 0-0.
#define DEAL_MOON(header) \
    THREE("moon", header, "6-6 6-5 6-4 6-3 6-2 6-1 1-1", "5-5 5-4 5-3 5-2 5-1 2-2 2-1", "4-4 4-3 4-2 4-1 3-3 3-2 3-1") \
    "lead 1; "

#define FIRST_BIDS(bid) "1 bid " bid "; 2 pass; 3 pass; 4 pass; "
#define SECOND_BIDS(bid) "1 pass; 2 bid " bid "; 3 pass; 4 pass; "
#define LAST_BIDS(bid) "1 pass; 2 pass; 3 pass; 4 bid " bid "; "
