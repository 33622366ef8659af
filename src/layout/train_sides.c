// Each train has some lanes on one side. They are shared evenly for as long as nothing is folded, and then by need.
#include "layout/train_sides.h"

#include "layout/parts/scale.h"
#include "layout/train_lanes.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    MOST_TRAINS = MAX_SEATS + 1,
    MOST_LANES = 16,
    LEAST_COLS = 100,
    STATION_WIDTH = 8,
    SIGN_WIDTH = 10,
    NARROWEST_SCALE = 3,
    LEAST_SHARE = 12,   // bones to a train, for larger ones to be worth starting with
    CROSSING_COST = 64, // of a train that changes sides, beside 1 for each lane that it gains or loses
    FOLD_COST = 1024,
};

// Trains are counted by their place: up the left side from the nearest seat, and down the right.
struct sides {
    const struct tree *tree;
    const struct scale *scale;
    struct train_room room; // of one side
    int trains, even;       // lanes to a train
    uint8_t ends[MOST_TRAINS];
    struct train_run runs[MOST_TRAINS];
    int folded[MOST_TRAINS][MOST_LANES + 1]; // by its lanes
};

struct sharing {
    unsigned left; // a bit for each train on that side
    int lanes[MOST_TRAINS];
    int cost;
};

static void sides_wind(const struct sides *sides, int train, int lanes, struct train_lanes *wound)
{
    train_lanes_wind(sides->tree, &sides->runs[train], (struct train_room){lanes, sides->room.width, sides->room.sign},
                     wound);
}

static void sides_count_folds(struct sides *sides)
{
    struct train_lanes wound;
    for (int train = 0; train < sides->trains; train++) {
        wound.folded = 1;
        for (int lanes = 1; lanes <= sides->room.lanes; lanes++) {
            if (wound.folded > 0)
                sides_wind(sides, train, lanes, &wound);
            sides->folded[train][lanes] = wound.folded;
        }
    }
}

// Gives out one side's lanes at the least cost, which it returns. It is more than any other if they are too few.
static int sides_share_side(const struct sides *sides, unsigned trains, int *lanes)
{
    enum { TOO_FEW = INT_MAX / 4 };
    // For the trains before each, with so many lanes among them: their cost, and the lanes of the last.
    int costs[MOST_TRAINS + 1][MOST_LANES + 1] = {{0}}, taken[MOST_TRAINS + 1][MOST_LANES + 1] = {{0}};
    for (int train = 0; train < sides->trains; train++)
        for (int all = 0; all <= sides->room.lanes; all++) {
            bool is_here = trains >> train & 1;
            costs[train + 1][all] = is_here ? TOO_FEW : costs[train][all];
            for (int own = 1; is_here && own <= all; own++) {
                int cost = costs[train][all - own] + FOLD_COST * sides->folded[train][own] + abs(own - sides->even);
                if (cost < costs[train + 1][all]) {
                    costs[train + 1][all] = cost;
                    taken[train + 1][all] = own;
                }
            }
        }
    for (int train = sides->trains, all = sides->room.lanes; train > 0; all -= taken[train--][all])
        lanes[train - 1] += taken[train][all];
    return costs[sides->trains][sides->room.lanes];
}

static struct sharing sides_share(const struct sides *sides, bool may_cross)
{
    unsigned usual = (1U << howmany(sides->trains, 2)) - 1;
    struct sharing best = {.cost = INT_MAX};
    for (unsigned crossed = 0; crossed < (may_cross ? 1U << sides->trains : 1); crossed++) {
        struct sharing sharing = {.left = usual ^ crossed, .cost = CROSSING_COST * __builtin_popcount(crossed)};
        if (sharing.cost >= best.cost)
            continue;
        sharing.cost += sides_share_side(sides, sharing.left, sharing.lanes) +
                        sides_share_side(sides, ~sharing.left, sharing.lanes);
        if (sharing.cost < best.cost)
            best = sharing;
    }
    return best;
}

// The sign is as wide as it was asked to be, and starts where the next bone would.
static struct rect sides_sign(const struct scale *scale, struct vector at, int heading)
{
    int col = (int)lround(at.x * scale->cols), row = (int)lround(at.y * scale->rows) - 1;
    return (struct rect){heading > 0 ? col : col - 1 - SIGN_WIDTH, row, SIGN_WIDTH, 1};
}

