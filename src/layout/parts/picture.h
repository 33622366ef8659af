// A laid-out table: the cells of each piece and of each end's name.
#pragma once

#include "base/rect.h"
#include "collide/vector.h"
#include "rules/move.h"

enum { NO_PIECE = 255 };

struct layout_size {
    int cols, rows;
    bool digits; // never leave room for pips
    // Trains lie in the order of the seats round the table.
    uint8_t nearest_seat;
    bool anticlockwise;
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
    PICTURE_WINDING,     // a line, or Chickenfoot, turning to fit the table
    PICTURE_FOOT_ROWS,   // Chickenfoot with a row for each end
    PICTURE_TRAIN_ROWS,  // Mexican Train with a row for each train
    PICTURE_TRAIN_SIDES, // Mexican Train winding out to both sides of the station
    PICTURE_END_LIST,    // a list of the ends, where they cannot all be drawn
    PICTURE_TRICK,       // one trick, with a bone before each seat
};

struct picture {
    enum picture_form form;
    bool pips;
    int gap;    // the blank rows between bones that lie one above the other and are not joined, at the least
    int folded; // bones on the table that are not drawn
    int relaid; // how many of the round's plays have moved bones that were already laid

    uint8_t count;
    struct piece pieces[MAX_BONES];
    // A place for each end's name. Those from the position's last open end onwards are ends still to open. In Mexican
    // Train it is the place that says what the train needs.
    uint8_t end_count;
    struct rect ends[MAX_ENDS];
    uint8_t tips[MAX_ENDS]; // the index of the piece at each end, or NO_PIECE
    // In Mexican Train.
    struct rect station;
    struct rect owners[MAX_SEATS + 1]; // the place that says whose each train is; or of each seat's bone in a trick
};

// Whether every piece of one picture lies in the same cells in a later one.
bool picture_stays_in(const struct picture *earlier, const struct picture *later);

// The index of a bone's piece, or NO_PIECE if it is not drawn.
uint8_t picture_find(const struct picture *picture, uint8_t bone);

// Whether a place keeps a column clear of every piece and of all that has a place, and `rows` of every piece.
bool picture_is_clear(const struct picture *picture, struct rect place, int rows);

// Adds a piece at an end, joined to the one that was there.
void picture_extend(struct picture *picture, uint8_t end, struct piece piece);

// For the forms that are rows. With no gaps, a row is thinner than the bone that it stands for, so this moves the poses
// apart.
void picture_space_rows(struct picture *picture);
