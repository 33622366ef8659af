// Bodies that slide, fall, bounce and knock each other on a table with walls. The table runs from 0,0, and down is
// +y. Time moves in fixed steps, so the same start gives the same motion at any frame rate and on any machine.
#pragma once

#include "collide/contact.h"
#include "collide/pairs.h"

enum { MOTION_STEPS_A_SECOND = 240 };

#define MOTION_GRAVITY 40.0
#define MOTION_TOP_SPEED 60.0
#define MOTION_TOP_SPIN 25.0

// Pulls a body towards a pose, firmly but not so hard as to force it through anything.
struct grip {
    struct body *body; // or NULL
    struct pose target;
};

// After changing a field or a body, call motion_wake.
struct motion {
    struct vector table;
    struct body *bodies;
    uint16_t count;
    bool gravity;    // the table stands on edge: bodies fall, and nothing rubs on it
    bool open_top;   // bodies may leave by the top, from where they always fall back
    double friction; // the speed lost each second by sliding on the table
    double damping;  // the share of its speed that a body loses each second
    double bounce;   // the share of its speed that a hit gives back
    struct grip hand;

    struct pairs pairs;
    struct contacts contacts;
    struct pose *marks; // where the bodies were when one was last seen to move
    uint32_t still_steps;
};

// The caller then gives each body its shape and pose.
void motion_init(struct motion *motion, uint16_t count, struct vector table);
void motion_free(struct motion *motion);

// Keeps the first bodies, and empties the hand. New ones need a shape and a pose.
void motion_set_count(struct motion *motion, uint16_t count);

// Moves time on by one step. Does nothing at rest.
void motion_step(struct motion *motion);

bool motion_at_rest(const struct motion *motion);
void motion_wake(struct motion *motion);

// Of movement and of height.
double motion_energy(const struct motion *motion);
