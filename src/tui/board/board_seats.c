// The seats round the table: yours is nearest, and the others follow in the order of play.
#include "base/translate.h"
#include "rules/knowledge.h"
#include "tui/board/board.h"
#include "tui/draw/face.h"
#include "tui/felt/seat_label.h"

enum {
    LONGEST_NAME = 18,
    LONE_SEAT_INDENT = 14, // left of the middle
    ROOMY_SEAT = 60,
    STACKED_BONES = 9,
    SIDE_ROWS = 6, // that a seat at the side usually fills, without a stack
};

struct seating {
    struct canvas *canvas;
    const struct board *board;
    const struct table_scene *scene;
    struct knowledge knowledge;
    struct rect yard; // where the boneyard's count goes, if it is among the seats
};

// One of `count` places in a strip. The partner, between two others, has more to say.
static struct rect seats_share_top(struct rect top, int index, int count, bool teams)
{
    if (count == 3 && teams) {
        int side = top.width * 3 / 10;
        return (struct rect){top.col + (index == 2 ? top.width - side : index * side), top.row,
                             index == 1 ? top.width - 2 * side : side, top.height};
    }
    int rows = count > 3 ? top.height : 1, per_row = howmany(count, rows), width = top.width / per_row;
    return (struct rect){top.col + index % per_row * width, top.row + index / per_row, width, top.height / rows};
}

struct rect board_seat_place(const struct board_areas *areas, const struct board *board, uint8_t seat)
{
    const struct rules *rules = &board_position(board)->rules;
    uint8_t nearest = board->seat != NO_SEAT ? board->seat : board->naming->you != NO_SEAT ? board->naming->you : 0;
    int others = rules->players - 1, index = (seat - nearest + others) % rules->players;
    if (seat == nearest)
        return seat == board->seat ? areas->hand : areas->bottom;
    if (areas->top.height == 0)
        return (struct rect){0};
    if (board->settings->anticlockwise)
        index = others - 1 - index;
    int beside = areas->left.width == 0 ? 0 : 1 + (others > 5), above = others - 2 * beside;
    if (beside == 0 || (index >= beside && index < beside + above))
        return seats_share_top(areas->top, index - beside, above, rules->teams);
    struct rect side = index < beside ? areas->left : areas->right;
    side.height /= beside;
    side.row += side.height * (index < beside ? beside - 1 - index : index - beside - above);
    return side;
}

static void seats_add_lacks(struct label *label, const struct seating *seating, uint8_t seat)
{
    const struct board *board = seating->board;
    struct view view = playback_view(board->now, board->seat);
    if (!board->show_lacks || view.position->phase != PHASE_PLAYING)
        return;
    struct phrase lacks = {""};
    FOR_EACH_BIT (number, knowledge_lacks(&seating->knowledge, &view, seat))
        lacks = say("%s%s%s", lacks.text, lacks.text[0] != '\0' ? "," : "",
                    number == DOUBLES_SUIT ? _("dbl") : say("%u", number).text);
    if (lacks.text[0] != '\0') // TRANSLATORS: the numbers that a seat lacks.
        label_add_apart(label, say(_("no %s"), lacks.text).text, (struct style){INK_MUTED, INK_FELT, EMPHASIS_NONE},
                        FACT_LACKS);
}

static void seats_add_score(struct label *label, const struct seating *seating, uint8_t seat)
{
    if (!board_scores_in_title(&seating->scene->position->rules))
        seat_label_score(label, seating->scene, seat);
}

static struct rect seats_row(const struct seating *seating, struct rect row)
{
    if (row.row == seating->yard.row)
        row.width = MIN(row.width, seating->yard.col - 1 - row.col);
    return row;
}

// Along the top or the bottom, in one row or two. With room to spare, the bones stand beside the words.
static void seats_draw_across(const struct seating *seating, struct rect place, uint8_t seat)
{
    const struct table_scene *scene = seating->scene;
    int held = scene->position->held[seat];
    bool has_row = place.height > 1, plate = seating->canvas->cols >= BOARD_NARROW;
    bool standing = has_row && place.width >= ROOMY_SEAT && held > 0 && 3 * held + 1 < place.width / 2;
    enum alignment alignment = standing ? ALIGN_RIGHT : has_row && plate ? ALIGN_CENTRE : ALIGN_LEFT;
    place.width = standing ? place.width / 2 : place.width;
    for (int i = 0; standing && i < held; i++)
        face_draw_back(seating->canvas, (struct rect){place.col + place.width + 2 + 3 * i, place.row, 2, 2});

    struct rect below = seats_row(seating, (struct rect){place.col + !plate, place.row + 1, place.width - !plate, 1});
    place = seats_row(seating, place);
    struct label first = {0}, second = {0}, *details = has_row ? &second : &first;
    int kept = !has_row && scene->away >> seat & 1 ? text_width(_("away")) + 1 : 3 + (held > 9);
    seat_label_name(&first, scene, seat, "", MIN(place.width - kept, LONGEST_NAME), plate);
    seat_label_level(&first, scene, seat);
    seat_label_remarks(details, scene, seat);
    if (!standing)
        seat_label_bones(&first, scene, seat, place.width >= 32 ? 10 : 0);
    if (has_row || place.width >= 24)
        seats_add_score(details, seating, seat);
    seat_label_deed(details, scene, seat, (has_row ? below.width : place.width - 1) - label_width(details) - 1);
    seats_add_lacks(details, seating, seat);
    label_draw(seating->canvas, place, alignment, first);
    label_draw(seating->canvas, below, alignment, second);
}

