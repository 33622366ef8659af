#include "tui/board/hand_draw.h"

#include "base/memory.h"
#include "base/translate.h"
#include "tui/board/board_family.h"
#include "tui/draw/face.h"

#include <sys/param.h>

enum { KEYED_BONES = 10, WIDE_HAND = 60, SCROLL_NOTE_WIDTH = 5 };

// A size of bone, and the room that each takes: a column for its key, and the gaps beside and below it.
struct hand_form {
    int width, height;
    int across, down;
    uint8_t least_set, most_set;
    bool upright;
};

// Best first. The last of those that suit a set is the one that scrolls.
static const struct hand_form hand_forms[] = {
    {11, 11, 14, 12, 6, 18, true}, {9, 7, 11, 8, 12, 18, true},  {7, 7, 9, 8, 6, 18, true},
    {7, 7, 8, 8, 6, 18, true},     {5, 7, 7, 8, 6, 9, true},     {5, 7, 6, 8, 6, 9, true},
    {19, 3, 21, 4, 12, 12, false}, {15, 3, 17, 4, 6, 12, false}, {11, 3, 13, 4, 6, 9, false},
    {3, 3, 5, 4, 6, 9, true},      {4, 3, 6, 4, 12, 18, true},   {7, 1, 9, 2, 6, 18, false},
    {7, 1, 8, 2, 6, 18, false},    {5, 1, 7, 2, 6, 18, false},   {5, 1, 7, 1, 6, 18, false},
    {3, 1, 5, 1, 6, 9, false},
};

// Where the bones go: the planned train on lines of its own, and then the rest.
struct hand_lines {
    const struct hand_form *form;
    int indent; // columns kept for the headings
    int per_line;
    int train_lines, count;
    int first_line, shown_lines; // all, unless it scrolls
};

int hand_draw_height(const struct rules *rules, int cols, int rows)
{
    bool narrow = cols < 72, trains = board_family(rules)->seats_on_table;
    int others = 4; // the title, two rows of status and the keys
    if (!trains)
        others += narrow ? 3 : 1; // the seats, which with the status take more rows on a narrow screen
    int spare = rows - others - (narrow || rows < 24 ? 10 : 12 + trains);
    if (cols >= 120 && rows >= 46)
        return 12;
    if (trains) {
        int with_gaps = rows - others - 2 * (rules->players + 1); // what is left if a blank row parts the trains
        spare = MIN(spare, with_gaps >= 5 ? with_gaps : 7);
    }
    return MAX(MIN(spare, 8), MIN(3, rows / 6 + 1));
}

static struct hand_lines hand_draw_wrap(struct rect area, const struct hand_scene *scene, const struct hand_form *form,
                                        int kept)
{
    struct hand_lines lines = {.form = form};
    if (scene->planned > 0)
        lines.indent = area.width >= WIDE_HAND ? 13 : 6;
    lines.per_line = MAX((area.width - lines.indent - kept - (form->across == form->width + 1)) / form->across, 1);
    lines.train_lines = howmany(scene->planned, lines.per_line);
    lines.count = lines.train_lines + howmany(scene->count - scene->planned, lines.per_line);
    lines.shown_lines = MIN(lines.count, (area.height + form->down - form->height) / form->down);
    return lines;
}

static int hand_draw_line_of(const struct hand_lines *lines, const struct hand_scene *scene, int index)
{
    if (index < scene->planned)
        return index / lines->per_line;
    return lines->train_lines + (index - scene->planned) / lines->per_line;
}

// The index of a line's first bone; past the last line, the number of bones.
static int hand_draw_line_start(const struct hand_lines *lines, const struct hand_scene *scene, int line)
{
    if (line < lines->train_lines)
        return line * lines->per_line;
    return MIN(scene->planned + (line - lines->train_lines) * lines->per_line, scene->count);
}

