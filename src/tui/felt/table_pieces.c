#include "tui/felt/table_pieces.h"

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

// A line from a double to a toe that is out of its reach.
static void drawing_draw_tie(const struct drawing *drawing, struct rect foot, struct rect toe)
{
    struct style style = drawing_style(INK_MUTED, EMPHASIS_NONE);
    bool down = toe.row > foot.row, right = toe.col > foot.col;
    int col = foot.col + foot.width / 2;
    if (toe.row >= foot.row && toe.row < foot.row + foot.height)
        return;
    for (int row = down ? foot.row + foot.height : toe.row + 1; row < (down ? toe.row : foot.row); row++)
        canvas_put(drawing->canvas, col, row, U'│', style);
    for (int at = right ? col : toe.col + toe.width; at < (right ? toe.col : col); at++)
        canvas_put(drawing->canvas, at, toe.row, U'─', style);
    canvas_put(drawing->canvas, col, toe.row, U"┐┌┘└"[2 * down + right], style);
}

// "+N" across the place, or down it if it is too narrow. Trains have scores beside them, so there it is a piece of
// track with the number on it.
static void drawing_draw_fold(const struct drawing *drawing, const struct piece *piece)
{
    struct rect place = drawing_rect(drawing, piece->cells);
    struct style style = drawing_style(INK_MUTED, EMPHASIS_NONE);
    char text[8];
    const char *sign = drawing->picture->station.width > 0 ? "" : "+";
    int length = snprintf(text, sizeof text, "%s%u", sign, piece->folded);
    if (drawing->picture->form == PICTURE_FOOT_ROWS)
        drawing_draw_tie(drawing, drawing_rect(drawing, drawing->picture->pieces[piece->joined].cells), place);
    for (int i = 0; i < place.width * place.height; i++)
        if (piece->upright ? i % place.width == place.width / 2 : i / place.width == place.height / 2)
            canvas_put(drawing->canvas, place.col + i % place.width, place.row + i / place.width,
                       *sign == '\0' ? U'═' : U'·', style);
    if (*sign != '\0')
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
    if (drawing->picture->gap < 2)
        face_bracket(drawing->canvas, place);
    else
        face_outline(drawing->canvas, place);
}

// A cell is half as wide as it is high. A bone gets the edges that bring it nearer to twice as long as it is wide.
static void drawing_draw_edges(const struct drawing *drawing, struct rect place, bool upright, enum ink ink)
{
    if (drawing->scene->outlined)
        drawing_draw_outline(drawing, place);
    else if (upright && place.width < place.height && drawing->picture->form == PICTURE_WINDING)
        face_thicken(drawing->canvas, place, ink, false);
    else if (!upright && place.width >= 4 * place.height && drawing->picture->gap >= 2)
        face_thicken(drawing->canvas, place, ink, true);
}

void drawing_draw_small_ghost(const struct drawing *drawing, struct rect place, bool leftwards)
{
    struct move move = *drawing->scene->preview;
    uint8_t halves[] = {move.near, move_far(move)};
    drawing_draw_face(drawing, place,
                      (struct face){.first = halves[leftwards], .second = halves[!leftwards], .ink = INK_GHOST});
    canvas_mark_spot(drawing->canvas, place, SPOT_END, move.end);
}

static const struct turn *drawing_last_play(const struct history *history)
{
    for (int turn = history->count - 1; turn >= 0; turn--)
        if (history->turns[turn].move.kind == MOVE_PLAY)
            return &history->turns[turn];
    return NULL;
}

struct rect drawing_seat(const struct drawing *drawing, uint8_t seat)
{
    struct rect given = drawing->scene->seats[seat];
    return given.width > 0 ? given : drawing_rect(drawing, drawing->picture->owners[seat]);
}

struct rect drawing_slide(struct rect place, struct rect towards, double share)
{
    place.col += (int)lround((towards.col + (towards.width - place.width) / 2.0 - place.col) * share);
    place.row += (int)lround((towards.row + (towards.height - place.height) / 2.0 - place.row) * share);
    return place;
}

