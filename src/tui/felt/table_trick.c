// What goes round a trick: the bid and trumps, what each side has taken, the count still out, and the last trick.
// Before the first lead, the bids and the choice of one.
#include "base/translate.h"
#include "base/user_text.h"
#include "text/trick_words.h"
#include "tui/draw/face.h"
#include "tui/felt/board_family.h"
#include "tui/felt/label.h"
#include "tui/felt/table_pieces.h"

enum { LEAST_NAME_WIDTH = 5, LONG_HEADING_WIDTH = 18 };

static const struct style plain = {INK_TEXT, INK_FELT, EMPHASIS_NONE}, bold = {INK_TEXT, INK_FELT, EMPHASIS_BOLD},
                          muted = {INK_MUTED, INK_FELT, EMPHASIS_NONE}, accent = {INK_ACCENT, INK_FELT, EMPHASIS_BOLD},
                          warning = {INK_WARNING, INK_FELT, EMPHASIS_BOLD};

static struct rect trick_place(const struct drawing *drawing, uint8_t seat)
{
    return drawing_rect(drawing, drawing->picture->owners[seat]);
}

static uint8_t trick_nearest(const struct drawing *drawing)
{
    return drawing->scene->naming->you == NO_SEAT ? 0 : drawing->scene->naming->you;
}

// A row of a corner, beside the middle column of bones. A negative row counts from the bottom.
static struct rect trick_corner(const struct drawing *drawing, enum alignment side, int row)
{
    struct rect area = drawing->area, middle = trick_place(drawing, trick_nearest(drawing));
    int right = middle.col + middle.width + 1;
    row += row < 0 ? area.row + area.height : area.row;
    return side == ALIGN_LEFT ? (struct rect){area.col + 1, row, middle.col - area.col - 2, 1}
                              : (struct rect){right, row, area.col + area.width - right - 1, 1};
}

static void trick_say(const struct drawing *drawing, struct rect row, enum alignment alignment, struct style style,
                      const char *text)
{
    struct label label = {0};
    label_add(&label, text, style, 0);
    label_draw(drawing->canvas, row, alignment, label);
}

static void trick_draw_contract(const struct drawing *drawing)
{
    const struct position *position = drawing->scene->position;
    enum contract contract = position->bidding.contract;
    struct rect first = trick_corner(drawing, ALIGN_LEFT, 0), second = trick_corner(drawing, ALIGN_LEFT, 1);
    int name = first.width - text_width(trick_words_bid(drawing->scene->naming, position, 4).text) + 4;
    trick_say(drawing, first, ALIGN_LEFT, position->bidding.bid != 0 ? bold : muted,
              trick_words_bid(drawing->scene->naming, position, MAX(name, 4)).text);
    if (position->bidding.stage != TRICK_PLAYING)
        return;
    if (contract > CONTRACT_DOUBLES) {
        second.height = 2;
        canvas_paragraph(drawing->canvas, second, bold, say_capitalised(trick_words_contract(contract).text).text);
        return;
    }
    int col = canvas_text(drawing->canvas, second.col, second.row, bold, _("Trumps")) + 1;
    if (contract == CONTRACT_DOUBLES)
        canvas_text(drawing->canvas, col, second.row, accent, trick_words_contract(contract).text);
    else
        face_draw_half(drawing->canvas, (struct rect){col, second.row, 3, 1}, contract,
                       &(struct face){.ink = INK_IVORY});
}

// The two sides' points line up by their last digit.
static struct phrase trick_tally(const struct position *position, uint8_t side, bool brief)
{
    const struct trick_state *state = &position->bidding;
    bool is_short = position->rules.teams && !contract_is_nello(state->contract) && state->points[side] < 10 &&
                    state->points[side ^ 1] >= 10;
    return say(is_short ? " %s" : "%s", trick_words_tally(position, side, brief).text);
}

static int trick_tally_width(const struct position *position, bool brief)
{
    int width = 0;
    for (uint8_t side = 0; side < rules_sides(&position->rules); side++)
        width = MAX(width, text_width(trick_tally(position, side, brief).text));
    return width;
}

