#include "tui/screens/play/replay.h"

#include "base/clock.h"
#include "table/pace.h"
#include "base/memory.h"
#include "tui/board/board.h"
#include "tui/screens/play/play.h"
#include "tui/screens/play/review_screen.h"
#include "tui/widgets/keys_page.h"

#include <stdlib.h>
#include <sys/param.h>

struct replay {
    struct terminal *terminal;
    const struct settings *settings;
    const struct record *record;
    const struct local_profile *setup;
    struct replay_range at;
    struct playback now;
    struct naming naming;
    struct layout *layout;
    bool hands_hidden, leaving;
    int64_t next_step_ms; // in autoplay; 0 otherwise
    int top;              // of the hands, where they must scroll
    struct error message;
    enum { PAGE_NONE, PAGE_HELP, PAGE_ARMS } page;
    struct pager pager;
    struct review_panel *review;
};

static const char help_text[] = "← →\tback and forward by a move; Enter goes forward too\n"
                                "↑ ↓\tback and forward by a round\n"
                                "Home End\tthe start and the end of the match\n"
                                "Space\tautoplay\n"
                                "h\tshow or hide the hands\n"
                                "PgUp PgDn\tscroll the hands\n"
                                "w\tevery arm or train in full\n"
                                "v\treview the choices of the seat to play\n"
                                "p\tplay on from here as the seat to play, in a new save\n"
                                "q\tleave\n";

static const struct round_record *replay_round(const struct replay *replay)
{
    return &replay->record->rounds[replay->at.round_index];
}

static void replay_go(struct replay *replay, size_t round_index, size_t turn_count)
{
    replay->at.round_index = MIN(round_index, replay->at.round_count - 1);
    replay->at.turn_count = MIN(turn_count, replay_round(replay)->turn_count);
    playback_seek(&replay->now, replay_round(replay), replay->at.turn_count);
}

// Returns false at the end of the record.
static bool replay_forward(struct replay *replay)
{
    if (replay->at.turn_count < replay_round(replay)->turn_count)
        replay_go(replay, replay->at.round_index, replay->at.turn_count + 1);
    else if (replay->at.round_index + 1 < replay->at.round_count)
        replay_go(replay, replay->at.round_index + 1, 0);
    else
        return false;
    return true;
}

static void replay_back(struct replay *replay)
{
    if (replay->at.turn_count > 0)
        replay_go(replay, replay->at.round_index, replay->at.turn_count - 1);
    else if (replay->at.round_index > 0)
        replay_go(replay, replay->at.round_index - 1, SIZE_MAX);
}

static bool replay_is_scored(const struct replay *replay)
{
    return replay->now.known.position.phase == PHASE_BETWEEN || replay->now.known.position.phase == PHASE_OVER;
}

static void replay_plan_step(struct replay *replay)
{
    int pause = pace_ms(PACING_REPLAY, replay->settings->speed) * (replay_is_scored(replay) ? 4 : 1);
    replay->next_step_ms = clock_now_ms() + pause;
}

static void replay_draw_hands(struct replay *replay, struct canvas *canvas, struct rect area, const struct board *board)
{
    struct rect clip = canvas_clip(canvas, (struct rect){0, area.row, canvas->cols, area.height});
    int rows = board_draw_hands(canvas, area.row - replay->top, board);
    canvas->clip = clip;
    if (replay->top > 0 && replay->top + area.height > rows) {
        replay->top = MAX(rows - area.height, 0);
        canvas_fill(canvas, (struct rect){0, area.row, canvas->cols, area.height}, INK_PANEL);
        replay_draw_hands(replay, canvas, area, board);
    } else if (replay->top + area.height < rows) {
        widget_more(canvas, (struct rect){area.col, area.row, area.width, area.height - 1}, false, true);
    }
}

