#include "tui/term/theme.h"

enum { SURFACES = INK_TEXT, NUMBERS = INK_COUNT - INK_NUMBER, FG = COLOUR_OWN_TEXT, BG = COLOUR_OWN_BACKGROUND };

// A background, and the colours that are readable on it.
struct surface {
    int16_t colour;
    int16_t inks[INK_NUMBER - INK_TEXT]; // text, muted, accent, warning, good
    const int16_t *numbers;              // NULL draws them as text
};

// The colours of 0 to 12 are as far apart, by CIEDE2000, as those that can be read on their ground allow.
static const int16_t dark_numbers[NUMBERS] = {241, 30, 28,  196, 130, 26, 90, 16, 198, 58,
                                              17,  52, 135, 161, 94,  25, 53, 22, 88};
static const int16_t darker_numbers[NUMBERS] = {242, 23, 28, 160, 130, 26, 91, 16, 161, 58,
                                                17,  52, 96, 125, 94,  24, 53, 22, 88};
static const int16_t light_numbers[NUMBERS] = {250, 87,  120, 210, 215, 111, 207, 38,  72, 106,
                                               226, 230, 225, 218, 192, 117, 183, 157, 216};
// These are chosen in the same way, but as seen without green cones.
static const int16_t safe_numbers[NUMBERS] = {242, 27, 166, 16, 138, 199, 17,  237, 52, 201,
                                              60,  20, 124, 94, 18,  130, 240, 26,  31};
// Of the first eight colours, only these are dark enough for ivory in every terminal.
static const int16_t basic_numbers[NUMBERS] = {0, 4, 5, 1, 0, 4, 5, 0, 1, 4, 5, 1, 0, 4, 5, 1, 0, 4, 5};
// These are readable whether the terminal's own text is light or dark.
static const int16_t own_numbers[NUMBERS] = {BG, 12, 5, 1, BG, 12, 5, BG, 1, 12, 5, 1, BG, 12, 5, 1, BG, 12, 5};

// Each palette lists the panel, felt, ivory, fresh ivory, dull ivory, ghost, back, highlight, wood and lit sign.
static const struct surface felt_256[SURFACES] = {
    {234, {255, 249, 220, 209, 114}, light_numbers},
    {22, {255, 151, 220, 215, 157}, light_numbers},
    {230, {16, 243, 94, 160, 28}, dark_numbers},
    {228, {16, 242, 94, 160, 28}, dark_numbers},
    {252, {16, 240, 52, 124, 22}, darker_numbers},
    {157, {16, 240, 52, 124, 22}, darker_numbers},
    {187, {16, 95, 52, 124, 22}, NULL},
    {220, {16, 238, 16, 88, 22}, NULL},
    {94, {231, 223, 226, 223, 194}, NULL},
    {28, {231, 194, 226, 230, 231}, NULL},
};

static const struct surface colour_blind_256[SURFACES] = {
    {234, {255, 249, 220, 214, 117}, NULL},      {17, {255, 146, 220, 214, 117}, NULL},
    {231, {16, 243, 94, 130, 26}, safe_numbers}, {229, {16, 242, 94, 130, 26}, safe_numbers},
    {247, {16, 237, 16, 52, 18}, NULL},          {117, {16, 238, 16, 52, 18}, NULL},
    {252, {16, 241, 16, 52, 18}, NULL},          {214, {16, 237, 16, 52, 18}, NULL},
    {94, {231, 223, 226, 223, 195}, NULL},       {26, {231, 195, 226, 230, 231}, NULL},
};

static const struct surface contrast_256[SURFACES] = {
    {16, {231, 253, 226, 214, 51}, NULL}, {16, {231, 253, 226, 214, 51}, NULL}, {231, {16, 16, 16, 88, 18}, NULL},
    {229, {16, 16, 16, 88, 18}, NULL},    {248, {16, 16, 16, 52, 17}, NULL},    {51, {16, 16, 16, 52, 17}, NULL},
    {231, {16, 16, 16, 88, 18}, NULL},    {226, {16, 16, 16, 88, 18}, NULL},    {240, {231, 231, 226, 226, 51}, NULL},
    {51, {16, 16, 16, 52, 17}, NULL},
};

// The basic green is too bright to write on, so with few colours the cloth is blue.
static const struct surface felt_16[SURFACES] = {
    {0, {15, 7, 11, 9, 10}, NULL},        {4, {15, 7, 11, 11, 14}, NULL}, {15, {0, 8, 4, 1, 4}, basic_numbers},
    {11, {0, 8, 4, 1, 4}, basic_numbers}, {8, {0, 0, 0, 0, 0}, NULL},     {14, {0, 0, 0, 0, 0}, NULL},
    {7, {0, 8, 0, 1, 4}, NULL},           {3, {0, 0, 0, 0, 0}, NULL},     {0, {15, 7, 11, 9, 10}, NULL},
    {10, {0, 0, 0, 0, 0}, NULL},
};

static const struct surface felt_8[SURFACES] = {
    {0, {7, 7, 3, 1, 2}, NULL},          {4, {7, 7, 3, 3, 6}, NULL}, {7, {0, 0, 4, 1, 4}, basic_numbers},
    {7, {0, 0, 4, 1, 4}, basic_numbers}, {6, {0, 0, 0, 0, 0}, NULL}, {2, {0, 0, 0, 0, 0}, NULL},
    {7, {0, 0, 0, 1, 4}, NULL},          {3, {0, 0, 0, 0, 0}, NULL}, {0, {7, 7, 3, 1, 2}, NULL},
    {2, {0, 0, 0, 0, 0}, NULL},
};

