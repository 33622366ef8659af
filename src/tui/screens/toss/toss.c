// The free table as a screen: its frames and its time.
#include "tui/screens/toss/toss.h"

#include "base/clock.h"
#include "base/translate.h"
#include "tui/screens/toss/toss_screen.h"

enum { LONG_MOTION = 15 }; // frames: more than a nudge, which is not worth sending a whole frame for

static void toss_pump(struct screen *screen)
{
    struct toss_screen *toss = toss_screen_of(screen);
    if (!toss->laid) // only now is the size known
        toss_screen_lay(toss, screen->cols, screen->rows);
    toss_table_advance(&toss->table, clock_now_ms());
}

static void toss_draw(struct screen *screen, struct canvas *canvas)
{
    struct toss_screen *toss = toss_screen_of(screen);
    toss_table_fit(&toss->table, toss_screen_area(canvas->cols, canvas->rows));
    screen->animating = !motion_at_rest(&toss->table.motion);
    if (!screen->animating && toss->moving_frames >= LONG_MOTION)
        terminal_wipe(screen->terminal);
    toss->moving_frames = screen->animating ? toss->moving_frames + 1 : 0;
    toss_screen_draw(toss, canvas);
}

static bool toss_input(struct screen *screen, struct input input)
{
    toss_table_advance(&toss_screen_of(screen)->table, clock_now_ms());
    return toss_screen_input(toss_screen_of(screen), input, clock_now_ms());
}

static void toss_close(struct screen *screen)
{
    toss_table_free(&toss_screen_of(screen)->table);
}

struct screen *toss_screen_new(const struct settings *settings, uint64_t seed)
{
    static const struct screen_kind kind = {.draw = toss_draw,
                                            .keys = toss_keys,
                                            .input = toss_input,
                                            .pump = toss_pump,
                                            .close = toss_close,
                                            .help_title = N_("Toss"),
                                            .paced = true};
    struct toss_screen *toss = screen_new(&kind, sizeof *toss);
    toss->settings = settings;
    toss->seed = seed;
    return &toss->screen;
}
