// How the screen is shared out. Every step up in size leaves the trains at least the room that they had.
#include "tui/board/board.h"
#include "tui/felt/board_family.h"

enum {
    LEAST_TABLE_ROWS = 10,
    RAIL_COLS = 102, // the least for a rail, as are the rows
    RAIL_ROWS = 32,
    PANEL_COLS = 120, // likewise for panels
    PANEL_ROWS = 24,
    SIDE_DOCK = 28,
    LOWER_PANEL = 25,
    ROOMY_HAND = 82,
    DIGIT_HAND_ROWS = 6,
    PIP_HAND_ROWS = 9,
};

bool board_has_room_for_panels(int cols, int rows)
{
    return cols >= PANEL_COLS && rows >= PANEL_ROWS;
}

static int areas_clamp(int value, int least, int most)
{
    return MAX(MIN(value, most), least);
}

// Each takes a strip from an edge of the area.
static struct rect areas_take_top(struct rect *area, int rows)
{
    area->row += rows;
    area->height -= rows;
    return (struct rect){area->col, area->row - rows, area->width, rows};
}

static struct rect areas_take_bottom(struct rect *area, int rows)
{
    area->height -= rows;
    return (struct rect){area->col, area->row + area->height, area->width, rows};
}

static struct rect areas_take_left(struct rect *area, int cols)
{
    area->col += cols;
    area->width -= cols;
    return (struct rect){area->col - cols, area->row, cols, area->height};
}

static struct rect areas_take_right(struct rect *area, int cols)
{
    area->width -= cols;
    return (struct rect){area->col + area->width, area->row, cols, area->height};
}

// `rows` are for the table and the hand. Trains have two rows each, where that leaves the hand enough.
static int areas_train_hand(const struct rules *rules, int rows)
{
    int apart = 2 * (rules->players + 1), most = PIP_HAND_ROWS + areas_clamp((rows - 35) / 3, 0, 3);
    return rows - MAX(MAX(rows - most, rows - 5 >= apart ? apart : 0), MIN(LEAST_TABLE_ROWS, rows - 4));
}

// The hand's first rows give it pips, and later ones room for its keys below and for the chosen bone to rise.
static int areas_hand(const struct rules *rules, int rows, bool narrow)
{
    int spare = rows - LEAST_TABLE_ROWS - (narrow ? 0 : board_family(rules)->spreads ? 4 : 1);
    if (spare < PIP_HAND_ROWS || (narrow && spare < PIP_HAND_ROWS + 2))
        return areas_clamp(spare, 3, DIGIT_HAND_ROWS);
    return PIP_HAND_ROWS + areas_clamp((spare - PIP_HAND_ROWS) / 4, 0, 2);
}

// A phone's prompt may wrap, and its news must tell every seat's move. A crowded table gives up a row or two for that.
static int areas_phone_status(const struct rules *rules, int cols, int rows)
{
    enum { PROMPT_ROWS = 2, DEED_COLS = 13 };
    int others = rules->players > 4 ? 13 : board_family(rules)->seats_on_table ? 14 : 15; // rows for all the rest
    return areas_clamp(rows - others, 2, PROMPT_ROWS + MAX(howmany(DEED_COLS * (rules->players - 1), cols - 2), 2));
}

// The rail's room is set aside a cell at a time, before there is enough to draw it.
static int areas_rail_rows(int rows)
{
    return areas_clamp(rows - RAIL_ROWS + 2, 0, 2);
}

static void areas_seat(struct board_areas *areas, const struct board *board, int cols, int rows)
{
    const struct rules *rules = &board_position(board)->rules;
    int across = areas_clamp(cols - RAIL_COLS + 4, 0, 4), down = areas_rail_rows(rows);
    struct rect *table = &areas->table, felt = areas->felt;
    *table = (struct rect){felt.col + across / 2, felt.row + down / 2, felt.width - across, felt.height - down};
    areas->rail = cols >= RAIL_COLS && rows >= RAIL_ROWS;
    if (board_family(rules)->seats_on_table)
        return;
    bool has_sides = cols >= BOARD_NARROW && rules->players > 2;
    areas->top = areas_take_top(table, cols < BOARD_NARROW || areas->rail ? 2 : 1);
    areas_take_top(table, areas->rail); // so that no laid bone touches those of the far seat
    areas->bottom = areas_take_bottom(table, board->seat == NO_SEAT);
    areas->left = areas_take_left(table, has_sides ? 9 + 2 * areas->rail : 0);
    areas->right = areas_take_right(table, areas->left.width);
}

struct board_areas board_areas(const struct board *board, int cols, int rows)
{
    const struct rules *rules = &board_position(board)->rules;
    const struct board_family *family = board_family(rules);
    bool narrow = cols < BOARD_NARROW;
    int panels = board_has_room_for_panels(cols, rows) ? __builtin_popcount(board->panels) : 0;
    struct board_areas areas = {.felt = {0, 1, cols, rows - 2}};
    if (panels > 0 && !family->spreads)
        areas.dock = areas_take_right(&areas.felt, SIDE_DOCK);

    int status = narrow ? areas_phone_status(rules, cols, rows - 2) : 1 + family->seats_on_table;
    int hand = family->seats_on_table ? areas_train_hand(rules, rows - 2 - status - areas_rail_rows(rows))
                                      : areas_hand(rules, rows - 3 - narrow - status, narrow);
    status = MAX(status, 1 + board->has_talk);
    areas.lesson = areas_take_top(&areas.felt, board->has_lesson ? 2 + narrow : 0);
    areas.hand = areas_take_bottom(&areas.felt, status + hand);
    if (panels > 0 && family->spreads)
        areas.dock =
            areas_take_right(&areas.hand, LOWER_PANEL * MIN(panels, MAX((cols - ROOMY_HAND) / LOWER_PANEL, 2)));
    areas.lower = (struct rect){1, areas.hand.row, areas.hand.width - 2, areas.hand.height};
    areas.status = (struct rect){1, areas_take_top(&areas.hand, status).row, areas.lower.width, status};
    areas_seat(&areas, board, cols, rows);
    return areas;
}
