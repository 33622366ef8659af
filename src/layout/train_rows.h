// Mexican Train drawn with a row for each train: its owner, the station, its newest bones, and what it needs.
#pragma once

#include "layout/parts/tree.h"

void train_rows_picture(const struct tree *tree, uint8_t set, struct layout_size size, struct picture *picture);
