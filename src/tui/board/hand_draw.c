#include "tui/board/hand_draw.h"

#include "base/memory.h"
#include "base/translate.h"
#include "base/user_text.h"
#include "tui/draw/face.h"

#include <sys/param.h>

enum { KEYED_BONES = 10, WIDE_HAND = 100, SCROLL_NOTE_WIDTH = 4 };

// A size of bone, and the room that each takes. A key always has a blank cell between it and every bone.
struct hand_form {
    int width, height;
    int across, down;
    enum hand_trim {
        TRIM_NONE,      // the key is at the left
        TRIM_EDGES,     // a row above and below gives the bone a margin round its pips
        TRIM_KEY_BELOW, // and the key is under that
    } trim;
    uint8_t least_set, most_set;
    bool upright;
};

// Best first. The last of those that suit a set is the one that scrolls.
static const struct hand_form hand_forms[] = {
    {9, 7, 12, 10, TRIM_KEY_BELOW, 12, 12, true}, {9, 7, 12, 9, TRIM_EDGES, 12, 12, true},
    {7, 7, 10, 10, TRIM_KEY_BELOW, 6, 9, true},   {7, 7, 9, 10, TRIM_KEY_BELOW, 6, 9, true},
    {7, 7, 11, 9, TRIM_EDGES, 6, 9, true},        {7, 7, 10, 9, TRIM_EDGES, 6, 9, true},
    {5, 7, 7, 10, TRIM_KEY_BELOW, 6, 9, true},    {5, 7, 8, 9, TRIM_EDGES, 6, 9, true},
    {19, 3, 22, 5, TRIM_EDGES, 12, 12, false},    {15, 3, 18, 5, TRIM_EDGES, 6, 9, false},
    {11, 3, 14, 5, TRIM_EDGES, 6, 9, false},      {5, 3, 7, 6, TRIM_KEY_BELOW, 6, 9, true},
    {4, 3, 6, 6, TRIM_KEY_BELOW, 12, 18, true},   {3, 3, 5, 6, TRIM_KEY_BELOW, 6, 9, true},
    {7, 1, 10, 4, TRIM_KEY_BELOW, 6, 18, false},  {7, 1, 11, 3, TRIM_EDGES, 6, 18, false},
    {7, 1, 10, 3, TRIM_EDGES, 6, 18, false},      {7, 1, 10, 2, TRIM_NONE, 6, 18, false},
    {5, 1, 8, 2, TRIM_NONE, 6, 18, false},        {5, 1, 8, 1, TRIM_NONE, 6, 18, false},
    {3, 1, 6, 1, TRIM_NONE, 6, 9, false},
};

// Where the bones go: the planned train on lines of its own, and then the rest.
struct hand_lines {
    const struct hand_form *form;
    int indent; // columns kept for the headings
    int per_line;
    int train_lines, count;
    int first_line, shown_lines; // all, unless it scrolls
};

// The rows that so many lines take.
static int hand_draw_rows(const struct hand_form *form, int lines)
{
    return lines * form->down - (form->trim == TRIM_NONE ? form->down - form->height : 0);
}

