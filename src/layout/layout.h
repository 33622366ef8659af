// Where the laid bones of a round lie in a table of so many cells. The picture follows from the round's history and
// the size alone; a `struct layout` only saves working through the same plays again.
#pragma once

#include "base/rect.h"
#include "collide/vector.h"
#include "rules/view.h"

enum { NO_PIECE = 255 };

struct layout_size {
    int cols, rows;
    bool digits; // never leave room for pips
};

// A bone on the table, or a "+N" that stands for several.
struct piece {
    uint8_t bone;
    uint8_t folded;        // how many bones it stands for, or 0 if it is a bone
    uint8_t first, second; // the numbers on its left or top half and on the other
    uint8_t joined;        // the index of the piece that it touches on the way to the centre, or NO_PIECE
    bool upright;
    struct pose pose; // in bone widths, before snapping; its own x runs from the higher half to the lower
    struct rect cells;
};

enum picture_form {
    PICTURE_WINDING,   // a line, or Chickenfoot
    PICTURE_FOOT_ROWS, // Chickenfoot with a row for each end
    PICTURE_TRAIN_ROWS,
    PICTURE_END_LIST, // a list of the ends, where they cannot all be drawn
};

struct picture {
    enum picture_form form;
    bool pips;
    int gap;     // the blank rows between bones that lie one above the other and are not joined, at the least
    int folded;  // bones on the table that are not drawn
    int relaid;  // how many of the round's plays have moved bones that were already laid
    int heading; // in Mexican Train, the columns left of the bones
    uint8_t count;
    struct piece pieces[MAX_BONES];
    // A place for each end's name. Those from the position's last open end onwards are ends still to open. In Mexican
    // Train it is the place of the train's next bone.
    uint8_t end_count;
    struct rect ends[MAX_ENDS];
    uint8_t tips[MAX_ENDS]; // the index of the piece at each end, or NO_PIECE
};

struct layout;
struct layout *layout_new(void);
void layout_free(struct layout *layout);

// The picture lasts until the next call.
const struct picture *layout_picture(struct layout *layout, const struct history *history, struct layout_size size);

// The last picture with a legal play added and no other bone moved. False if the play would move some.
bool layout_preview(const struct layout *layout, struct move move, struct picture *picture);

// The ends that have a name: those that exist, and the one that Chickenfoot's next arm or toe will make.
uint8_t layout_named_ends(const struct position *position);

// Whether every piece of one picture lies in the same cells in a later one.
bool picture_stays_in(const struct picture *earlier, const struct picture *later);

// The index of a bone's piece, or NO_PIECE if it is not drawn.
uint8_t picture_find(const struct picture *picture, uint8_t bone);
