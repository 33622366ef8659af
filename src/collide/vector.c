#include "collide/vector.h"

// Taylor series in Horner's form, for angles up to an eighth of a turn.
static struct rotation rotation_of_small(double angle)
{
    double square = angle * angle, cosine = 1, sine = 1;
    for (int power = 16; power > 0; power -= 2) {
        cosine = 1 - cosine * square * (1.0 / (power * (power - 1)));
        sine = 1 - sine * square * (1.0 / (power * (power + 1)));
    }
    return (struct rotation){cosine, sine * angle};
}

struct rotation rotation_of(double angle)
{
    double quarters = floor(angle / M_PI_2 + 0.5);
    struct rotation rest = rotation_of_small(angle - quarters * M_PI_2);
    switch ((long long)quarters & 3) {
    case 0:
        return rest;
    case 1:
        return (struct rotation){-rest.sine, rest.cosine};
    case 2:
        return (struct rotation){-rest.cosine, -rest.sine};
    default:
        return (struct rotation){rest.sine, -rest.cosine};
    }
}

// Starts from the nearest quarter turn. Adding the sine of what is left triples the correct digits each time.
double rotation_angle(struct rotation rotation)
{
    double side = rotation.sine < 0 ? -1 : 1;
    double angle = side * M_PI_2;
    if (fabs(rotation.cosine) > fabs(rotation.sine))
        angle = rotation.cosine > 0 ? 0 : side * M_PI;
    for (int round = 0; round < 4; round++)
        angle += rotation_between(rotation_of(angle), rotation).sine;
    return angle;
}