static struct hand_lines hand_draw_wrap(struct rect area, const struct hand_scene *scene, const struct hand_form *form,
                                        int kept)
{
    struct hand_lines lines = {.form = form};
    if (scene->has_train)
        lines.indent = area.width >= WIDE_HAND ? 13 : area.width > 40 ? 7 : 6;
    lines.per_line = MAX((area.width - lines.indent - kept) / form->across, 1);
    lines.train_lines = howmany(scene->planned, lines.per_line);
    lines.count = lines.train_lines + howmany(scene->count - scene->planned, lines.per_line);
    lines.shown_lines = lines.count;
    while (lines.shown_lines > 0 && hand_draw_rows(form, lines.shown_lines) > area.height)
        lines.shown_lines--;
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

// A form must hold the most bones that there have been, however a plan may divide them.
static struct hand_lines hand_draw_arrange(struct rect area, const struct hand_scene *scene)
{
    const struct hand_form *smallest = &hand_forms[COUNT_OF(hand_forms) - 1];
    int most = MAX(scene->most, scene->count);
    for (const struct hand_form *form = hand_forms; form < hand_forms + COUNT_OF(hand_forms); form++) {
        if (scene->set < form->least_set || scene->set > form->most_set || (form->upright && scene->has_train))
            continue;
        struct hand_lines lines = hand_draw_wrap(area, scene, form, 0);
        int needed = scene->has_train + howmany(most - scene->has_train, lines.per_line);
        if (hand_draw_rows(form, needed) <= area.height && lines.indent + form->across <= area.width)
            return lines;
        smallest = form;
    }
    struct hand_lines lines = hand_draw_wrap(area, scene, smallest, 0);
    if (lines.shown_lines < lines.count)
        lines = hand_draw_wrap(area, scene, smallest, SCROLL_NOTE_WIDTH);
    if (lines.shown_lines > 0 && scene->chosen >= 0) {
        int page = hand_draw_line_of(&lines, scene, scene->chosen) / lines.shown_lines;
        lines.first_line = MIN(page * lines.shown_lines, lines.count - lines.shown_lines);
    }
    return lines;
}

// A train's lines start at the top left, so that they stay put as it shortens. Other hands are centred.
static struct rect hand_draw_place(struct rect area, const struct hand_scene *scene, const struct hand_lines *lines,
                                   int index)
{
    const struct hand_form *form = lines->form;
    int line = hand_draw_line_of(lines, scene, index), left = lines->indent, top = form->trim != TRIM_NONE;
    int free_rows = area.height - hand_draw_rows(form, lines->shown_lines);
    if (!scene->has_train && lines->shown_lines == lines->count)
        left = (area.width - MIN(scene->count, lines->per_line) * form->across) / 2;
    top += scene->has_train ? 0 : (free_rows + 1) / 2;
    left += 1 + (form->trim != TRIM_KEY_BELOW) + (index - hand_draw_line_start(lines, scene, line)) * form->across;
    return (struct rect){area.col + left, area.row + top + (line - lines->first_line) * form->down, form->width,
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
    else if (form->trim != TRIM_NONE)
        face_thicken(canvas, place, face.ink, true);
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

static void hand_draw_key(struct canvas *canvas, struct rect place, const struct hand_scene *scene, enum hand_trim trim,
                          int index)
{
    bool chosen = index == scene->chosen;
    struct style style = {chosen ? INK_ACCENT : INK_MUTED, INK_PANEL, chosen ? EMPHASIS_BOLD : EMPHASIS_NONE};
    bool below = trim == TRIM_KEY_BELOW;
    canvas_put(canvas, place.col + (below ? place.width / 2 : -2), place.row + place.height + (below ? 1 : -1),
               (uint32_t)('0' + (index + 1) % 10), style);
}

static void hand_draw_heading(struct canvas *canvas, struct rect area, struct rect place, bool train)
{
    const char *train_heading = area.width >= WIDE_HAND ? _("Your train") : _("Train");
    // TRANSLATORS: at most five letters, as for "Train".
    const char *heading = train ? train_heading : _("Spare");
    canvas_text(canvas, area.col + (area.width > 40), place.row + place.height / 2, style_muted, heading);
}

// A star on its dividing line, and before the first a word that says what that means.
static void hand_draw_trump_mark(struct canvas *canvas, struct rect area, struct rect place, bool is_first)
{
    int row = place.row + place.height / 2, col = place.col + place.width / 2;
    const char *word = _("★ trump");
    if (rect_meets(canvas->clip, (struct rect){col, row, 1, 1}))
        canvas_put(canvas, col, row, U'★',
                   (struct style){INK_TEXT, canvas->cells[row * canvas->cols + col].style.background, EMPHASIS_BOLD});
    if (is_first && place.col - area.col >= text_width(word) + 4)
        canvas_text(canvas, place.col - text_width(word) - 3, row, style_muted, word);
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
        if (index == scene->chosen && lines.form->upright && lines.count == 1 && place.row > area.row + 1)
            drawn.row--;
        hand_draw_bone(canvas, drawn, scene, lines.form, index);
        if (index == scene->chosen)
            hand_draw_pointers(canvas, drawn);
        if (set_has(scene->trumps, scene->bones[index]))
            hand_draw_trump_mark(canvas, area, drawn, index == 0);
        if (index < KEYED_BONES && !scene->unkeyed)
            hand_draw_key(canvas, place, scene, lines.form->trim, index);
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

int hand_draw_small(struct canvas *canvas, struct rect row, struct bone_set bones, int bone_width)
{
    int left = set_count(bones), col = row.col, limit = col + row.width;
    FOR_EACH_BONE (bone, bones) {
        int note = left > 1 ? 4 + (left > 100) : 0;
        if (col + left * (bone_width + 1) - 1 > limit && col + bone_width + note > limit)
            break;
        struct face face = {
            .first = bone_high(bone), .second = bone_low(bone), .ink = INK_IVORY, .emphasis = EMPHASIS_UNDERLINE};
        face_draw(canvas, (struct rect){col, row.row, bone_width, 1}, &face);
        col += bone_width + (--left > 0);
    }
    struct style style = {INK_MUTED, INK_PANEL, EMPHASIS_NONE};
    return left > 0 && col + 2 + (left > 9) + (left > 99) <= limit
               ? canvas_printf(canvas, col, row.row, style, "+%d", left)
               : col;
}
