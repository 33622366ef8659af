#include "tui/draw/face.h"

#include "base/memory.h"

#include <string.h>
#include <sys/param.h>

enum { PIP_ROWS = 3, MOST_PIPS = 12 };

// As they are on a lying bone.
static const char *const face_patterns[MOST_PIPS + 1][PIP_ROWS] = {
    {"   ", "   ", "   "},    {"   ", " o ", "   "}, {"  o", "   ", "o  "},    {"  o", " o ", "o  "},
    {"o o", "   ", "o o"},    {"o o", " o ", "o o"}, {"ooo", "   ", "ooo"},    {"ooo", " o ", "ooo"},
    {"ooo", "o o", "ooo"},    {"ooo", "ooo", "ooo"}, {"oooo", "o  o", "oooo"}, {"oooo", "o o o", "oooo"},
    {"oooo", "oooo", "oooo"},
};

static struct style face_style(const struct face *face, uint8_t number, enum emphasis emphasis)
{
    return (struct style){(enum ink)(INK_NUMBER + number), face->ink, face->emphasis | emphasis};
}

// The column of one of a row's places, spread evenly about the middle, with a margin if there is room for one.
static int face_pip_col(int width, int places, int place)
{
    int span = places > 3 ? 6 : MIN(width - 3, 6);
    return (width - 1 - span) / 2 + (place * span + (places - 1) / 2) / (places - 1);
}

static void face_draw_pips(struct canvas *canvas, struct rect area, uint8_t number, const struct face *face)
{
    bool turned = (face->upright || area.width < 7) && number <= 9;
    int top = area.row + (area.height - PIP_ROWS) / 2;
    for (int row = 0; row < PIP_ROWS; row++) {
        int places = (int)strlen(face_patterns[number][row]);
        for (int place = 0; place < places; place++)
            if ((turned ? face_patterns[number][place][2 - row] : face_patterns[number][row][place]) == 'o')
                canvas_put(canvas, area.col + face_pip_col(area.width, places, place), top + row, U'●',
                           face_style(face, number, EMPHASIS_NONE));
    }
}

// Digits that cannot be centred lean inwards on a lying bone, and outwards and to the right on an upright one.
static void face_half(struct canvas *canvas, struct rect area, uint8_t number, const struct face *face, bool second)
{
    struct face above = *face;
    above.emphasis &= EMPHASIS_BOLD;
    for (int row = 0; row < area.height; row++)
        canvas_printf(canvas, area.col, area.row + row,
                      face_style(row + 1 < area.height ? &above : face, number, EMPHASIS_NONE), "%*s", area.width, "");
    if (face->pips && number <= MOST_PIPS && area.height >= PIP_ROWS && area.width >= (number > 9 ? 7 : 5)) {
        face_draw_pips(canvas, area, number, face);
        return;
    }
    int col = area.col + (area.width - (number > 9 ? 2 : 1) + (!second || face->upright)) / 2;
    int row = (area.height - !second) / 2;
    canvas_printf(canvas, col, area.row + row, face_style(row + 1 < area.height ? &above : face, number, EMPHASIS_BOLD),
                  "%u", number);
}

void face_draw_half(struct canvas *canvas, struct rect area, uint8_t number, const struct face *face)
{
    face_half(canvas, area, number, face, false);
}

static uint32_t face_divider(const struct canvas *canvas, const struct face *face)
{
    const uint32_t *lines = U"│─";
    if (face->outlined)
        lines = canvas->unicode ? U"┊┄" : U":.";
    else if (face->ink == INK_IVORY_FRESH && canvas->unicode)
        lines = canvas->colour ? U"┃━" : U"║═";
    else if (face->ink == INK_IVORY_FRESH)
        lines = U"!=";
    return lines[face->upright];
}

void face_draw(struct canvas *canvas, struct rect area, const struct face *face)
{
    // An underline parts a bone from the one below, so only its last row has one.
    struct face plain = *face;
    if (face->upright)
        plain.emphasis &= EMPHASIS_BOLD;
    struct style line = {INK_MUTED, face->ink, plain.emphasis};
    uint32_t divider = face_divider(canvas, face);
    struct rect first = area, second = area;
    if (face->upright) {
        first.height = area.height / 2;
        second.height = area.height - first.height - 1;
        second.row += area.height - second.height;
        int inset = area.width >= 5;
        for (int col = 0; col < area.width; col++)
            canvas_put(canvas, area.col + col, area.row + first.height,
                       col < inset || col >= area.width - inset ? ' ' : divider, line);
    } else {
        first.width = second.width = area.width / 2;
        second.col += area.width - second.width;
        int inset = area.height >= 5;
        for (int row = 0; row < area.height; row++)
            canvas_put(canvas, area.col + first.width, area.row + row,
                       row < inset || row >= area.height - inset ? ' ' : divider, line);
    }
    face_half(canvas, first, face->first, &plain, false);
    face_half(canvas, second, face->second, face, true);
}

