// Works through the round play by play. A bone is added without moving the others if that can be done. Otherwise the
// game's family lays the table out anew.
#include "layout/layout.h"

#include "base/memory.h"
#include "layout/balance.h"
#include "layout/end_list.h"
#include "layout/layout_family.h"
#include "layout/train_rows.h"
#include "layout/train_sides.h"
#include "layout/trick_layout.h"

#include <stdlib.h>
#include <string.h>

// As shares of the table.
#define MOST_OFFSET 0.25
#define LAST_OFFSET 0.085

static const struct layout_family *layout_family(const struct position *position)
{
    static const struct layout_family *const families[] = {
#define FAMILY(constant, name) [FAMILY_##constant] = &name##_layout,
#include "rules/families.def"
#undef FAMILY
    };
    return families[position->rules.family];
}

struct layout *layout_new(void)
{
    return memory_allocate(1, sizeof(struct layout));
}

void layout_free(struct layout *layout)
{
    free(layout);
}

uint8_t layout_existing_ends(const struct position *position)
{
    return position->end_count;
}

uint8_t layout_named_ends(const struct position *position)
{
    return layout_family(position)->named_ends(position);
}

static void layout_open_tree(const struct position *opening, struct tree *tree)
{
    // An engine that is still to come has its place kept.
    *tree = (struct tree){.hub = NO_PIECE};
    if (opening->round > 0)
        layout_family(opening)->open_tree(tree, opening);
}

static void layout_add_to_tree(struct tree *tree, struct move move, const struct position *after)
{
    if (move.end == NO_END && rules_have_engine(&after->rules))
        layout_open_tree(after, tree);
    else if (layout_family(after)->add_play != NULL)
        layout_family(after)->add_play(tree, move, after);
}

void layout_tree(const struct history *history, struct tree *tree)
{
    struct position position = history->opening;
    layout_open_tree(&position, tree);
    for (const struct turn *turn = history->turns; turn < history->turns + history->count; turn++) {
        position_apply(&position, turn->move);
        if (turn->move.kind == MOVE_PLAY)
            layout_add_to_tree(tree, turn->move, &position);
    }
}

static void layout_plan(struct layout *layout)
{
    layout->form = layout_family(&layout->opening)->plan(layout);
}

static void layout_begin(struct layout *layout, const struct position *opening, struct layout_size size)
{
    layout->size = size;
    layout->opening = layout->position = *opening;
    layout->turns = 0;
    layout->longest = layout->relaid = 0;
    layout->form = PICTURE_WINDING;
    layout->foot_rows = (struct foot_rows){0};
    layout->winding.scale = scale_next(NULL, opening->rules.set, size.digits);
    layout_open_tree(opening, &layout->tree);
    if (layout->tree.count > 0 || (opening->round > 0 && layout_family(opening)->add_play == NULL))
        layout_plan(layout);
}

// Whether everybody can see that no more bones will be laid.
static bool layout_is_finished(const struct position *position)
{
    struct position drawn_out = *position;
    drawn_out.boneyard = 0;
    return position->phase != PHASE_PLAYING ||
           position_is_blocked(&drawn_out, set_without(rules_bones(&position->rules), position->played));
}

// Bones that have grown to one side are slid back to the middle. That is seldom worth moving them for, until they are
// all down. Returns whether they moved.
static bool layout_centre(struct layout *layout)
{
    struct winding *winding = &layout->winding;
    if (balance_offset(winding) <= (layout_is_finished(&layout->position) ? LAST_OFFSET : MOST_OFFSET))
        return false;
    struct winding slid = *winding;
    struct bounds bones = balance_bounds(&winding->occupancy);
    if (!balance_centre(&slid, bones) || balance_offset(&slid) >= balance_offset(winding))
        return false;
    *winding = slid;
    return true;
}

// This form's picture is kept up to date play by play, to tell whether any bone has moved.
static bool layout_extend_foot_rows(struct layout *layout)
{
    struct picture before = layout->picture;
    return foot_rows_picture(&layout->foot_rows, &layout->tree, layout->size, &layout->picture) &&
           picture_stays_in(&before, &layout->picture);
}

enum addition { ADDITION_STAYS, ADDITION_SLID, ADDITION_FAILED }; // what becomes of the bones already laid

