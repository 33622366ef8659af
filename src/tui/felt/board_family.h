// What the drawing asks of each family of games.
#pragma once

#include "text/phrase.h"
#include "tui/felt/table_pieces.h"

struct board_family {
    bool seats_on_table; // each seat's name, bones and score stand beside its train, and not round the table
    bool spreads;        // its table needs all the width there is, and more rows than a line does
    // Draws what goes round the laid bones.
    void (*draw_table)(const struct drawing *drawing);
    // What heads an end in the list of every bone; NULL without ends.
    struct phrase (*arm_heading)(const struct table_scene *scene, uint8_t end);
};

// Fields are given in order and not by name, so that one that is left out fails to build.
#define BOARD_FAMILY(seats_on_table, spreads, draw_table, arm_heading) \
    { \
        seats_on_table, spreads, draw_table, arm_heading \
    }
#define FAMILY(constant, name) extern const struct board_family name##_board;
#include "rules/families.def"
#undef FAMILY

static inline const struct board_family *board_family(const struct rules *rules)
{
    static const struct board_family *const families[] = {
#define FAMILY(constant, name) &name##_board,
#include "rules/families.def"
#undef FAMILY
    };
    return families[rules->family];
}