// 0 outside the canvas.
static uint32_t face_glyph_at(const struct canvas *canvas, int col, int row)
{
    bool inside = col >= 0 && col < canvas->cols && row >= 0 && row < canvas->rows;
    return inside ? canvas->cells[row * canvas->cols + col].glyph : 0;
}

void face_shade(struct canvas *canvas, struct rect area, enum ink background)
{
    // ASCII shades with a colon, which on one row reads as part of the text.
    const uint32_t *sides = canvas->unicode || area.height > 1 ? U"░░" : U"[]";
    for (int row = area.row; row < area.row + area.height; row++)
        for (int col = area.col; col < area.col + area.width; col += MAX(area.width - 1, 1))
            if (face_glyph_at(canvas, col, row) == ' ')
                canvas_put(canvas, col, row, sides[col > area.col],
                           (struct style){INK_MUTED, background, EMPHASIS_NONE});
}

static bool face_is_on_felt(const struct canvas *canvas, int col, int row)
{
    return face_glyph_at(canvas, col, row) != 0 && canvas->cells[row * canvas->cols + col].style.background == INK_FELT;
}

// Where two bones meet across a row, only the first to be thickened has its edge there. `inverse` is for a glyph that
// leaves the sliver blank.
static void face_edge(struct canvas *canvas, struct rect edge, uint32_t glyph, enum ink ink, bool inverse)
{
    int cells = edge.width * edge.height;
    for (int i = 0; i < cells; i++) {
        int col = edge.col + i % edge.width, row = edge.row + i / edge.width;
        if (face_glyph_at(canvas, col, row) != ' ' ||
            canvas->cells[row * canvas->cols + col].style.background > INK_FELT)
            return;
    }
    enum ink ground = canvas->cells[edge.row * canvas->cols + edge.col].style.background;
    for (int i = 0; i < cells; i++)
        canvas_put(canvas, edge.col + i % edge.width, edge.row + i / edge.width, glyph,
                   (struct style){inverse ? ground : ink, inverse ? ink : ground, EMPHASIS_NONE});
}

void face_thicken(struct canvas *canvas, struct rect area, enum ink ink, bool rows)
{
    if (!canvas->unicode || !canvas->colour || area.width <= 0 || area.height <= 0)
        return;
    if (rows) {
        face_edge(canvas, (struct rect){area.col, area.row - 1, area.width, 1}, U'▂', ink, false);
        face_edge(canvas, (struct rect){area.col, area.row + area.height, area.width, 1}, U'▆', ink, true);
    } else {
        face_edge(canvas, (struct rect){area.col - 1, area.row, 1, area.height}, U'▐', ink, false);
        face_edge(canvas, (struct rect){area.col + area.width, area.row, 1, area.height}, U'▌', ink, false);
    }
}

void face_draw_back(struct canvas *canvas, struct rect area)
{
    uint32_t glyph = area.width == 1 ? U'▮' : canvas->unicode ? U'▒' : '#';
    if (canvas->colour && area.width > 1) {
        canvas_fill(canvas, area, INK_BACK);
        return;
    }
    for (int i = 0; i < area.width * area.height; i++)
        canvas_put(canvas, area.col + i % area.width, area.row + i / area.width, glyph,
                   (struct style){INK_BACK, INK_FELT, EMPHASIS_NONE});
}

enum { TO_LEFT = 1, TO_RIGHT = 2, TO_ABOVE = 4, TO_BELOW = 8 };

static void face_join(struct canvas *canvas, int col, int row, unsigned ways)
{
    static const uint32_t joins[] = U" ╴╶─╵┘└┴╷┐┌┬│┤├┼";
    uint32_t found = face_glyph_at(canvas, col, row);
    for (unsigned known = 0; known + 1 < COUNT_OF(joins); known++)
        if (joins[known] == found && face_is_on_felt(canvas, col, row))
            canvas_put(canvas, col, row, joins[known | ways], (struct style){INK_TEXT, INK_FELT, EMPHASIS_NONE});
}

void face_outline(struct canvas *canvas, struct rect area)
{
    int left = area.col - 1, right = area.col + area.width, top = area.row - 1, bottom = area.row + area.height;
    for (int col = left; col <= right; col++) {
        unsigned ways = (col > left ? TO_LEFT : 0U) | (col < right ? TO_RIGHT : 0U);
        face_join(canvas, col, top, ways);
        face_join(canvas, col, bottom, ways);
    }
    for (int row = top; row <= bottom; row++) {
        unsigned ways = (row > top ? TO_ABOVE : 0U) | (row < bottom ? TO_BELOW : 0U);
        face_join(canvas, left, row, ways);
        face_join(canvas, right, row, ways);
    }
}

void face_bracket(struct canvas *canvas, struct rect area)
{
    for (int row = area.row; row < area.row + area.height; row++) {
        face_join(canvas, area.col - 1, row, TO_ABOVE | TO_BELOW);
        face_join(canvas, area.col + area.width, row, TO_ABOVE | TO_BELOW);
    }
}
