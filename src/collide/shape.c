#include "collide/shape.h"

#include <assert.h>

// Counts the sides that a ray towards +x crosses. A corner on the ray counts only for the side that lies below it.
static bool shape_contains_local(const struct shape *shape, struct vector point)
{
    bool inside = false;
    struct vector from = shape->corners[shape->corner_count - 1];
    for (size_t i = 0; i < shape->corner_count; i++) {
        struct vector to = shape->corners[i];
        if ((from.y > point.y) != (to.y > point.y))
            inside ^= (vector_cross(vector_subtract(to, from), vector_subtract(point, from)) > 0) == (to.y > from.y);
        from = to;
    }
    return inside;
}

bool shape_contains(const struct shape *shape, struct pose pose, struct vector point)
{
    return shape_contains_local(shape, pose_to_local(pose, point));
}

// Sums the triangles between the origin and each side. The area is negative for an outline that runs the other way.
static struct vector shape_weigh(struct shape *shape)
{
    struct vector moment = {0, 0};
    shape->area = shape->inertia = shape->radius = 0;
    for (size_t i = 0; i < shape->corner_count; i++) {
        struct vector from = shape->corners[i], to = shape->corners[(i + 1) % shape->corner_count];
        double area = vector_cross(from, to) / 2;
        shape->area += area;
        shape->inertia += area * (vector_dot(from, from) + vector_dot(from, to) + vector_dot(to, to)) / 6;
        shape->radius = greater(shape->radius, vector_length(from));
        moment = vector_along(moment, vector_add(from, to), area / 3);
    }
    return vector_scale(moment, 1 / shape->area);
}

// The height of the first level side met on going from the span `left` to `right` at `y`, in `direction` (1 or -1).
static double shape_level_beyond(const struct shape *shape, double left, double right, double y, double direction)
{
    double nearest = INFINITY;
    for (size_t i = 0; i < shape->corner_count; i++) {
        struct vector from = shape->corners[i], to = shape->corners[(i + 1) % shape->corner_count];
        bool in_the_way = lesser(greater(from.x, to.x), right) > greater(lesser(from.x, to.x), left);
        if (in_the_way && (from.y - y) * direction > 0)
            nearest = lesser(nearest, from.y * direction);
    }
    return nearest * direction;
}

static void shape_add_part(struct shape *shape, struct bounds bounds)
{
    for (size_t i = 0; i < shape->part_count; i++)
        if (bounds_within(bounds, box_bounds(&shape->parts[i]), TOUCHING))
            return;
    assert(shape->part_count < SHAPE_MOST_PARTS);
    struct vector half = vector_scale(vector_subtract(bounds.most, bounds.least), 0.5);
    shape->parts[shape->part_count++] = (struct box){{vector_add(bounds.least, half), ROTATION_NONE}, half};
}

// The nearest height of a corner beyond `y`, or infinity.
static double shape_next_level(const struct shape *shape, double y)
{
    double next = INFINITY;
    for (size_t i = 0; i < shape->corner_count; i++)
        if (shape->corners[i].y > y)
            next = lesser(next, shape->corners[i].y);
    return next;
}

// The first side that crosses the height `y` to the right of `x`, or infinity.
static double shape_next_crossing(const struct shape *shape, double x, double y)
{
    double next = INFINITY;
    for (size_t i = 0; i < shape->corner_count; i++) {
        struct vector from = shape->corners[i], to = shape->corners[(i + 1) % shape->corner_count];
        if ((from.y > y) != (to.y > y) && from.x > x)
            next = lesser(next, from.x);
    }
    return next;
}

// Cuts the shape into level slices, and grows each run of a slice up and down as far as it can. The parts overlap,
// so that there is no seam between them for another shape to catch on.
static void shape_find_parts(struct shape *shape)
{
    double top = shape_next_level(shape, -INFINITY), bottom = shape_next_level(shape, top);
    while (isfinite(bottom)) {
        double y = (top + bottom) / 2, left = shape_next_crossing(shape, -INFINITY, y);
        while (isfinite(left)) {
            double right = shape_next_crossing(shape, left, y);
            shape_add_part(shape, (struct bounds){{left, shape_level_beyond(shape, left, right, y, -1)},
                                                  {right, shape_level_beyond(shape, left, right, y, 1)}});
            left = shape_next_crossing(shape, right, y);
        }
        top = bottom;
        bottom = shape_next_level(shape, top);
    }
}

struct shape shape_of_outline(const struct vector *corners, size_t count)
{
    assert(count >= 4 && count <= SHAPE_MOST_CORNERS);
    struct shape shape = {.corner_count = count};
    for (size_t i = 0; i < count; i++)
        shape.corners[i] = corners[i];
    struct vector centre = shape_weigh(&shape);
    for (size_t i = 0; i < count; i++)
        shape.corners[i] = vector_subtract(corners[shape.area > 0 ? i : count - 1 - i], centre);
    shape_weigh(&shape);
    shape_find_parts(&shape);
    return shape;
}

struct shape shape_of_box(struct vector half)
{
    struct vector corners[4];
    box_corners(&(struct box){.pose.rotation = ROTATION_NONE, .half = half}, corners);
    return shape_of_outline(corners, 4);
}

struct vector shape_inset_corner(const struct shape *shape, size_t index, double inset)
{
    size_t count = shape->corner_count;
    struct vector corner = shape->corners[index % count];
    struct vector before = vector_subtract(corner, shape->corners[(index + count - 1) % count]);
    struct vector after = vector_subtract(shape->corners[(index + 1) % count], corner);
    corner = vector_along(corner, vector_perpendicular(before), inset / vector_length(before));
    return vector_along(corner, vector_perpendicular(after), inset / vector_length(after));
}

struct bounds shape_bounds(const struct shape *shape, struct pose pose)
{
    struct bounds all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < shape->part_count; i++) {
        struct box part = shape_part(shape, pose, i);
        struct bounds own = box_bounds(&part);
        all.least = (struct vector){lesser(all.least.x, own.least.x), lesser(all.least.y, own.least.y)};
        all.most = (struct vector){greater(all.most.x, own.most.x), greater(all.most.y, own.most.y)};
    }
    return all;
}

struct shape_meeting shape_meet(const struct shape *a, struct pose pose_a, const struct shape *b, struct pose pose_b)
{
    struct shape_meeting closest = {.overlap.depth = -INFINITY};
    for (size_t i = 0; i < a->part_count; i++) {
        struct box first = shape_part(a, pose_a, i);
        for (size_t j = 0; j < b->part_count; j++) {
            struct box second = shape_part(b, pose_b, j);
            struct overlap overlap = box_overlap(&first, &second);
            if (overlap.depth > closest.overlap.depth)
                closest = (struct shape_meeting){overlap, first, second};
        }
    }
    return closest;
}