// The bidder's side comes first.
static void trick_draw_tallies(const struct drawing *drawing)
{
    const struct table_scene *scene = drawing->scene;
    const struct rules *rules = &scene->position->rules;
    struct rect corner = trick_corner(drawing, ALIGN_RIGHT, 0);
    uint8_t sides[3] = {0}, count = rules_sides(rules);
    bool brief = LEAST_NAME_WIDTH + 1 + trick_tally_width(scene->position, false) > corner.width;
    int name = 0, tally = trick_tally_width(scene->position, brief);
    for (uint8_t i = 0; i < count; i++) {
        sides[i] = (uint8_t)((rules_side_of(rules, scene->position->bidding.bidder) + i) % count);

        name = MAX(name, text_width(naming_short_side(scene->naming, rules, sides[i], 10).text));
    }
    name = MIN(name, corner.width - tally - 1);
    int col = corner.col + corner.width - name - 1 - tally;
    for (uint8_t i = 0; i < count; i++, corner.row++) {
        bool own = scene->naming->you != NO_SEAT && rules_side_of(rules, scene->naming->you) == sides[i];
        canvas_text(drawing->canvas, col, corner.row, own ? accent : plain,
                    naming_short_side(scene->naming, rules, sides[i], name).text);
        canvas_text(drawing->canvas, col + name + 1, corner.row, own ? accent : plain,
                    trick_tally(scene->position, sides[i], brief).text);
    }
}

// A heading, and under it a list that may take two rows.
static void trick_draw_note(const struct drawing *drawing, enum alignment side, const char *heading, struct phrase list)
{
    struct rect last = trick_corner(drawing, side, -1);
    char *rest = text_width(list.text) > last.width ? strchr(list.text + 2 * strlen("6-4"), ' ') : NULL;
    if (rest != NULL) {
        *rest = '\0';
        trick_say(drawing, last, side, bold, rest + 1);
        last.row--;
    }
    trick_say(drawing, last, side, bold, list.text);
    last.row--;
    trick_say(drawing, last, side, muted, heading);
}

static void trick_draw_notes(const struct drawing *drawing)
{
    const struct table_scene *scene = drawing->scene;
    const struct position *position = scene->position;
    struct phrase count = trick_words_count_out(position);
    int room = trick_corner(drawing, ALIGN_RIGHT, -1).width;
    if (count.text[0] != '\0' && position->bidding.bid < MARK_POINTS)
        trick_draw_note(drawing, ALIGN_LEFT, room >= LONG_HEADING_WIDTH ? _("Count still out") : _("Count out"), count);
    struct trick tricks[TRICK_COUNT];
    int last = trick_list(scene->history, tricks) - 1 - trick_is_whole(position);
    if (last < 0)
        return;
    const char *heading = room >= LONG_HEADING_WIDTH ? _("Last trick: %s") : _("Last: %s");
    trick_draw_note(
        drawing, ALIGN_RIGHT,
        say(heading, naming_short(scene->naming, tricks[last].best, room - text_width(heading) + 2).text).text,
        trick_words_bones(NULL, &position->rules, &tricks[last]));
}

// Under its bone, or over the nearest.
static void trick_draw_caption(const struct drawing *drawing, uint8_t seat, uint8_t bone)
{
    const struct position *position = drawing->scene->position;
    const struct trick *trick = &position->bidding.trick;
    struct rect place = trick_place(drawing, seat);
    struct label label = {0};
    bool is_down = set_has(position->played, bone);
    int count = position->bidding.bid < MARK_POINTS ? trick_count(&position->rules, bone) : 0;
    if (is_down && trick->leader == seat)
        label_add(&label, _("led"), muted, 2);
    if (is_down && trick->best == seat)
        label_add(&label, trick_is_whole(position) ? _("takes it") : _("winning"), accent, 0);
    if (count > 0)
        label_add(&label, say(label.count > 0 ? "+%d" : _("%d count"), count).text, warning, 1);
    int margin = drawing->scene->outlined, width = MAX(place.width + 1, 11);
    int row = seat == trick_nearest(drawing) ? place.row - 1 - margin : place.row + place.height + margin;
    label_draw(drawing->canvas, (struct rect){place.col + (place.width - width) / 2, row, width, 1}, ALIGN_CENTRE,
               label);
}

