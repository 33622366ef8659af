// A few short texts in a row, of which the least wanted are left out until the rest fit.
#pragma once

#include "base/user_text.h"
#include "tui/draw/canvas.h"

enum { LABEL_PARTS = 10 };

struct label {
    int count;
    struct label_part {
        char text[NAME_SIZE + 16];
        struct style style;
        int rank; // the highest go first, and 0 stays
    } parts[LABEL_PARTS];
};

enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

// An empty text adds nothing.
void label_add(struct label *label, const char *text, struct style style, int rank);

// The same, after a dot where it would otherwise run into the part before: one that is not bold, or ends in a number.
void label_add_apart(struct label *label, const char *text, struct style style, int rank);

// With a column between parts.
int label_width(const struct label *label);

// Leaves out the part that is least wanted. False if all must stay.
bool label_drop(struct label *label);

// In the first row of the area. Returns the cells that it took.
struct rect label_draw(struct canvas *canvas, struct rect area, enum alignment alignment, struct label label);
