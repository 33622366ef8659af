// A round in play as somebody tells it: what lies on the table now, and not how it came there.
#pragma once

#include "rules/position.h"

struct told_table {
    struct bone_set down; // with any engine
    uint8_t end_count;
    uint8_t shows[MAX_ENDS];
    uint64_t doubled; // a bit for each end that is a double with nothing on it
    uint8_t spinner;  // its number, or NO_END if that is not told
    uint8_t marked;   // a bit for each seat whose train is open
    uint8_t toes;     // that a double still needs; 0 for all of them
};

enum setup_fault {
    SETUP_FINE,
    SETUP_END_COUNT,    // too few or too many ends
    SETUP_NO_SPINNER,   // several doubles are down, and it is not told which was first
    SETUP_SPINNER,      // it is not down, or has more ends than it can
    SETUP_TOES,         // more than the double takes, or no one double awaits them
    SETUP_NO_SUCH_PART, // a spinner, a mark or toes, in a game that has none
    SETUP_NO_LAYOUT,    // the bones that are down cannot be joined so as to leave those ends
};

// Lays out a position whose round has just been opened. The caller has set the turn and the leader, and sees to the
// hands and the boneyard.
enum setup_fault position_set_up(struct position *position, const struct told_table *told);
