// What goes with the trains: the station, each train's owner, and the sign that says what it needs.
#include "base/translate.h"
#include "tui/felt/board_family.h"
#include "tui/felt/seat_label.h"

#include <string.h>

enum { LOCOMOTIVE_WIDTH = 4, WORDY_SIGN = 9, LONGEST_NAME = 16, GHOST_WIDTH = 7 };

static bool trains_is_open(const struct position *position, uint8_t end)
{
    return position->phase == PHASE_PLAYING && (position->train.marked >> end & 1) != 0;
}

// Doubles bind nobody until the opening is over.
static bool trains_needs_cover(const struct position *position, uint8_t end)
{
    return position->phase == PHASE_PLAYING && position->train.opening_left == 0 &&
           memchr(position->train.bare, end, position->train.bare_count) != NULL;
}

// Whether you could play there if it were your turn. A watcher is told of the seat to play.
static bool trains_may_play(const struct table_scene *scene, uint8_t end)
{
    struct position position = *scene->position;
    if (scene->you != NO_SEAT && scene->you != position.turn) {
        position.turn = scene->you;
        position.train.free_play = false;
    }
    return position.phase == PHASE_PLAYING && (position_open_ends(&position) >> end & 1) != 0;
}

static void trains_draw_station(const struct drawing *drawing)
{
    struct canvas *canvas = drawing->canvas;
    struct rect station = drawing_rect(drawing, drawing->picture->station);
    struct style style = {INK_MUTED, canvas->colour ? INK_WOOD : INK_FELT, EMPHASIS_NONE};
    if (canvas->colour)
        canvas_fill(canvas, station, INK_WOOD);
    for (int row = station.row; !canvas->colour && row < station.row + station.height; row++) {
        canvas_put(canvas, station.col, row, U'║', style);
        canvas_put(canvas, station.col + station.width - 1, row, U'║', style);
    }
    int margin = station.width - text_width(_("engine"));
    if (margin >= 2)
        canvas_text(canvas, station.col + margin / 2, drawing->area.row + drawing->picture->pieces[0].cells.row - 2,
                    style, _("engine"));
}

static struct label trains_name(const struct drawing *drawing, uint8_t end, int width, bool plate)
{
    const struct rules *rules = &drawing->scene->position->rules;
    struct phrase key = say("%s ", end_name(rules, end).text);
    struct label label = {0};
    if (end < rules->players)
        seat_label_name(&label, drawing->scene, end, key.text, MIN(width, LONGEST_NAME + 4), plate);
    else
        label_add(&label, say(plate ? " %s%s " : " %s%s", key.text, plate ? _("Mexican train") : _("Mexican")).text,
                  (struct style){INK_TEXT, plate ? INK_PANEL : INK_FELT, EMPHASIS_BOLD}, FACT_NEEDED);
    return label;
}

// What there is to say of an owner besides the name, the level and the bones.
static void trains_add_details(struct label *label, const struct table_scene *scene, uint8_t seat, int width)
{
    seat_label_remarks(label, scene, seat);
    if (trains_is_open(scene->position, seat))
        label_add(label, _("open"), drawing_style(INK_WARNING, EMPHASIS_BOLD), FACT_OPEN);
    seat_label_score(label, scene, seat);
    seat_label_deed(label, scene, seat, width - label_width(label) - 1);
}

// Beside the station, on whichever side the train is.
static void trains_draw_owner_above(const struct drawing *drawing, uint8_t end, struct rect place)
{
    const struct table_scene *scene = drawing->scene;
    struct label label = trains_name(drawing, end, place.width / 2, true);
    if (end < scene->position->rules.players) {
        seat_label_level(&label, scene, end);
        seat_label_bones(&label, scene, end, place.width / 6);
        trains_add_details(&label, scene, end, place.width);
    }
    bool is_left = place.col < drawing->area.col + drawing->picture->station.col;
    label_draw(drawing->canvas, place, is_left ? ALIGN_RIGHT : ALIGN_LEFT, label);
}

// The bones line up by the station, and the details go under the name if there is a row for them.
static void trains_draw_owner_beside(const struct drawing *drawing, uint8_t end, struct rect place)
{
    enum { INDENT = 3 };
    const struct table_scene *scene = drawing->scene;
    bool is_seat = end < scene->position->rules.players;
    bool has_row = place.height > 1;
    struct label right = {0}, below = {0};
    place.width -= place.width > LONGEST_NAME;
    if (is_seat) {
        seat_label_bones(&right, scene, end, 0);
        if (!has_row)
            seat_label_remarks(&right, scene, end);
        if (right.count > 1)
            label_drop(&right);
    }
    bool is_word = is_seat && !has_row && (scene->away >> end & 1) != 0;
    int room = place.width - label_width(&right) - (is_word || place.width >= LONGEST_NAME);
    struct label left = trains_name(drawing, end, room, false);
    if (is_seat) {
        seat_label_level(&left, scene, end);
        if (has_row)
            trains_add_details(&below, scene, end, place.width - INDENT);
        else
            seat_label_score(&left, scene, end);
    }
    label_draw(drawing->canvas, (struct rect){place.col, place.row, room, 1}, ALIGN_LEFT, left);
    label_draw(drawing->canvas, place, ALIGN_RIGHT, right);
    label_draw(drawing->canvas, (struct rect){place.col + INDENT, place.row + 1, place.width - INDENT, 1}, ALIGN_LEFT,
               below);
}

