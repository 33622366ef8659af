// Seeded shapes, and a slow measure of overlap that shares no method with the library.
#pragma once

#include "base/rng.h"
#include "collide/motion.h"

#define BONE_HALF ((struct vector){1, 0.5})

struct pose sample_degrees(double x, double y, double degrees);
struct box sample_bone(double x, double y, double degrees);
double sample_between(struct rng *rng, double least, double most);

// At any angle, within `spread` of the origin along x and y.
struct pose sample_pose(struct rng *rng, double spread);

// A U, 3 by 2.5 with walls 0.6 thick, that opens towards -y.
struct shape sample_cup(void);

// The area that two boxes share, by cutting one's outline with each side of the other.
double sample_shared_area(const struct box *a, const struct box *b);

// How far one box must move to leave the other, by trying every corner against every side. Negative if apart.
double sample_depth(const struct box *a, const struct box *b);

// The deepest overlap among the boxes, by sample_depth, or infinity if a corner is off the table.
double sample_worst_overlap(const struct box *boxes, size_t count, struct vector table);

// Mixes a pose's exact bits into a hash.
uint64_t sample_hash(uint64_t hash, struct pose pose);

// Gives each body of a new motion a random pose and speed: every sixth is a cup, and the rest are bones.
void sample_throw_all(struct motion *motion, const struct shape *bone, const struct shape *cup, uint64_t seed);

// The deepest that a body is in another, or in a wall.
double sample_worst_contact(const struct motion *motion);