static void replay_draw_lower(struct replay *replay, struct canvas *canvas, struct rect area, const struct board *board)
{
    bool refused = replay->message.text[0] != '\0';
    if (replay_is_scored(replay) && !refused) {
        board_draw_summary(canvas, area, board, &replay->top);
        return;
    }
    struct buffer text = {0};
    if (refused)
        buffer_add(&text, replay->message.text);
    else
        narrate_news(&replay->naming, &replay->now, 0, &text);
    int rows = canvas_paragraph(canvas, area,
                                (struct style){refused ? INK_WARNING : INK_TEXT, INK_PANEL, EMPHASIS_BOLD}, text.bytes);
    buffer_free(&text);
    rows += area.height - rows > 2 * replay->record->header.rules.players - 1;
    if (!replay->hands_hidden)
        replay_draw_hands(replay, canvas, (struct rect){area.col, area.row + rows, area.width, area.height - rows},
                          board);
}

static void replay_draw(struct replay *replay, struct canvas *canvas)
{
    char tag[64];
    snprintf(tag, sizeof tag, "move %zu/%zu", replay->at.turn_count, replay_round(replay)->turn_count);
    struct board board = {
        .now = &replay->now, .naming = &replay->naming, .settings = replay->settings, .seat = NO_SEAT, .tag = tag};
    struct table_scene scene = board_scene(&board);
    if (replay->page == PAGE_HELP) {
        keys_page_draw(&replay->pager, canvas, "Replay", help_text);
        return;
    }
    if (replay->page == PAGE_ARMS) {
        struct buffer arms = {0};
        table_list_arms(&scene, &arms);
        pager_draw(&replay->pager, canvas, "The whole table", buffer_text(&arms));
        buffer_free(&arms);
        return;
    }
    struct board_areas areas = board_frame_areas(canvas, &board);
    board_draw_top(canvas, &board);
    table_draw(replay->layout, canvas, areas.table, &scene);
    replay_draw_lower(replay, canvas, areas.lower, &board);
    const struct key_hint keys[] = {
        {"←", "back", K_LEFT, 1},
        {"→", "on", K_RIGHT, 0},
        {"↑↓", "round", K_DOWN, 3},
        {"Space", replay->next_step_ms ? "pause" : "auto", ' ', 4},
        {"h", "hands", 'h', 5},
        {replay->setup ? "p" : "v", replay->setup ? "play on" : "review", replay->setup ? 'p' : 'v', 6},
        {"?", "help", '?', 2},
        {"q", "leave", 'q', 2}};
    widget_keys(canvas, keys, COUNT_OF(keys));
}

static void replay_play_on(struct replay *replay)
{
    const struct position *position = &replay->now.known.position;
    if (replay->setup == NULL || replay->record->is_view) {
        error_set(&replay->message, "Playing on needs a whole record, opened by \"bones replay\" or the menu.");
    } else if (position->phase != PHASE_PLAYING) {
        error_set(&replay->message, "Go to a move within a round first.");
    } else {
        struct link *link = local_branch(replay->setup, replay->record, replay->at.round_index, replay->at.turn_count,
                                         position->turn, &replay->message);
        if (link == NULL)
            return;
        play_run(replay->terminal, replay->settings, link, false);
        link->kind->close(link);
    }
}

static void replay_open_review(struct replay *replay)
{
    const struct record *record = replay->record;
    uint8_t seat = record->is_view && record->you != NO_SEAT ? record->you : replay->now.known.position.turn;
    if (playback_knows_hand(&replay->now, seat))
        replay->review = review_panel_open(replay_round(replay), seat, &replay->naming, &replay->message);
    else
        error_set(&replay->message, "That hand is hidden, so its choices cannot be graded.");
}

