#include "tui/draw/banner.h"

#include "tui/draw/face.h"

enum { LETTERS = 5, PIXELS = 5, LYING_WIDTH = 5 };

static const char name[] = "BONES";
static const uint8_t numbers[LETTERS] = {3, 5, 6, 2, 4};
static const uint8_t font[LETTERS][PIXELS] = {
    {0x1e, 0x11, 0x1e, 0x11, 0x1e}, {0x0e, 0x11, 0x11, 0x11, 0x0e}, {0x11, 0x19, 0x15, 0x13, 0x11},
    {0x1f, 0x10, 0x1e, 0x10, 0x1f}, {0x0f, 0x10, 0x0e, 0x01, 0x1e},
};

// A cell is two pixels tall. The letter starts one pixel down, whatever its scale.
static bool banner_pixel(int letter, int x, int y, int scale)
{
    return y > 0 && (y - 1) / scale < PIXELS && (font[letter][(y - 1) / scale] >> (PIXELS - 1 - x / scale) & 1);
}

static void banner_letter(struct canvas *canvas, struct rect half, int letter, int scale)
{
    static const uint32_t blocks[] = {' ', U'▀', U'▄', U'█'};
    struct style style = {INK_NUMBER + numbers[letter], INK_IVORY, EMPHASIS_NONE};
    if (scale == 0 || !canvas->unicode || !canvas->colour) {
        style.emphasis = EMPHASIS_BOLD;
        canvas_put(canvas, half.col + half.width / 2, half.row + half.height / 2, (uint32_t)name[letter], style);
        return;
    }
    for (int row = 0; row < half.height; row++)
        for (int x = 0; x < PIXELS * scale; x++) {
            int block = banner_pixel(letter, x, 2 * row, scale) + 2 * banner_pixel(letter, x, 2 * row + 1, scale);
            canvas_put(canvas, half.col + (half.width - PIXELS * scale) / 2 + x, half.row + row, blocks[block], style);
        }
}

// A line of bones that runs out to one side, as far as there is felt.
static void banner_line(struct canvas *canvas, struct rect area, int col, int row, int direction)
{
    static const uint8_t chain[] = {3, 1, 5, 0, 2, 6, 4, 1, 2, 3, 0, 4, 5, 6, 1, 0, 6, 3, 4, 2, 5};
    int step = direction * (LYING_WIDTH + 1), at = direction < 0 ? 0 : 6;
    for (; col > area.col && col + LYING_WIDTH < area.col + area.width; col += step, at++) {
        uint8_t inner = chain[at % (int)sizeof chain], outer = chain[(at + 1) % (int)sizeof chain];
        struct face face = {direction < 0 ? outer : inner, direction < 0 ? inner : outer, .ink = INK_IVORY};
        face_draw(canvas, (struct rect){col, row, LYING_WIDTH, 1}, &face);
    }
}

void banner_draw(struct canvas *canvas, struct rect area, bool digits)
{
    static const struct {
        int width, height, gap;
    } sizes[] = {{5, 3, 1}, {7, 7, 1}, {14, 13, 2}};
    int scale = 2;
    while (scale > 0 &&
           (sizes[scale].height + 2 > area.height || LETTERS * (sizes[scale].width + sizes[scale].gap) > area.width))
        scale--;
    int pitch = sizes[scale].width + sizes[scale].gap, span = LETTERS * pitch - sizes[scale].gap;
    int left = area.col + (area.width - span) / 2, top = area.row + (area.height - sizes[scale].height) / 2;
    canvas_fill(canvas, area, INK_FELT);
    for (int letter = 0; letter < LETTERS; letter++) {
        struct rect bone = {left + letter * pitch, top, sizes[scale].width, sizes[scale].height};
        struct face face = {0, numbers[letter], .upright = true, .pips = scale > 0 && !digits, .ink = INK_IVORY};
        face_draw(canvas, bone, &face);
        bone.height /= 2;
        canvas_fill(canvas, bone, INK_IVORY);
        banner_letter(canvas, bone, letter, scale);
    }
    int middle = top + sizes[scale].height / 2;
    banner_line(canvas, area, left - LYING_WIDTH - 1, middle, -1);
    banner_line(canvas, area, left + span + 1, middle, 1);
}
