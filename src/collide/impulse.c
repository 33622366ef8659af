// Solves contacts in two parts, neither of which can add energy. First each hit bounces by itself, which bouncing
// them all together would not promise. Then the contacts take turns to cancel what speed is left towards each other,
// and to rub.
#include "collide/contact.h"

#include <string.h>

#define FRICTION 0.4
#define LEAST_BOUNCE_SPEED 1.5 // slower hits do not bounce, or nothing would come to rest
#define FLAT 0.02              // two ends whose gaps differ by less than this hit as one
#define ALLOWED_OVERLAP 0.005  // resting contacts stay closed
#define EASED_SHARE 0.25
#define MOST_EASED 0.02

#define SOLVED_SPEED 0.01 // rounds stop when none changes a speed by more

enum { MOST_ROUNDS = 40 };

static inline struct vector impulse_point_velocity(const struct contact_side *side)
{
    return vector_along(side->body->velocity, vector_perpendicular(side->arm), side->body->spin);
}

// How fast the second side moves away from the first, in a direction.
static inline double impulse_speed(const struct contact *contact, struct vector direction)
{
    return vector_dot(
        vector_subtract(impulse_point_velocity(&contact->second), impulse_point_velocity(&contact->first)), direction);
}

static inline double impulse_give(const struct contact_side *side, struct vector direction)
{
    double lever = vector_cross(side->arm, direction);
    return side->inverse_mass + side->inverse_inertia * lever * lever;
}

static double impulse_mass(const struct contact *contact, struct vector direction)
{
    return 1 / (impulse_give(&contact->first, direction) + impulse_give(&contact->second, direction));
}

static inline void impulse_strike(const struct contact_side *side, struct vector impulse)
{
    side->body->velocity = vector_along(side->body->velocity, impulse, side->inverse_mass);
    side->body->spin += vector_cross(side->arm, impulse) * side->inverse_inertia;
}

static inline void impulse_apply(const struct contact *contact, struct vector direction, double size)
{
    impulse_strike(&contact->first, vector_scale(direction, -size));
    impulse_strike(&contact->second, vector_scale(direction, size));
}

static void impulse_bounce(const struct contacts *contacts, double seconds, double bounce)
{
    for (size_t i = 0; i < contacts->count; i++) {
        struct contact hit = contacts->items[i];
        // One end after the other would set a square hit spinning.
        if (hit.paired && fabs(hit.gap - contacts->items[i + 1].gap) < FLAT) {
            const struct contact *other = &contacts->items[++i];
            hit.first.arm = vector_scale(vector_add(hit.first.arm, other->first.arm), 0.5);
            hit.second.arm = vector_scale(vector_add(hit.second.arm, other->second.arm), 0.5);
        }
        double speed = impulse_speed(&hit, hit.normal);
        if (speed < -LEAST_BOUNCE_SPEED && hit.gap + speed * seconds < 0)
            impulse_apply(&hit, hit.normal, -(1 + bounce) * speed * impulse_mass(&hit, hit.normal));
    }
}

// Negative if the gap would close past zero in this sub-step.
static double impulse_slack(const struct contact *contact, double per_second)
{
    return impulse_speed(contact, contact->normal) + greater(contact->gap, 0) * per_second;
}

// It is the sums that are limited, so that a later round can take back what an earlier one overdid. Returns the
// change in speed along the normal.
static double impulse_press(struct contact *contact, double per_second)
{
    double speed = impulse_slack(contact, per_second);
    if (speed >= 0 && contact->push == 0)
        return 0;
    double push = greater(contact->push - speed * contact->push_mass, 0), change = push - contact->push;
    impulse_apply(contact, contact->normal, change);
    contact->push = push;

    struct vector across = vector_perpendicular(contact->normal);
    double most = FRICTION * push;
    double rub = clamped(contact->rub - impulse_speed(contact, across) * contact->rub_mass, -most, most);
    impulse_apply(contact, across, rub - contact->rub);
    contact->rub = rub;
    return fabs(change) / contact->push_mass;
}

