// The ends of a line or of Chickenfoot: named beside the bones, or listed.
#include "base/memory.h"
#include "base/translate.h"
#include "base/user_text.h"
#include "layout/end_list.h"
#include "tui/draw/face.h"
#include "tui/felt/board_family.h"
#include "tui/felt/table_pieces.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SMALL_GHOST_WIDTH = 7 };

// Finds the clear piece of a row whose middle is nearest to a cell.
static bool ends_find_room(const struct drawing *drawing, int col, int row, int width, struct rect *room)
{
    int nearest = INT_MAX;
    struct rect place = {0, 0, width, 1};
    for (place.row = 0; place.row < drawing->area.height; place.row++)
        for (place.col = 0; place.col + width <= drawing->area.width; place.col++) {
            int distance = abs(place.col + width / 2 - col) + 3 * abs(place.row - row);
            if (distance < nearest &&
                picture_is_clear(drawing->picture, place, drawing->picture->form == PICTURE_WINDING) &&
                !rect_meets(drawing_rect(drawing, place), drawing->boneyard)) {
                nearest = distance;
                *room = drawing_rect(drawing, place);
            }
        }
    return nearest < INT_MAX;
}

static void ends_draw_name(const struct drawing *drawing, uint8_t end, struct rect place)
{
    struct end_text name = end_name(&drawing->scene->position->rules, end);
    int before = (place.width - (int)strlen(name.text)) / 2;
    struct style style = drawing_end_style(drawing, end);
    if (style.background == INK_HIGHLIGHT)
        canvas_fill(drawing->canvas, place, INK_HIGHLIGHT);
    canvas_text(drawing->canvas, place.col + before, place.row + (place.height - 1) / 2, style, name.text);
    canvas_mark_spot(drawing->canvas, place, SPOT_END, end);
}

// A play that would lay the table out anew is shown small near its end, so that browsing moves nothing. It touches no
// bone there, so it says which end it is for, in as many words as there is room for.
static void ends_draw_stray_preview(const struct drawing *drawing)
{
    const struct move *preview = drawing->scene->preview;
    if (preview == NULL || drawing->has_ghost || preview->end >= drawing->picture->end_count)
        return;
    struct rect place = drawing->picture->ends[preview->end];
    struct end_text name = end_name(&drawing->scene->position->rules, preview->end);
    // TRANSLATORS: each follows a drawing of a bone, and names an end.
    struct phrase labels[] = {say(" %s", say(_("goes on %s"), name.text).text),
                              say(" %s", say(_("on %s"), name.text).text),
                              say("→%s", name.text),
                              {""}};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        int words = text_width(labels[i].text);
        struct rect room;
        if (!ends_find_room(drawing, place.col + place.width / 2, place.row, SMALL_GHOST_WIDTH + words, &room))
            continue;
        drawing_draw_small_ghost(drawing, (struct rect){room.col, room.row, SMALL_GHOST_WIDTH, 1}, false);
        canvas_text(drawing->canvas, room.col + SMALL_GHOST_WIDTH, room.row, drawing_style(INK_ACCENT, EMPHASIS_BOLD),
                    labels[i].text);
        return;
    }
}

// A click on the bone at an end is as good as one on its name.
static void ends_draw_end(const struct drawing *drawing, uint8_t end)
{
    const struct picture *picture = drawing->picture;
    if (picture->tips[end] != NO_PIECE && !drawing_previews(drawing, end))
        canvas_mark_spot(drawing->canvas, drawing_rect(drawing, picture->pieces[picture->tips[end]].cells), SPOT_END,
                         end);
    ends_draw_name(drawing, end, drawing_rect(drawing, picture->ends[end]));
}

