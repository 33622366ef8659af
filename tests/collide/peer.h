// The same boxes in Chipmunk, where it is installed.
#pragma once

#include "collide/box.h"

#ifdef HAVE_CHIPMUNK
#include <chipmunk/chipmunk.h>

// A shape with a body of its own, ready for cpShapesCollide.
static inline cpShape *peer_box(const struct box *box)
{
    cpBody *body = cpBodyNew(1, cpMomentForBox(1, 2 * box->half.x, 2 * box->half.y));
    cpBodySetPosition(body, cpv(box->pose.centre.x, box->pose.centre.y));
    cpBodySetAngle(body, rotation_angle(box->pose.rotation));
    cpShape *shape = cpBoxShapeNew(body, 2 * box->half.x, 2 * box->half.y, 0);
    cpShapeCacheBB(shape);
    return shape;
}

static inline void peer_free(cpShape *shape)
{
    cpBody *body = cpShapeGetBody(shape);
    cpShapeFree(shape);
    cpBodyFree(body);
}
#endif
