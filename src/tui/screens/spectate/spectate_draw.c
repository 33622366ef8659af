#include "tui/screens/spectate/spectate_draw.h"

#include "arena/estimates.h"
#include "base/memory.h"
#include "rules/verdict.h"
#include "tui/board/hand_draw.h"
#include "tui/widgets/widgets.h"

#include <inttypes.h>
#include <string.h>
#include <sys/param.h>

enum { LEAST_TABLE_ROWS = 11 };

static const struct style plain = {INK_TEXT, INK_PANEL, EMPHASIS_NONE}, muted = {INK_MUTED, INK_PANEL, EMPHASIS_NONE},
                          accent = {INK_ACCENT, INK_PANEL, EMPHASIS_BOLD},
                          warning = {INK_WARNING, INK_PANEL, EMPHASIS_BOLD};

// A bot goes by the last word of its command, which is most often its file.
static const char *spectacle_short_name(const struct player *player)
{
    if (player->kind != PLAYER_EXEC)
        return player_text(player);
    const char *name = player_command(player);
    for (const char *next = name; *next != '\0'; next++)
        if ((*next == ' ' || *next == '/') && next[1] != '\0' && next[1] != ' ')
            name = next + 1;
    return name;
}

static const char *entrant_short_name(const char *text)
{
    return text;
}

void glimpse_take(struct glimpse *glimpse, const struct observed_game *observed)
{
    glimpse->referee = observed->table->referee;
    glimpse->history = observed->table->history;
    for (uint8_t seat = 0; seat < observed->table->header.rules.players; seat++)
        strlcpy(glimpse->names[seat], spectacle_short_name(&observed->table->header.seats[seat].player), NAME_SIZE);
    glimpse->deal = observed->deal;
    glimpse->game = observed->game;
    error_set(&glimpse->forfeit, "%s", observed->forfeit == NULL ? "" : observed->forfeit);
}

static void spectacle_title(struct canvas *canvas, const struct spectacle *spectacle)
{
    const struct series_terms *terms = &spectacle->results->terms;
    const struct glimpse *glimpse = spectacle->glimpse;
    struct buffer detail = {0};
    if (glimpse != NULL)
        buffer_printf(&detail, "%s %" PRId64 " of %" PRId64 " · seating %d of %d", series_unit(terms, 1),
                      glimpse->deal + 1, terms->deals, glimpse->game + 1, series_games_per_deal(terms));
    if (glimpse != NULL && terms->whole_matches)
        buffer_printf(&detail, " · round %d", glimpse->referee.position.round);
    widget_title(canvas, game_infos[terms->rules.game].title, buffer_text(&detail));
    buffer_free(&detail);
}

static void spectacle_seat(struct canvas *canvas, int row, const struct glimpse *glimpse, uint8_t seat)
{
    const struct position *position = &glimpse->referee.position;
    bool to_play = position->phase == PHASE_PLAYING && position->turn == seat;
    int col = canvas_printf(canvas, 0, row, to_play ? accent : muted, "%s%d ", to_play ? "▸" : " ", seat + 1);
    int width = 0;
    for (uint8_t other = 0; other < position->rules.players; other++)
        width = MAX(width, text_width(glimpse->names[other]));
    width = MIN(width, canvas->cols / 5);
    canvas_text_within(canvas, col, row, width, to_play ? accent : plain, glimpse->names[seat]);
    col = canvas_printf(canvas, col + width, row, plain, " %4d  ", position->scores[seat]);
    hand_draw_small(canvas, col, row, canvas->cols - col, glimpse->referee.hands[seat], INK_PANEL);
}

static void spectacle_tell_move(struct buffer *text, const struct glimpse *glimpse)
{
    const struct position *position = &glimpse->referee.position;
    struct turn turn = glimpse->history.turns[glimpse->history.count - 1];
    buffer_printf(text, "%s (%d) ", glimpse->names[turn.seat], turn.seat + 1);
    if (turn.move.kind == MOVE_DRAW)
        buffer_printf(text, "draws %s", bone_name(referee_last_drawn(&glimpse->referee)).text);
    else if (turn.move.kind != MOVE_PLAY)
        buffer_add(text, turn.move.kind == MOVE_PASS ? "passes" : "stops");
    else if (turn.move.end == NO_END)
        buffer_printf(text, "leads %s", bone_name(turn.move.bone).text);
    else
        buffer_printf(text, "plays %s on %s", bone_name(turn.move.bone).text,
                      verdict_place(&position->rules, turn.move.end).text);
    if (turn.move.kind == MOVE_PLAY && position->count.points > 0 && !position->count.is_void)
        buffer_printf(text, " for %d", position->count.points);
    if (position->phase != PHASE_PLAYING && position->outcome.ending == ENDING_BLOCKED)
        buffer_add(text, ". Blocked");
    else if (position->phase != PHASE_PLAYING && position->outcome.ending == ENDING_OUT)
        buffer_printf(text, ". Seat %d is out", position->outcome.out + 1);
    buffer_add(text, ".");
}

