// A trick lies in a cross, with each bone towards the seat that played it.
#pragma once

#include "layout/parts/picture.h"
#include "rules/position.h"

void trick_picture(const struct position *position, struct layout_size size, struct picture *picture);
