// The pieces on the free table, and what becomes of them as time passes. It needs no terminal.
#pragma once

#include "base/rng.h"
#include "collide/motion.h"
#include "collide/outline_points.h"
#include "rules/bone.h"
#include "tui/draw/canvas.h"

// The markers come first among the motion's bodies, in this order, and the bones follow.
enum piece_kind { PIECE_LOCOMOTIVE, PIECE_HORSESHOE, PIECE_BONE, PIECE_KINDS };

enum { TOSS_MARKERS = PIECE_BONE, TOSS_MOST_BONES = 28, TOSS_MOST_PIECES = TOSS_MARKERS + TOSS_MOST_BONES };

// Solid pieces never overlap by much, so those this close count as in contact.
#define TOSS_NEAR 0.1

// It points into itself, and so must not be copied.
struct toss_table {
    struct motion motion;
    struct shape shapes[PIECE_KINDS];
    struct outline_points points[PIECE_KINDS];
    uint8_t bones[TOSS_MOST_BONES]; // the set, in the order in which it is put on the table
    struct rect area;
    struct rng rng;
    size_t chosen;
    int32_t shuffle_steps; // left of a reshuffle, during which the bones lie face down
    int32_t held_steps;    // since the hand was last told where to go
    int64_t started_ms, steps;

    // The table before it was resized, kept until the player next acts, so that resizing back undoes the change.
    bool resized;
    struct rect area_before;
    struct pose poses_before[TOSS_MOST_PIECES];
};

void toss_table_init(struct toss_table *table, struct rect area, uint64_t seed);
void toss_table_free(struct toss_table *table);

// Gives the table the shape of `area`. Pieces keep their places as far as they can.
void toss_table_fit(struct toss_table *table, struct rect area);

// Runs the motion up to now. Time spent at rest, or stopped, is skipped.
void toss_table_advance(struct toss_table *table, int64_t now_ms);

// Shuffles the pieces round the table, or with `at_once` drops them anew.
void toss_table_reshuffle(struct toss_table *table, bool at_once);

// False if the set or the room has run out, or only one bone is left.
bool toss_table_add_bone(struct toss_table *table);
bool toss_table_remove_bone(struct toss_table *table);

// Holds the chosen piece, if it is not held yet, and pulls it towards a pose.
void toss_table_pull(struct toss_table *table, struct pose target);

// Lifts the chosen piece over the others, or sets it down again.
void toss_table_lift(struct toss_table *table);

// The held piece, if any, keeps its speed. A lifted one is set down in the nearest room.
void toss_table_let_go(struct toss_table *table);

static inline enum piece_kind toss_table_kind(size_t piece)
{
    return piece < TOSS_MARKERS ? (enum piece_kind)piece : PIECE_BONE;
}

// "the locomotive", or "6-3".
struct piece_name {
    char text[48];
};
struct piece_name toss_table_name(const struct toss_table *table, size_t piece);
