// What the layout asks of each family of games. Private to this folder.
#pragma once

#include "layout/foot_rows.h"
#include "layout/layout.h"
#include "layout/winding.h"

struct layout {
    struct layout_size size;
    struct position opening, position;
    uint16_t turns; // how many have been worked through
    struct move moves[MAX_TURNS];
    struct tree tree;
    struct winding winding;
    int longest; // the most pieces that a run may have, once folding has begun; otherwise 0
    struct foot_rows foot_rows;
    enum picture_form form;
    int relaid;
    struct picture picture;
};

struct layout_family {
    // Fills in an empty tree with what lies on the table as a round opens.
    void (*open_tree)(struct tree *tree, const struct position *opening);
    void (*add_play)(struct tree *tree, struct move move, const struct position *after);
    uint8_t (*named_ends)(const struct position *position);
    // Lays the tree out anew, and returns the form that it now has.
    enum picture_form (*plan)(struct layout *layout);
};

// A family is defined with this, so that one that lacks a function does not build. One whose bones are not laid
// against each other has no `add_play`: its tree stays empty, and its picture follows from the position.
#define LAYOUT_FAMILY(open_tree, add_play, named_ends, plan) \
    { \
        open_tree, add_play, named_ends, plan \
    }

#define FAMILY(constant, name) extern const struct layout_family name##_layout;
#include "rules/families.def"
#undef FAMILY

// `named_ends` for a family that names an end only once it exists.
uint8_t layout_existing_ends(const struct position *position);