// `unopened` marks an end that is still to open, and `note` is empty or says what must be played first.
static void ends_draw_branches(const struct drawing *drawing, uint32_t unopened, const char *note)
{
    const struct position *position = drawing->scene->position;
    const struct picture *picture = drawing->picture;
    for (uint8_t end = 0; end < picture->end_count; end++) {
        struct rect place = drawing_rect(drawing, picture->ends[end]);
        if (end < layout_named_ends(position)) {
            ends_draw_end(drawing, end);
        } else if (unopened != 0) {
            canvas_put(drawing->canvas, place.col + (place.width - 1) / 2, place.row + (place.height - 1) / 2, unopened,
                       drawing_style(INK_MUTED, EMPHASIS_NONE));
        }
    }
    struct rect room;
    if (note[0] != '\0' && ends_find_room(drawing, 0, 0, text_width(note) + 1, &room))
        canvas_text(drawing->canvas, room.col + 1, room.row, drawing_style(INK_WARNING, EMPHASIS_BOLD), note);
    ends_draw_stray_preview(drawing);
}

static void ends_draw_entry(const struct drawing *drawing, uint8_t end)
{
    ends_draw_end(drawing, end);
    if (drawing->picture->tips[end] != NO_PIECE)
        return;
    struct rect number = drawing_rect(drawing, drawing->picture->ends[end]);
    number.col -= ENTRY_PART_WIDTH + 1;
    struct face face = {.ink = INK_IVORY, .emphasis = drawing->picture->gap == 0 ? EMPHASIS_UNDERLINE : EMPHASIS_NONE};
    face_draw_half(drawing->canvas, number, drawing->scene->position->shows[end], &face);
    canvas_mark_spot(drawing->canvas, number, SPOT_END, end);
}

static void ends_draw_list(const struct drawing *drawing, const char *note)
{
    const struct rect *area = &drawing->area;
    unsigned ends = drawing->picture->end_count, laid = set_count(drawing->scene->position->played);
    const struct move *preview = drawing->scene->preview;
    if (note[0] != '\0')
        canvas_text(drawing->canvas, area->col + 1, area->row, drawing_style(INK_WARNING, EMPHASIS_BOLD), note);
    else
        canvas_printf(drawing->canvas, area->col + 1, area->row, drawing_style(INK_MUTED, EMPHASIS_NONE), "%s · %s",
                      say(PLURAL("%u end", "%u ends", ends), ends).text,
                      say(PLURAL("%u bone laid", "%u bones laid", laid), laid).text);
    for (uint8_t end = 0; end < drawing->picture->end_count; end++)
        ends_draw_entry(drawing, end);
    if (preview == NULL || preview->end >= drawing->picture->end_count)
        return;
    int col = area->col + area->width - SMALL_GHOST_WIDTH - 1;
    ends_draw_name(drawing, preview->end, (struct rect){col - ENTRY_PART_WIDTH - 1, area->row, ENTRY_PART_WIDTH, 1});
    drawing_draw_small_ghost(drawing, (struct rect){col, area->row, SMALL_GHOST_WIDTH, 1}, false);
}

static void ends_draw(const struct drawing *drawing, uint32_t unopened, const char *note)
{
    if (drawing->scene->dealing || drawing->scene->position->awaits_engine)
        return;
    if (drawing->picture->form == PICTURE_END_LIST)
        ends_draw_list(drawing, note);
    else
        ends_draw_branches(drawing, unopened, note);
}

static void line_draw_table(const struct drawing *drawing)
{
    ends_draw(drawing, 0, "");
}

static void chickenfoot_draw_table(const struct drawing *drawing)
{
    const struct position *position = drawing->scene->position;
    unsigned owed = position->phase == PHASE_PLAYING ? position->foot.owed : 0;
    unsigned number = owed > 0 ? position->shows[position->foot.end] : 0;
    struct phrase note = say(number == position->engine ? PLURAL("%u-%u needs %u arm", "%u-%u needs %u arms", owed)
                                                        : PLURAL("%u-%u needs %u toe", "%u-%u needs %u toes", owed),
                             number, number, owed);
    ends_draw(drawing, U'○', owed > 0 ? note.text : "");
}

static struct phrase ends_arm_heading(const struct table_scene *scene, uint8_t end)
{
    return say(_("End %s"), end_name(&scene->position->rules, end).text);
}

const struct board_family line_board = BOARD_FAMILY(false, false, line_draw_table, ends_arm_heading);
const struct board_family chickenfoot_board = BOARD_FAMILY(false, true, chickenfoot_draw_table, ends_arm_heading);
