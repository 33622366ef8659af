// What stands beside each train: its owner, their bones and score, and its marks.
#include "base/text.h"
#include "layout/rows.h"
#include "tui/felt_easel.h"

#include <string.h>

// Where each column of the heading ends, counted from the canvas's left.
struct columns {
    int name, bones, score;
    bool wide; // with a column for the marks
};

static struct columns trains_columns(const struct easel *easel)
{
    int end = easel->area.col + easel->picture->heading;
    if (easel->picture->heading == NARROW_HEADING)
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

static void trains_draw_owner(const struct easel *easel, uint8_t end, int row)
{
    const struct felt_scene *scene = easel->scene;
    const struct position *position = scene->position;
    struct canvas *canvas = easel->canvas;
    struct columns columns = trains_columns(easel);
    bool mexican = end == position->rules.players, to_play = position->phase == PHASE_PLAYING && position->turn == end;
    struct style style = easel_style(to_play ? INK_ACCENT : INK_TEXT, EMPHASIS_BOLD);
    struct style key = easel_end_style(easel, end);
    int col = easel->area.col;
    canvas_put(canvas, col, row, to_play ? U'▶' : ' ', style);
    canvas_text(canvas, col + 1, row, key.foreground == INK_MUTED ? style : key, end_name(&position->rules, end).text);
    col += 3;
    if (mexican) {
        canvas_text(canvas, col, row, style, "Mexican");
        return;
    }
    const char *away = trains_has(scene->away, end) ? " away" : "";
    const char *name = scene->names[end] == NULL ? "" : scene->names[end];
    int room = columns.name - col - (int)strlen(away);
    if (room > 1)
        col = trains_draw_name(canvas, (struct rect){col, row, room, 1}, style, name, end);
    else
        away++;
    canvas_text(canvas, col, row, easel_style(INK_WARNING, EMPHASIS_NONE), away);
    bool nearly_out = position->held[end] == 1;
    canvas_printf(canvas, columns.bones - 3, row, easel_style(nearly_out ? INK_WARNING : INK_TEXT, EMPHASIS_NONE),
                  "%3u", position->held[end]);
    canvas_printf(canvas, columns.bones, row, easel_style(INK_TEXT, EMPHASIS_NONE), "%*d",
                  columns.score - columns.bones, position->scores[end]);
}

// Doubles bind nobody until the opening is over.
static bool trains_needs_cover(const struct position *position, uint8_t end)
{
    return position->phase == PHASE_PLAYING && position->train.opening_left == 0 &&
           memchr(position->train.bare, end, position->train.bare_count) != NULL;
}

static void trains_draw_marks(const struct easel *easel, uint8_t end, int row)
{
    const struct position *position = easel->scene->position;
    struct columns columns = trains_columns(easel);
    struct rect next = easel_rect(easel, easel->picture->ends[end]);
    bool open = end == position->rules.players || trains_has(position->train.marked, end);
    bool vacant = !easel_previews(easel, end);
    struct style warning = easel_style(INK_WARNING, EMPHASIS_BOLD), style = easel_end_style(easel, end);
    if (open && columns.wide)
        canvas_text(easel->canvas, columns.score + 1, row, warning, "open");
    if (trains_needs_cover(position, end)) {
        int col = next.col + (vacant ? 0 : next.width + 1);
        const char *cover = next.width >= 7 ? " cover " : "cover";
        if (col + (int)strlen(cover) <= easel->area.col + easel->area.width)
            canvas_text(easel->canvas, col, row, (struct style){INK_TEXT, INK_HIGHLIGHT, EMPHASIS_BOLD}, cover);
    } else if (vacant && open && !columns.wide) {
        canvas_text(easel->canvas, next.col, row, warning, "open");
    } else if (vacant && style.foreground == INK_ACCENT) {
        canvas_printf(easel->canvas, next.col, row, easel_style(INK_ACCENT, EMPHASIS_BOLD), "◀ %s",
                      end_name(&position->rules, end).text);
    }
}

void felt_trains_draw(const struct easel *easel)
{
    const struct picture *picture = easel->picture;
    struct rect area = easel->area;
    struct columns columns = trains_columns(easel);
    struct style muted = easel_style(INK_MUTED, EMPHASIS_NONE);
    canvas_text(easel->canvas, area.col + 1, area.row, muted, "train");
    canvas_text(easel->canvas, columns.bones - 5, area.row, muted, "bones score");
    canvas_text(easel->canvas, area.col + picture->pieces[0].patch.col - 8, area.row, muted, "engine");
    for (uint8_t end = 0; end < picture->end_count; end++) {
        struct rect next = easel_rect(easel, picture->ends[end]);
        trains_draw_owner(easel, end, next.row + next.height / 2);
        trains_draw_marks(easel, end, next.row + next.height / 2);
        canvas_mark_spot(easel->canvas, (struct rect){area.col, next.row, area.width, next.height}, SPOT_END, end);
    }
}
