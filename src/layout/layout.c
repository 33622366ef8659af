// Works through the round play by play. A bone is added without moving the others if that can be done. Otherwise the
// table is laid out anew: at the largest scale that leaves room for several more plays, then at the smallest scale with
// whatever room there is, then with its longest arms folded. Chickenfoot becomes a comb instead of folding, and at
// last a list of ends.
#include "layout/layout.h"

#include "base/memory.h"
#include "layout/foot_rows.h"
#include "layout/relayout.h"
#include "layout/rows.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

struct layout {
    struct layout_size size;
    struct position opening, position;
    uint16_t turns; // how many have been worked through
    struct move moves[MAX_TURNS];
    struct tree tree;
    struct winding winding;
    int longest; // the most pieces that a run may have, once folding has begun; otherwise 0
    struct foot_rows foot_rows;
    enum picture_form form; // of a line or of Chickenfoot
    int relaid;
    struct picture picture;
};

struct layout *layout_new(void)
{
    return memory_allocate(1, sizeof(struct layout));
}

void layout_free(struct layout *layout)
{
    free(layout);
}

uint8_t layout_named_ends(const struct position *position)
{
    bool awaited = position->rules.family == FAMILY_CHICKENFOOT && position->foot.owed > 0 &&
                   position->foot.end == position->end_count;
    return (uint8_t)(position->end_count + awaited);
}

uint8_t picture_find(const struct picture *picture, uint8_t bone)
{
    for (uint8_t i = 0; i < picture->count; i++)
        if (picture->pieces[i].bone == bone && picture->pieces[i].folded == 0)
            return i;
    return NO_PIECE;
}

bool picture_stays_in(const struct picture *earlier, const struct picture *later)
{
    bool same = earlier->count <= later->count;
    for (uint8_t i = 0; same && i < earlier->count; i++) {
        const struct piece *one = &earlier->pieces[i], *other = &later->pieces[i];
        same = one->bone == other->bone && one->first == other->first &&
               memcmp(&one->cells, &other->cells, sizeof one->cells) == 0;
    }
    return same;
}

static bool layout_plan_within(struct layout *layout, int headroom, int attempts)
{
    bool radial = layout->opening.rules.family == FAMILY_CHICKENFOOT;
    return relayout(&layout->winding, layout->size, headroom, attempts, radial);
}

// An attempt on a large table costs more, and so does a round that needs one, so it gets fewer.
static bool layout_plan(struct layout *layout, int headroom)
{
    int attempts = layout->tree.count <= bones_in_set(6) && layout->longest == 0 ? 24 : 8;
    if (layout->opening.rules.family == FAMILY_CHICKENFOOT && layout->opening.rules.set > 9)
        attempts = attempts * 2 / 3;
    return layout_plan_within(layout, headroom, attempts);
}

// The bones that a new layout should leave room for on every end, so that it lasts.
static int layout_headroom(const struct layout *layout)
{
    const struct rules *rules = &layout->opening.rules;
    int wanted = layout->tree.end_count > 2 ? 3 : 5;
    if (rules->family == FAMILY_CHICKENFOOT)
        wanted = layout->tree.end_count > 8 ? 1 : 2;
    return MIN(wanted, bones_in_set(rules->set) - layout->tree.count);
}

// Bones only ever get smaller in a round.
static bool layout_plan_whole(struct layout *layout)
{
    struct winding *winding = &layout->winding;
    uint8_t set = layout->opening.rules.set;
    int headroom = layout_headroom(layout);
    winding->tree = layout->tree;
    tree_centre(&winding->tree);
    for (;;) {
        const struct scale *smaller = scale_next(winding->scale, set, layout->size.digits);
        if (layout_plan(layout, headroom))
            return true;
        if (smaller == NULL)
            break;
        // A round opens with pips if they fit at all.
        if (layout->tree.count == 1 && scale_has_pips(winding->scale) && !scale_has_pips(smaller) &&
            winding->tree.hub == NO_PIECE && layout_plan(layout, 2))
            return true;
        winding->scale = smaller;
    }
    return (headroom > 1 && layout_plan(layout, headroom / 2)) || (headroom > 0 && layout_plan(layout, 0));
}

static bool layout_plan_folded(struct layout *layout)
{
    struct tree *tree = &layout->winding.tree;
    int headroom = layout_headroom(layout), tried = layout->tree.count;
    for (int longest = layout->longest > 0 ? layout->longest + 1 : layout->tree.count; longest >= 2; longest--) {
        *tree = layout->tree;
        tree_centre(tree);
        int pieces = tree_fold(tree, longest);
        if (longest > 2 && pieces > tried - MAX(tried / 6, 1))
            continue;
        tried = pieces;
        layout->longest = longest;
        if (layout_plan(layout, headroom))
            return true;
    }
    if (headroom > 1 && layout_plan(layout, 1))
        return true;
    return layout_plan_within(layout, 0, 2000); // a line must be drawn
}

