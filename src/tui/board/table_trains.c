// What stands beside each train: its owner, their bones and score, and its marks.
#include "base/translate.h"
#include "base/user_text.h"
#include "layout/train_rows.h"
#include "tui/board/board_family.h"
#include "tui/board/table_pieces.h"

#include <string.h>

// Where each column of the heading ends, counted from the canvas's left.
struct columns {
    int name, bones, score;
    bool wide; // with a column for the marks
};

static struct columns trains_columns(const struct drawing *drawing)
{
    int end = drawing->area.col + drawing->picture->heading;
    if (drawing->picture->heading == NARROW_HEADING)
        return (struct columns){end - 12, end - 9, end - 5, false};
    return (struct columns){end - 20, end - 16, end - 10, true};
}

static bool trains_has(uint8_t seats, uint8_t end)
{
    return (seats >> end & 1) != 0;
}

// The seat's number is in front already, so it is the first thing to go from a name like "Steady 2" that is too long.
static int trains_draw_name(struct canvas *canvas, struct rect place, struct style style, const char *name,
                            uint8_t seat)
{
    size_t length = strlen(name);
    bool numbered = length > 2 && name[length - 2] == ' ' && name[length - 1] == '1' + seat;
    struct buffer shown = {0};
    buffer_add(&shown, name);
    if (numbered && text_width(name) > place.width)
        buffer_truncate(&shown, length - 2);
    int col = canvas_text_within(canvas, place.col, place.row, place.width, style, buffer_text(&shown));
    buffer_free(&shown);
    return col;
}

static void trains_draw_owner(const struct drawing *drawing, uint8_t end, int row)
{
    const struct table_scene *scene = drawing->scene;
    const struct position *position = scene->position;
    struct canvas *canvas = drawing->canvas;
    struct columns columns = trains_columns(drawing);
    bool mexican = end == position->rules.players, to_play = position->phase == PHASE_PLAYING && position->turn == end;
    struct style style = drawing_style(to_play ? INK_ACCENT : INK_TEXT, EMPHASIS_BOLD);
    struct style key = drawing_end_style(drawing, end);
    int col = drawing->area.col;
    canvas_put(canvas, col, row, to_play ? U'▶' : ' ', style);
    canvas_text(canvas, col + 1, row, key.foreground == INK_MUTED ? style : key, end_name(&position->rules, end).text);
    col += 3;
    if (mexican) {
        canvas_text(canvas, col, row, style, _("Mexican"));
        return;
    }
    struct phrase remark = say(" %s", _("away"));
    const char *away = trains_has(scene->away, end) ? remark.text : "";
    const char *name = scene->names[end] == NULL ? "" : scene->names[end];
    int room = columns.name - col - text_width(away);
    if (room > 1)
        col = trains_draw_name(canvas, (struct rect){col, row, room, 1}, style, name, end);
    else
        away += *away != '\0';
    canvas_text(canvas, col, row, drawing_style(INK_WARNING, EMPHASIS_NONE), away);
    bool nearly_out = position->held[end] == 1;
    canvas_printf(canvas, columns.bones - 3, row, drawing_style(nearly_out ? INK_WARNING : INK_TEXT, EMPHASIS_NONE),
                  "%3u", position->held[end]);
    canvas_printf(canvas, columns.bones, row, drawing_style(INK_TEXT, EMPHASIS_NONE), "%*d",
                  columns.score - columns.bones, position->scores[end]);
}

// Doubles bind nobody until the opening is over.
static bool trains_needs_cover(const struct position *position, uint8_t end)
{
    return position->phase == PHASE_PLAYING && position->train.opening_left == 0 &&
           memchr(position->train.bare, end, position->train.bare_count) != NULL;
}

static void trains_draw_marks(const struct drawing *drawing, uint8_t end, int row)
{
    const struct position *position = drawing->scene->position;
    struct columns columns = trains_columns(drawing);
    struct rect next = drawing_rect(drawing, drawing->picture->ends[end]);
    bool open = end == position->rules.players || trains_has(position->train.marked, end);
    bool vacant = !drawing_previews(drawing, end);
    struct style warning = drawing_style(INK_WARNING, EMPHASIS_BOLD), style = drawing_end_style(drawing, end);
    if (open && columns.wide)
        canvas_text(drawing->canvas, columns.score + 1, row, warning, _("open"));
    if (trains_needs_cover(position, end)) {
        int col = next.col + (vacant ? 0 : next.width + 1);
        struct phrase cover = say(next.width >= 7 ? " %s " : "%s", _("cover"));
        if (col + text_width(cover.text) <= drawing->area.col + drawing->area.width)
            canvas_text(drawing->canvas, col, row, (struct style){INK_TEXT, INK_HIGHLIGHT, EMPHASIS_BOLD}, cover.text);
    } else if (vacant && open && !columns.wide) {
        canvas_text(drawing->canvas, next.col, row, warning, _("open"));
    } else if (vacant && style.foreground == INK_ACCENT) {
        canvas_printf(drawing->canvas, next.col, row, drawing_style(INK_ACCENT, EMPHASIS_BOLD), "◀ %s",
                      end_name(&position->rules, end).text);
    }
}

static void train_draw_table(const struct drawing *drawing)
{
    const struct picture *picture = drawing->picture;
    struct rect area = drawing->area;
    struct columns columns = trains_columns(drawing);
    struct style muted = drawing_style(INK_MUTED, EMPHASIS_NONE);
    canvas_text(drawing->canvas, area.col + 1, area.row, muted, _("train"));
    canvas_text(drawing->canvas, columns.bones - 5, area.row, muted, _("bones score"));
    canvas_text(drawing->canvas, area.col + picture->pieces[0].cells.col - 8, area.row, muted, _("engine"));
    for (uint8_t end = 0; end < picture->end_count; end++) {
        struct rect next = drawing_rect(drawing, picture->ends[end]);
        trains_draw_owner(drawing, end, next.row + next.height / 2);
        trains_draw_marks(drawing, end, next.row + next.height / 2);
        canvas_mark_spot(drawing->canvas, (struct rect){area.col, next.row, area.width, next.height}, SPOT_END, end);
    }
}

static struct phrase train_arm_heading(const struct table_scene *scene, uint8_t end)
{
    const struct rules *rules = &scene->position->rules;
    if (end == rules->players)
        return say(_("The Mexican train"));
    return say_list(say(_("Train %s"), end_name(rules, end).text), scene->names[end] ? scene->names[end] : "");
}

const struct board_family train_board = BOARD_FAMILY(true, train_draw_table, train_arm_heading);
