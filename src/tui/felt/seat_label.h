// What is said of a seat on the felt, whether it sits at the table's edge or beside its train.
#pragma once

#include "text/deeds.h"
#include "tui/felt/label.h"
#include "tui/felt/table_draw.h"

// In the order of their ranks in a label.
enum seat_fact { FACT_NEEDED, FACT_BONES, FACT_OPEN, FACT_SCORE, FACT_LEVEL, FACT_DEED, FACT_LACKS };

// The name within `width` columns, marked if it is the seat's turn. A `plate` sets it off from the felt, and `key`
// goes before it.
void seat_label_name(struct label *label, const struct table_scene *scene, uint8_t seat, const char *key, int width,
                     bool plate);

// "partner" and "away", which are never left out.
void seat_label_remarks(struct label *label, const struct table_scene *scene, uint8_t seat);

void seat_label_level(struct label *label, const struct table_scene *scene, uint8_t seat);

// A mark for each bone if they fit the width, and otherwise their number.
void seat_label_bones(struct label *label, const struct table_scene *scene, uint8_t seat, int width);
void seat_label_score(struct label *label, const struct table_scene *scene, uint8_t seat);
void seat_label_deed(struct label *label, const struct table_scene *scene, uint8_t seat, int width);
