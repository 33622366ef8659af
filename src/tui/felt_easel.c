#include "tui/felt_easel.h"

#include "tui/face.h"

#include <stdio.h>

struct style easel_end_style(const struct easel *easel, uint8_t end)
{
    if (easel_previews(easel, end))
        return (struct style){INK_TEXT, INK_HIGHLIGHT, EMPHASIS_BOLD};
    if ((easel->scene->choices >> end & 1) != 0)
        return easel_style(INK_ACCENT, EMPHASIS_BOLD | EMPHASIS_UNDERLINE);
    return easel_style(INK_MUTED, EMPHASIS_NONE);
}

// "+N" across the place, or down it if it is too narrow.
static void easel_draw_fold(const struct easel *easel, const struct laid *laid)
{
    struct rect place = easel_rect(easel, laid->patch);
    struct style style = easel_style(INK_MUTED, EMPHASIS_NONE);
    char text[8];
    int length = snprintf(text, sizeof text, "+%u", laid->folded);
    if (easel->picture->form == PICTURE_TRAINS) {
        const char *dots = length + 1 < place.width ? "…" : "";
        canvas_printf(easel->canvas, place.col + place.width - length - (*dots != '\0'), place.row, style, "%s%s", text,
                      dots);
        return;
    }
    for (int i = 0; i < place.width * place.height; i++)
        if (laid->upright ? i % place.width == place.width / 2 : i / place.width == place.height / 2)
            canvas_put(easel->canvas, place.col + i % place.width, place.row + i / place.width, U'·', style);
    style = easel_style(INK_TEXT, EMPHASIS_BOLD);
    if (length <= place.width) {
        canvas_text(easel->canvas, place.col + (place.width - length) / 2, place.row + place.height / 2, style, text);
        return;
    }
    canvas_fill(easel->canvas, place, INK_FELT);
    for (int row = 0, at = 0; at < length; at += row++ == 0 ? 1 : place.width)
        canvas_printf(easel->canvas, place.col, place.row + row, style, "%.*s", row == 0 ? 1 : place.width, text + at);
}

static void easel_draw_face(const struct easel *easel, struct rect place, struct face face)
{
    struct canvas *canvas = easel->canvas;
    bool hollow = face.ink == INK_GHOST && !canvas->colour;
    if (hollow)
        face.ink = INK_FELT;
    if (easel->picture->gap == 0)
        face.emphasis |= EMPHASIS_UNDERLINE;
    face.outlined = easel->scene->outlined;
    face_draw(canvas, place, &face);
    if (hollow)
        face_shade(canvas, place, INK_FELT);
}

static void easel_draw_bone(const struct easel *easel, const struct laid *laid, struct rect place, enum ink ink)
{
    struct face face = {.first = laid->first,
                        .second = laid->second,
                        .upright = laid->upright,
                        .pips = easel->picture->pips,
                        .ink = ink};
    easel_draw_face(easel, place, face);
}

static void easel_draw_outline(const struct easel *easel, struct rect place)
{
    if (easel->picture->gap == 0)
        face_bracket(easel->canvas, place);
    else
        face_outline(easel->canvas, place);
}

static void easel_draw_edges(const struct easel *easel, struct rect place, enum ink ink)
{
    if (easel->scene->outlined)
        easel_draw_outline(easel, place);
    else if (easel->picture->gap >= 2)
        face_thicken(easel->canvas, place, ink);
}

void easel_draw_small_ghost(const struct easel *easel, struct rect place)
{
    struct move move = *easel->scene->preview;
    easel_draw_face(easel, place, (struct face){.first = move.near, .second = move_far(move), .ink = INK_GHOST});
    canvas_mark_spot(easel->canvas, place, SPOT_END, move.end);
}

static const struct turn *easel_last_play(const struct history *history)
{
    for (int turn = history->count - 1; turn >= 0; turn--)
        if (history->turns[turn].move.kind == MOVE_PLAY)
            return &history->turns[turn];
    return NULL;
}

// Your bones come up from your hand and the others' down from the far side, slowing as they arrive.
static struct rect easel_slide(const struct easel *easel, struct rect place, uint8_t seat)
{
    const struct rect *area = &easel->area;
    double left = clamped(1.0 - easel->scene->slide, 0, 1);
    int from_col = area->col + (area->width - place.width) / 2;
    int from_row = seat == easel->scene->you ? area->row + area->height - 1 : area->row + 1 - place.height;
    place.col += (int)lround((from_col - place.col) * left * left);
    place.row += (int)lround((from_row - place.row) * left * left);
    return place;
}

void easel_draw_pieces(const struct easel *easel)
{
    const struct picture *picture = easel->picture;
    const struct turn *last = easel_last_play(easel->scene->history);
    uint8_t fresh = last == NULL ? NO_PIECE : picture_find(picture, last->move.bone);
    uint8_t ghost = easel->has_ghost ? picture_find(picture, easel->scene->preview->bone) : NO_PIECE;
    struct rect places[MAX_BONES];
    enum ink inks[MAX_BONES];
    uint8_t count = picture->count;
    for (uint8_t i = 0; i < count; i++) {
        const struct laid *laid = &picture->pieces[i];
        places[i] = easel_rect(easel, laid->patch);
        inks[i] = i == ghost ? INK_GHOST : INK_IVORY;
        if (laid->folded > 0)
            easel_draw_fold(easel, laid);
        else if (i != fresh)
            easel_draw_bone(easel, laid, places[i], inks[i]);
    }
    if (ghost < count)
        canvas_mark_spot(easel->canvas, places[ghost], SPOT_END, easel->scene->preview->end);
    if (last != NULL && fresh < count) {
        places[fresh] = easel_slide(easel, places[fresh], last->seat);
        inks[fresh] = INK_IVORY_FRESH;
        easel_draw_bone(easel, &picture->pieces[fresh], places[fresh], inks[fresh]);
        if (easel->canvas->one_ivory)
            easel_draw_outline(easel, places[fresh]);
    }
    // Lying bones go first: a long edge with a notch in it would show, and a missing short edge does not.
    for (int upright = 0; upright <= 1; upright++)
        for (uint8_t i = 0; i < count; i++)
            if (picture->pieces[i].folded == 0 && picture->pieces[i].upright == upright)
                easel_draw_edges(easel, places[i], inks[i]);
}
