// Open hands, and the summary of a round.
#include "base/translate.h"
#include "tui/board/board.h"
#include "tui/board/board_family.h"
#include "tui/board/hand_draw.h"
#include "tui/widgets/widgets.h"

#include <sys/param.h>

static const struct style plain = {INK_TEXT, INK_PANEL, EMPHASIS_NONE}, muted = {INK_MUTED, INK_PANEL, EMPHASIS_NONE};

// On as many rows as they need, which it returns.
static int summary_draw_bones(struct canvas *canvas, struct rect area, struct bone_set bones)
{
    bool two_digits = !set_is_empty(set_without(bones, set_whole(9)));
    int per_row = MAX((area.width + 1) / (two_digits ? 6 : 4), 1), rows = 0;
    if (set_count(bones) > per_row)
        per_row = howmany(set_count(bones), howmany(set_count(bones), per_row));
    while (!set_is_empty(bones)) {
        struct bone_set row = {{0}};
        for (int i = 0; i < per_row && !set_is_empty(bones); i++)
            set_add(&row, set_take(&bones));
        hand_draw_small(canvas, area.col, area.row + rows++, area.width, row, INK_PANEL);
    }
    return MAX(rows, 1);
}

// "  13 pips    85", or round an engine " 14+23 = 37".
static void summary_describe_score(const struct position *position, uint8_t seat, bool narrow, char *text, size_t size)
{
    int pips = position->outcome.pips[seat], score = position->scores[seat];
    if (position->phase == PHASE_PLAYING || position->phase == PHASE_ENDING)
        text[0] = '\0';
    else if (rules_low_wins(&position->rules))
        snprintf(text, size, narrow ? "%d+%d=%d" : "%d + %3d = %3d", score - pips, pips, score);
    else
        snprintf(text, size, narrow ? PLURAL("%d pip", "%d pips", pips) : _("%3d pips   score %3d"), pips, score);
}

static int summary_draw_hands(struct canvas *canvas, int row, int gap, const struct board *board)
{
    const struct referee *known = &board->now->known;
    const struct position *position = &known->position;
    bool narrow = canvas->cols < 72;
    int name_width = 3, score_width = 0, first = row;
    char scores[MAX_SEATS][48];
    for (uint8_t seat = 0; seat < position->rules.players; seat++) {
        summary_describe_score(position, seat, narrow, scores[seat], sizeof scores[seat]);
        name_width = MAX(name_width, MIN(text_width(naming_label(board->naming, seat)), narrow ? 8 : 14));
        score_width = MAX(score_width, text_width(scores[seat]));
    }
    for (uint8_t seat = 0; seat < position->rules.players; seat++) {
        bool own = seat == board->naming->you;
        struct style style = own ? (struct style){INK_ACCENT, INK_PANEL, EMPHASIS_BOLD} : plain;
        int left = 2 + name_width + (score_width > 0 ? score_width + 2 : 0) + !narrow;
        board_draw_name(canvas, 1, row, name_width, style, naming_label(board->naming, seat));
        canvas_text(canvas, left - 2 - text_width(scores[seat]) + narrow, row, style, scores[seat]);
        if (position->held[seat] == 0)
            canvas_text(canvas, left, row, muted, _("out"));
        else if (!playback_knows_hand(board->now, seat))
            canvas_printf(canvas, left, row, muted, _("%u hidden"), position->held[seat]);
        row +=
            gap + summary_draw_bones(canvas, (struct rect){left, row, canvas->cols - 1 - left, 1}, known->hands[seat]);
    }
    return row - gap - first;
}

// Blank rows between the hands keep the bones apart, where there is room for them.
static int summary_gap(struct canvas *canvas, int room, const struct board *board)
{
    struct rect clip = canvas_clip(canvas, (struct rect){0});
    int needed = summary_draw_hands(canvas, 0, 1, board);
    canvas->clip = clip;
    return needed <= room;
}

int board_draw_hands(struct canvas *canvas, int row, const struct board *board)
{
    return summary_draw_hands(canvas, row, summary_gap(canvas, canvas->clip.row + canvas->clip.height - row, board),
                              board);
}

static int summary_draw_all(struct canvas *canvas, struct rect area, const struct board *board)
{
    const struct position *position = &board->now->known.position;
    struct buffer text = {0};
    struct rect rest = {area.col, area.row, area.width, canvas->rows * MAX_SEATS};
    if (position->phase == PHASE_OVER) {
        bool lost = board->naming->you != NO_SEAT && (position_leaders(position) >> board->naming->you & 1) == 0;
        rest.row +=
            canvas_paragraph(canvas, rest, (struct style){lost ? INK_ACCENT : INK_GOOD, INK_PANEL, EMPHASIS_BOLD},
                             narrate_result(board->naming, position).text);
    }
    if (position->count.points > 0 && board->now->history.turns[board->now->history.count - 1].move.kind == MOVE_PLAY)
        narrate_news(board->naming, board->now, 0, &text);
    narrate_outcome(board->naming, position, &text);
    rest.row += canvas_paragraph(canvas, rest, (struct style){INK_TEXT, INK_PANEL, EMPHASIS_BOLD}, text.bytes);
    buffer_free(&text);
    int room = area.row + area.height - rest.row, gap = summary_gap(canvas, room - 1, board);
    return rest.row - area.row + gap + summary_draw_hands(canvas, rest.row + gap, gap, board);
}

static int summary_rows(struct canvas *canvas, struct rect area, const struct board *board)
{
    struct rect clip = canvas_clip(canvas, (struct rect){0});
    int rows = summary_draw_all(canvas, area, board);
    canvas->clip = clip;
    return rows;
}

struct board_areas board_frame_areas(struct canvas *canvas, const struct board *board)
{
    const struct position *position = &board->now->known.position;
    struct board_areas areas = board_areas(&position->rules, canvas->cols, canvas->rows);
    if (!board_family(&position->rules)->seats_on_table || position->phase == PHASE_PLAYING ||
        position->phase == PHASE_ENDING)
        return areas;
    int wanted = summary_rows(canvas, areas.lower, board) - areas.lower.height;
    int taken = MAX(MIN(wanted, areas.table.height - position->rules.players - 2), 0);
    areas.table.height -= taken;
    areas.lower.row -= taken;
    areas.lower.height += taken;
    return areas;
}

void board_draw_summary(struct canvas *canvas, struct rect area, const struct board *board, int *top)
{
    int rows = summary_rows(canvas, area, board);
    if (rows > area.height)
        area.height--; // for the sign that there is more
    *top = MAX(MIN(*top, rows - area.height), 0);
    struct rect clip = canvas_clip(canvas, (struct rect){0, area.row, canvas->cols, area.height});
    summary_draw_all(canvas, (struct rect){area.col, area.row - *top, area.width, area.height}, board);
    canvas->clip = clip;
    widget_more(canvas, area, false, *top + area.height < rows);
}
