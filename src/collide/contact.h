// Where bodies touch or soon may, and the impulses that keep them out of each other.
#pragma once

#include "collide/body.h"

#include <stdint.h>

// One body's part in a contact. A wall is a side that nothing moves.
struct contact_side {
    struct body *body;
    struct vector arm; // from its centre to the point
    double inverse_mass, inverse_inertia;
};

struct contact {
    struct contact_side first, second;
    struct vector normal;       // from the first towards the second
    double gap;                 // negative for an overlap
    uint64_t place;             // a hash of roughly where it is and which way it faces
    bool paired;                // with the next contact: they are the two ends of one flat touch
    double push_mass, rub_mass; // the impulse that changes the speed by 1, along the normal and across it
    double push, rub;           // the impulses so far
};

// The impulses that the last sub-step ended with, found again by where they acted.
enum { CONTACT_MEMORIES = 1024 };
struct contact_memory {
    uint64_t place;
    double push, rub;
};

// A zeroed list is empty and ready.
struct contacts {
    struct contact *items;
    size_t count, capacity;
    struct body wall;
    struct contact_memory memories[CONTACT_MEMORIES];
};

void contacts_free(struct contacts *contacts);

// These add the points that are within `margin`. A wall holds a body where dot(point, outward) <= limit.
void contacts_find_between(struct contacts *contacts, struct body *a, struct body *b, double margin);
void contacts_find_at_wall(struct contacts *contacts, struct body *body, struct vector outward, double limit,
                           double margin);

// Changes speeds so that no gap closes past zero within `seconds`. `bounce` is the share of its speed that a hit
// gives back.
void contacts_solve(struct contacts *contacts, double seconds, double bounce);

// Eases apart what overlaps nonetheless, without giving it any speed. A negative `share` takes that much back.
void contacts_ease(struct contacts *contacts, double share);