static void replay_move_key(struct replay *replay, int32_t key)
{
    size_t round = replay->at.round_index;
    if (key == K_RIGHT || key == K_ENTER)
        replay_forward(replay);
    else if (key == K_LEFT || key == K_BACKSPACE)
        replay_back(replay);
    else if (key == K_DOWN)
        replay_go(replay, round + 1, round + 1 < replay->at.round_count ? 0 : SIZE_MAX);
    else if (key == K_UP)
        replay_go(replay, round - (round > 0 && replay->at.turn_count == 0), 0);
    else if (key == K_HOME || key == K_END)
        replay_go(replay, key == K_END ? SIZE_MAX : 0, key == K_END ? SIZE_MAX : 0);
    else if (key == K_PAGE_UP || key == K_PAGE_DOWN)
        replay->top = widget_scroll(key, replay->top, 3, MAX_BONES);
}

static void replay_key(struct replay *replay, int32_t key)
{
    bool was_running = replay->next_step_ms != 0;
    replay->message.text[0] = '\0';
    replay->next_step_ms = key == 'h' ? replay->next_step_ms : 0;
    replay->pager = (struct pager){0};
    if (key == ' ' && !was_running && replay_forward(replay))
        replay_plan_step(replay);
    else if (key == 'h')
        replay->hands_hidden = !replay->hands_hidden;
    else if (key == '?' || key == 'w')
        replay->page = key == '?' ? PAGE_HELP : PAGE_ARMS;
    else if (key == 'p')
        replay_play_on(replay);
    else if (key == 'v')
        replay_open_review(replay);
    else if (key == 'q' || key == K_ESCAPE)
        replay->leaving = true;
    else
        replay_move_key(replay, key);
}

static void replay_review(struct replay *replay)
{
    review_panel_draw(replay->review, terminal_begin(replay->terminal));
    terminal_show(replay->terminal);
    struct pollfd watched = {.fd = review_panel_fd(replay->review), .events = POLLIN};
    struct input input = terminal_wait(replay->terminal, &watched, 1, review_panel_timeout(replay->review));
    size_t turn = 0;
    enum review_action action =
        input.kind == INPUT_QUIT ? REVIEW_CLOSE : review_panel_input(replay->review, input, &turn);
    if (action == REVIEW_JUMP)
        replay_go(replay, replay->at.round_index, turn);
    if (action != REVIEW_STAY) {
        review_panel_close(replay->review);
        replay->review = NULL;
    }
}

static void replay_step(struct replay *replay)
{
    replay_draw(replay, terminal_begin(replay->terminal));
    terminal_show(replay->terminal);
    struct input input =
        terminal_wait(replay->terminal, NULL, 0, replay->next_step_ms ? clock_until(replay->next_step_ms) : -1);
    if (replay->page == PAGE_HELP && keys_page_has(help_text, input))
        replay->page = PAGE_NONE;
    if (input.kind == INPUT_QUIT)
        replay->leaving = true;
    else if (replay->page != PAGE_NONE)
        replay->page = pager_input(&replay->pager, input) ? replay->page : PAGE_NONE;
    else if (input.kind == INPUT_KEY)
        replay_key(replay, input.key);
    if (replay->next_step_ms == 0 || clock_until(replay->next_step_ms) > 0)
        return;
    replay->next_step_ms = 0;
    if (replay_forward(replay))
        replay_plan_step(replay);
}

void replay_run(struct terminal *terminal, const struct settings *settings, const struct record *record,
                struct replay_range range, const struct local_profile *setup)
{
    if (range.round_count == 0)
        return;
    struct replay *replay = memory_allocate(1, sizeof *replay);
    *replay = (struct replay){.terminal = terminal,
                              .settings = settings,
                              .record = record,
                              .setup = setup,
                              .at = range,
                              .layout = layout_new()};
    uint8_t humans = header_humans(&record->header);
    naming_make(&replay->naming, &record->header,
                !record->is_view && __builtin_popcount(humans) == 1 ? (uint8_t)__builtin_ctz(humans) : record->you);
    replay_go(replay, range.round_index, range.turn_count);
    while (!replay->leaving) {
        if (replay->review != NULL)
            replay_review(replay);
        else
            replay_step(replay);
    }
    layout_free(replay->layout);
    free(replay);
}