static struct hand_lines hand_draw_arrange(struct rect area, const struct hand_scene *scene)
{
    const struct hand_form *smallest = &hand_forms[COUNT_OF(hand_forms) - 1];
    for (const struct hand_form *form = hand_forms; form < hand_forms + COUNT_OF(hand_forms); form++) {
        if (scene->set < form->least_set || scene->set > form->most_set || (form->upright && scene->planned > 0))
            continue;
        struct hand_lines lines = hand_draw_wrap(area, scene, form, 0);
        if (lines.shown_lines == lines.count && lines.indent + form->across <= area.width)
            return lines;
        smallest = form;
    }
    struct hand_lines lines = hand_draw_wrap(area, scene, smallest, SCROLL_NOTE_WIDTH);
    if (lines.shown_lines > 0 && scene->chosen >= 0) {
        int page = hand_draw_line_of(&lines, scene, scene->chosen) / lines.shown_lines;
        lines.first_line = MIN(page * lines.shown_lines, lines.count - lines.shown_lines);
    }
    return lines;
}

static struct rect hand_draw_place(struct rect area, const struct hand_scene *scene, const struct hand_lines *lines,
                                   int index)
{
    const struct hand_form *form = lines->form;
    int line = hand_draw_line_of(lines, scene, index), left = lines->indent;
    if (scene->planned == 0 && lines->shown_lines == lines->count)
        left = (area.width - (MIN(scene->count, lines->per_line) - 1) * form->across - form->width - 2) / 2;
    int free_rows = area.height - (lines->shown_lines - 1) * form->down - form->height;
    return (struct rect){area.col + left + 1 + (index - hand_draw_line_start(lines, scene, line)) * form->across,
                         area.row + (free_rows + 1) / 2 + (line - lines->first_line) * form->down, form->width,
                         form->height};
}

static void hand_draw_bone(struct canvas *canvas, struct rect place, const struct hand_scene *scene,
                           const struct hand_form *form, int index)
{
    uint8_t bone = scene->bones[index];
    bool dull = set_has(scene->dull, bone), chosen = index == scene->chosen;
    struct face face = {.first = scene->first[index],
                        .second = (uint8_t)(bone_pips(bone) - scene->first[index]),
                        .upright = form->upright,
                        .pips = !scene->settings->digits && scene->set <= 12,
                        .ink = set_has(scene->fresh, bone) ? INK_IVORY_FRESH : INK_IVORY,
                        .emphasis = form->down == 1 ? EMPHASIS_UNDERLINE : EMPHASIS_NONE};
    // Without colour, a bone that cannot be played is not solid.
    if (dull)
        face.ink = canvas->colour ? INK_IVORY_DULL : INK_PANEL;
    else if (chosen && form->height == 1)
        face.ink = INK_HIGHLIGHT;
    face_draw(canvas, place, &face);
    if (face.ink == INK_PANEL)
        face_shade(canvas, place, INK_PANEL);
    canvas_mark_spot(canvas, place, SPOT_BONE, bone);
}

static void hand_draw_pointers(struct canvas *canvas, struct rect place)
{
    struct style style = {INK_ACCENT, INK_PANEL, EMPHASIS_BOLD};
    for (int row = 0; row < place.height; row++) {
        bool middle = row == place.height / 2;
        canvas_put(canvas, place.col - 1, place.row + row, middle ? U'▶' : U'┃', style);
        canvas_put(canvas, place.col + place.width, place.row + row, middle ? U'◀' : U'┃', style);
    }
}

// A bone that is not solid, and has no room for an edge before its number, would run into its key.
static bool hand_draw_crowds_key(const struct canvas *canvas, struct rect place, const struct hand_scene *scene,
                                 int index)
{
    int digits = scene->first[index] > 9 ? 2 : 1;
    return !canvas->colour && set_has(scene->dull, scene->bones[index]) && place.height == 1 &&
           place.width / 2 <= digits;
}

static void hand_draw_key(struct canvas *canvas, struct rect place, const struct hand_scene *scene, int index)
{
    bool chosen = index == scene->chosen;
    struct style style = {chosen ? INK_ACCENT : INK_MUTED, INK_PANEL, chosen ? EMPHASIS_BOLD : EMPHASIS_NONE};
    canvas_put(canvas, place.col - 1, place.row + place.height - 1, (uint32_t)('0' + (index + 1) % 10), style);
}

