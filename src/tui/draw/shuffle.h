// The opening shuffle: the set is dropped face down, pushed apart, and pushed round the table by two unseen hands.
// Then the bones go to their places. It is only for show: the deal comes from elsewhere, and no bone here is any bone.
#pragma once

#include "rules/bone.h"
#include "tui/draw/canvas.h"

enum { SHUFFLE_MS = 890 };

struct shuffle;

// Where the bones go, in the order dealt. The first `to_seats` vanish on arrival, and the rest lie there face down.
struct shuffle_places {
    uint8_t count, to_seats;
    struct rect each[MAX_BONES];
};

// `cols` by `rows` is the felt that it will be drawn on.
struct shuffle *shuffle_start(uint8_t bone_count, uint64_t seed, int cols, int rows);

// How many of `count` bones have reached their places.
int shuffle_arrived(int count, int64_t elapsed_ms);

// Draws the bones, over felt, as they lie `elapsed_ms` after the start, fitted to `area`. A busy picture is changed
// less often than it is drawn, to spare a slow link. Returns false once the shuffle is over.
bool shuffle_draw(struct shuffle *shuffle, struct canvas *canvas, struct rect area, const struct shuffle_places *places,
                  int64_t elapsed_ms);

void shuffle_free(struct shuffle *shuffle);
