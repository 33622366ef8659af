// A new bone takes the best-looking place that leaves every end room to grow. That room is found by laying imaginary
// bones from each end, so the line turns before it runs into a dead end.
#include "layout/winding.h"

#include "layout/balance.h"

#include <sys/param.h>

enum {
    LOOK_AHEAD = 6,        // imaginary bones from each end of a line
    RADIAL_LOOK_AHEAD = 2, // and from each of the many ends of radial arms
    PROBE_EFFORT = 40,     // places tried from one end
    KINK = 7,              // the crowding that is put up with to keep a line straight
};

// How many bones, up to `wanted`, could follow one another from a socket.
static int winding_probe(struct occupancy *occupancy, const struct placement *from, struct socket socket, int on,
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
        int further = winding_probe(occupancy, &list.each[i], (struct socket){0}, count, wanted - 1, effort);
        best = MAX(best, 1 + further);
        occupancy_keep(occupancy, count);
    }
    return best;
}

static bool winding_takes_double(const struct winding *winding, struct socket socket)
{
    struct placements list;
    placement_list(&winding->placements[socket.node], socket, SHAPE_ACROSS, &list);
    for (int i = 0; i < list.count; i++)
        if (occupancy_has_room(&winding->occupancy,
                               (struct footprint){placement_bounds(&list.each[i]), winding->footprints[socket.node]}))
            return true;
    return false;
}

// 0 if every end has room. An end that is nearly shut in counts for much more than one that is a little short.
static int winding_crowding(struct winding *winding, int limit)
{
    const struct tree *tree = &winding->tree;
    int crowding = 0, wanted = winding->placements[tree->root].radial ? RADIAL_LOOK_AHEAD : LOOK_AHEAD;
    for (uint8_t end = 0; end < tree->end_count && crowding < limit; end++) {
        struct socket socket = tree->ends[end];
        int effort = PROBE_EFFORT;
        int room = winding_probe(&winding->occupancy, &winding->placements[socket.node], socket,
                                 winding->footprints[socket.node], wanted, &effort);
        crowding += (1 << (wanted - room)) - 1;
        if (!tree->nodes[socket.node].across && !winding_takes_double(winding, socket))
            crowding += 1 << wanted >> 3;
    }
    return crowding;
}

static bool winding_name_end(struct winding *winding, uint8_t end)
{
    struct socket socket = winding->tree.ends[end];
    struct placements list;
    placement_list(&winding->placements[socket.node], socket, winding_name_shape(winding), &list);
    for (int i = 0; i < list.count; i++) {
        struct footprint footprint = {placement_bounds(&list.each[i]), winding->footprints[socket.node]};
        if (occupancy_has_room(&winding->occupancy, footprint)) {
            occupancy_push(&winding->occupancy, footprint);
            winding->names[end] = list.each[i];
            return true;
        }
    }
    return false;
}

bool winding_name_ends(struct winding *winding)
{
    int count = winding->occupancy.count;
    uint8_t end = 0;
    while (end < winding->tree.end_count && winding_name_end(winding, end))
        end++;
    occupancy_keep(&winding->occupancy, count);
    return end == winding->tree.end_count;
}

// A hub's side arms will turn towards the farther edge of the table.
static void winding_aim_fan(const struct winding *winding, struct placement *hub)
{
    struct bounds table = winding->occupancy.table;
    struct vector to_middle = vector_subtract(vector_scale(vector_add(table.least, table.most), 0.5), hub->centre);
    hub->fan = heading_turn(hub->heading, vector_dot(to_middle, placement_step(hub->heading)) > 0 ? 0 : 2);
}

// Lays a node in place of the last one tried, if it fits there and so does every name.
static bool winding_try(struct winding *winding, uint8_t node, const struct placement *placement)
{
    struct footprint footprint = {placement_bounds(placement), winding->footprints[winding->tree.nodes[node].on.node]};
    occupancy_keep(&winding->occupancy, winding->footprints[node]);
    if (!occupancy_has_room(&winding->occupancy, footprint))
        return false;
    occupancy_push(&winding->occupancy, footprint);
    winding->placements[node] = *placement;
    if (node == winding->tree.hub)
        winding_aim_fan(winding, &winding->placements[node]);
    return !balance_is_pinwheel(winding) && winding_name_ends(winding);
}

bool winding_extend(struct winding *winding)
{
    uint8_t index = (uint8_t)(winding->tree.count - 1);
    const struct node *node = &winding->tree.nodes[index];
    struct placements list;
    placement_list(&winding->placements[node->on.node], node->on, placement_shape_of(node), &list);
    winding->footprints[index] = winding->occupancy.count;
    int best = -1, least = INT16_MAX;
    for (int i = 0; i < list.count && least > KINK; i++) {
        if (!winding_try(winding, index, &list.each[i]))
            continue;
        int kink = best < 0 ? 0 : KINK, cost = kink + winding_crowding(winding, least - kink);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best >= 0 && winding_try(winding, index, &list.each[best]);
}

void winding_picture(const struct winding *winding, struct picture *picture)
{
    const struct tree *tree = &winding->tree;
    uint8_t pieces[MAX_BONES] = {0};
    *picture = (struct picture){.form = PICTURE_WINDING, .pips = scale_has_pips(winding->scale), .gap = 2};
    for (uint8_t i = 0; i < tree->count; i++)
        if (!tree->nodes[i].hidden)
            pieces[i] = picture->count++;
    for (uint8_t i = 0; i < tree->count; i++) {
        const struct node *node = &tree->nodes[i];
        if (node->hidden)
            continue;
        struct piece *piece = &picture->pieces[pieces[i]];
        *piece = scale_lay(winding->scale, placement_box(&winding->placements[i]).pose, node->bone, node->near);
        piece->folded = node->folded;
        piece->joined = i == tree->root ? NO_PIECE : pieces[node->on.node];
        picture->folded += node->folded;
    }
    picture->end_count = tree->end_count;
    for (uint8_t end = 0; end < tree->end_count; end++) {
        picture->ends[end] = scale_snap(winding->scale, placement_bounds(&winding->names[end]));
        picture->tips[end] = pieces[tree->ends[end].node];
    }
}
