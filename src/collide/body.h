// A shape in motion. Its mass is its area; speeds are per second.
#pragma once

#include "collide/shape.h"

struct body {
    const struct shape *shape;
    struct pose pose;
    struct vector velocity;
    double spin;
    bool lifted; // passes over the others
};

// The speed of its fastest point, or a little more.
static inline double body_pace(const struct body *body)
{
    return vector_length(body->velocity) + fabs(body->spin) * body->shape->radius;
}
