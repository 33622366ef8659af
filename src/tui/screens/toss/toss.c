#include "tui/screens/toss/toss.h"

#include "base/clock.h"
#include "base/memory.h"
#include "tui/screens/toss/toss_screen.h"
#include "tui/widgets/widgets.h"

#include <stdlib.h>

static const char help[] =
    "A table with no rules. Pieces in contact light up, and what is thrown out of the top comes down again.\n"
    "\n# Mouse\n"
    "drag\tmove a piece; let go on the move to throw it\n"
    "wheel\tturn the piece being dragged\n"
    "\n# Keys\n"
    "Tab\tchoose the next piece; with Shift, the one before\n"
    "arrows\tdrag it, and aim\n"
    "z x\tturn it\n"
    "Enter\tthrow it the way it was last dragged\n"
    "Space\tpick it up, or let go\n"
    "l\tlift it over the others, or set it down\n"
    "g\tgravity on or off\n"
    "h\tswitch the hit test\n"
    "r\treshuffle\n"
    "+ -\tone bone more or fewer\n"
    "q Esc\tleave\n"
    "\n# Hit tests\n"
    "The test in use decides what lights up. Lift a piece and pass it over the others to see how they differ.\n"
    "boxes\tcompare the upright box round each piece: quick, but wrong for turned and hollow ones\n"
    "axes\tlook for a line on which the shadows of two pieces do not meet: exact\n"
    "sentries\tstand along each outline, and fire when inside another piece: a corner can slip between two\n";

static void toss_show_help(struct terminal *terminal)
{
    struct pager pager = {0};
    do {
        pager_draw(&pager, terminal_begin(terminal), "Toss", help);
        terminal_show(terminal);
    } while (pager_input(&pager, terminal_wait(terminal, NULL, 0, -1)));
}

// Returns how many frames in a row have now shown motion.
static int toss_show(struct toss_screen *screen, struct terminal *terminal, int moving_frames)
{
    enum { LONG_MOTION = 15 }; // more than a nudge, which is not worth a whole frame
    struct canvas *canvas = terminal_begin(terminal);
    toss_table_fit(&screen->table, toss_screen_area(canvas));
    bool at_rest = motion_at_rest(&screen->table.motion);
    if (at_rest && moving_frames >= LONG_MOTION)
        terminal_wipe(terminal);
    toss_screen_draw(screen, canvas);
    terminal_show(terminal);
    return at_rest ? 0 : moving_frames + 1;
}

void toss_run(struct terminal *terminal, const struct settings *settings, uint64_t seed)
{
    struct toss_screen *screen = memory_allocate(1, sizeof *screen);
    toss_screen_init(screen, terminal_begin(terminal), settings, seed);
    for (int moving_frames = 0;;) {
        // Even a key waits for the next frame, so that a held one cannot raise the rate.
        bool due = terminal_frame_delay(terminal) == 0;
        if (due)
            moving_frames = toss_show(screen, terminal, moving_frames);
        bool idle = due && motion_at_rest(&screen->table.motion);
        struct input input = terminal_wait(terminal, NULL, 0, idle ? -1 : terminal_frame_delay(terminal));
        int32_t key = input.kind == INPUT_KEY ? input.key : 0;
        if (input.kind == INPUT_QUIT || key == 'q' || key == 'Q' || key == K_ESCAPE)
            break;
        if (key == '?')
            toss_show_help(terminal);
        toss_table_advance(&screen->table, clock_now_ms());
        toss_screen_input(screen, input, clock_now_ms());
    }
    toss_table_free(&screen->table);
    free(screen);
}
