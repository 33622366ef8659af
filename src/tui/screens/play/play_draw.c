// One frame of the play screen.
#include "base/clock.h"
#include "base/lines.h"
#include "base/translate.h"
#include "text/sheets.h"
#include "tui/screens/play/play_state.h"
#include "tui/widgets/widgets.h"

#include <string.h>
#include <sys/param.h>

enum { SLIDE_MS = 180 };

static const struct style plain = {INK_TEXT, INK_PANEL, EMPHASIS_NONE},
                          urgent = {INK_WARNING, INK_PANEL, EMPHASIS_BOLD};

struct board play_board(const struct play *play)
{
    const struct scene *scene = play_scene(play);
    return (struct board){.now = &scene->reader->now,
                          .naming = &play->game.naming,
                          .settings = play->game.settings,
                          .seat = scene->reader->record.you,
                          .away = scene->away,
                          .show_lacks = game_model_allows(&play->game, GAME_AID_TRACKER, NULL)};
}

// What everyone at a shared table should know of it.
static void play_describe_table(const struct play *play, struct buffer *tag)
{
    const struct scene *scene = play_scene(play);
    if (play->flags & PLAY_SIDE_GAME)
        buffer_add(tag, _("hands swapped"));
    if (!scene->shared)
        return;
    if (scene->reader->record.said_seeded)
        buffer_printf(tag, "%s · ", _("seeded"));
    buffer_add(tag, scene->aids_forbidden ? _("no hints") : _("hints on"));
    if (scene->watchers > 0)
        buffer_printf(tag, " · %s", say(PLURAL("%d watching", "%d watching", scene->watchers), scene->watchers).text);
}

static int play_rows_needed(struct canvas *canvas, int width, const char *text)
{
    return canvas_paragraph(canvas, (struct rect){0, 0, width, 0}, plain, text);
}

// The line above the prompt: a lasting trouble, or else new chat, or else the latest moves.
static struct style play_describe_news(const struct play *play, struct rect area, struct buffer *text)
{
    const struct scene *scene = play_scene(play);
    const struct position *position = play_view(play).position;
    if (scene->trouble.text[0] != '\0') {
        bool brief = scene->brief_trouble.text[0] != '\0' && text_width(scene->trouble.text) > area.width;
        buffer_add(text, brief ? scene->brief_trouble.text : scene->trouble.text);
        return urgent;
    }
    if (play->status.chat_is_new) {
        const char *line = lines_last(&scene->chat, 1);
        buffer_add_bytes(text, line, strcspn(line, "\n"));
        return (struct style){INK_GOOD, INK_PANEL, EMPHASIS_NONE};
    }
    const struct history *history = play_view(play).history;
    if (scene->covered && history->count > 0 && history->turns[history->count - 1].move.kind == MOVE_DRAW)
        return plain; // the news would name the bone
    (area.height == 1 ? narrate_news_line : narrate_news)(&play->game.naming, &scene->reader->now, area.width, text);
    bool counts = rules_sum_ends(&position->rules) && position->end_count > 0;
    if (counts && history->turns[history->count - 1].move.kind != MOVE_PLAY) // TRANSLATORS: before a sum.
        say_next(text, say(_("Ends %s"), narrate_ends(position).text));
    return plain;
}

static void play_draw_status(const struct play *play, struct canvas *canvas, struct rect area)
{
    struct buffer news = {0};
    bool refused = play->status.message.text[0] != '\0';
    struct phrase prompt = refused ? say("%s", play->status.message.text) : play_prompt(play);
    bool troubled = play_scene(play)->trouble.text[0] != '\0';
    int prompt_rows = MIN(play_rows_needed(canvas, area.width, prompt.text), area.height - troubled);
    struct rect upper = {area.col, area.row, area.width, area.height - MAX(prompt_rows, 1)};
    struct style style = play_describe_news(play, upper, &news);
    if (upper.height == 1)
        canvas_text_within(canvas, upper.col, upper.row, upper.width, style, buffer_text(&news));
    else
        upper.height = MIN(upper.height, canvas_paragraph(canvas, upper, style, buffer_text(&news)));
    struct style call = play->game.own_turn ? (struct style){INK_ACCENT, INK_PANEL, EMPHASIS_BOLD}
                                            : (struct style){INK_MUTED, INK_PANEL, EMPHASIS_NONE};
    canvas_paragraph(canvas, (struct rect){area.col, area.row + upper.height, area.width, area.height - upper.height},
                     refused ? urgent : call, prompt.text);
    buffer_free(&news);
}

// A message in the middle of the area.
static void play_draw_sign(struct canvas *canvas, struct rect area, const char *text)
{
    int width = MIN(text_width(text), area.width - 4), rows = play_rows_needed(canvas, width, text);
    canvas_paragraph(
        canvas,
        (struct rect){area.col + (area.width - width) / 2, area.row + MAX(area.height - rows, 0) / 2, width, rows},
        (struct style){INK_ACCENT, INK_PANEL, EMPHASIS_BOLD}, text);
}

