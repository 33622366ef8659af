#include "layout/train_lanes.h"

#include "layout/parts/occupancy.h"

void train_run_find(const struct tree *tree, uint8_t end, struct train_run *run)
{
    run->length = 0;
    for (uint8_t node = 0; node < tree->count; node++)
        if (tree->nodes[node].end == end)
            run->nodes[run->length++] = node;
}

// The end of a train as it is laid.
struct lane_end {
    struct occupancy occupancy;
    struct vector at; // in the middle of its lane
    int heading, lanes_left;
    bool has_turned; // the last bone leads down into this lane
};

static bool lane_has_length(const struct lane_end *end, double length)
{
    double to = end->at.x + end->heading * length;
    return to >= 0 && to <= end->occupancy.table.most.x;
}

static bool lane_take(struct lane_end *end, struct pose pose, struct pose *taken)
{
    struct footprint footprint = {box_bounds(&(struct box){pose, {1, 0.5}}), end->occupancy.count - 1};
    if (!occupancy_has_room(&end->occupancy, footprint))
        return false;
    occupancy_push(&end->occupancy, footprint);
    *taken = pose;
    return true;
}

static void lane_turn(struct lane_end *end)
{
    end->at.y += LANE_DEPTH;
    end->heading = -end->heading;
    end->lanes_left--;
    end->has_turned = true;
}

// A bone goes straight on while that leaves room for one to turn the corner. A double under a corner is across the way
// that the train came, and one that would meet a double of the lane above steps aside.
static bool lane_lay(struct lane_end *end, bool is_double, struct pose *taken)
{
    bool across = is_double && !end->has_turned;
    int length = across ? 1 : 2;
    struct vector at = end->at;
    struct rotation down = {0, 1};
    if (end->lanes_left > 0 && !end->has_turned && !lane_has_length(end, length + 1)) {
        struct pose corner = {{at.x + end->heading * 0.5, at.y + 0.5}, down};
        end->at.x += end->heading;
        lane_turn(end);
        return lane_take(end, corner, taken);
    }
    struct pose pose = {{at.x + end->heading * length / 2.0, at.y}, across ? down : (struct rotation){end->heading, 0}};
    end->at.x += end->heading * length;
    end->has_turned = false;
    return lane_take(end, pose, taken) ||
           (across && lane_take(end, (struct pose){{pose.centre.x, at.y + 0.5}, down}, taken));
}

static bool train_lanes_try(const struct tree *tree, const struct train_run *run, struct train_room room,
                            struct train_lanes *lanes)
{
    struct lane_end end = {.at = {0, LANE_DEPTH / 2.0}, .heading = 1, .lanes_left = room.lanes - 1};
    occupancy_begin(&end.occupancy, (struct bounds){{0, 0}, {room.width, room.lanes * LANE_DEPTH}});
    for (int i = lanes->folded - (lanes->folded > 0); i < run->length; i++)
        if (!lane_lay(&end, i >= lanes->folded && tree->nodes[run->nodes[i]].across, &lanes->poses[i]))
            return false;
    if (end.lanes_left > 0 && !lane_has_length(&end, room.sign))
        lane_turn(&end);
    lanes->sign = end.at;
    lanes->heading = end.heading;
    return lane_has_length(&end, room.sign);
}

// Every narrower room is tried too, since it turns its corners at other bones. So what fits a table fits all larger
// ones.
void train_lanes_wind(const struct tree *tree, const struct train_run *run, struct train_room room,
                      struct train_lanes *lanes)
{
    int least = 0; // the length of the bones in sight, were they all to lie straight on
    for (int i = 0; i < run->length; i++)
        least += tree->nodes[run->nodes[i]].across ? 1 : 2;
    for (lanes->folded = 0; lanes->folded < run->length; lanes->folded++) {
        for (struct train_room less = room; less.width > room.sign && less.lanes * (less.width + 1) > least;
             less.width--)
            if (lanes->folded != 1 && train_lanes_try(tree, run, less, lanes))
                return;
        least -= tree->nodes[run->nodes[lanes->folded]].across ? 1 : 2;
    }
    train_lanes_try(tree, run, room, lanes);
}
