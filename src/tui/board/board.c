#include "tui/board/board.h"

#include "base/translate.h"
#include "rules/knowledge.h"
#include "text/explain.h"
#include "tui/board/board_family.h"
#include "tui/board/hand_draw.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

enum { NARROW = 72, LEAST_CHIP = 18, LEAST_TABLE_ROWS = 10 };

// With two sides the title holds the scores. With more, each seat shows its own, and the title the boneyard.
static bool board_scores_in_title(const struct rules *rules)
{
    return !board_family(rules)->seats_on_table && rules_sides(rules) == 2;
}

struct board_areas board_areas(const struct rules *rules, int cols, int rows)
{
    int seat_rows = board_family(rules)->seats_on_table ? 0 : 1;
    if (seat_rows > 0 && !board_scores_in_title(rules) &&
        rules->players * (cols < NARROW ? LEAST_CHIP * 2 / 3 : LEAST_CHIP) > cols)
        seat_rows = 2;
    int hand_rows = hand_draw_height(rules, cols, rows), spare = rows - 2 - seat_rows - hand_rows - LEAST_TABLE_ROWS;
    int status = cols < NARROW ? MAX(2, MIN(spare, 4)) : 2;
    struct board_areas areas = {.seats = {0, 1, cols, seat_rows}};
    areas.table = (struct rect){0, 1 + seat_rows, cols, rows - 2 - seat_rows - hand_rows - status};
    areas.status = (struct rect){1, areas.table.row + areas.table.height, cols - 2, status};
    areas.hand = (struct rect){0, areas.status.row + status, cols, hand_rows};
    areas.lower = (struct rect){1, areas.status.row, cols - 2, status + hand_rows};
    return areas;
}

// Draws it so that it ends before column `end`, and returns where it starts.
static int board_draw_boneyard(struct canvas *canvas, int end, int row, const struct position *position, enum ink ink)
{
    char text[64];
    if (position->boneyard == 0 && position->rules.draw == DRAW_NONE)
        return end;
    const char *pile = canvas->cols < NARROW ? _("Yard") : _("Boneyard");
    snprintf(text, sizeof text, "%s %s%u", position->rules.draw == DRAW_NONE ? _("Aside") : pile,
             canvas->cols >= NARROW && canvas->unicode ? "▮ × " : "", position->boneyard);
    int col = end - text_width(text);
    canvas_text(canvas, col, row, (struct style){INK_TEXT, ink, EMPHASIS_NONE}, text);
    return col;
}

int board_draw_name(struct canvas *canvas, int col, int row, int width, struct style style, const char *name)
{
    size_t length = strlen(name);
    if (text_width(name) <= width || width < 2 || !isdigit((unsigned char)name[length - 1]))
        return canvas_text_within(canvas, col, row, width, style, name);
    canvas_text(canvas, canvas_text_within(canvas, col, row, width - 1, style, name), row, style, name + length - 1);
    return col + width;
}

// Returns the column where they start.
static int board_draw_scores(struct canvas *canvas, const struct board *board)
{
    const struct position *position = &board->now->known.position;
    uint8_t you = board->naming->you, own = you == NO_SEAT ? 0 : rules_side_of(&position->rules, you);
    int col = canvas->cols - 1, most = canvas->cols < NARROW ? 6 : 14;
    for (int i = 1; i >= 0; i--) {
        uint8_t side = (uint8_t)(own ^ i);
        char name[NAME_SIZE], score[16];
        strlcpy(name, naming_label(board->naming, side), sizeof name);
        if (position->rules.teams)
            strlcpy(name, (const char *[]){_("Us"), _("Them"), "1+3", "2+4"}[you == NO_SEAT ? 2 + side : i],
                    sizeof name);
        int name_width = MIN(text_width(name), most);
        col -= name_width + snprintf(score, sizeof score, "%s %d",
                                     isdigit((unsigned char)name[strlen(name) - 1]) ? ":" : "", position->scores[side]);
        struct style style = {i == 0 && you != NO_SEAT ? INK_ACCENT : INK_TEXT, INK_PANEL, EMPHASIS_BOLD};
        canvas_text(canvas, board_draw_name(canvas, col, 0, name_width, style, name), 0, style, score);
        col -= canvas->cols < NARROW ? 2 : 4;
    }
    return col + 2;
}

static void board_draw_title(struct canvas *canvas, const struct board *board)
{
    const struct position *position = &board->now->known.position;
    int end = board_scores_in_title(&position->rules)
                  ? board_draw_scores(canvas, board)
                  : board_draw_boneyard(canvas, canvas->cols - 1, 0, position, INK_PANEL);
    int col = canvas_text_within(canvas, 1, 0, end - 1, (struct style){INK_TEXT, INK_PANEL, EMPHASIS_BOLD},
                                 game_title(position->rules.game)) +
              1;
    struct buffer detail = {0};
    buffer_add(&detail, narrate_progress(position, " · ").text);
    if (board->tag != NULL)
        buffer_printf(&detail, " · %s", board->tag);
    if (text_width(detail.bytes) >= end - col) {
        buffer_truncate(&detail, 0);
        if (board->tag != NULL && canvas->cols < NARROW)
            buffer_add(&detail, board->tag);
        else if (board->tag != NULL)
            buffer_printf(&detail, "%s · %s", say(_("round %d"), position->round).text, board->tag);
        else if (!rules_low_wins(&position->rules))
            buffer_printf(&detail, _("to %d"), position->rules.target);
        else
            buffer_printf(&detail, _("round %d"), position->round);
    }
    if (end - col > 6)
        canvas_text_within(canvas, col, 0, end - col - 1, (struct style){INK_MUTED, INK_PANEL, EMPHASIS_NONE},
                           detail.bytes);
    buffer_free(&detail);
}

