// A step is cut into sub-steps so short that nothing can pass through anything else. In each: forces change the
// speeds, contacts take away what would carry a body into another, and the bodies move.
#include "collide/motion.h"

#include "base/memory.h"

#include <stdlib.h>

#define STEP_SECONDS (1.0 / MOTION_STEPS_A_SECOND)
#define MOST_TRAVEL 0.1 // of any point in one sub-step
#define LEAST_MARGIN 0.01

#define BRINK 0.5 // at an open top, a body whose centre is higher than this slides back

#define HAND_EAGERNESS 25.0 // the speed it wants for each unit still to go
#define HAND_STRENGTH 400.0 // the speed it can add in a second

// Rest is judged by where bodies are: the speeds in a pile never quite reach zero.
#define STILL_WITHIN 0.02
enum { STEPS_TO_REST = MOTION_STEPS_A_SECOND / 4 };

void motion_init(struct motion *motion, uint16_t count, struct vector table)
{
    *motion = (struct motion){.table = table, .friction = 6, .damping = 0.5, .bounce = 0.5};
    motion_set_count(motion, count);
}

void motion_free(struct motion *motion)
{
    free(motion->bodies);
    free(motion->marks);
    pairs_free(&motion->pairs);
    contacts_free(&motion->contacts);
    *motion = (struct motion){0};
}

void motion_set_count(struct motion *motion, uint16_t count)
{
    struct body *bodies = memory_allocate(count, sizeof *bodies);
    for (size_t i = 0; i < count && i < motion->count; i++)
        bodies[i] = motion->bodies[i];
    free(motion->bodies);
    free(motion->marks);
    pairs_free(&motion->pairs);
    motion->bodies = bodies;
    motion->marks = memory_allocate(count, sizeof *motion->marks);
    motion->count = count;
    motion->hand.body = NULL;
    pairs_init(&motion->pairs, count);
    motion_wake(motion);
}

// The speed at which to close a distance: no more than the hand can stop in time.
static double motion_approach(double distance)
{
    return lesser(HAND_EAGERNESS * distance, sqrt(HAND_STRENGTH * distance));
}

static void motion_pull(const struct grip *hand, double seconds)
{
    struct body *body = hand->body;
    struct vector to_go = vector_subtract(hand->target.centre, body->pose.centre);
    struct vector wanted = vector_limit(vector_scale(to_go, HAND_EAGERNESS), motion_approach(vector_length(to_go)));
    double most = HAND_STRENGTH * seconds;
    body->velocity = vector_add(body->velocity, vector_limit(vector_subtract(wanted, body->velocity), most));

    double to_turn = rotation_angle(rotation_between(body->pose.rotation, hand->target.rotation));
    body->spin += clamped(copysign(motion_approach(fabs(to_turn)), to_turn) - body->spin, -most, most);
}

// The level down to which bodies fall.
static double motion_ground(const struct motion *motion)
{
    if (motion->gravity)
        return motion->table.y;
    return motion->open_top ? BRINK : 0;
}

static void motion_accelerate(const struct motion *motion, struct body *body, double seconds)
{
    double kept = 1 / (1 + motion->damping * seconds);
    // Judged by where it will be, so that crossing the top either way costs energy.
    if (motion->gravity || body->pose.centre.y + body->velocity.y * seconds < motion_ground(motion)) {
        body->velocity.y += MOTION_GRAVITY * seconds;
    } else {
        // Sliding and spinning rub on the same felt, and so stop together.
        double pace = body_pace(body), lost = motion->friction * seconds;
        kept *= pace > lost ? 1 - lost / pace : 0;
    }
    body->velocity = vector_scale(body->velocity, kept);
    body->spin *= kept;
}

static void motion_limit_speed(struct body *body)
{
    body->velocity = vector_limit(body->velocity, MOTION_TOP_SPEED);
    body->spin = clamped(body->spin, -MOTION_TOP_SPIN, MOTION_TOP_SPIN);
}

static void motion_find_contacts(struct motion *motion, double travel)
{
    struct contacts *contacts = &motion->contacts;
    contacts->count = 0;
    double margin = travel + LEAST_MARGIN;
    for (size_t i = 0; i < motion->count; i++) {
        struct body *body = &motion->bodies[i];
        motion->pairs.bounds[i] = bounds_grow(shape_bounds(body->shape, body->pose), margin);
    }
    for (size_t i = 0, count = pairs_find(&motion->pairs); i < count; i++) {
        struct body *a = &motion->bodies[motion->pairs.found[i].first];
        struct body *b = &motion->bodies[motion->pairs.found[i].second];
        if (!a->lifted && !b->lifted)
            contacts_find_between(contacts, a < b ? a : b, a < b ? b : a, 2 * margin);
    }
    // The walls come last, and so have the last word.
    for (size_t i = 0; i < motion->count; i++) {
        struct body *body = &motion->bodies[i];
        contacts_find_at_wall(contacts, body, (struct vector){-1, 0}, 0, 2 * margin);
        contacts_find_at_wall(contacts, body, (struct vector){1, 0}, motion->table.x, 2 * margin);
        contacts_find_at_wall(contacts, body, (struct vector){0, 1}, motion->table.y, 2 * margin);
        if (!motion->open_top)
            contacts_find_at_wall(contacts, body, (struct vector){0, -1}, 0, 2 * margin);
    }
}