// The forms only ever follow one another in this order.
static void layout_anew(struct layout *layout)
{
    const struct rules *rules = &layout->opening.rules;
    if (layout->form == PICTURE_WINDING && layout->longest == 0 && layout_plan_whole(layout))
        return;
    if (rules->family == FAMILY_LINE)
        layout->form = layout_plan_folded(layout) ? PICTURE_WINDING : PICTURE_END_LIST;
    else if (foot_rows_plan(&layout->foot_rows, &layout->tree, rules->set, layout->size) &&
             foot_rows_picture(&layout->foot_rows, &layout->tree, layout->size, &layout->picture))
        layout->form = PICTURE_FOOT_ROWS;
    else
        layout->form = PICTURE_END_LIST;
}

// A comb's picture is kept up to date play by play, to tell whether any bone has moved.
static bool layout_extend_foot_rows(struct layout *layout)
{
    struct picture before = layout->picture;
    return foot_rows_picture(&layout->foot_rows, &layout->tree, layout->size, &layout->picture) &&
           picture_stays_in(&before, &layout->picture);
}

static void layout_begin(struct layout *layout, const struct position *opening, struct layout_size size)
{
    layout->size = size;
    layout->opening = layout->position = *opening;
    layout->turns = 0;
    layout->longest = layout->relaid = 0;
    layout->form = PICTURE_WINDING;
    layout->foot_rows = (struct foot_rows){0};
    tree_begin(&layout->tree, opening);
    layout->winding.tree = layout->tree;
    layout->winding.scale = scale_next(NULL, opening->rules.set, size.digits);
    if (opening->rules.family == FAMILY_CHICKENFOOT && layout->tree.count > 0)
        layout_anew(layout);
}

// Returns whether the bones already laid stay where they are. If not, the table is still to be laid out anew.
static bool layout_add(struct layout *layout, struct move move)
{
    position_apply(&layout->position, move);
    if (move.kind != MOVE_PLAY)
        return true;
    tree_add(&layout->tree, move, &layout->position);
    if (layout->opening.rules.family == FAMILY_TRAIN || layout->form == PICTURE_END_LIST)
        return true;
    if (layout->form == PICTURE_FOOT_ROWS)
        return layout_extend_foot_rows(layout);
    if (layout->tree.count == 1) {
        layout_anew(layout);
        return true;
    }
    tree_add(&layout->winding.tree, move, &layout->position);
    return winding_extend(&layout->winding);
}

static bool layout_is_start_of(const struct layout *layout, const struct history *history, struct layout_size size)
{
    const struct position *known = &layout->opening, *opening = &history->opening;
    bool same = size.cols == layout->size.cols && size.rows == layout->size.rows &&
                size.digits == layout->size.digits && known->round == opening->round &&
                known->leader == opening->leader && known->rules.game == opening->rules.game &&
                known->rules.players == opening->rules.players && layout->turns <= history->count &&
                memcmp(known->scores, opening->scores, sizeof known->scores) == 0;
    for (enum rule rule = 0; same && rule < RULE_COUNT; rule++)
        same = rules_value(&known->rules, rule) == rules_value(&opening->rules, rule);
    for (uint16_t turn = 0; same && turn < layout->turns; turn++)
        same = move_equals(layout->moves[turn], history->turns[turn].move);
    return same;
}

static void layout_draw(const struct layout *layout, struct picture *picture)
{
    if (layout->tree.count == 0)
        *picture = (struct picture){.form = PICTURE_WINDING};
    else if (layout->opening.rules.family == FAMILY_TRAIN)
        rows_of_trains(&layout->tree, layout->opening.rules.set, layout->size, NULL, picture);
    else if (layout->form == PICTURE_FOOT_ROWS)
        foot_rows_picture(&layout->foot_rows, &layout->tree, layout->size, picture);
    else if (layout->form == PICTURE_END_LIST)
        rows_of_ends(&layout->tree, &layout->position, layout->size, picture);
    else
        winding_picture(&layout->winding, picture);
    picture->relaid = layout->relaid;
}

const struct picture *layout_picture(struct layout *layout, const struct history *history, struct layout_size size)
{
    if (!layout_is_start_of(layout, history, size))
        layout_begin(layout, &history->opening, size);
    for (; layout->turns < history->count; layout->turns++) {
        layout->moves[layout->turns] = history->turns[layout->turns].move;
        if (!layout_add(layout, layout->moves[layout->turns])) {
            layout_anew(layout);
            layout->relaid++;
        }
    }
    layout_draw(layout, &layout->picture);
    return &layout->picture;
}

bool layout_preview(const struct layout *layout, struct move move, struct picture *picture)
{
    if (layout->form == PICTURE_END_LIST)
        return false;
    if (layout->opening.rules.family == FAMILY_TRAIN) {
        rows_of_trains(&layout->tree, layout->opening.rules.set, layout->size, &move, picture);
        return true;
    }
    struct layout *after = layout_new();
    *after = *layout;
    bool stays = layout_add(after, move) && after->form != PICTURE_END_LIST;
    if (stays)
        layout_draw(after, picture);
    layout_free(after);
    return stays;
}