static void board_describe_lacks(const struct board *board, const struct knowledge *knowledge, uint8_t seat,
                                 struct buffer *text)
{
    struct view view = playback_view(board->now, board->seat);
    if (board->away >> seat & 1) {
        buffer_printf(text, " %s", _("away"));
        return;
    }
    if (!board->show_lacks || seat == board->seat || view.position->phase != PHASE_PLAYING)
        return;
    struct phrase lacks = {""};
    FOR_EACH_BIT (number, knowledge_lacks(knowledge, seat, view_unseen(&view)))
        lacks = say("%s%s%u", lacks.text, lacks.text[0] != '\0' ? "," : "", number);
    if (lacks.text[0] != '\0') // TRANSLATORS: the numbers that a seat lacks.
        buffer_printf(text, "  %s", say(_("no %s"), lacks.text).text);
}

// One seat: whose turn it is, the name, the bones face down or their count, and perhaps the score.
static void board_draw_seat(struct canvas *canvas, struct rect area, const struct board *board, uint8_t seat,
                            const char *remark)
{
    const struct position *position = &board->now->known.position;
    bool to_play = position->phase == PHASE_PLAYING && position->turn == seat;
    const char *name = naming_label(board->naming, seat);
    char score[32] = "";
    if (!board_scores_in_title(&position->rules))
        snprintf(score, sizeof score, " %.24s", say(area.width < 20 ? "%d" : _("%d pts"), position->scores[seat]).text);
    int held = position->held[seat], room = area.width - 2 - text_width(score);
    struct buffer bones = {0};
    bool roomy = score[0] == '\0' && area.width >= 2 * MAX(held, position->rules.hand) + 7 && held > 0;
    for (int i = 0; roomy && i < held; i++)
        buffer_add(&bones, i == 0 ? " ▮" : "▮");
    if (!roomy || held > 4)
        buffer_printf(&bones, roomy ? " %d" : " ▮%d", held);

    struct style style = {to_play ? INK_ACCENT : INK_TEXT, INK_FELT, to_play ? EMPHASIS_BOLD : EMPHASIS_NONE};
    int col = canvas_text(canvas, area.col, area.row, style, to_play ? "▸" : " ");
    col = board_draw_name(canvas, col, area.row, MAX(room - text_width(bones.bytes), 1), style, name);
    col = canvas_text(canvas, col, area.row, (struct style){INK_TEXT, INK_FELT, EMPHASIS_NONE}, bones.bytes);
    col = canvas_text(canvas, col, area.row, (struct style){INK_TEXT, INK_FELT, EMPHASIS_BOLD}, score);
    if (col + text_width(remark) <= area.col + area.width)
        canvas_text(canvas, col, area.row, (struct style){INK_MUTED, INK_FELT, EMPHASIS_NONE}, remark);
    buffer_free(&bones);
}

static void board_draw_seats(struct canvas *canvas, struct rect area, const struct board *board)
{
    const struct position *position = &board->now->known.position;
    uint8_t players = position->rules.players, first = board->seat == NO_SEAT ? 0 : board->seat;
    canvas_fill(canvas, area, INK_FELT);
    int skipped = 0;
    if (board_scores_in_title(&position->rules)) {
        area.width = board_draw_boneyard(canvas, area.width - 1, area.row, position, INK_FELT);
        skipped = board->seat != NO_SEAT;
    }
    struct knowledge knowledge;
    knowledge_from_history(&knowledge, &board->now->history);
    int per_row = howmany(players - skipped, area.height), width = area.width / per_row;
    for (int i = 0; i < players - skipped; i++) {
        uint8_t seat = (uint8_t)((first + skipped + i) % players);
        struct buffer remark = {0};
        board_describe_lacks(board, &knowledge, seat, &remark);
        if (remark.length == 0 && position->rules.teams && (seat ^ 2) == board->seat)
            buffer_printf(&remark, "  %s", _("partner"));
        board_draw_seat(canvas, (struct rect){i % per_row * width, area.row + i / per_row, width, 1}, board, seat,
                        buffer_text(&remark));
        buffer_free(&remark);
    }
}

void board_draw_top(struct canvas *canvas, const struct board *board)
{
    struct rect seats = board_areas(&board->now->known.position.rules, canvas->cols, canvas->rows).seats;
    board_draw_title(canvas, board);
    if (seats.height > 0)
        board_draw_seats(canvas, seats, board);
}

struct table_scene board_scene(const struct board *board)
{
    struct table_scene scene = {.position = &board->now->known.position,
                                .history = &board->now->history,
                                .settings = board->settings,
                                .away = board->away,
                                .you = board->seat,
                                .slide = 1};
    for (uint8_t seat = 0; seat < scene.position->rules.players; seat++)
        scene.names[seat] = naming_label(board->naming, seat);
    return scene;
}