static double motion_speed_energy(const struct motion *motion)
{
    double twice = 0;
    for (const struct body *body = motion->bodies; body < motion->bodies + motion->count; body++)
        twice += body->shape->area * vector_dot(body->velocity, body->velocity) +
                 body->shape->inertia * body->spin * body->spin;
    return twice / 2;
}

// As it will be after `seconds` at the present speeds.
static double motion_height_energy(const struct motion *motion, double seconds)
{
    double moment = 0, ground = motion_ground(motion);
    for (const struct body *body = motion->bodies; body < motion->bodies + motion->count; body++)
        moment += body->shape->area * greater(ground - body->pose.centre.y - body->velocity.y * seconds, 0);
    return MOTION_GRAVITY * moment;
}

// A few rounds do not solve a pile's contacts exactly, and the error may be a trace of energy. All speeds are then
// scaled by the share s at which s * s * speed + s * climb is the energy that there was to spend.
static void motion_shed_excess(struct motion *motion, double seconds, double most_energy)
{
    double height = motion_height_energy(motion, 0), spare = greater(most_energy - height, 0);
    double speed = motion_speed_energy(motion), climb = motion_height_energy(motion, seconds) - height;
    if (motion->hand.body || speed == 0 || speed + climb <= spare)
        return;
    double share = (sqrt(climb * climb + 4 * speed * spare) - climb) / (2 * speed);
    for (struct body *body = motion->bodies; body < motion->bodies + motion->count; body++) {
        body->velocity = vector_scale(body->velocity, share);
        body->spin *= share;
    }
}

// Easing a pile apart lifts it, which is allowed only as far as energy was just lost, or a hand is at work.
static void motion_ease(struct motion *motion, double most_energy)
{
    double before = motion_energy(motion);
    contacts_ease(&motion->contacts, 1);
    double after = motion_energy(motion);
    if (!motion->hand.body && after > greater(before, most_energy))
        contacts_ease(&motion->contacts, -lesser((after - most_energy) / (after - before), 1));
}

static void motion_substep(struct motion *motion, double seconds, double travel)
{
    double energy = motion_energy(motion);
    for (size_t i = 0; i < motion->count; i++) {
        if (&motion->bodies[i] == motion->hand.body)
            motion_pull(&motion->hand, seconds);
        else
            motion_accelerate(motion, &motion->bodies[i], seconds);
    }
    motion_find_contacts(motion, travel);
    contacts_solve(&motion->contacts, seconds, motion->bounce);
    for (size_t i = 0; i < motion->count; i++)
        motion_limit_speed(&motion->bodies[i]);
    motion_shed_excess(motion, seconds, energy);
    for (size_t i = 0; i < motion->count; i++) {
        struct body *body = &motion->bodies[i];
        body->pose.centre = vector_along(body->pose.centre, body->velocity, seconds);
        if (body->spin != 0)
            body->pose.rotation = rotation_nudge(body->pose.rotation, body->spin * seconds);
    }
    motion_ease(motion, energy);
}

static bool motion_left_marks(const struct motion *motion)
{
    for (size_t i = 0; i < motion->count; i++) {
        const struct body *body = &motion->bodies[i];
        struct vector tip = {body->shape->radius, 0};
        if (vector_length(vector_subtract(body->pose.centre, motion->marks[i].centre)) > STILL_WITHIN ||
            vector_length(vector_subtract(vector_turn(tip, body->pose.rotation),
                                          vector_turn(tip, motion->marks[i].rotation))) > STILL_WITHIN)
            return true;
    }
    return false;
}

void motion_step(struct motion *motion)
{
    if (motion_at_rest(motion))
        return;
    double fastest = 0;
    for (size_t i = 0; i < motion->count; i++) {
        motion_limit_speed(&motion->bodies[i]);
        fastest = greater(fastest, body_pace(&motion->bodies[i]));
    }
    int substeps = 1 + (int)(fastest * STEP_SECONDS / MOST_TRAVEL);
    for (int i = 0; i < substeps; i++)
        motion_substep(motion, STEP_SECONDS / substeps, fastest * STEP_SECONDS / substeps);

    if (motion_left_marks(motion)) {
        motion_wake(motion);
    } else if (++motion->still_steps == STEPS_TO_REST) {
        for (size_t i = 0; i < motion->count; i++) {
            motion->bodies[i].velocity = (struct vector){0, 0};
            motion->bodies[i].spin = 0;
        }
    }
}

bool motion_at_rest(const struct motion *motion)
{
    return motion->still_steps >= STEPS_TO_REST;
}

void motion_wake(struct motion *motion)
{
    motion->still_steps = 0;
    for (size_t i = 0; i < motion->count; i++)
        motion->marks[i] = motion->bodies[i].pose;
}

double motion_energy(const struct motion *motion)
{
    return motion_speed_energy(motion) + motion_height_energy(motion, 0);
}