// The rate at which the impulses so far would add energy, at the present speeds.
static double impulse_power(const struct contacts *contacts, double per_second)
{
    double power = 0;
    for (size_t i = 0; i < contacts->count; i++) {
        const struct contact *contact = &contacts->items[i];
        power += contact->push * impulse_slack(contact, per_second) +
                 contact->rub * impulse_speed(contact, vector_perpendicular(contact->normal));
    }
    return power;
}

static void impulse_apply_all(const struct contacts *contacts, double share)
{
    for (size_t i = 0; i < contacts->count; i++) {
        const struct contact *contact = &contacts->items[i];
        impulse_apply(contact, contact->normal, share * contact->push);
        impulse_apply(contact, vector_perpendicular(contact->normal), share * contact->rub);
    }
}

// A pile sinks unless its contacts start from the weight that they last carried. After a hit those impulses would
// add energy, so only the share of them that leaves the least is kept.
static void impulse_recall(struct contacts *contacts, double per_second)
{
    for (size_t i = 0; i < contacts->count; i++) {
        struct contact *contact = &contacts->items[i];
        struct contact_memory *memory = &contacts->memories[contact->place % CONTACT_MEMORIES];
        if (memory->place == contact->place) {
            contact->push = memory->push;
            contact->rub = memory->rub;
            *memory = (struct contact_memory){0};
        }
    }
    double before = impulse_power(contacts, per_second);
    impulse_apply_all(contacts, 1);
    double after = impulse_power(contacts, per_second);
    double share = after > before ? clamped(before / (before - after), 0, 1) : 0;
    impulse_apply_all(contacts, share - 1);
    for (size_t i = 0; i < contacts->count; i++) {
        contacts->items[i].push *= share;
        contacts->items[i].rub *= share;
    }
}

static void impulse_remember(struct contacts *contacts)
{
    memset(contacts->memories, 0, sizeof contacts->memories);
    for (size_t i = 0; i < contacts->count; i++) {
        const struct contact *contact = &contacts->items[i];
        struct contact_memory *memory = &contacts->memories[contact->place % CONTACT_MEMORIES];
        if (memory->push == 0 || memory->place == contact->place)
            *memory = (struct contact_memory){contact->place, memory->push + contact->push, memory->rub + contact->rub};
    }
}

void contacts_solve(struct contacts *contacts, double seconds, double bounce)
{
    impulse_bounce(contacts, seconds, bounce);
    for (size_t i = 0; i < contacts->count; i++) {
        struct contact *contact = &contacts->items[i];
        contact->push_mass = impulse_mass(contact, contact->normal);
        contact->rub_mass = impulse_mass(contact, vector_perpendicular(contact->normal));
    }
    impulse_recall(contacts, 1 / seconds);
    double change = INFINITY;
    for (int round = 0; round < MOST_ROUNDS && change > SOLVED_SPEED; round++) {
        change = 0;
        for (size_t i = 0; i < contacts->count; i++)
            change = greater(change, impulse_press(&contacts->items[i], 1 / seconds));
    }
    impulse_remember(contacts);
}

static void impulse_shift(const struct contact_side *side, struct vector shift)
{
    if (!side->body->shape)
        return;
    struct pose *pose = &side->body->pose;
    pose->centre = vector_along(pose->centre, shift, side->inverse_mass);
    pose->rotation = rotation_nudge(pose->rotation, vector_cross(side->arm, shift) * side->inverse_inertia);
}

void contacts_ease(struct contacts *contacts, double share)
{
    for (size_t i = 0; i < contacts->count; i++) {
        const struct contact *contact = &contacts->items[i];
        double size = lesser(EASED_SHARE * (-contact->gap - ALLOWED_OVERLAP), MOST_EASED) * contact->push_mass;
        if (size > 0) {
            impulse_shift(&contact->first, vector_scale(contact->normal, -size * share));
            impulse_shift(&contact->second, vector_scale(contact->normal, size * share));
        }
    }
}
