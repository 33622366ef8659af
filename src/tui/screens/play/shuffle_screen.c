#include "tui/screens/play/shuffle_screen.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/translate.h"
#include "text/explain.h"
#include "text/narrate.h"
#include "tui/draw/shuffle.h"
#include "tui/widgets/widgets.h"

#include <sys/param.h>

struct shuffle_screen {
    struct screen screen;
    struct position dealt;
    struct shuffle *shuffle; // from the first frame on
    int64_t began_ms;
};

static struct shuffle_screen *shuffle_screen_of(struct screen *screen)
{
    return CONTAINER_OF(screen, struct shuffle_screen, screen);
}

static void shuffle_screen_draw(struct screen *screen, struct canvas *canvas)
{
    struct shuffle_screen *own = shuffle_screen_of(screen);
    struct rect area = {0, 1, canvas->cols, canvas->rows - 2};
    if (own->shuffle == NULL) {
        own->shuffle = shuffle_start(rules_bones_dealt(&own->dealt.rules), rng_system_seed(), area.width, area.height);
        own->began_ms = clock_now_ms();
    }
    shuffle_draw(own->shuffle, canvas, area, MIN(clock_now_ms() - own->began_ms, SHUFFLE_MS - 1));
    widget_title(canvas, game_title(own->dealt.rules.game), narrate_progress(&own->dealt, " · ").text);
    screen->animating = true;
}

static void shuffle_screen_pump(struct screen *screen)
{
    const struct shuffle_screen *own = shuffle_screen_of(screen);
    if (own->shuffle != NULL && clock_now_ms() - own->began_ms >= SHUFFLE_MS)
        screen_end(screen);
}

static bool shuffle_screen_input(struct screen *screen, struct input input)
{
    if (input.kind == INPUT_PRESS)
        screen_end(screen);
    return false;
}

static void shuffle_screen_close(struct screen *screen)
{
    if (shuffle_screen_of(screen)->shuffle != NULL)
        shuffle_free(shuffle_screen_of(screen)->shuffle);
}

static const struct key_binding shuffle_screen_keys[] = {
    {"q", .act = screen_pass_down_key},
    {"Space", .also = ANY_KEY, .act = screen_end_key, .shown_as = N_("Shuffling…"), .label = N_("any key skips")},
    {0},
};

struct screen *shuffle_screen_new(const struct position *dealt)
{
    static const struct screen_kind kind = {.draw = shuffle_screen_draw,
                                            .keys = shuffle_screen_keys,
                                            .input = shuffle_screen_input,
                                            .pump = shuffle_screen_pump,
                                            .close = shuffle_screen_close};
    struct shuffle_screen *own = screen_new(&kind, sizeof *own);
    own->dealt = *dealt;
    return &own->screen;
}
