// Finds contacts. Between two boxes, the separating-axis test names a side of one; the other's side that faces it is
// cut to its length, and the two ends of what is left are the points.
#include "collide/contact.h"

#include "base/memory.h"
#include "base/rng.h"

#include <stdlib.h>

struct touch {
    struct vector point;
    double gap;
};

void contacts_free(struct contacts *contacts)
{
    free(contacts->items);
    *contacts = (struct contacts){0};
}

static struct contact_side contacts_side(struct body *body, struct vector point)
{
    if (!body->shape)
        return (struct contact_side){.body = body};
    return (struct contact_side){body, vector_subtract(point, body->pose.centre), 1 / body->shape->area,
                                 1 / body->shape->inertia};
}

// The grid is set off a little, so that no wall or laid bone sits on one of its lines.
static uint64_t contacts_place(struct vector point, struct vector normal)
{
    const double measures[] = {8 * point.x, 8 * point.y, 2 * normal.x, 2 * normal.y};
    uint64_t place = 0;
    for (size_t i = 0; i < COUNT_OF(measures); i++)
        place = place * 65537 + (uint64_t)(int64_t)(measures[i] + 10000.37);
    return rng_mix(place);
}

static void contacts_add(struct contacts *contacts, struct body *first, struct body *second, struct vector normal,
                         const struct touch ends[static 2], double margin)
{
    contacts->items = memory_grow(contacts->items, &contacts->capacity, contacts->count + 2, sizeof *contacts->items);
    for (size_t i = 0; i < 2; i++)
        if (ends[i].gap < margin)
            contacts->items[contacts->count++] = (struct contact){
                .first = contacts_side(first, ends[i].point),
                .second = contacts_side(second, ends[i].point),
                .normal = normal,
                .gap = ends[i].gap,
                .place = contacts_place(ends[i].point, normal),
                .paired = i == 0 && ends[1].gap < margin,
            };
}

// The ends of the side that looks most nearly in a direction.
static void contacts_facing_side(const struct box *box, struct vector direction, struct touch ends[static 2])
{
    struct vector local = vector_unturn(direction, box->pose.rotation);
    struct vector corner = {copysign(box->half.x, local.x), copysign(box->half.y, local.y)};
    ends[0].point = pose_to_table(box->pose, corner);
    if (fabs(local.x) > fabs(local.y))
        corner.y = -corner.y;
    else
        corner.x = -corner.x;
    ends[1].point = pose_to_table(box->pose, corner);
}

// Where `poking` meets the side of `flat` that looks along `outward`. False if it passes that side by.
static bool contacts_clip(const struct box *flat, const struct box *poking, struct vector outward,
                          struct touch ends[static 2])
{
    struct vector local = vector_unturn(outward, flat->pose.rotation), along = vector_perpendicular(outward);
    bool at_end = fabs(local.x) > fabs(local.y);
    double height = at_end ? flat->half.x : flat->half.y, span = at_end ? flat->half.y : flat->half.x;

    contacts_facing_side(poking, vector_scale(outward, -1), ends);
    struct vector start = ends[0].point, side = vector_subtract(ends[1].point, start);
    double from = vector_dot(vector_subtract(start, flat->pose.centre), along), run = vector_dot(side, along);
    if (lesser(from, from + run) >= span || greater(from, from + run) <= -span)
        return false;
    for (int i = 0; i < 2; i++) {
        ends[i].point = vector_along(start, side, (clamped(from + i * run, -span, span) - from) / run);
        ends[i].gap = vector_dot(vector_subtract(ends[i].point, flat->pose.centre), outward) - height;
    }
    return true;
}

void contacts_find_between(struct contacts *contacts, struct body *a, struct body *b, double margin)
{
    for (size_t i = 0; i < a->shape->part_count; i++) {
        struct box first = shape_part(a->shape, a->pose, i);
        for (size_t j = 0; j < b->shape->part_count; j++) {
            struct box second = shape_part(b->shape, b->pose, j);
            if (!box_overlaps(&first, &second, -margin))
                continue;
            struct overlap overlap = box_overlap(&first, &second);
            struct touch ends[2];
            if (overlap.on_second ? contacts_clip(&second, &first, vector_scale(overlap.normal, -1), ends)
                                  : contacts_clip(&first, &second, overlap.normal, ends))
                contacts_add(contacts, a, b, overlap.normal, ends, margin);
        }
    }
}

void contacts_find_at_wall(struct contacts *contacts, struct body *body, struct vector outward, double limit,
                           double margin)
{
    if (vector_dot(body->pose.centre, outward) + body->shape->radius + margin < limit)
        return;
    for (size_t i = 0; i < body->shape->part_count; i++) {
        struct box part = shape_part(body->shape, body->pose, i);
        struct touch ends[2];
        contacts_facing_side(&part, outward, ends);
        for (size_t end = 0; end < 2; end++)
            ends[end].gap = limit - vector_dot(ends[end].point, outward);
        contacts_add(contacts, body, &contacts->wall, outward, ends, margin);
    }
}