static const struct surface contrast_16[SURFACES] = {
    {0, {15, 15, 11, 11, 14}, NULL}, {0, {15, 15, 11, 11, 14}, NULL}, {15, {0, 0, 0, 0, 0}, NULL},
    {15, {0, 0, 0, 0, 0}, NULL},     {8, {0, 0, 0, 0, 0}, NULL},      {14, {0, 0, 0, 0, 0}, NULL},
    {15, {0, 0, 0, 0, 0}, NULL},     {11, {0, 0, 0, 0, 0}, NULL},     {4, {15, 15, 11, 11, 14}, NULL},
    {14, {0, 0, 0, 0, 0}, NULL},
};

static const struct surface contrast_8[SURFACES] = {
    {0, {7, 7, 3, 3, 6}, NULL}, {0, {7, 7, 3, 3, 6}, NULL}, {7, {0, 0, 0, 0, 0}, NULL}, {7, {0, 0, 0, 0, 0}, NULL},
    {6, {0, 0, 0, 0, 0}, NULL}, {2, {0, 0, 0, 0, 0}, NULL}, {7, {0, 0, 0, 0, 0}, NULL}, {3, {0, 0, 0, 0, 0}, NULL},
    {4, {7, 7, 3, 3, 6}, NULL}, {2, {0, 0, 0, 0, 0}, NULL},
};

// Bones are the colour of the terminal's text: ivory on a dark terminal, and ebony on a light one.
static const struct surface own_16[SURFACES] = {
    {BG, {FG, FG, 12, 1, FG}, NULL},       {BG, {FG, 8, 12, 1, FG}, NULL},
    {FG, {BG, 8, BG, 1, BG}, own_numbers}, {FG, {BG, 8, BG, 1, BG}, own_numbers},
    {8, {15, 7, 15, 15, 15}, NULL},        {6, {0, 0, 0, 0, 0}, NULL},
    {FG, {BG, 8, BG, 1, BG}, NULL},        {3, {0, 0, 0, 0, 0}, NULL},
    {8, {15, 15, 15, 15, 15}, NULL},       {2, {0, 0, 0, 0, 0}, NULL},
};

static const struct surface own_8[SURFACES] = {
    {BG, {FG, FG, FG, 1, FG}, NULL}, {BG, {FG, FG, FG, 1, FG}, NULL}, {FG, {BG, BG, BG, 1, BG}, NULL},
    {FG, {BG, BG, BG, 1, BG}, NULL}, {6, {0, 0, 0, 0, 0}, NULL},      {2, {0, 0, 0, 0, 0}, NULL},
    {FG, {BG, BG, BG, 1, BG}, NULL}, {3, {0, 0, 0, 0, 0}, NULL},      {4, {7, 7, 7, 7, 7}, NULL},
    {2, {0, 0, 0, 0, 0}, NULL},
};

static const struct surface no_colour[SURFACES] = {
    {BG, {FG, FG, FG, FG, FG}, NULL}, {BG, {FG, FG, FG, FG, FG}, NULL}, {FG, {BG, BG, BG, BG, BG}, NULL},
    {FG, {BG, BG, BG, BG, BG}, NULL}, {FG, {BG, BG, BG, BG, BG}, NULL}, {FG, {BG, BG, BG, BG, BG}, NULL},
    {FG, {BG, BG, BG, BG, BG}, NULL}, {FG, {BG, BG, BG, BG, BG}, NULL}, {FG, {BG, BG, BG, BG, BG}, NULL},
    {FG, {BG, BG, BG, BG, BG}, NULL},
};

static const struct surface *const palettes[THEME_COUNT][DEPTH_COUNT] = {
    [THEME_FELT] = {no_colour, felt_8, felt_16, felt_256},
    [THEME_TERMINAL] = {no_colour, own_8, own_16, own_16},
    [THEME_CONTRAST] = {no_colour, contrast_8, contrast_16, contrast_256},
    [THEME_COLOUR_BLIND] = {no_colour, contrast_8, contrast_16, colour_blind_256},
};

static int16_t theme_foreground(const struct surface *palette, const struct surface *surface, enum ink ink)
{
    if (ink < INK_TEXT)
        return palette[ink].colour;
    if (ink < INK_NUMBER)
        return surface->inks[ink - INK_TEXT];
    if (surface->numbers == NULL || ink >= INK_COUNT)
        return surface->inks[0];
    return surface->numbers[ink - INK_NUMBER];
}

struct look theme_look(enum theme theme, enum depth depth, struct style style)
{
    const struct surface *palette = palettes[theme][depth];
    const struct surface *surface = &palette[style.background < INK_TEXT ? style.background : INK_PANEL];
    struct look look = {theme_foreground(palette, surface, style.foreground), surface->colour, style.emphasis};
    bool urgent = style.foreground == INK_ACCENT || style.foreground == INK_WARNING;
    if (urgent && (look.foreground < 0 || depth == DEPTH_8))
        look.emphasis |= EMPHASIS_BOLD;
    // Many terminals brighten a bold basic colour, which would wash out dark writing on a light bone.
    bool on_bone = style.background > INK_FELT;
    if (on_bone && look.foreground >= 0 && look.foreground < 8)
        look.emphasis &= EMPHASIS_UNDERLINE;
    return look;
}

bool theme_has_one_ivory(enum theme theme, enum depth depth)
{
    const struct surface *palette = palettes[theme][depth];
    return theme == THEME_CONTRAST || palette[INK_IVORY_FRESH].colour == palette[INK_IVORY].colour;
}
