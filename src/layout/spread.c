// A new bone takes the best-looking place that leaves every end room to grow. That room is found by laying imaginary
// bones from each end, so the line turns before it runs into a dead end.
#include "layout/spread.h"

#include <sys/param.h>

enum {
    LOOK_AHEAD = 6,      // imaginary bones from each end of a line
    FOOT_LOOK_AHEAD = 2, // and from each of Chickenfoot's many
    PROBE_EFFORT = 40,   // places tried from one end
    KINK = 7,            // the cramp that is put up with to keep a line straight
};

// How many bones, up to `wanted`, could follow one another from a socket.
static int spread_probe(struct occupancy *occupancy, const struct placement *from, struct socket socket, int on,
                        int wanted, int *effort)
{
    struct placements list;
    placement_list(from, socket, SHAPE_ALONG, &list);
    int best = 0, count = occupancy->count;
    for (int i = 0; i < list.count && best < wanted && (*effort)-- > 0; i++) {
        struct footprint footprint = {placement_bounds(&list.each[i]), on};
        if (!occupancy_has_room(occupancy, footprint))
            continue;
        if (wanted == 1)
            return 1;
        occupancy_push(occupancy, footprint);
        int further = spread_probe(occupancy, &list.each[i], (struct socket){0}, count, wanted - 1, effort);
        best = MAX(best, 1 + further);
        occupancy_keep(occupancy, count);
    }
    return best;
}

static bool spread_takes_double(const struct spread *spread, struct socket socket)
{
    struct placements list;
    placement_list(&spread->placements[socket.node], socket, SHAPE_ACROSS, &list);
    for (int i = 0; i < list.count; i++)
        if (occupancy_has_room(&spread->occupancy,
                               (struct footprint){placement_bounds(&list.each[i]), spread->footprints[socket.node]}))
            return true;
    return false;
}

// 0 if every end has room. An end that is nearly shut in counts for much more than one that is a little short.
static int spread_cramp(struct spread *spread, int limit)
{
    const struct tree *tree = &spread->tree;
    int cramp = 0, wanted = spread->placements[tree->root].spreads ? FOOT_LOOK_AHEAD : LOOK_AHEAD;
    for (uint8_t end = 0; end < tree->end_count && cramp < limit; end++) {
        struct socket socket = tree->ends[end];
        int effort = PROBE_EFFORT;
        int room = spread_probe(&spread->occupancy, &spread->placements[socket.node], socket,
                                spread->footprints[socket.node], wanted, &effort);
        cramp += (1 << (wanted - room)) - 1;
        if (!tree->nodes[socket.node].across && !spread_takes_double(spread, socket))
            cramp += 1 << wanted >> 3;
    }
    return cramp;
}

static bool spread_name_end(struct spread *spread, uint8_t end)
{
    struct socket socket = spread->tree.ends[end];
    struct placements list;
    placement_list(&spread->placements[socket.node], socket, spread_name_shape(spread), &list);
    for (int i = 0; i < list.count; i++) {
        struct footprint footprint = {placement_bounds(&list.each[i]), spread->footprints[socket.node]};
        if (occupancy_has_room(&spread->occupancy, footprint)) {
            occupancy_push(&spread->occupancy, footprint);
            spread->names[end] = list.each[i];
            return true;
        }
    }
    return false;
}

bool spread_name_ends(struct spread *spread)
{
    int count = spread->occupancy.count;
    uint8_t end = 0;
    while (end < spread->tree.end_count && spread_name_end(spread, end))
        end++;
    occupancy_keep(&spread->occupancy, count);
    return end == spread->tree.end_count;
}

// A hub's side arms will turn towards the farther edge of the table.
static void spread_aim_fan(const struct spread *spread, struct placement *hub)
{
    struct bounds table = spread->occupancy.table;
    struct vector to_middle = vector_subtract(vector_scale(vector_add(table.least, table.most), 0.5), hub->centre);
    hub->fan = heading_turn(hub->heading, vector_dot(to_middle, placement_step(hub->heading)) > 0 ? 0 : 2);
}

// Lays a node in place of the last one tried, if it fits there and so does every name.
static bool spread_try(struct spread *spread, uint8_t node, const struct placement *placement)
{
    struct footprint footprint = {placement_bounds(placement), spread->footprints[spread->tree.nodes[node].on.node]};
    occupancy_keep(&spread->occupancy, spread->footprints[node]);
    if (!occupancy_has_room(&spread->occupancy, footprint))
        return false;
    occupancy_push(&spread->occupancy, footprint);
    spread->placements[node] = *placement;
    if (node == spread->tree.hub)
        spread_aim_fan(spread, &spread->placements[node]);
    return spread_name_ends(spread);
}

bool spread_extend(struct spread *spread)
{
    uint8_t index = (uint8_t)(spread->tree.count - 1);
    const struct node *node = &spread->tree.nodes[index];
    struct placements list;
    placement_list(&spread->placements[node->on.node], node->on, placement_shape_of(node), &list);
    spread->footprints[index] = spread->occupancy.count;
    int best = -1, least = INT16_MAX;
    for (int i = 0; i < list.count && least > KINK; i++) {
        if (!spread_try(spread, index, &list.each[i]))
            continue;
        int kink = best < 0 ? 0 : KINK, cost = kink + spread_cramp(spread, least - kink);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best >= 0 && spread_try(spread, index, &list.each[best]);
}

void spread_picture(const struct spread *spread, struct picture *picture)
{
    const struct tree *tree = &spread->tree;
    uint8_t pieces[MAX_BONES] = {0};
    *picture = (struct picture){.form = PICTURE_BRANCHES, .pips = scale_has_pips(spread->scale), .gap = 2};
    for (uint8_t i = 0; i < tree->count; i++)
        if (!tree->nodes[i].hidden)
            pieces[i] = picture->count++;
    for (uint8_t i = 0; i < tree->count; i++) {
        const struct node *node = &tree->nodes[i];
        if (node->hidden)
            continue;
        struct laid *laid = &picture->pieces[pieces[i]];
        *laid = scale_lay(spread->scale, placement_box(&spread->placements[i]).pose, node->bone, node->near);
        laid->folded = node->folded;
        laid->joined = i == tree->root ? NO_PIECE : pieces[node->on.node];
        picture->folded += node->folded;
    }
    picture->end_count = tree->end_count;
    for (uint8_t end = 0; end < tree->end_count; end++) {
        picture->ends[end] = scale_snap(spread->scale, placement_bounds(&spread->names[end]));
        picture->tips[end] = pieces[tree->ends[end].node];
    }
}