static void spectacle_tell_winners(struct buffer *text, const struct glimpse *glimpse)
{
    const char *separator = " Won by";
    FOR_EACH_BIT (seat, position_leaders(&glimpse->referee.position)) {
        buffer_printf(text, "%s %s (%d)", separator, glimpse->names[seat], seat + 1);
        separator = " and";
    }
    buffer_add(text, ".");
}

static void spectacle_news(struct canvas *canvas, int row, const struct glimpse *glimpse)
{
    const struct position *position = &glimpse->referee.position;
    struct buffer text = {0};
    bool forfeited = glimpse->forfeit.text[0] != '\0', over = position->phase == PHASE_OVER;
    if (forfeited)
        buffer_add(&text, glimpse->forfeit.text);
    else if (glimpse->history.count == 0)
        buffer_printf(&text, "%s (%d) has the lead.", glimpse->names[position->turn], position->turn + 1);
    else
        spectacle_tell_move(&text, glimpse);
    if (over)
        spectacle_tell_winners(&text, glimpse);
    struct style style = over ? accent : plain;
    canvas_text_within(canvas, 1, row, canvas->cols - 2, forfeited ? warning : style, buffer_text(&text));
    buffer_free(&text);
}

static void spectacle_standing(struct canvas *canvas, int row, const struct results *results)
{
    const struct series_terms *terms = &results->terms;
    if (results->tally.deals == 0)
        return;
    struct buffer text = {0};
    buffer_printf(&text, "Wins after %" PRId64 " %s:", results->tally.deals, series_unit(terms, results->tally.deals));
    for (uint8_t i = 0; i < terms->entrant_count; i++)
        buffer_printf(&text, "%s %s %.0f%%", i > 0 ? " ·" : "", entrant_short_name(terms->entrants[i]),
                      100 * estimate_rate(&results->tally, terms, i).win_rate.value);
    canvas_text_within(canvas, 1, row, canvas->cols - 2, muted, buffer_text(&text));
    buffer_free(&text);
}

// Where the hands would crowd out the table, only that of the seat to play is shown.
static void spectacle_table(struct canvas *canvas, struct rect area, const struct spectacle *spectacle)
{
    const struct glimpse *glimpse = spectacle->glimpse;
    const struct position *position = &glimpse->referee.position;
    uint8_t players = position->rules.players;
    bool all_hands = area.height - players >= LEAST_TABLE_ROWS;
    area.height -= all_hands ? players : 1;
    struct table_scene scene = {.position = position,
                                .history = &glimpse->history,
                                .settings = spectacle->settings,
                                .you = NO_SEAT,
                                .slide = 1};
    for (uint8_t seat = 0; seat < players; seat++) {
        scene.names[seat] = glimpse->names[seat];
        if (all_hands || seat == position->turn)
            spectacle_seat(canvas, area.row + area.height + (all_hands ? seat : 0), glimpse, seat);
    }
    table_draw(spectacle->layout, canvas, area, &scene);
}

void spectacle_draw(struct canvas *canvas, const struct spectacle *spectacle)
{
    static const char *const speeds[SPEED_COUNT] = {"speed: slow", "speed: normal", "speed: fast", "speed: fastest"};
    struct rect table = {0, 1, canvas->cols, canvas->rows - 4};
    spectacle_title(canvas, spectacle);
    if (spectacle->glimpse == NULL) {
        canvas_fill(canvas, table, INK_FELT);
        canvas_text(canvas, 1, canvas->rows - 3, muted, "Waiting for the players...");
    } else {
        spectacle_table(canvas, table, spectacle);
        spectacle_news(canvas, canvas->rows - 3, spectacle->glimpse);
    }
    spectacle_standing(canvas, canvas->rows - 2, spectacle->results);
    const struct key_hint hints[] = {
        {"Enter", "next", K_ENTER, 3},
        {"Space", spectacle->paused ? "go on" : "pause", ' ', 1},
        {"+ -", speeds[spectacle->speed], '+', 2},
        {"f", "finish unseen", 'f', 1},
        {"?", "help", '?', 1},
        {"q", "stop", 'q', 0},
    };
    widget_keys(canvas, hints, COUNT_OF(hints));
}
