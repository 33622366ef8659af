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
static int spread_probe(struct ground *ground, const struct stance *from, struct socket socket, int on, int wanted,
                        int *effort)
{
    struct stances list;
    stance_list(from, socket, SHAPE_ALONG, &list);
    int best = 0, count = ground->count;
    for (int i = 0; i < list.count && best < wanted && (*effort)-- > 0; i++) {
        struct plot plot = {stance_bounds(&list.each[i]), on};
        if (!ground_has_room(ground, plot))
            continue;
        if (wanted == 1)
            return 1;
        ground_push(ground, plot);
        int further = spread_probe(ground, &list.each[i], (struct socket){0}, count, wanted - 1, effort);
        best = MAX(best, 1 + further);
        ground_keep(ground, count);
    }
    return best;
}

static bool spread_takes_double(const struct spread *spread, struct socket socket)
{
    struct stances list;
    stance_list(&spread->stances[socket.node], socket, SHAPE_ACROSS, &list);
    for (int i = 0; i < list.count; i++)
        if (ground_has_room(&spread->ground, (struct plot){stance_bounds(&list.each[i]), spread->plots[socket.node]}))
            return true;
    return false;
}

// 0 if every end has room. An end that is nearly shut in counts for much more than one that is a little short.
static int spread_cramp(struct spread *spread, int limit)
{
    const struct tree *tree = &spread->tree;
    int cramp = 0, wanted = spread->stances[tree->root].spreads ? FOOT_LOOK_AHEAD : LOOK_AHEAD;
    for (uint8_t end = 0; end < tree->end_count && cramp < limit; end++) {
        struct socket socket = tree->ends[end];
        int effort = PROBE_EFFORT;
        int room = spread_probe(&spread->ground, &spread->stances[socket.node], socket, spread->plots[socket.node],
                                wanted, &effort);
        cramp += (1 << (wanted - room)) - 1;
        if (!tree->nodes[socket.node].across && !spread_takes_double(spread, socket))
            cramp += 1 << wanted >> 3;
    }
    return cramp;
}

static bool spread_name_end(struct spread *spread, uint8_t end)
{
    struct socket socket = spread->tree.ends[end];
    struct stances list;
    stance_list(&spread->stances[socket.node], socket, spread_name_shape(spread), &list);
    for (int i = 0; i < list.count; i++) {
        struct plot plot = {stance_bounds(&list.each[i]), spread->plots[socket.node]};
        if (ground_has_room(&spread->ground, plot)) {
            ground_push(&spread->ground, plot);
            spread->names[end] = list.each[i];
            return true;
        }
    }
    return false;
}

bool spread_name_ends(struct spread *spread)
{
    int count = spread->ground.count;
    uint8_t end = 0;
    while (end < spread->tree.end_count && spread_name_end(spread, end))
        end++;
    ground_keep(&spread->ground, count);
    return end == spread->tree.end_count;
}

// A hub's side arms will turn towards the farther edge of the table.
static void spread_aim_fan(const struct spread *spread, struct stance *hub)
{
    struct bounds table = spread->ground.table;
    struct vector to_middle = vector_subtract(vector_scale(vector_add(table.least, table.most), 0.5), hub->centre);
    hub->fan = heading_turn(hub->heading, vector_dot(to_middle, stance_step(hub->heading)) > 0 ? 0 : 2);
}

// Lays a node in place of the last one tried, if it fits there and so does every name.
static bool spread_try(struct spread *spread, uint8_t node, const struct stance *stance)
{
    struct plot plot = {stance_bounds(stance), spread->plots[spread->tree.nodes[node].on.node]};
    ground_keep(&spread->ground, spread->plots[node]);
    if (!ground_has_room(&spread->ground, plot))
        return false;
    ground_push(&spread->ground, plot);
    spread->stances[node] = *stance;
    if (node == spread->tree.hub)
        spread_aim_fan(spread, &spread->stances[node]);
    return spread_name_ends(spread);
}

bool spread_extend(struct spread *spread)
{
    uint8_t index = (uint8_t)(spread->tree.count - 1);
    const struct node *node = &spread->tree.nodes[index];
    struct stances list;
    stance_list(&spread->stances[node->on.node], node->on, stance_shape_of(node), &list);
    spread->plots[index] = spread->ground.count;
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
        *laid = scale_lay(spread->scale, stance_box(&spread->stances[i]).pose, node->bone, node->near);
        laid->folded = node->folded;
        laid->joined = i == tree->root ? NO_PIECE : pieces[node->on.node];
        picture->folded += node->folded;
    }
    picture->end_count = tree->end_count;
    for (uint8_t end = 0; end < tree->end_count; end++) {
        picture->ends[end] = scale_snap(spread->scale, stance_bounds(&spread->names[end]));
        picture->tips[end] = pieces[tree->ends[end].node];
    }
}
