// The three hit tests, as the free table uses and shows them.
#include "base/translate.h"
#include "tui/screens/toss/toss_screen.h"

#define SHOWN_LENGTH 3.5 // of an axis, each way from the gap
#define AXIS_ASIDE 1.8   // how far beside the pair their shadows are drawn

static const struct body *toss_hits_body(const struct toss_screen *screen, size_t piece)
{
    return &screen->table.motion.bodies[piece];
}

static const struct outline_points *toss_hits_points(const struct toss_screen *screen, size_t piece)
{
    return &screen->table.points[toss_table_kind(piece)];
}

static struct shape_meeting toss_hits_meet(const struct toss_screen *screen, size_t first, size_t second)
{
    const struct body *a = toss_hits_body(screen, first), *b = toss_hits_body(screen, second);
    return shape_meet(a->shape, a->pose, b->shape, b->pose);
}

bool toss_hits_touch(const struct toss_screen *screen, size_t first, size_t second)
{
    const struct body *a = toss_hits_body(screen, first), *b = toss_hits_body(screen, second);
    if (screen->test == HIT_BOXES)
        return bounds_overlap(shape_bounds(a->shape, a->pose), shape_bounds(b->shape, b->pose), -TOSS_NEAR);
    if (screen->test == HIT_POINTS)
        return outline_points_overlap(toss_hits_points(screen, first), a->pose, toss_hits_points(screen, second),
                                      b->pose);
    return toss_hits_meet(screen, first, second).overlap.depth > -TOSS_NEAR;
}

static void toss_hits_draw_boxes(const struct toss_screen *screen, const struct plot *plot, struct buffer *words)
{
    int hits = 0, real = 0;
    for (size_t i = 0; i < screen->table.motion.count; i++) {
        bool hit = false;
        for (size_t j = 0; j < screen->table.motion.count; j++) {
            if (j == i || !toss_hits_touch(screen, i, j))
                continue;
            hit = true;
            hits += j < i;
            real += j < i && toss_hits_meet(screen, i, j).overlap.depth > -TOSS_NEAR;
        }
        struct bounds box = shape_bounds(toss_hits_body(screen, i)->shape, toss_hits_body(screen, i)->pose);
        const struct vector corners[] = {box.least, {box.most.x, box.least.y}, box.most, {box.least.x, box.most.y}};
        for (size_t side = 0; side < 4; side++)
            plot_guide(plot, corners[side], corners[(side + 1) % 4], hit ? INK_WARNING : INK_MUTED);
    }
    buffer_printf(words, _("Boxes that meet: %d. False alarms: %d."), hits, hits - real);
}

static size_t toss_hits_nearest(const struct toss_screen *screen)
{
    size_t nearest = 0;
    double deepest = -INFINITY;
    for (size_t i = 0; i < screen->table.motion.count; i++) {
        double depth = toss_hits_meet(screen, screen->table.chosen, i).overlap.depth;
        if (i != screen->table.chosen && depth > deepest) {
            deepest = depth;
            nearest = i;
        }
    }
    return nearest;
}

// A box as it lies in a frame whose x is the axis.
static struct bounds toss_hits_shadow(struct box box, struct pose axis)
{
    box.pose = (struct pose){pose_to_local(axis, box.pose.centre), rotation_between(axis.rotation, box.pose.rotation)};
    return box_bounds(&box);
}

// Draws the axis beside the chosen piece and its nearest neighbour, their shadows on it, and the line between them.
static void toss_hits_draw_axis(const struct toss_screen *screen, const struct plot *plot, struct buffer *words)
{
    size_t other = toss_hits_nearest(screen);
    struct shape_meeting meeting = toss_hits_meet(screen, screen->table.chosen, other);
    double depth = meeting.overlap.depth;
    struct pose axis = {meeting.first.pose.centre, {meeting.overlap.normal.x, meeting.overlap.normal.y}};
    const struct bounds shadows[] = {toss_hits_shadow(meeting.first, axis), toss_hits_shadow(meeting.second, axis)};
    double gap = shadows[0].most.x - depth / 2;
    double aside = copysign(AXIS_ASIDE, pose_to_local(axis, vector_scale(screen->table.motion.table, 0.5)).y);

    plot_dotted(plot, pose_to_table(axis, (struct vector){gap - SHOWN_LENGTH, aside}),
                pose_to_table(axis, (struct vector){gap + SHOWN_LENGTH, aside}), INK_MUTED);
    plot_guide(plot, pose_to_table(axis, (struct vector){gap, -SHOWN_LENGTH}),
               pose_to_table(axis, (struct vector){gap, SHOWN_LENGTH}), depth > -TOSS_NEAR ? INK_WARNING : INK_GOOD);
    for (size_t i = 0; i < 2; i++)
        plot_line(plot, pose_to_table(axis, (struct vector){shadows[i].least.x, aside}),
                  pose_to_table(axis, (struct vector){shadows[i].most.x, aside}), INK_ACCENT);

    struct piece_name name = toss_table_name(&screen->table, other);
    if (depth > TOSS_NEAR)
        buffer_printf(words, _("No axis parts it from %s: %.2f deep."), name.text, depth);
    else if (depth > -TOSS_NEAR)
        buffer_printf(words, _("It touches %s along this line."), name.text);
    else
        buffer_printf(words, _("%.2f from %s on this axis."), -depth, name.text);
}

static bool toss_hits_is_inside(const struct toss_screen *screen, size_t piece, size_t index)
{
    for (size_t i = 0; i < screen->table.motion.count; i++) {
        const struct body *other = toss_hits_body(screen, i);
        if (i != piece && outline_points_inside(toss_hits_points(screen, piece), index,
                                                toss_hits_body(screen, piece)->pose, other->shape, other->pose))
            return true;
    }
    return false;
}

// Points that are inside nothing are shown only round the chosen piece: all of them would bury the table.
static void toss_hits_draw_points(const struct toss_screen *screen, const struct plot *plot, struct buffer *words)
{
    size_t total = 0, inside = 0;
    for (size_t piece = 0; piece < screen->table.motion.count; piece++) {
        const struct outline_points *points = toss_hits_points(screen, piece);
        for (size_t index = 0; index < points->count; index++, total++) {
            struct vector point = pose_to_table(toss_hits_body(screen, piece)->pose, points->each[index]);
            if (toss_hits_is_inside(screen, piece, index)) {
                plot_glyph(plot, point, U'◆', INK_WARNING);
                inside++;
            } else if (piece == screen->table.chosen) {
                plot_glyph(plot, point, U'•', INK_TEXT);
            }
        }
    }
    buffer_printf(words, _("%zu of %zu sentries fired."), inside, total);
}

void toss_hits_draw(const struct toss_screen *screen, const struct plot *plot, struct buffer *words)
{
    if (screen->test == HIT_BOXES)
        toss_hits_draw_boxes(screen, plot, words);
    else if (screen->test == HIT_AXES)
        toss_hits_draw_axis(screen, plot, words);
    else if (screen->test == HIT_POINTS)
        toss_hits_draw_points(screen, plot, words);
}
