// One frame of the play screen.
#include "base/clock.h"
#include "text/sheets.h"
#include "tui/screens/play/play_screen.h"

#include <string.h>
#include <sys/param.h>

enum { SLIDE_MS = 180 };

static const struct style plain = {INK_TEXT, INK_PANEL, EMPHASIS_NONE},
                          urgent = {INK_WARNING, INK_PANEL, EMPHASIS_BOLD};

struct board play_board(const struct play *play)
{
    const struct scene *scene = play_scene(play);
    return (struct board){.now = &scene->reader->now,
                          .naming = &play->naming,
                          .settings = play->settings,
                          .seat = scene->reader->record.you,
                          .away = scene->away,
                          .show_lacks = play_allows(play, play->settings->tracker)};
}

// What everyone at a shared table should know of it.
static void play_describe_table(const struct play *play, struct buffer *tag)
{
    const struct scene *scene = play_scene(play);
    if (play->is_side_game)
        buffer_add(tag, "hands swapped");
    if (!scene->shared)
        return;
    buffer_printf(tag, "%s%s", scene->reader->record.said_seeded ? "seeded · " : "",
                  scene->aids_forbidden ? "no hints" : "hints on");
    if (scene->watchers > 0)
        buffer_printf(tag, " · %u watching", scene->watchers);
}

static int play_rows_needed(struct canvas *canvas, int width, const char *text)
{
    return canvas_paragraph(canvas, (struct rect){0, 0, width, 0}, plain, text);
}

static const char *play_last_chat(const struct scene *scene)
{
    const char *text = buffer_text(&scene->chat), *line = text + scene->chat.length - (scene->chat.length > 0);
    while (line > text && line[-1] != '\n')
        line--;
    return line;
}

// The line above the prompt: a lasting trouble, or else new chat, or else the latest moves.
static struct style play_describe_news(const struct play *play, int width, struct buffer *text)
{
    const struct scene *scene = play_scene(play);
    const struct position *position = play_view(play).position;
    if (scene->trouble.text[0] != '\0') {
        const char *cause = strrchr(scene->trouble.text, ':'); // a long path must not push the cause out of sight
        if (cause != NULL && text_width(scene->trouble.text) > width)
            buffer_printf(text, "%.*s%s", (int)strcspn(scene->trouble.text, ":,;"), scene->trouble.text, cause);
        else
            buffer_add(text, scene->trouble.text);
        return urgent;
    }
    if (play->chat_is_new) {
        buffer_add_bytes(text, play_last_chat(scene), strcspn(play_last_chat(scene), "\n"));
        return (struct style){INK_GOOD, INK_PANEL, EMPHASIS_NONE};
    }
    const struct history *history = play_view(play).history;
    if (scene->covered && history->count > 0 && history->turns[history->count - 1].move.kind == MOVE_DRAW)
        return plain; // the news would name the bone
    narrate_news(&play->naming, &scene->reader->now, width, text);
    bool counts = position->rules.ends != ENDS_NONE && position->rules.ends != ENDS_BERGEN && position->end_count > 0;
    if (counts && history->turns[history->count - 1].move.kind != MOVE_PLAY) {
        buffer_add(text, " Ends ");
        narrate_ends(position, text);
    }
    return plain;
}

static void play_draw_status(const struct play *play, struct canvas *canvas, struct rect area)
{
    struct buffer news = {0}, prompt = {0};
    bool refused = play->message.text[0] != '\0';
    if (refused)
        buffer_add(&prompt, play->message.text);
    else
        play_describe_prompt(play, &prompt);
    bool troubled = play_scene(play)->trouble.text[0] != '\0';
    int prompt_rows = MIN(play_rows_needed(canvas, area.width, buffer_text(&prompt)), area.height - troubled);
    struct rect upper = {area.col, area.row, area.width, area.height - MAX(prompt_rows, 1)};
    struct style style = play_describe_news(play, area.width, &news);
    if (upper.height == 1)
        canvas_text_within(canvas, upper.col, upper.row, upper.width, style, buffer_text(&news));
    else
        upper.height = MIN(upper.height, canvas_paragraph(canvas, upper, style, buffer_text(&news)));
    struct style call = play->own_turn ? (struct style){INK_ACCENT, INK_PANEL, EMPHASIS_BOLD}
                                       : (struct style){INK_MUTED, INK_PANEL, EMPHASIS_NONE};
    canvas_paragraph(canvas, (struct rect){area.col, area.row + upper.height, area.width, area.height - upper.height},
                     refused ? urgent : call, buffer_text(&prompt));
    buffer_free(&news);
    buffer_free(&prompt);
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
                   scene->trouble.text[0] != '\0' ? scene->trouble.text : "Waiting for the table…");
    widget_keys(canvas, &(struct key_hint){"q", "leave", 'q', 0}, 1);
}