static void hand_draw_heading(struct canvas *canvas, struct rect area, struct rect place, bool train)
{
    const char *train_heading = area.width >= WIDE_HAND ? _("Your train") : _("Train");
    canvas_text(canvas, area.col + (area.width >= WIDE_HAND), place.row + place.height / 2,
                (struct style){INK_MUTED, INK_PANEL, EMPHASIS_NONE}, train ? train_heading : _("Spare"));
}

static void hand_draw_scroll_notes(struct canvas *canvas, struct rect area, int before, int after)
{
    struct style style = {INK_ACCENT, INK_PANEL, EMPHASIS_NONE};
    int col = area.col + area.width - SCROLL_NOTE_WIDTH + 1;
    if (area.height == 1 && before + after > 0) {
        canvas_printf(canvas, col, area.row, style, "+%d", before + after);
        return;
    }
    if (before > 0)
        canvas_printf(canvas, col, area.row, style, "↑%d", before);
    if (after > 0)
        canvas_printf(canvas, col, area.row + area.height - 1, style, "↓%d", after);
}

void hand_draw(struct canvas *canvas, struct rect area, const struct hand_scene *scene)
{
    struct rect old_clip = canvas_clip(canvas, area);
    canvas_fill(canvas, area, INK_PANEL);
    struct hand_lines lines = hand_draw_arrange(area, scene);
    int first = hand_draw_line_start(&lines, scene, lines.first_line);
    int last = hand_draw_line_start(&lines, scene, lines.first_line + lines.shown_lines);
    for (int index = first; index < last; index++) {
        struct rect place = hand_draw_place(area, scene, &lines, index), drawn = place;
        if (scene->planned > 0 && (index == first || index == scene->planned))
            hand_draw_heading(canvas, area, place, index < scene->planned);
        if (index == scene->chosen && lines.form->upright && lines.count == 1 && place.row > area.row)
            drawn.row--;
        hand_draw_bone(canvas, drawn, scene, lines.form, index);
        if (index == scene->chosen)
            hand_draw_pointers(canvas, drawn);
        // Keys give way to the pointers where the two want the same cell.
        bool after_chosen = index == scene->chosen + 1 && index > 0 && lines.form->across == place.width + 1;
        if (index < KEYED_BONES && !hand_draw_crowds_key(canvas, place, scene, index) &&
            (place.height > 1 || (index != scene->chosen && !after_chosen)))
            hand_draw_key(canvas, place, scene, index);
    }
    hand_draw_scroll_notes(canvas, area, first, scene->count - last);
    canvas->clip = old_clip;
}

int hand_scene_neighbour(struct rect area, const struct hand_scene *scene, int direction)
{
    if (scene->chosen < 0)
        return scene->chosen;
    struct hand_lines lines = hand_draw_arrange(area, scene);
    int line = hand_draw_line_of(&lines, scene, scene->chosen), next = line + direction;
    if (next < 0 || next >= lines.count)
        return scene->chosen;
    int along = scene->chosen - hand_draw_line_start(&lines, scene, line);
    return MIN(hand_draw_line_start(&lines, scene, next) + along, hand_draw_line_start(&lines, scene, next + 1) - 1);
}

int hand_draw_small(struct canvas *canvas, int col, int row, int width, struct bone_set bones, enum ink background)
{
    int left = set_count(bones), limit = col + width;
    bool two_digits = !set_is_empty(set_without(bones, set_whole(9)));
    int bone_width = two_digits || left * 6 - 1 <= width ? 5 : 3;
    FOR_EACH_BONE (bone, bones) {
        int note = left > 1 ? 4 + (left > 100) : 0;
        if (col + left * (bone_width + 1) - 1 > limit && col + bone_width + note > limit)
            break;
        struct face face = {
            .first = bone_high(bone), .second = bone_low(bone), .ink = INK_IVORY, .emphasis = EMPHASIS_UNDERLINE};
        face_draw(canvas, (struct rect){col, row, bone_width, 1}, &face);
        col += bone_width + (--left > 0);
    }
    struct style style = {INK_MUTED, background, EMPHASIS_NONE};
    return left > 0 && col + 2 + (left > 9) + (left > 99) <= limit ? canvas_printf(canvas, col, row, style, "+%d", left)
                                                                   : col;
}
