// The ends of a line or of Chickenfoot: named beside the bones, or listed.
#include "base/memory.h"
#include "base/text.h"
#include "layout/rows.h"
#include "tui/face.h"
#include "tui/felt_easel.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALL_GHOST_WIDTH = 7 };

struct foot_note {
    char text[48];
};

// Empty unless a double is waiting for bones.
static struct foot_note ends_foot_note(const struct position *position)
{
    struct foot_note note = {""};
    if (position->rules.family != FAMILY_CHICKENFOOT || position->phase != PHASE_PLAYING || position->foot.owed == 0)
        return note;
    unsigned number = position->shows[position->foot.end], owed = position->foot.owed;
    snprintf(note.text, sizeof note.text, "%u-%u needs %u %s%s", number, number, owed,
             number == position->engine ? "arm" : "toe", owed == 1 ? "" : "s");
    return note;
}

// Whether a place, with a cell's margin, is clear of every piece and name. Only `aloof` keeps a row from the pieces.
static bool ends_is_clear(const struct picture *picture, struct patch place, bool aloof)
{
    for (int i = 0; i < picture->count + picture->end_count; i++) {
        struct patch other = i < picture->count ? picture->pieces[i].patch : picture->ends[i - picture->count];
        int margin = aloof && i < picture->count;
        if (place.col <= other.col + other.width && other.col <= place.col + place.width &&
            place.row < other.row + other.height + margin && other.row - margin <= place.row)
            return false;
    }
    return true;
}

// Finds the clear piece of a row whose middle is nearest to a cell.
static bool ends_find_room(const struct easel *easel, int col, int row, int width, struct rect *room)
{
    int nearest = INT_MAX;
    struct patch place = {0, 0, width, 1};
    for (place.row = 0; place.row < easel->area.height; place.row++)
        for (place.col = 0; place.col + width <= easel->area.width; place.col++) {
            int distance = abs(place.col + width / 2 - col) + 3 * abs(place.row - row);
            if (distance < nearest && ends_is_clear(easel->picture, place, easel->picture->form == PICTURE_BRANCHES)) {
                nearest = distance;
                *room = easel_rect(easel, place);
            }
        }
    return nearest < INT_MAX;
}

static void ends_draw_name(const struct easel *easel, uint8_t end, struct rect place)
{
    struct end_text name = end_name(&easel->scene->position->rules, end);
    int before = (place.width - (int)strlen(name.text)) / 2;
    struct style style = easel_end_style(easel, end);
    if (style.background == INK_HIGHLIGHT)
        canvas_fill(easel->canvas, place, INK_HIGHLIGHT);
    canvas_text(easel->canvas, place.col + before, place.row + (place.height - 1) / 2, style, name.text);
    canvas_mark_spot(easel->canvas, place, SPOT_END, end);
}

// A play that would lay the table out anew is shown small near its end, so that browsing moves nothing. It touches no
// bone there, so it says which end it is for, in as many words as there is room for.
static void ends_draw_stray_preview(const struct easel *easel)
{
    static const char *const links[] = {" goes on ", " on ", "→"};
    const struct move *preview = easel->scene->preview;
    if (preview == NULL || easel->has_ghost || preview->end >= easel->picture->end_count)
        return;
    struct patch place = easel->picture->ends[preview->end];
    struct end_text name = end_name(&easel->scene->position->rules, preview->end);
    for (size_t i = 0; i <= COUNT_OF(links); i++) {
        int words = i < COUNT_OF(links) ? text_width(links[i]) + text_width(name.text) : 0;
        struct rect room;
        if (!ends_find_room(easel, place.col + place.width / 2, place.row, SMALL_GHOST_WIDTH + words, &room))
            continue;
        easel_draw_small_ghost(easel, (struct rect){room.col, room.row, SMALL_GHOST_WIDTH, 1});
        if (i < COUNT_OF(links))
            canvas_printf(easel->canvas, room.col + SMALL_GHOST_WIDTH, room.row, easel_style(INK_ACCENT, EMPHASIS_BOLD),
                          "%s%s", links[i], name.text);
        return;
    }
}

// A click on the bone at an end is as good as one on its name.
static void ends_draw_end(const struct easel *easel, uint8_t end)
{
    const struct picture *picture = easel->picture;
    if (picture->tips[end] != NO_PIECE && !easel_previews(easel, end))
        canvas_mark_spot(easel->canvas, easel_rect(easel, picture->pieces[picture->tips[end]].patch), SPOT_END, end);
    ends_draw_name(easel, end, easel_rect(easel, picture->ends[end]));
}

void felt_branches_draw(const struct easel *easel)
{
    const struct position *position = easel->scene->position;
    const struct picture *picture = easel->picture;
    for (uint8_t end = 0; end < picture->end_count; end++) {
        struct rect place = easel_rect(easel, picture->ends[end]);
        if (end < layout_named_ends(position)) {
            ends_draw_end(easel, end);
        } else if (position->rules.family == FAMILY_CHICKENFOOT) {
            canvas_put(easel->canvas, place.col + (place.width - 1) / 2, place.row + (place.height - 1) / 2, U'○',
                       easel_style(INK_MUTED, EMPHASIS_NONE));
        }
    }
    struct foot_note note = ends_foot_note(position);
    struct rect room;
    if (note.text[0] != '\0' && ends_find_room(easel, 0, 0, text_width(note.text) + 1, &room))
        canvas_text(easel->canvas, room.col + 1, room.row, easel_style(INK_WARNING, EMPHASIS_BOLD), note.text);
    ends_draw_stray_preview(easel);
}

static void ends_draw_entry(const struct easel *easel, uint8_t end)
{
    ends_draw_end(easel, end);
    if (easel->picture->tips[end] != NO_PIECE)
        return;
    struct rect number = easel_rect(easel, easel->picture->ends[end]);
    number.col -= ENTRY_PART_WIDTH + 1;
    struct face face = {.ink = INK_IVORY, .emphasis = easel->picture->gap == 0 ? EMPHASIS_UNDERLINE : EMPHASIS_NONE};
    face_draw_half(easel->canvas, number, easel->scene->position->shows[end], &face);
    canvas_mark_spot(easel->canvas, number, SPOT_END, end);
}

void felt_ends_draw(const struct easel *easel)
{
    const struct rect *area = &easel->area;
    const struct move *preview = easel->scene->preview;
    struct foot_note note = ends_foot_note(easel->scene->position);
    if (note.text[0] != '\0')
        canvas_text(easel->canvas, area->col + 1, area->row, easel_style(INK_WARNING, EMPHASIS_BOLD), note.text);
    else
        canvas_printf(easel->canvas, area->col + 1, area->row, easel_style(INK_MUTED, EMPHASIS_NONE),
                      "%u ends · %u bones laid", easel->picture->end_count, set_count(easel->scene->position->played));
    for (uint8_t end = 0; end < easel->picture->end_count; end++)
        ends_draw_entry(easel, end);
    if (preview == NULL || preview->end >= easel->picture->end_count)
        return;
    int col = area->col + area->width - SMALL_GHOST_WIDTH - 1;
    ends_draw_name(easel, preview->end, (struct rect){col - ENTRY_PART_WIDTH - 1, area->row, ENTRY_PART_WIDTH, 1});
    easel_draw_small_ghost(easel, (struct rect){col, area->row, SMALL_GHOST_WIDTH, 1});
}
