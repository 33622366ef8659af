// What opens over part of the table: the hint and the tracker.
#include "base/translate.h"
#include "net/protocol/protocol.h"
#include "tui/board/advice_draw.h"
#include "tui/board/dock.h"
#include "tui/board/tracker_draw.h"
#include "tui/screens/play/play_state.h"
#include "tui/widgets/widgets.h"

#include <string.h>

static struct play *play_under(struct screen *overlay)
{
    return play_of(overlay->below);
}

static struct board_areas overlay_areas(struct screen *overlay)
{
    struct board board = play_board(play_under(overlay));
    return board_areas(&board, overlay->cols, overlay->rows);
}

// The rows of the status and the hand.
static struct rect overlay_lower_area(struct screen *overlay)
{
    struct rect lower = overlay_areas(overlay).lower;
    return (struct rect){0, lower.row, lower.width + 2, lower.height};
}

static const struct advice *hint_advice(struct screen *screen)
{
    return game_model_advice(&play_under(screen)->game);
}

// The advice replaces the hand, so that the table shows where each move would go. Before the first trick it is the
// hand that must be seen.
static void hint_draw(struct screen *screen, struct canvas *canvas)
{
    const struct play *play = play_under(screen);
    struct rect area = overlay_lower_area(screen);
    if (hint_advice(screen) == NULL) {
        canvas_fill(canvas, (struct rect){0, area.row, area.width, 1}, INK_PANEL);
        canvas_text(canvas, 1, area.row, widget_style(INK_GOOD, INK_PANEL), _("The coach is thinking…"));
        return;
    }
    const struct position *position = play_view(play).position;
    if (rules_have_tricks(&position->rules) && position->bidding.stage != TRICK_PLAYING)
        area = overlay_areas(screen).felt;
    else
        canvas_fill(canvas, area, INK_PANEL); // a half-covered bone would show the wrong number
    advice_draw(canvas, area, &play->game.naming, &position->rules, hint_advice(screen));
}

// A click closes a hint or the tracker. On a row of advice, it chooses that move.
static bool aid_input(struct screen *screen, struct input input)
{
    if (input.kind != INPUT_PRESS)
        return false;
    if (hint_advice(screen) != NULL && input.spot.kind == SPOT_ITEM)
        play_choose_move(play_under(screen), hint_advice(screen)->moves[input.spot.value].move);
    screen_end(screen);
    return true;
}

static bool hint_is_ready(struct screen *screen)
{
    return hint_advice(screen) != NULL;
}

// The model drops a hint when the position changes.
static void hint_pump(struct screen *screen)
{
    if (!hint_is_ready(screen) && game_model_hint_fd(&play_under(screen)->game) < 0)
        screen_end(screen);
}

static void hint_close(struct screen *screen)
{
    game_model_drop_hint(&play_under(screen)->game);
}

static const char *hint_close_label(struct screen *screen)
{
    return hint_is_ready(screen) ? _("close") : _("never mind");
}

// Any key closes a hint or the tracker. Most then act as they would have, but none plays a bone unseen.
static const struct key_binding hint_keys[] = {
    {"Enter", .act = screen_pass_down_key, .applies = hint_is_ready, .label = N_("play the first")},
    {"Esc", .also = "Enter h q", .act = screen_end_key, .label_now = hint_close_label},
    {ANY_KEY, .act = screen_pass_down_key},
    {0},
};

static const struct key_binding tracker_keys[] = {
    {"Esc", .also = "Enter t q", .act = screen_end_key, .label = N_("close")},
    {ANY_KEY, .act = screen_pass_down_key},
    {0},
};

void play_open_hint(struct screen *screen, int32_t key)
{
    (void)key;
    static const struct screen_kind kind = {.draw = hint_draw,
                                            .keys = hint_keys,
                                            .input = aid_input,
                                            .pump = hint_pump,
                                            .close = hint_close,
                                            .overlay = true};
    if (game_model_start_hint(&play_of(screen)->game, &play_of(screen)->status.message))
        screen_push(screen, screen_new(&kind, sizeof *screen), NULL);
}

static void tracker_overlay_draw(struct screen *screen, struct canvas *canvas)
{
    struct view view = play_view(play_under(screen));
    tracker_draw(canvas, overlay_areas(screen).felt, &view, &play_under(screen)->game.naming);
}

void play_open_panel(struct screen *screen, int32_t key)
{
    static const struct screen_kind kind = {
        .draw = tracker_overlay_draw, .keys = tracker_keys, .input = aid_input, .overlay = true};
    struct play *play = play_of(screen);
    enum panel panel = (enum panel)(strchr(DOCK_KEYS, key) - DOCK_KEYS);
    if (panel == PANEL_TRACKER && !game_model_allows(&play->game, GAME_AID_TRACKER, &play->status.message))
        return;
    if (board_has_room_for_panels(screen->cols, screen->rows))
        play->panels ^= (uint8_t)(1U << panel);
    else if (panel == PANEL_TRACKER)
        screen_push(screen, screen_new(&kind, sizeof *screen), NULL);
    else
        play_open_page(screen, key);
}