// It stands next to the sign if there is room, and otherwise takes part of it if it may. Returns what is left.
static struct rect trains_draw_locomotive(const struct drawing *drawing, struct rect sign, bool leftwards,
                                          bool may_share)
{
    bool before = leftwards || drawing->picture->form == PICTURE_TRAIN_ROWS;
    struct rect place = {before ? sign.col - LOCOMOTIVE_WIDTH - 1 : sign.col + sign.width + 1, sign.row,
                         LOCOMOTIVE_WIDTH, 1};
    if (place.col < 0 || place.col + place.width > drawing->area.width ||
        !picture_is_clear(drawing->picture, place, 0) || rect_meets(drawing_rect(drawing, place), drawing->boneyard)) {
        place.width = may_share ? MIN(LOCOMOTIVE_WIDTH, sign.width / 2) : 0;
        sign.width -= place.width;
        place.col = before ? sign.col : sign.col + sign.width;
        sign.col += before ? place.width : 0;
    }
    // From its cab to its nose.
    const uint32_t *shape = drawing->canvas->unicode ? U"▇▄▆▃" : U"H=n_";
    place = drawing_rect(drawing, place);
    for (int i = 0; i < place.width; i++)
        canvas_put(drawing->canvas, place.col + (leftwards ? place.width - 1 - i : i), place.row, shape[i],
                   drawing_style(INK_WARNING, EMPHASIS_NONE));
    return sign;
}

// A tick says, without colour too, that you may play there.
static void trains_draw_sign(const struct drawing *drawing, uint8_t end, struct rect place, bool leftwards)
{
    const struct position *position = drawing->scene->position;
    bool may = trains_may_play(drawing->scene, end), covers = trains_needs_cover(position, end);
    struct style style = {may ? INK_TEXT : INK_MUTED, may ? INK_LIT : INK_FELT, may ? EMPHASIS_BOLD : EMPHASIS_NONE};
    struct phrase text = say("%u", position->shows[end]);
    if (place.width >= WORDY_SIGN)
        text = say(covers ? _("cover %s") : _("needs %s"), text.text);
    if (drawing_previews(drawing, end) || covers)
        style = (struct style){INK_TEXT, INK_HIGHLIGHT, EMPHASIS_BOLD};
    else if (drawing->scene->choices >> end & 1)
        style.foreground = INK_ACCENT;
    if (drawing_previews(drawing, end))
        text = say(place.width >= WORDY_SIGN ? _("goes here") : _("here"));
    text = say("%s%s ", may && !drawing_previews(drawing, end) ? "✓" : " ", text.text);
    int width = MIN(text_width(text.text), place.width);
    struct rect clip = canvas_clip(drawing->canvas, place);
    canvas_text(drawing->canvas, leftwards ? place.col + place.width - width : place.col, place.row, style, text.text);
    drawing->canvas->clip = clip;
}

// A play that would move other bones is shown on the sign, so that browsing moves nothing.
static void trains_draw_stray_preview(const struct drawing *drawing, struct rect sign, bool leftwards)
{
    int width = sign.width <= GHOST_WIDTH ? GHOST_WIDTH - 2 : GHOST_WIDTH, rest = sign.width - width;
    canvas_fill(drawing->canvas, sign, INK_HIGHLIGHT);
    canvas_put(drawing->canvas, sign.col + (leftwards ? 0 : width) + rest / 2, sign.row, leftwards ? U'▶' : U'◀',
               (struct style){INK_TEXT, INK_HIGHLIGHT, EMPHASIS_BOLD});
    canvas_mark_spot(drawing->canvas, sign, SPOT_END, drawing->scene->preview->end);
    drawing_draw_small_ghost(drawing, (struct rect){sign.col + (leftwards ? rest : 0), sign.row, width, 1}, leftwards);
}

static void trains_draw_end(const struct drawing *drawing, uint8_t end)
{
    const struct picture *picture = drawing->picture;
    struct rect sign = picture->ends[end];
    bool leftwards = sign.col < picture->pieces[picture->tips[end]].cells.col;
    canvas_mark_spot(drawing->canvas, drawing_rect(drawing, sign), SPOT_END, end);
    for (uint8_t at = picture->tips[end]; at > 0; at = picture->pieces[at].joined)
        canvas_mark_spot(drawing->canvas, drawing_rect(drawing, picture->pieces[at].cells), SPOT_END, end);
    if (trains_is_open(drawing->scene->position, end))
        sign = trains_draw_locomotive(drawing, sign, leftwards, !drawing_previews(drawing, end));
    if (drawing_previews(drawing, end) && !drawing->has_ghost) {
        trains_draw_stray_preview(drawing, drawing_rect(drawing, sign), leftwards);
        return;
    }

    trains_draw_sign(drawing, end, drawing_rect(drawing, sign), leftwards);
}

static void train_draw_table(const struct drawing *drawing)
{
    const struct picture *picture = drawing->picture;
    trains_draw_station(drawing);
    for (uint8_t end = 0; end < picture->end_count; end++) {
        struct rect owner = drawing_rect(drawing, picture->owners[end]);
        bool is_row = picture->form == PICTURE_TRAIN_ROWS;
        (is_row ? trains_draw_owner_beside : trains_draw_owner_above)(drawing, end, owner);
        if (is_row)
            owner.width = drawing->area.width;
        canvas_mark_spot(drawing->canvas, owner, SPOT_END, end);
        if (!drawing->scene->dealing && !drawing->scene->position->awaits_engine)
            trains_draw_end(drawing, end);
    }
}

static struct phrase train_arm_heading(const struct table_scene *scene, uint8_t end)
{
    const struct rules *rules = &scene->position->rules;
    if (end == rules->players)
        return say(_("The Mexican train"));
    return say_list(say(_("Train %s"), end_name(rules, end).text), naming_label(scene->naming, end));
}

const struct board_family train_board = BOARD_FAMILY(true, true, train_draw_table, train_arm_heading);
