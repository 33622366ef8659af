#include "collide/arrange.h"

#define SEARCH_STEP 0.2
#define PALM_TURNS_A_SECOND 1.3
#define PALM_GRIP 0.08 // the share of the difference in speed that a palm makes up in one step

static bool arrange_is_free(const struct motion *motion, const struct body *body, struct pose pose, double gap)
{
    if (!bounds_within(shape_bounds(body->shape, pose), (struct bounds){.most = motion->table}, -gap / 2))
        return false;
    for (size_t i = 0; i < motion->count; i++) {
        const struct body *other = &motion->bodies[i];
        if (other == body || other->lifted)
            continue;
        double reach = body->shape->radius + other->shape->radius + gap;
        if (vector_length(vector_subtract(other->pose.centre, pose.centre)) < reach &&
            shape_meet(body->shape, pose, other->shape, other->pose).overlap.depth > -gap)
            return false;
    }
    return true;
}

// Searches ever wider rings round the body.
static bool arrange_find_room(const struct motion *motion, const struct body *body, double gap, struct pose *pose)
{
    struct vector middle = {clamped(body->pose.centre.x, 0, motion->table.x),
                            clamped(body->pose.centre.y, 0, motion->table.y)};
    int rings = (int)(vector_length(motion->table) / SEARCH_STEP);
    for (int ring = 0; ring <= rings; ring++) {
        int places = 6 * ring + 1;
        struct rotation step = rotation_of(2 * M_PI / places);
        struct vector offset = {ring * SEARCH_STEP, 0};
        for (int place = 0; place < places; place++) {
            pose->centre = vector_add(middle, offset);
            if (arrange_is_free(motion, body, *pose, gap))
                return true;
            offset = vector_turn(offset, step);
        }
    }
    return false;
}

bool arrange_set_down(struct motion *motion, struct body *body, double gap)
{
    // Where it fits nowhere as it is turned, it may yet fit square to the table.
    const struct rotation tries[] = {body->pose.rotation, ROTATION_NONE, {0, 1}};
    for (size_t i = 0; i < sizeof tries / sizeof tries[0]; i++) {
        struct pose pose = {.rotation = tries[i]};
        if (arrange_find_room(motion, body, gap, &pose)) {
            *body = (struct body){.shape = body->shape, .pose = pose};
            motion_wake(motion);
            return true;
        }
    }
    return false;
}

void arrange_drop_in(struct motion *motion, struct body *body)
{
    double top = 0, radius = body->shape->radius;
    for (const struct body *other = motion->bodies; other < motion->bodies + motion->count; other++)
        if (other != body && !other->lifted)
            top = lesser(top, shape_bounds(other->shape, other->pose).least.y);
    struct vector centre = {clamped(body->pose.centre.x, radius, motion->table.x - radius), top - radius};
    *body = (struct body){.shape = body->shape, .pose = {centre, body->pose.rotation}};
    motion_wake(motion);
}

// `side` is -1 for the left palm and 1 for the right.
static void arrange_sweep_with_palm(struct motion *motion, double side, double turns)
{
    struct vector table = motion->table, orbit = {side * table.x * 0.14, table.y * 0.26};
    struct rotation round = rotation_of(2 * M_PI * (turns + side / 4));
    struct vector palm = {table.x * (0.5 + side / 4) + orbit.x * round.cosine, table.y / 2 + orbit.y * round.sine};
    struct vector velocity =
        vector_scale((struct vector){-orbit.x * round.sine, orbit.y * round.cosine}, 2 * M_PI * PALM_TURNS_A_SECOND);
    for (size_t i = 0; i < motion->count; i++) {
        struct body *body = &motion->bodies[i];
        struct vector off = vector_subtract(body->pose.centre, palm);
        if (vector_length((struct vector){off.x / table.x / 0.2, off.y / table.y / 0.36}) > 1)
            continue;
        body->velocity = vector_along(body->velocity, vector_subtract(velocity, body->velocity), PALM_GRIP);
        body->spin += (side * 5 - body->spin) * PALM_GRIP;
    }
}

void arrange_shuffle(struct motion *motion, int64_t steps)
{
    double turns = (double)steps * PALM_TURNS_A_SECOND / MOTION_STEPS_A_SECOND;
    arrange_sweep_with_palm(motion, -1, turns);
    arrange_sweep_with_palm(motion, 1, turns);
    motion_wake(motion);
}
