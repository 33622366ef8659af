#include "tui/screens/toss/toss_table.h"

#include "base/memory.h"
#include "base/translate.h"
#include "collide/arrange.h"
#include "tui/draw/sprite.h"

#include <string.h>

// The table keeps its area at every size of terminal, so a larger one gets larger pieces.
#define TABLE_AREA 96.0
#define LEAST_SIDE 6.5
#define ELBOW_ROOM 0.25
#define SLOWING 0.95
#define POINT_SPACING 0.5

enum {
    FIRST_BONES = 10,
    SHUFFLE_STEPS = MOTION_STEPS_A_SECOND * 3 / 2,
    SLOWING_STEPS = MOTION_STEPS_A_SECOND / 4, // the last of them
    PATIENT_STEPS = MOTION_STEPS_A_SECOND * 3 / 2,
    LONGEST_CATCH_UP_MS = 250,
};

static const struct vector locomotive[] = {
    {0, 0},   {1.4, 0},   {1.4, 0.9}, {2.6, 0.9}, {2.6, 0.1}, {3.3, 0.1}, {3.3, 0.9}, {3.9, 0.9}, {3.9, 2},
    {3.4, 2}, {3.4, 2.6}, {2.4, 2.6}, {2.4, 2},   {1.4, 2},   {1.4, 2.6}, {0.4, 2.6}, {0.4, 2},   {0, 2},
};

// A bone fits into it end first.
static const struct vector horseshoe[] = {{0, 0},   {0.7, 0}, {0.7, 1.7}, {2.1, 1.7},
                                          {2.1, 0}, {2.8, 0}, {2.8, 2.4}, {0, 2.4}};

static struct vector toss_table_size(struct rect area)
{
    struct vector pixels = {area.width, 2.0 * area.height};
    double scale = lesser(sqrt(pixels.x * pixels.y / TABLE_AREA), lesser(pixels.x, pixels.y) / LEAST_SIDE);
    // Just over, so that rounding cannot take the scale back under.
    return vector_scale(pixels, 1 / greater(scale, SPRITE_LEAST_FACE_SCALE + TOUCHING));
}

static void toss_table_mix(struct toss_table *table)
{
    for (uint32_t i = 1; i < TOSS_MOST_BONES; i++) {
        uint32_t other = rng_below(&table->rng, i + 1);
        uint8_t bone = table->bones[i];
        table->bones[i] = table->bones[other];
        table->bones[other] = bone;
    }
}

// The piece is left lifted, until it is set down.
static void toss_table_hold_over(struct toss_table *table, size_t piece)
{
    double x = rng_unit(&table->rng) * table->motion.table.x;
    double y = rng_unit(&table->rng) * table->motion.table.y;
    double widest_turn = piece < TOSS_MARKERS ? 0 : M_PI; // the markers are best known upright
    table->motion.bodies[piece] = (struct body){.shape = &table->shapes[toss_table_kind(piece)],
                                                .pose = pose_at(x, y, (2 * rng_unit(&table->rng) - 1) * widest_turn),
                                                .lifted = true};
}

static void toss_table_keep(struct toss_table *table, size_t count)
{
    motion_set_count(&table->motion, (uint16_t)count);
    if (table->chosen >= count)
        table->chosen = count - 1;
}

// Keeps a gap round the piece if there is room for one.
static bool toss_table_find_room(struct toss_table *table, struct body *body, double gap)
{
    return arrange_set_down(&table->motion, body, gap) || (gap > 0 && arrange_set_down(&table->motion, body, 0));
}

static void toss_table_set_down(struct toss_table *table, struct body *body, double gap)
{
    if (!toss_table_find_room(table, body, gap))
        arrange_drop_in(&table->motion, body);
}

static void toss_table_set_all_down(struct toss_table *table, double gap)
{
    struct motion *motion = &table->motion;
    motion->hand.body = NULL;
    for (size_t i = 0; i < motion->count; i++)
        motion->bodies[i].lifted = true;
    for (size_t i = 0; i < motion->count; i++)
        toss_table_set_down(table, &motion->bodies[i], gap);
}

void toss_table_init(struct toss_table *table, struct rect area, uint64_t seed)
{
    *table = (struct toss_table){.area = area, .rng = rng_stream(seed, 0), .chosen = TOSS_MARKERS};
    table->shapes[PIECE_LOCOMOTIVE] = shape_of_outline(locomotive, COUNT_OF(locomotive));
    table->shapes[PIECE_HORSESHOE] = shape_of_outline(horseshoe, COUNT_OF(horseshoe));
    table->shapes[PIECE_BONE] = shape_of_box(SPRITE_BONE_HALF);
    for (size_t kind = 0; kind < PIECE_KINDS; kind++)
        outline_points_place(&table->points[kind], &table->shapes[kind], POINT_SPACING, -TOSS_NEAR);
    for (size_t bone = 0; bone < TOSS_MOST_BONES; bone++)
        table->bones[bone] = (uint8_t)bone;
    motion_init(&table->motion, TOSS_MARKERS + FIRST_BONES, toss_table_size(area));
    toss_table_reshuffle(table, true);
}

void toss_table_free(struct toss_table *table)
{
    for (size_t kind = 0; kind < PIECE_KINDS; kind++)
        outline_points_free(&table->points[kind]);
    motion_free(&table->motion);
}