// Wraps a part into the next rows above `bottom`, and moves past them.
static void seats_draw_down(struct canvas *canvas, struct rect *rest, int bottom, const struct label_part *part)
{
    rest->height = bottom - rest->row;
    rest->row += canvas_paragraph(canvas, *rest, part->style, part->text);
}

// The seat on the right keeps a column clear of the table, and the one on the left a column clear of the edge.
static void seats_draw_beside(const struct seating *seating, struct rect place, uint8_t seat, bool is_left)
{
    const struct table_scene *scene = seating->scene;
    int held = scene->position->held[seat], room = place.height - SIDE_ROWS - 2, width = place.width - 1;
    int stack = room >= 6 ? MIN(room, STACKED_BONES) : 0, bottom = place.row + place.height;
    bool stacked = held > 0 && held <= stack && seating->canvas->unicode;
    struct label above = {0}, score = {0}, deed = {0}, lacks = {0};
    seat_label_name(&above, scene, seat, "", width + is_left, true);
    seat_label_level(&above, scene, seat);
    seat_label_remarks(&above, scene, seat);
    seats_add_score(&score, seating, seat);
    if (score.count > 0)
        above.parts[above.count++] = score.parts[0];
    if (!stacked)
        seat_label_bones(&above, scene, seat, width);
    while (above.count >= place.height && label_drop(&above))
        continue;
    struct rect rest = {place.col + 1, place.row + MAX(place.height - SIDE_ROWS - stack, 0) / 2, width, 0};
    label_draw(seating->canvas, (struct rect){rest.col - is_left, rest.row++, width + is_left, 1}, ALIGN_LEFT,
               (struct label){1, {above.parts[0]}});
    for (int i = 1; i < above.count; i++)
        seats_draw_down(seating->canvas, &rest, bottom, &above.parts[i]);
    for (int i = 0; stacked && i < held; i++)
        canvas_text(seating->canvas, rest.col, rest.row++, (struct style){INK_BACK, INK_FELT, EMPHASIS_NONE}, "▄▄▄▄▄");
    seat_label_deed(&deed, scene, seat, width * MIN(bottom - rest.row, 2));
    seats_add_lacks(&lacks, seating, seat);
    seats_draw_down(seating->canvas, &rest, bottom, &deed.parts[0]);
    seats_draw_down(seating->canvas, &rest, bottom, &lacks.parts[0]);
}

// The count of the ends and of the boneyard go in the top corners. Returns where the boneyard's went.
static struct rect seats_draw_counts(struct canvas *canvas, struct rect top, const struct position *position,
                                     bool has_pile)
{
    const struct style style = {INK_TEXT, INK_FELT, EMPHASIS_NONE};
    bool narrow = canvas->cols < BOARD_NARROW;
    if (rules_sum_ends(&position->rules) && position->end_count > 0 && !narrow) // TRANSLATORS: before a sum.
        canvas_text(canvas, top.col + 1, top.row, style, say(_("Ends %s"), narrate_ends(position).text).text);

    struct phrase yard = table_boneyard_label(position, narrow);
    bool crowded_out = narrow && position->rules.players > 2 && position->rules.draw == DRAW_NONE;
    if (has_pile || crowded_out || yard.text[0] == '\0' || !board_scores_in_title(&position->rules))
        return (struct rect){0};
    struct rect place = {top.col + top.width - 1 - text_width(yard.text), top.row + narrow, text_width(yard.text), 1};
    canvas_text(canvas, place.col, place.row, style, yard.text);
    return place;
}

void board_draw_seats(struct canvas *canvas, const struct board_areas *areas, const struct board *board,
                      const struct table_scene *scene, bool boneyard_is_shown)
{
    struct seating seating = {.canvas = canvas, .board = board, .scene = scene};
    seating.yard = seats_draw_counts(canvas, areas->top, scene->position, boneyard_is_shown);
    knowledge_from_history(&seating.knowledge, scene->history);
    for (uint8_t seat = 0; seat < scene->position->rules.players; seat++) {
        struct rect place = scene->seats[seat];
        if (seat == board->seat)
            continue;
        if (place.row >= areas->table.row && place.width == areas->left.width) {
            seats_draw_beside(&seating, place, seat, place.col == areas->left.col);
            continue;
        }
        // A lone seat starts at one place whatever it has to say, so that it does not jump about.
        if (place.height == 1 && place.width >= ROOMY_SEAT) {
            place.col += place.width / 2 - LONE_SEAT_INDENT;
            place.width = place.width / 2 + LONE_SEAT_INDENT;
        }
        seats_draw_across(&seating, place, seat);
    }
}
