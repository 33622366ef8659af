// Points, rotations and frames in the plane. Angles are radians, and turn x towards y.
//
// Only + - * / and sqrt are used, which IEEE 754 rounds alike everywhere; libm's sin and cos differ between systems.
#pragma once

#include <math.h>

struct vector {
    double x, y;
};

// An angle as a point on the unit circle.
struct rotation {
    double cosine, sine;
};

// Where a shape's own frame lies in the table's.
struct pose {
    struct vector centre;
    struct rotation rotation;
};

#define ROTATION_NONE ((struct rotation){1, 0})

// Unlike fmin and fmax, these need not care for NaN, and so are one instruction each.
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamped(double value, double least, double most)
{
    return lesser(greater(value, least), most);
}

static inline struct vector vector_add(struct vector a, struct vector b)
{
    return (struct vector){a.x + b.x, a.y + b.y};
}

static inline struct vector vector_subtract(struct vector a, struct vector b)
{
    return (struct vector){a.x - b.x, a.y - b.y};
}

static inline struct vector vector_scale(struct vector v, double factor)
{
    return (struct vector){v.x * factor, v.y * factor};
}

// `from`, moved by `factor` times `step`.
static inline struct vector vector_along(struct vector from, struct vector step, double factor)
{
    return vector_add(from, vector_scale(step, factor));
}

static inline double vector_dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vector_cross(struct vector a, struct vector b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vector_length(struct vector v)
{
    return sqrt(vector_dot(v, v));
}

// Shortened, if it is longer than `most`.
static inline struct vector vector_limit(struct vector v, double most)
{
    double length = vector_length(v);
    return length > most ? vector_scale(v, most / length) : v;
}

// A quarter turn.
static inline struct vector vector_perpendicular(struct vector v)
{
    return (struct vector){-v.y, v.x};
}

static inline struct vector vector_turn(struct vector v, struct rotation by)
{
    return (struct vector){by.cosine * v.x - by.sine * v.y, by.sine * v.x + by.cosine * v.y};
}

static inline struct vector vector_unturn(struct vector v, struct rotation by)
{
    return (struct vector){by.cosine * v.x + by.sine * v.y, by.cosine * v.y - by.sine * v.x};
}

// Exact at multiples of M_PI_2, and within 1e-15 for any angle of a few turns.
struct rotation rotation_of(double angle);

// From -pi to pi.
double rotation_angle(struct rotation rotation);

// The turn that takes `from` to `to`.
static inline struct rotation rotation_between(struct rotation from, struct rotation to)
{
    struct vector turned = vector_unturn((struct vector){to.cosine, to.sine}, from);
    return (struct rotation){turned.x, turned.y};
}

// Turns by a small angle: a step along the tangent, brought back to the circle.
static inline struct rotation rotation_nudge(struct rotation rotation, double angle)
{
    struct vector off = {rotation.cosine - angle * rotation.sine, rotation.sine + angle * rotation.cosine};
    double shrink = 1 / vector_length(off);
    return (struct rotation){off.x * shrink, off.y * shrink};
}

static inline struct pose pose_at(double x, double y, double angle)
{
    return (struct pose){{x, y}, rotation_of(angle)};
}

static inline struct vector pose_to_table(struct pose pose, struct vector local)
{
    return vector_add(pose.centre, vector_turn(local, pose.rotation));
}

static inline struct vector pose_to_local(struct pose pose, struct vector point)
{
    return vector_unturn(vector_subtract(point, pose.centre), pose.rotation);
}
