// The free table as a player sees and handles it.
#pragma once

#include "base/memory.h"
#include "profile/settings.h"
#include "tui/draw/plot.h"
#include "tui/screens/toss/toss_table.h"
#include "tui/term/input.h"
#include "tui/widgets/screen.h"

// In the order that the key goes through them. The first is the toy, in which nothing lights up.
enum hit_test { HIT_UNSEEN, HIT_BOXES, HIT_AXES, HIT_POINTS, HIT_TESTS };

// Where the mouse has lately been, for the speed of a throw.
enum { TRAIL_LENGTH = 32 };
struct trail {
    struct {
        struct vector point;
        int64_t ms;
    } marks[TRAIL_LENGTH];
    size_t count; // of all marks made; the oldest are overwritten
};

struct toss_screen {
    struct screen screen;
    const struct settings *settings;
    uint64_t seed;
    bool laid;
    struct toss_table table;
    int moving_frames; // in a row
    enum hit_test test;
    const char *notice; // shown until the next key or click, or NULL
    struct vector aim;  // of a throw from the keyboard
    bool dragging;
    struct vector grip; // from the dragged piece's centre to the mouse
    struct trail trail;
};

static inline struct toss_screen *toss_screen_of(struct screen *screen)
{
    return CONTAINER_OF(screen, struct toss_screen, screen);
}

// What is left of a frame between the title and the two bottom rows.
static inline struct rect toss_screen_area(int cols, int rows)
{
    return (struct rect){0, 1, cols, rows - 3};
}

extern const struct key_binding toss_keys[];

// Lays the table of a screen that has its settings and seed.
void toss_screen_lay(struct toss_screen *screen, int cols, int rows);
// Returns whether the input was of any use.
bool toss_screen_input(struct toss_screen *screen, struct input input, int64_t now_ms);
void toss_screen_draw(const struct toss_screen *screen, struct canvas *canvas);

// Whether the hit test in use finds two pieces in contact.
bool toss_hits_touch(const struct toss_screen *screen, size_t first, size_t second);

// Draws what the hit test uses, and puts in words what it found.
void toss_hits_draw(const struct toss_screen *screen, const struct plot *plot, struct buffer *words);
