// The opening shuffle: the set is dropped face down, pushed apart, and pushed round the table by two unseen hands.
// It is only for show. The deal comes from elsewhere.
#pragma once

#include "tui/draw/canvas.h"

enum { SHUFFLE_MS = 860 };

struct shuffle;

// `cols` by `rows` is the felt that it will be drawn on.
struct shuffle *shuffle_start(uint8_t bone_count, uint64_t seed, int cols, int rows);

// Draws the felt and the bones as they lie `elapsed_ms` after the start, fitted to `area`. A busy picture is changed
// less often than it is drawn, to spare a slow link. Returns false once the shuffle is over.
bool shuffle_draw(struct shuffle *shuffle, struct canvas *canvas, struct rect area, int64_t elapsed_ms);

void shuffle_free(struct shuffle *shuffle);