// `top` is the row of its owner, above its lanes.
static void sides_lay_train(const struct sides *sides, int train, int lanes, int outwards, int top,
                            struct piece *by_node, struct picture *picture)
{
    const struct scale *scale = sides->scale;
    const struct train_run *run = &sides->runs[train];
    struct rect station = picture->station;
    int edge = outwards > 0 ? station.col + station.width + 1 : station.col;
    struct vector origin = {(double)edge / scale->cols, (top + 1.0) / scale->rows};
    struct train_lanes wound;
    sides_wind(sides, train, lanes, &wound);
    for (int i = wound.folded - (wound.folded > 0); i < run->length; i++) {
        const struct node *node = &sides->tree->nodes[run->nodes[i]];
        struct pose pose = wound.poses[i];
        pose.centre = vector_add(origin, (struct vector){pose.centre.x * outwards, pose.centre.y});
        pose.rotation.cosine = 0 + pose.rotation.cosine * outwards;
        struct piece *piece = &by_node[run->nodes[i < wound.folded ? 0 : i]];
        *piece = scale_lay(scale, pose, node->bone, node->near);
        piece->folded = (uint8_t)(i < wound.folded ? wound.folded : 0);
    }
    int width = station.col - 2;
    picture->owners[sides->ends[train]] = (struct rect){outwards > 0 ? edge : 1, top, width, 1};
    picture->ends[sides->ends[train]] = sides_sign(
        scale, vector_add(origin, (struct vector){wound.sign.x * outwards, wound.sign.y}), wound.heading * outwards);
}

// Both sides keep the spacing of the fuller one, so that the other leaves its room at the bottom.
static void sides_lay(const struct sides *sides, const struct sharing *sharing, struct layout_size size,
                      struct picture *picture)
{
    const struct scale *scale = sides->scale;
    int depth = LANE_DEPTH * scale->rows, width = MAX(STATION_WIDTH, scale->cols + 3), space = size.rows;
    *picture = (struct picture){.form = PICTURE_TRAIN_SIDES,
                                .pips = scale_has_pips(scale),
                                .gap = 2,
                                .station = {(size.cols - width) / 2, 0, width, size.rows}};
    int used[2] = {0, 0}, counts[2] = {0, 0};
    for (int train = 0; train < sides->trains; train++) {
        used[sharing->left >> train & 1] += sharing->lanes[train] * depth;
        counts[sharing->left >> train & 1]++;
    }
    for (int side = 0; side < 2; side++)
        space = MIN(space, (size.rows - used[side]) / MAX(counts[side], 1));
    struct piece by_node[MAX_BONES] = {0};
    int tops[2] = {(space + 1) / 2, (space + 1) / 2};
    for (int i = 0; i < 2 * sides->trains; i++) {
        int is_left = i < sides->trains, train = is_left ? sides->trains - 1 - i : i - sides->trains;
        if ((int)(sharing->left >> train & 1) != is_left)
            continue;
        sides_lay_train(sides, train, sharing->lanes[train], is_left == size.anticlockwise ? 1 : -1, tops[is_left],
                        by_node, picture);
        tops[is_left] += sharing->lanes[train] * depth + space;
    }
    by_node[sides->tree->root] =
        scale_lay_in_row(scale, &sides->tree->nodes[sides->tree->root],
                         picture->station.col + (width + 1 - scale->cols) / 2, size.rows / 2, true);
    tree_gather(sides->tree, by_node, picture);
}

static void sides_measure(struct sides *sides, struct layout_size size)
{
    const struct scale *scale = sides->scale;
    int cols = (size.cols - MAX(STATION_WIDTH, scale->cols + 3)) / 2 - 1;
    sides->room = (struct train_room){MIN(size.rows / (LANE_DEPTH * scale->rows), MOST_LANES), cols / scale->cols,
                                      howmany(SIGN_WIDTH + 1, scale->cols)};
    sides->even = sides->room.lanes / howmany(sides->trains, 2);
}

bool train_sides_picture(const struct tree *tree, uint8_t set, struct layout_size size, int most_folded,
                         struct picture *picture)
{
    struct sides sides = {.tree = tree, .trains = tree->end_count};
    int seats = sides.trains - 1;
    if (size.cols < LEAST_COLS || seats < 1)
        return false;
    for (int train = 0; train < sides.trains; train++) {
        sides.ends[train] = (uint8_t)(train == seats ? seats : (size.nearest_seat + train) % seats);
        train_run_find(tree, sides.ends[train], &sides.runs[train]);
    }
    do {
        sides.scale = scale_next(sides.scale, set, size.digits);
        sides_measure(&sides, size);
        bool is_last = sides.scale->cols == NARROWEST_SCALE;
        if (2 * sides.room.lanes < sides.trains + 3 || (!is_last && sides.even * sides.room.width < 2 * LEAST_SHARE))
            continue;
        sides_count_folds(&sides);
        struct sharing sharing = sides_share(&sides, is_last);
        if (sharing.cost / FOLD_COST <= (is_last ? most_folded : 0)) {
            sides_lay(&sides, &sharing, size, picture);
            return true;
        }
    } while (sides.scale->cols > NARROWEST_SCALE);
    return false;
}
