#include "tui/board/table_pieces.h"

#include "tui/draw/face.h"

#include <stdio.h>

struct style drawing_end_style(const struct drawing *drawing, uint8_t end)
{
    if (drawing_previews(drawing, end))
        return (struct style){INK_TEXT, INK_HIGHLIGHT, EMPHASIS_BOLD};
    if ((drawing->scene->choices >> end & 1) != 0)
        return drawing_style(INK_ACCENT, EMPHASIS_BOLD | EMPHASIS_UNDERLINE);
    return drawing_style(INK_MUTED, EMPHASIS_NONE);
}

// "+N" across the place, or down it if it is too narrow.
static void drawing_draw_fold(const struct drawing *drawing, const struct piece *piece)
{
    struct rect place = drawing_rect(drawing, piece->cells);
    struct style style = drawing_style(INK_MUTED, EMPHASIS_NONE);
    char text[8];
    int length = snprintf(text, sizeof text, "+%u", piece->folded);
    if (drawing->picture->form == PICTURE_TRAIN_ROWS) {
        const char *dots = length + 1 < place.width ? "…" : "";
        canvas_printf(drawing->canvas, place.col + place.width - length - (*dots != '\0'), place.row, style, "%s%s",
                      text, dots);
        return;
    }
    for (int i = 0; i < place.width * place.height; i++)
        if (piece->upright ? i % place.width == place.width / 2 : i / place.width == place.height / 2)
            canvas_put(drawing->canvas, place.col + i % place.width, place.row + i / place.width, U'·', style);
    style = drawing_style(INK_TEXT, EMPHASIS_BOLD);
    if (length <= place.width) {
        canvas_text(drawing->canvas, place.col + (place.width - length) / 2, place.row + place.height / 2, style, text);
        return;
    }
    canvas_fill(drawing->canvas, place, INK_FELT);
    for (int row = 0, at = 0; at < length; at += row++ == 0 ? 1 : place.width)
        canvas_printf(drawing->canvas, place.col, place.row + row, style, "%.*s", row == 0 ? 1 : place.width,
                      text + at);
}

static void drawing_draw_face(const struct drawing *drawing, struct rect place, struct face face)
{
    struct canvas *canvas = drawing->canvas;
    bool hollow = face.ink == INK_GHOST && !canvas->colour;
    if (hollow)
        face.ink = INK_FELT;
    if (drawing->picture->gap == 0)
        face.emphasis |= EMPHASIS_UNDERLINE;
    face.outlined = drawing->scene->outlined;
    face_draw(canvas, place, &face);
    if (hollow)
        face_shade(canvas, place, INK_FELT);
}

static void drawing_draw_bone(const struct drawing *drawing, const struct piece *piece, struct rect place, enum ink ink)
{
    struct face face = {.first = piece->first,
                        .second = piece->second,
                        .upright = piece->upright,
                        .pips = drawing->picture->pips,
                        .ink = ink};
    drawing_draw_face(drawing, place, face);
}

static void drawing_draw_outline(const struct drawing *drawing, struct rect place)
{
    if (drawing->picture->gap == 0)
        face_bracket(drawing->canvas, place);
    else
        face_outline(drawing->canvas, place);
}

static void drawing_draw_edges(const struct drawing *drawing, struct rect place, enum ink ink)
{
    if (drawing->scene->outlined)
        drawing_draw_outline(drawing, place);
    else if (drawing->picture->gap >= 2)
        face_thicken(drawing->canvas, place, ink);
}

void drawing_draw_small_ghost(const struct drawing *drawing, struct rect place)
{
    struct move move = *drawing->scene->preview;
    drawing_draw_face(drawing, place, (struct face){.first = move.near, .second = move_far(move), .ink = INK_GHOST});
    canvas_mark_spot(drawing->canvas, place, SPOT_END, move.end);
}

static const struct turn *drawing_last_play(const struct history *history)
{
    for (int turn = history->count - 1; turn >= 0; turn--)
        if (history->turns[turn].move.kind == MOVE_PLAY)
            return &history->turns[turn];
    return NULL;
}

// Your bones come up from your hand and the others' down from the far side, slowing as they arrive.
static struct rect drawing_slide(const struct drawing *drawing, struct rect place, uint8_t seat)
{
    const struct rect *area = &drawing->area;
    double left = clamped(1.0 - drawing->scene->slide, 0, 1);
    int from_col = area->col + (area->width - place.width) / 2;
    int from_row = seat == drawing->scene->you ? area->row + area->height - 1 : area->row + 1 - place.height;
    place.col += (int)lround((from_col - place.col) * left * left);
    place.row += (int)lround((from_row - place.row) * left * left);
    return place;
}

void drawing_draw_pieces(const struct drawing *drawing)
{
    const struct picture *picture = drawing->picture;
    const struct turn *last = drawing_last_play(drawing->scene->history);
    uint8_t fresh = last == NULL ? NO_PIECE : picture_find(picture, last->move.bone);
    uint8_t ghost = drawing->has_ghost ? picture_find(picture, drawing->scene->preview->bone) : NO_PIECE;
    struct rect places[MAX_BONES];
    enum ink inks[MAX_BONES];
    uint8_t count = picture->count;
    for (uint8_t i = 0; i < count; i++) {
        const struct piece *piece = &picture->pieces[i];
        places[i] = drawing_rect(drawing, piece->cells);
        inks[i] = i == ghost ? INK_GHOST : INK_IVORY;
        if (piece->folded > 0)
            drawing_draw_fold(drawing, piece);
        else if (i != fresh)
            drawing_draw_bone(drawing, piece, places[i], inks[i]);
    }
    if (ghost < count)
        canvas_mark_spot(drawing->canvas, places[ghost], SPOT_END, drawing->scene->preview->end);
    if (last != NULL && fresh < count) {
        places[fresh] = drawing_slide(drawing, places[fresh], last->seat);
        inks[fresh] = INK_IVORY_FRESH;
        drawing_draw_bone(drawing, &picture->pieces[fresh], places[fresh], inks[fresh]);
        if (drawing->canvas->one_ivory)
            drawing_draw_outline(drawing, places[fresh]);
    }
    // Lying bones go first: a long edge with a notch in it would show, and a missing short edge does not.
    for (int upright = 0; upright <= 1; upright++)
        for (uint8_t i = 0; i < count; i++)
            if (picture->pieces[i].folded == 0 && picture->pieces[i].upright == upright)
                drawing_draw_edges(drawing, places[i], inks[i]);
}