// After a failure, the table is still to be laid out anew.
static enum addition layout_add(struct layout *layout, struct move move)
{
    const struct layout_family *family = layout_family(&layout->opening);
    position_apply(&layout->position, move);
    if (move.kind != MOVE_PLAY)
        return ADDITION_STAYS;
    layout_add_to_tree(&layout->tree, move, &layout->position);
    if (layout->tree.count == 1) {
        layout_plan(layout);
        return ADDITION_STAYS;
    }
    if (layout->form == PICTURE_FOOT_ROWS)
        return layout_extend_foot_rows(layout) ? ADDITION_STAYS : ADDITION_FAILED;
    if (layout->form != PICTURE_WINDING)
        return ADDITION_STAYS;
    family->add_play(&layout->winding.tree, move, &layout->position);
    if (!winding_extend(&layout->winding))
        return ADDITION_FAILED;
    return layout_centre(layout) ? ADDITION_SLID : ADDITION_STAYS;
}

static bool layout_is_start_of(const struct layout *layout, const struct history *history, struct layout_size size)
{
    const struct position *known = &layout->opening, *opening = &history->opening;
    bool same = size.cols == layout->size.cols && size.rows == layout->size.rows &&
                size.digits == layout->size.digits && size.nearest_seat == layout->size.nearest_seat &&
                size.anticlockwise == layout->size.anticlockwise && known->round == opening->round &&
                known->leader == opening->leader && known->rules.game == opening->rules.game &&
                known->rules.players == opening->rules.players && layout->turns <= history->count &&
                memcmp(known->scores, opening->scores, sizeof known->scores) == 0;
    for (enum rule rule = 0; same && rule < RULE_COUNT; rule++)
        same = rules_value(&known->rules, rule) == rules_value(&opening->rules, rule);
    for (uint16_t turn = 0; same && turn < layout->turns; turn++)
        same = move_equals(layout->moves[turn], history->turns[turn].move);
    return same;
}

static bool layout_is_empty(const struct layout *layout)
{
    return layout->tree.count == 0 && layout->form != PICTURE_TRICK;
}

static void layout_draw(const struct layout *layout, struct picture *picture)
{
    switch (layout->form) {
    case PICTURE_WINDING:
        winding_picture(&layout->winding, picture);
        break;
    case PICTURE_FOOT_ROWS:
        foot_rows_picture(&layout->foot_rows, &layout->tree, layout->size, picture);
        break;
    case PICTURE_TRAIN_ROWS:
    case PICTURE_TRAIN_SIDES:
        train_rows_picture(&layout->tree, layout->opening.rules.set, layout->size, picture);
        train_sides_picture(&layout->tree, layout->opening.rules.set, layout->size, picture->folded, picture);
        break;
    case PICTURE_TRICK:
        trick_picture(&layout->position, layout->size, picture);
        break;
    case PICTURE_END_LIST:
        end_list_picture(&layout->tree, layout_named_ends(&layout->position), layout->size, picture);
        break;
    }
    picture->relaid = layout->relaid;
}

const struct picture *layout_picture(struct layout *layout, const struct history *history, struct layout_size size)
{
    static const struct picture empty;

    if (!layout_is_start_of(layout, history, size))
        layout_begin(layout, &history->opening, size);
    for (; layout->turns < history->count; layout->turns++) {
        layout->moves[layout->turns] = history->turns[layout->turns].move;
        enum addition addition = layout_add(layout, layout->moves[layout->turns]);
        if (addition == ADDITION_FAILED)
            layout_plan(layout);
        if (addition == ADDITION_FAILED && layout->form == PICTURE_WINDING)
            layout_centre(layout);
        layout->relaid += addition != ADDITION_STAYS;
    }
    if (layout_is_empty(layout))
        return &empty;
    layout_draw(layout, &layout->picture);
    return &layout->picture;
}

bool layout_preview(const struct layout *layout, struct move move, struct picture *picture)
{
    if (layout->form == PICTURE_END_LIST)
        return false;
    struct layout *after = layout_new();
    *after = *layout;
    bool stays = layout_add(after, move) == ADDITION_STAYS && after->form != PICTURE_END_LIST;
    if (stays)
        layout_draw(after, picture);
    layout_free(after);
    return stays && (layout_is_empty(layout) || picture_stays_in(&layout->picture, picture));
}