// An initial goes on the dividing line, where it hides no number.
static void drawing_sign_bones(const struct drawing *drawing, const struct rect *places)
{
    const struct table_scene *scene = drawing->scene;
    for (const struct turn *turn = scene->history->turns; turn < scene->history->turns + scene->history->count;
         turn++) {
        uint8_t piece = turn->move.kind == MOVE_PLAY ? picture_find(drawing->picture, turn->move.bone) : NO_PIECE;
        if (piece == NO_PIECE)
            continue;
        struct rect place = places[piece];
        canvas_put(drawing->canvas, place.col + place.width / 2, place.row + place.height / 2,
                   (uint32_t)naming_initial(scene->naming, turn->seat), table_signature_style(scene, turn->seat));
    }
}

struct style table_signature_style(const struct table_scene *scene, uint8_t seat)
{
    const struct rules *rules = &scene->position->rules;
    bool ours = rules_side_of(rules, seat) == rules_side_of(rules, scene->you == NO_SEAT ? 0 : scene->you);
    return (struct style){INK_TEXT, ours ? INK_LIT : INK_PANEL, EMPHASIS_BOLD};
}

// Where the engine will lie.
static void drawing_draw_vacancy(const struct drawing *drawing, struct rect place)
{
    canvas_fill(drawing->canvas, place, INK_LIT);
    canvas_put(drawing->canvas, place.col + place.width / 2, place.row + place.height / 2, '?',
               (struct style){INK_TEXT, INK_LIT, EMPHASIS_BOLD});
}

// The last play slows as it arrives.
static struct rect drawing_slide_in(const struct drawing *drawing, struct rect place, const struct turn *last)
{
    const struct history *history = drawing->scene->history;
    double left = last == &history->turns[history->count - 1] ? clamped(1.0 - drawing->scene->slide, 0, 1) : 0;
    return drawing_slide(place, drawing_seat(drawing, last->seat), left * left);
}

// Here it is the best bone that stands out, and each lies before its own seat, so none is signed.
static void drawing_draw_trick(const struct drawing *drawing, const struct turn *last)
{
    const struct table_scene *scene = drawing->scene;
    const struct trick *trick = &scene->position->bidding.trick;
    for (uint8_t i = 0; i < drawing->picture->count; i++) {
        const struct piece *piece = &drawing->picture->pieces[i];
        struct rect place = drawing_rect(drawing, piece->cells);
        enum ink ink = piece->bone == trick->bones[trick->best] ? INK_IVORY_FRESH : INK_IVORY;
        if (last != NULL && last->move.bone == piece->bone)
            place = drawing_slide_in(drawing, place, last);
        ink = set_has(scene->position->played, piece->bone) ? ink : INK_GHOST;
        drawing_draw_bone(drawing, piece, place, ink);
        if (scene->outlined)
            drawing_draw_outline(drawing, place);
    }
}

void drawing_draw_pieces(const struct drawing *drawing)
{
    const struct picture *picture = drawing->picture;
    if (drawing->scene->position->awaits_engine && !drawing->has_ghost) {
        if (picture->count > 0)
            drawing_draw_vacancy(drawing, drawing_rect(drawing, picture->pieces[0].cells));
        return;
    }
    const struct turn *last = drawing_last_play(drawing->scene->history);
    if (picture->form == PICTURE_TRICK) {
        drawing_draw_trick(drawing, last);
        return;
    }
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
        places[fresh] = drawing_slide_in(drawing, places[fresh], last);
        inks[fresh] = INK_IVORY_FRESH;
        drawing_draw_bone(drawing, &picture->pieces[fresh], places[fresh], inks[fresh]);
        if (drawing->canvas->one_ivory)
            drawing_draw_outline(drawing, places[fresh]);
    }
    for (uint8_t i = 0; i < count; i++)
        if (picture->pieces[i].folded == 0)
            drawing_draw_edges(drawing, places[i], picture->pieces[i].upright, inks[i]);
    if (drawing->scene->signed_bones)
        drawing_sign_bones(drawing, places);
}