static void play_draw_felt(struct play *play, struct canvas *canvas, struct rect area, const struct board *board)
{
    const struct hand *hand = &play->hand;
    struct table_scene scene = board_scene(board);
    int64_t sliding = clock_now_ms() - play->slide_began_ms;
    play->animating = sliding < SLIDE_MS;
    if (play->animating)
        scene.slide = (float)sliding / SLIDE_MS;
    if (play->own_turn && hand->has_move && hand->move.kind == MOVE_PLAY) {
        scene.preview = &hand->move;
        scene.choices = play->settings->mark_playable ? hand_choices(hand) : 0;
    }
    play->folded = table_draw(play->layout, canvas, area, &scene);
}

// Takes its rows from the top of the felt, and returns how many.
static int play_draw_lesson(const struct play *play, struct canvas *canvas, struct rect felt)
{
    int rows = canvas->cols < 72 ? 3 : 2;
    struct buffer text = {0};
    play_describe_lesson(play, &text);
    canvas_fill(canvas, (struct rect){0, felt.row, felt.width, rows}, INK_PANEL);
    canvas_paragraph(canvas, (struct rect){1, felt.row, felt.width - 2, rows},
                     (struct style){INK_GOOD, INK_PANEL, EMPHASIS_NONE}, text.bytes);
    buffer_free(&text);
    return rows;
}

void play_draw_last_lines(struct canvas *canvas, struct rect area, struct style style, const char *text)
{
    int rows = play_rows_needed(canvas, area.width, text);
    struct rect clip = canvas_clip(canvas, area);
    canvas_paragraph(canvas, (struct rect){area.col, area.row + MIN(area.height - rows, 0), area.width, rows}, style,
                     text);
    canvas->clip = clip;
}

// A watcher has no hand, and gets the end of the log in its place.
static void play_draw_log(const struct play *play, struct canvas *canvas, struct rect area)
{
    const struct round_record *round = record_last_round(&play_scene(play)->reader->record);
    struct buffer log = {0};
    sheet_log(&play->naming, round, round->turn_count, &log);
    play_draw_last_lines(canvas, area, (struct style){INK_MUTED, INK_PANEL, EMPHASIS_NONE}, buffer_text(&log));
    buffer_free(&log);
}

static void play_draw_lower(struct play *play, struct canvas *canvas, const struct board_areas *areas,
                            const struct board *board)
{
    const struct scene *scene = play_scene(play);
    struct view view = play_view(play);
    if (play_round_is_over(play)) {
        struct rect area = areas->lower;
        if (play->message.text[0] != '\0' || play->chat_is_new || scene->trouble.text[0] != '\0') {
            struct buffer text = {0};
            struct style style = play_describe_news(play, area.width, &text);
            canvas_text_within(canvas, area.col, area.row + --area.height, area.width,
                               play->message.text[0] ? urgent : style,
                               play->message.text[0] ? play->message.text : buffer_text(&text));
            buffer_free(&text);
        }
        board_draw_summary(canvas, area, board, &play->summary_top);
        return;
    }
    play_draw_status(play, canvas, areas->status);
    if (scene->covered) {
        char sign[NAME_SIZE + 64];
        snprintf(sign, sizeof sign, "Pass the keyboard to %s, then press Enter.", play->naming.names[view.seat].text);
        play_draw_sign(canvas, areas->hand, sign);
        canvas_mark_spot(canvas, areas->hand, SPOT_KEY, K_ENTER);
    } else if (view.seat != NO_SEAT) {
        struct hand_scene hand_row;
        hand_fill_scene(&play->hand, &view, play->settings, &hand_row);
        hand_draw(canvas, areas->hand, &hand_row);
    } else {
        play_draw_log(play, canvas,
                      (struct rect){1, areas->hand.row + 1, areas->hand.width - 2, areas->hand.height - 1});
    }
}

void play_draw(struct play *play, struct canvas *canvas)
{
    if (!scene_is_ready(play_scene(play))) {
        play_draw_absence(play, canvas);
        return;
    }
    if (play->mode < MODE_REVIEW) {
        struct board board = play_board(play);
        struct board_areas areas = board_frame_areas(canvas, &board);
        struct buffer tag = {0};
        play_describe_table(play, &tag);
        board.tag = tag.bytes;
        board.show_lacks &= !play_scene(play)->covered;
        board_draw_top(canvas, &board);
        buffer_free(&tag);
        int lesson = play->guided ? play_draw_lesson(play, canvas, areas.table) : 0;
        play_draw_felt(play, canvas,
                       (struct rect){0, areas.table.row + lesson, canvas->cols, areas.table.height - lesson}, &board);
        play_draw_lower(play, canvas, &areas, &board);
    }
    if (play->mode == MODE_TABLE)
        play_draw_keys(play, canvas);
    else
        play_draw_panel(play, canvas);
}