static void play_draw_absence(const struct play *play, struct canvas *canvas)
{
    const struct scene *scene = play_scene(play);
    widget_title(canvas, "bones", scene->table_name);
    play_draw_sign(canvas, (struct rect){0, 1, canvas->cols, canvas->rows - 2},
                   scene->trouble.text[0] != '\0' ? scene->trouble.text : _("Waiting for the table…"));
}

static void play_draw_felt(struct play *play, struct canvas *canvas, struct rect area, const struct board *board)
{
    const struct hand *hand = &play->hand;
    struct table_scene scene = board_scene(board);
    int64_t sliding = clock_now_ms() - play->felt.slide_began_ms;
    play->screen.animating = sliding < SLIDE_MS;
    if (play->screen.animating)
        scene.slide = (float)sliding / SLIDE_MS;
    if (play->game.own_turn && hand->has_move && hand->move.kind == MOVE_PLAY) {
        scene.preview = &hand->move;
        scene.choices = play->game.settings->mark_playable ? hand_choices(hand) : 0;
    }
    play->felt.folded = table_draw(play->felt.layout, canvas, area, &scene);
}

// Takes its rows from the top of the felt, and returns how many.
static int play_draw_lesson(const struct play *play, struct canvas *canvas, struct rect felt)
{
    int rows = canvas->cols < 72 ? 3 : 2;
    canvas_fill(canvas, (struct rect){0, felt.row, felt.width, rows}, INK_PANEL);
    canvas_paragraph(canvas, (struct rect){1, felt.row, felt.width - 2, rows},
                     (struct style){INK_GOOD, INK_PANEL, EMPHASIS_NONE}, play_lesson(play).text);
    return rows;
}

// A watcher has no hand, and gets the end of the log in its place.
static void play_draw_log(const struct play *play, struct canvas *canvas, struct rect area)
{
    const struct round_record *round = record_last_round(&play_scene(play)->reader->record);
    struct buffer log = {0};
    sheet_log(&play->game.naming, round, round->turn_count, &log);
    widget_last_lines(canvas, area, (struct style){INK_MUTED, INK_PANEL, EMPHASIS_NONE}, buffer_text(&log));
    buffer_free(&log);
}

static void play_draw_lower(struct play *play, struct canvas *canvas, const struct board_areas *areas,
                            const struct board *board)
{
    const struct scene *scene = play_scene(play);
    struct view view = play_view(play);
    if (play_round_is_over(play)) {
        struct rect area = areas->lower;
        if (play->status.message.text[0] != '\0' || play->status.chat_is_new || scene->trouble.text[0] != '\0') {
            struct buffer text = {0};
            struct style style = play_describe_news(play, area, &text);
            canvas_text_within(canvas, area.col, area.row + --area.height, area.width,
                               play->status.message.text[0] ? urgent : style,
                               play->status.message.text[0] ? play->status.message.text : buffer_text(&text));
            buffer_free(&text);
        }
        board_draw_summary(canvas, area, board, &play->summary_top);
        return;
    }
    play_draw_status(play, canvas, areas->status);
    if (scene->covered) {
        play_draw_sign(canvas, areas->hand, narrate_hand_over(&play->game.naming, view.seat).text);
        canvas_mark_spot(canvas, areas->hand, SPOT_KEY, K_ENTER);
    } else if (view.seat != NO_SEAT) {
        struct hand_scene hand_row;
        hand_fill_scene(&play->hand, &view, play->game.settings, &hand_row);
        hand_draw(canvas, areas->hand, &hand_row);
    } else {
        play_draw_log(play, canvas,
                      (struct rect){1, areas->hand.row + 1, areas->hand.width - 2, areas->hand.height - 1});
    }
}

void play_draw(struct screen *screen, struct canvas *canvas)
{
    struct play *play = play_of(screen);
    if (!scene_is_ready(play_scene(play))) {
        play_draw_absence(play, canvas);
        return;
    }
    struct board board = play_board(play);
    struct board_areas areas = board_frame_areas(canvas, &board);
    struct buffer tag = {0};
    play_describe_table(play, &tag);
    board.tag = tag.bytes;
    board.show_lacks &= !play_scene(play)->covered;
    board_draw_top(canvas, &board);
    buffer_free(&tag);
    int lesson = play->flags & PLAY_GUIDED ? play_draw_lesson(play, canvas, areas.table) : 0;
    play_draw_felt(play, canvas, (struct rect){0, areas.table.row + lesson, canvas->cols, areas.table.height - lesson},
                   &board);
    play_draw_lower(play, canvas, &areas, &board);
}