void toss_table_fit(struct toss_table *table, struct rect area)
{
    if (area.width == table->area.width && area.height == table->area.height)
        return;
    if (!table->resized) {
        table->area_before = table->area;
        for (size_t i = 0; i < table->motion.count; i++)
            table->poses_before[i] = table->motion.bodies[i].pose;
    }
    struct vector was = toss_table_size(table->area_before), size = toss_table_size(area);
    for (size_t i = 0; i < table->motion.count; i++) {
        struct pose *pose = &table->motion.bodies[i].pose;
        *pose = table->poses_before[i];
        pose->centre = (struct vector){pose->centre.x * (size.x / was.x), pose->centre.y * (size.y / was.y)};
    }
    table->area = area;
    table->motion.table = size;
    table->resized = area.width != table->area_before.width || area.height != table->area_before.height;
    if (table->resized)
        toss_table_set_all_down(table, 0);
    else
        motion_wake(&table->motion);
}

static void toss_table_shuffle_step(struct toss_table *table)
{
    struct motion *motion = &table->motion;
    bool all_in = true;
    for (struct body *body = motion->bodies; body < motion->bodies + motion->count; body++) {
        all_in = all_in && shape_bounds(body->shape, body->pose).least.y > -TOSS_NEAR;
        if (table->shuffle_steps <= SLOWING_STEPS && !motion->gravity) {
            body->velocity = vector_scale(body->velocity, SLOWING);
            body->spin *= SLOWING;
        }
    }
    if (table->shuffle_steps > SLOWING_STEPS)
        arrange_shuffle(motion, SHUFFLE_STEPS - table->shuffle_steps);
    motion_wake(motion);
    // The top is shut meanwhile, as soon as that shuts nothing out.
    motion->open_top = --table->shuffle_steps == 0 || !all_in;
}

static void toss_table_step(struct toss_table *table)
{
    struct motion *motion = &table->motion;
    if (table->shuffle_steps > 0)
        toss_table_shuffle_step(table);
    // A hand that strained for ever against a jam could keep the table trembling.
    if (motion->hand.body && ++table->held_steps == PATIENT_STEPS)
        motion->hand.target = motion->hand.body->pose;
    motion_step(motion);
}

void toss_table_advance(struct toss_table *table, int64_t now_ms)
{
    int64_t due = (now_ms - table->started_ms) * MOTION_STEPS_A_SECOND / 1000;
    if (motion_at_rest(&table->motion)) {
        table->started_ms = now_ms;
        table->steps = 0;
        return;
    }
    if (due - table->steps > LONGEST_CATCH_UP_MS * MOTION_STEPS_A_SECOND / 1000)
        table->steps = due - LONGEST_CATCH_UP_MS * MOTION_STEPS_A_SECOND / 1000;
    for (; table->steps < due; table->steps++)
        toss_table_step(table);
}

void toss_table_reshuffle(struct toss_table *table, bool at_once)
{
    toss_table_let_go(table);
    toss_table_mix(table);
    table->shuffle_steps = at_once ? 0 : SHUFFLE_STEPS;
    table->motion.open_top = true;
    motion_wake(&table->motion);
    if (!at_once)
        return;
    for (size_t i = 0; i < table->motion.count; i++)
        toss_table_hold_over(table, i);
    toss_table_set_all_down(table, table->motion.count <= TOSS_MARKERS + FIRST_BONES ? ELBOW_ROOM : 0);
}

bool toss_table_add_bone(struct toss_table *table)
{
    size_t piece = table->motion.count;
    if (piece == TOSS_MOST_PIECES)
        return false;
    toss_table_let_go(table);
    toss_table_keep(table, piece + 1);
    toss_table_hold_over(table, piece);
    bool fits = toss_table_find_room(table, &table->motion.bodies[piece], ELBOW_ROOM);
    if (fits)
        table->chosen = piece;
    else
        toss_table_keep(table, piece);
    return fits;
}

bool toss_table_remove_bone(struct toss_table *table)
{
    if (table->motion.count <= TOSS_MARKERS + 1)
        return false;
    toss_table_let_go(table);
    toss_table_keep(table, table->motion.count - 1U);
    return true;
}

void toss_table_pull(struct toss_table *table, struct pose target)
{
    struct motion *motion = &table->motion;
    struct body *body = &motion->bodies[table->chosen];
    struct bounds reach = shape_bounds(body->shape, (struct pose){.rotation = target.rotation});
    target.centre.x = clamped(target.centre.x, -reach.least.x, motion->table.x - reach.most.x);
    target.centre.y = clamped(target.centre.y, 0, motion->table.y - reach.most.y);
    motion->hand = (struct grip){body, target};
    table->held_steps = 0;
    motion_wake(motion);
}

void toss_table_lift(struct toss_table *table)
{
    struct body *body = &table->motion.bodies[table->chosen];
    if (body->lifted) {
        toss_table_let_go(table);
    } else {
        body->lifted = true;
        toss_table_pull(table, body->pose);
    }
}

void toss_table_let_go(struct toss_table *table)
{
    struct body *body = table->motion.hand.body;
    if (body == NULL)
        return;
    table->motion.hand.body = NULL;
    motion_wake(&table->motion);
    if (body->lifted)
        toss_table_set_down(table, body, 0);
}

struct piece_name toss_table_name(const struct toss_table *table, size_t piece)
{
    struct piece_name name;
    if (piece >= TOSS_MARKERS)
        strlcpy(name.text, table->shuffle_steps ? _("a bone") : bone_name(table->bones[piece - TOSS_MARKERS]).text,
                sizeof name.text);
    else
        strlcpy(name.text, piece == PIECE_LOCOMOTIVE ? _("the locomotive") : _("the horseshoe"), sizeof name.text);
    return name;
}