// Each seat's pass or bid lies where its bone will.
static void trick_draw_bids(const struct drawing *drawing)
{
    const struct table_scene *scene = drawing->scene;
    for (int i = 0; i < scene->history->count && i < scene->position->rules.players; i++) {
        struct turn turn = scene->history->turns[i];
        struct rect place = trick_place(drawing, turn.seat);
        bool stands = turn.move.kind == MOVE_BID && turn.seat == scene->position->bidding.bidder;
        if (scene->calls == NULL || turn.seat != trick_nearest(drawing))
            trick_say(drawing, (struct rect){place.col - 3, place.row + place.height / 2, place.width + 6, 1},
                      ALIGN_CENTRE, stands ? (struct style){INK_TEXT, INK_LIT, EMPHASIS_BOLD} : muted,
                      say(" %s ", trick_words_call(turn.move).text).text);
    }
}

static int trick_button_width(struct move move)
{
    return text_width(trick_words_button(move).text) + 2;
}

// The buttons from `first` on that fit in a row. Returns the index after them.
static int trick_draw_button_row(const struct drawing *drawing, struct canvas *canvas, int first, int row)
{
    const struct move_list *calls = drawing->scene->calls;
    int end = first, width = 0;
    for (; end < calls->count && (end == first || width + trick_button_width(calls->moves[end]) <= drawing->area.width);
         end++)
        width += trick_button_width(calls->moves[end]);
    for (int i = first, col = drawing->area.col + (drawing->area.width - width) / 2; canvas != NULL && i < end; i++) {
        bool chosen = drawing->scene->call != NULL && move_equals(*drawing->scene->call, calls->moves[i]);
        struct style style = {INK_TEXT, chosen ? INK_HIGHLIGHT : INK_PANEL, chosen ? EMPHASIS_BOLD : EMPHASIS_NONE};
        struct rect button = {col, row, trick_button_width(calls->moves[i]), 1};
        col =
            canvas_printf(canvas, col, row, style, chosen ? "▸%s " : " %s ", trick_words_button(calls->moves[i]).text);
        canvas_mark_spot(canvas, button, SPOT_CALL, i);
    }
    return end;
}

static void trick_draw_buttons(const struct drawing *drawing)
{
    const struct table_scene *scene = drawing->scene;
    int rows = 0;
    for (int i = 0; i < scene->calls->count; rows++)
        i = trick_draw_button_row(drawing, NULL, i, 0);
    struct rect place = trick_place(drawing, trick_nearest(drawing));
    int row = MIN(place.row + place.height / 2, drawing->area.row + drawing->area.height - rows);
    trick_say(drawing, (struct rect){drawing->area.col, row - 1, drawing->area.width, 1}, ALIGN_CENTRE, accent,
              scene->position->bidding.stage == TRICK_BIDDING ? _("Your bid") : _("Name trumps"));
    for (int i = 0; i < scene->calls->count; row++)
        i = trick_draw_button_row(drawing, drawing->canvas, i, row);
}

static void trick_draw_table(const struct drawing *drawing)
{
    const struct table_scene *scene = drawing->scene;
    const struct position *position = scene->position;
    if (scene->dealing || drawing->picture->form != PICTURE_TRICK)
        return;
    trick_draw_contract(drawing);
    if (position->bidding.stage != TRICK_PLAYING) {
        trick_draw_bids(drawing);
        if (scene->calls != NULL)
            trick_draw_buttons(drawing);
        return;
    }
    trick_draw_tallies(drawing);
    trick_draw_notes(drawing);
    FOR_EACH_BIT (seat, position->bidding.trick.seats)
        trick_draw_caption(drawing, seat, position->bidding.trick.bones[seat]);
    if (drawing->has_ghost)
        trick_draw_caption(drawing, position->turn, scene->preview->bone);
    if (scene->you != NO_SEAT)
        canvas_mark_spot(drawing->canvas, trick_place(drawing, scene->you), SPOT_END, NO_END);
}

const struct board_family trick_board = BOARD_FAMILY(false, false, trick_draw_table, NULL);
