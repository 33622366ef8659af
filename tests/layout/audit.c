#include "layout/audit.h"

#include "collide/box.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

struct audit {
    const struct canvas *canvas;
    const struct picture *picture;
    const struct position *position;
    uint8_t played_on[MAX_BONES]; // by bone; BONE_UNKNOWN for the first
    uint8_t near[MAX_BONES];      // by bone: the half that it was played by
    uint8_t end[MAX_BONES];       // by bone: the end that it was played on
};

static const struct cell *audit_cell(const struct audit *audit, int col, int row)
{
    return &audit->canvas->cells[row * audit->canvas->cols + col];
}

static struct rect audit_half(const struct piece *piece, int which)
{
    struct rect half = piece->cells;
    if (piece->upright) {
        half.row += which * (half.height / 2 + 1);
        half.height = (half.height - which) / 2;
    } else {
        half.width /= 2;
        half.col += which * (half.width + 1);
    }
    return half;
}

// The number that a player would read in a half, or -1 if any of it is not ivory.
static int audit_read(const struct audit *audit, struct rect half)
{
    int number = 0, digits = 0;
    for (int i = 0; i < half.width * half.height; i++) {
        const struct cell *cell = audit_cell(audit, half.col + i % half.width, half.row + i / half.width);
        if (cell->style.background != INK_IVORY && cell->style.background != INK_IVORY_FRESH)
            return -1;
        if (cell->glyph >= '0' && cell->glyph <= '9') {
            number = number * 10 + (int)(cell->glyph - '0');
            digits++;
        }
        number += cell->glyph == U'●';
    }
    return digits > 0 || audit->picture->pips ? number : -1;
}

// The blank cells between two blocks of cells that face each other; -1 if they share a cell; many if they do not face.
static int audit_gap(struct rect a, struct rect b)
{
    int across = MAX(a.col - b.col - b.width, b.col - a.col - a.width);
    int down = MAX(a.row - b.row - b.height, b.row - a.row - a.height);
    return across >= 0 && down >= 0 ? INT16_MAX : MAX(MAX(across, down), -1);
}

static bool audit_is_inside(const struct audit *audit, struct rect cells)
{
    return cells.col >= 0 && cells.row >= 0 && cells.width > 0 && cells.height > 0 &&
           cells.col + cells.width <= audit->canvas->cols && cells.row + cells.height <= audit->canvas->rows;
}

// Whether `later` touches `earlier` by the half it was played by, against a half that takes it, and in no other way.
static bool audit_is_joint(const struct audit *audit, const struct piece *earlier, const struct piece *later)
{
    const struct rules *rules = &audit->position->rules;
    bool matador = rules->match_sum && (later->bone == 0 || bone_pips(later->bone) == rules->set + 1);
    int touches = 0;
    for (int i = 0; i < 4; i++) {
        struct rect one = audit_half(earlier, i / 2), other = audit_half(later, i % 2);
        if (audit_gap(one, other) != 1)
            continue;
        int shown = audit_read(audit, one), near = audit_read(audit, other);
        if (near != audit->near[later->bone] ||
            !(matador || (rules->match_sum ? shown + near == rules->set + 1 : shown == near)))
            return false;
        touches++;
    }
    // One cell thick and centred on a double, a bone meets nothing but its dividing line.
    const struct piece *pair[] = {earlier, later};
    for (int i = 0; i < 2 && touches == 0; i++)
        for (int which = 0; which < 2; which++)
            touches += bone_is_double(pair[i]->bone) &&
                       audit_gap(pair[i]->cells, audit_half(pair[1 - i], which)) == 1 &&
                       audit_read(audit, audit_half(pair[1 - i], which)) == bone_high(pair[i]->bone);
    return touches > 0;
}

static const char *audit_pair(const struct audit *audit, const struct piece *earlier, const struct piece *later)
{
    const struct picture *picture = audit->picture;
    int gap = audit_gap(earlier->cells, later->cells);
    if (gap < 0)
        return "two pieces share a cell";
    if (earlier->folded > 0 || later->folded > 0)
        return NULL;
    struct box one = {earlier->pose, {1, 0.5}}, other = {later->pose, {1, 0.5}};
    if (box_overlaps(&one, &other, TOUCHING))
        return "two bones overlap before snapping";
    bool joined = audit->played_on[later->bone] == earlier->bone;
    if (picture->form == PICTURE_END_LIST || (picture->station.width > 0 && earlier == picture->pieces))
        return NULL;

    if (joined && (!audit_is_joint(audit, earlier, later) || !box_overlaps(&one, &other, -TOUCHING)))
        return "a bone does not touch the one it was played on by the matching half";
    bool share_engine = audit->position->rules.arms == 6 && earlier->joined == 0 && later->joined == 0;
    bool share_train = picture->form == PICTURE_TRAIN_SIDES && audit->end[earlier->bone] == audit->end[later->bone];
    if (!joined && gap <= 1 && ((picture->form == PICTURE_WINDING && !share_engine) || share_train))
        return "two bones touch that are not joined";
    bool level = earlier->cells.row < later->cells.row + later->cells.height &&
                 later->cells.row < earlier->cells.row + earlier->cells.height;
    if (!joined && gap <= 1 && picture->form == PICTURE_FOOT_ROWS && level)
        return "two bones meet in a row and are not joined";
    return NULL;
}

// Whether a strip beside a bone has a sliver of it for some of the way only.
static bool audit_is_notched(const struct audit *audit, struct rect edge, uint32_t sliver)
{
    int cells = edge.width * edge.height, found = 0;
    for (int i = 0; audit_is_inside(audit, edge) && i < cells; i++) {
        const struct cell *cell = audit_cell(audit, edge.col + i % edge.width, edge.row + i / edge.width);
        found += cell->glyph == sliver && cell->style.foreground != INK_WARNING; // which is a locomotive's
    }
    return found > 0 && found < cells;
}

// With its blank margin, a bone is one to four times as long as wide, on cells that are twice as high as wide.
static bool audit_is_misshapen(const struct audit *audit, const struct piece *piece)
{
    struct rect at = piece->cells;
    int along = piece->upright ? 2 * (at.height + 1) : at.width + 1,
        across = piece->upright ? at.width + 1 : 2 * (at.height + 1);
    return along < across || along > 4 * across ||
           audit_is_notched(audit, (struct rect){at.col, at.row - 1, at.width, 1}, U'▂') ||
           audit_is_notched(audit, (struct rect){at.col, at.row + at.height, at.width, 1}, U'▆') ||
           audit_is_notched(audit, (struct rect){at.col - 1, at.row, 1, at.height}, U'▐') ||
           audit_is_notched(audit, (struct rect){at.col + at.width, at.row, 1, at.height}, U'▌');
}

static const char *audit_pieces(const struct audit *audit)
{
    const struct picture *picture = audit->picture;
    int drawn = 0;
    for (const struct piece *piece = picture->pieces; piece < picture->pieces + picture->count; piece++) {
        if (!audit_is_inside(audit, piece->cells))
            return "a piece is off the table";
        if (piece->folded == 0) {
            int first = audit_read(audit, audit_half(piece, 0)), second = audit_read(audit, audit_half(piece, 1));
            if (first < 0 || second < 0 || bone_of((uint8_t)first, (uint8_t)second) != piece->bone)
                return "a bone cannot be read";
            if (audit_is_misshapen(audit, piece))
                return "a bone is notched or misshapen";
            drawn++;
        }
        for (const struct piece *earlier = picture->pieces; earlier < piece; earlier++) {
            const char *fault = audit_pair(audit, earlier, piece);
            if (fault != NULL)
                return fault;
        }
    }
    return drawn + picture->folded == set_count(audit->position->played) ? NULL : "bones are missing";
}

static bool audit_shows_name(const struct audit *audit, uint8_t end, struct rect place)
{
    struct end_text name = end_name(&audit->position->rules, end);
    char found[8] = "";
    size_t length = 0;
    for (int i = 0; i < place.width * place.height && length + 1 < sizeof found; i++) {
        int col = place.col + i % place.width, row = place.row + i / place.width;
        struct spot spot = canvas_spot_at(audit->canvas, col, row);
        uint32_t glyph = audit_cell(audit, col, row)->glyph;
        if (glyph > ' ' && glyph < 0x80 && spot.kind == SPOT_END && spot.value == end)
            found[length++] = (char)glyph;
    }
    return strcmp(found, name.text) == 0;
}

// Its name stands at the start of its owner's place, and its sign has the number that it needs.
static const char *audit_train(const struct audit *audit, uint8_t end)
{
    struct rect owner = audit->picture->owners[end], sign = audit->picture->ends[end];
    int number = -1, name = 0;
    if (!audit_is_inside(audit, owner))
        return "a train's owner is off the table";
    for (int col = owner.col; col < owner.col + owner.width && (name <= ' ' || name == U'▸'); col++)
        name = (int)audit_cell(audit, col, owner.row)->glyph;
    for (int col = sign.col; col < sign.col + sign.width; col++) {
        uint32_t glyph = audit_cell(audit, col, sign.row)->glyph;
        if (glyph >= '0' && glyph <= '9')
            number = MAX(number, 0) * 10 + (int)(glyph - '0');
    }
    if (name != end_name(&audit->position->rules, end).text[0])
        return "a train's name is not visible";
    return number == audit->position->shows[end] ? NULL : "a train does not say what it needs";
}

static const char *audit_end(const struct audit *audit, uint8_t end)
{
    const struct picture *picture = audit->picture;
    struct rect place = picture->ends[end];
    if (end >= picture->end_count || !audit_is_inside(audit, place))
        return "an end is off the table";
    if (picture->station.width > 0)
        return audit_train(audit, end);
    if (!audit_shows_name(audit, end, place))
        return "an end's name is not visible";
    int shows = audit->position->shows[end];

    if (picture->tips[end] == NO_PIECE) {
        struct rect number = {place.col - 4, place.row, 3, 1};
        return audit_read(audit, number) == shows ? NULL : "a listed end's number is not visible";
    }
    const struct piece *tip = &picture->pieces[picture->tips[end]];
    if (tip->folded > 0 || (tip->first != shows && tip->second != shows))
        return "an end's number is not visible";
    if (audit_gap(tip->cells, place) != 1)
        return "a name is not beside its end";
    return NULL;
}

// The way that a bone points, given the piece that it lies against.
static struct vector audit_outwards(const struct piece *piece, const struct piece *from)
{
    struct vector axis = {piece->pose.rotation.cosine, piece->pose.rotation.sine};
    if (bone_is_double(piece->bone) && piece->folded == 0)
        axis = vector_perpendicular(axis);
    return vector_scale(axis, vector_dot(axis, vector_subtract(piece->pose.centre, from->pose.centre)) > 0 ? 1 : -1);
}

// For one arm, 1 or -1 for a side of the way that it sets out, or 0.
struct arm_sides {
    int first_turn, last_place, last_heading;
};

static int audit_side(struct vector out, struct vector way)
{
    return (vector_cross(out, way) > TOUCHING) - (vector_cross(out, way) < -TOUCHING);
}

// An arm may run through the first bone laid.
static struct arm_sides audit_arm(const struct picture *picture, uint8_t hub, uint8_t first)
{
    const struct piece *centre = &picture->pieces[hub];
    struct vector local = pose_to_local(centre->pose, picture->pieces[first].pose.centre);
    struct vector out = fabs(local.x) > 1 ? (struct vector){local.x, 0} : (struct vector){0, local.y};
    out = vector_turn(out, centre->pose.rotation);
    struct arm_sides sides = {0};
    for (uint8_t from = hub, at = first; at != NO_PIECE;) {
        sides.last_heading = audit_side(out, audit_outwards(&picture->pieces[at], &picture->pieces[from]));
        sides.last_place = audit_side(out, vector_subtract(picture->pieces[at].pose.centre, centre->pose.centre));
        if (sides.first_turn == 0)
            sides.first_turn = sides.last_heading;
        uint8_t next = picture->pieces[at].joined == from ? NO_PIECE : picture->pieces[at].joined;
        for (uint8_t i = 0; i < picture->count; i++)
            if (picture->pieces[i].joined == at && i != from)
                next = i;
        from = at;
        at = next;
    }
    return sides;
}

static bool audit_is_swastika(const struct picture *picture, uint8_t hub)
{
    struct arm_sides sum = {0};
    for (uint8_t i = 0; i < picture->count; i++)
        if (picture->pieces[i].joined == hub || picture->pieces[hub].joined == i) {
            struct arm_sides sides = audit_arm(picture, hub, i);
            sum.first_turn += sides.first_turn;
            sum.last_place += sides.last_place;
            sum.last_heading += sides.last_heading;
        }
    return abs(sum.first_turn) == 4 || abs(sum.last_place) == 4 || abs(sum.last_heading) == 4;
}

// Follows the moves by the rules' own names for the ends, and not by the layout's tree.
static void audit_follow(struct audit *audit, const struct history *history)
{
    struct position position = history->opening;
    uint8_t tips[MAX_ENDS], branching = bone_of(position.engine, position.engine);
    memset(tips, BONE_UNKNOWN, sizeof tips);
    memset(audit->played_on, BONE_UNKNOWN, sizeof audit->played_on);
    for (uint16_t turn = 0; turn < history->count; turn++) {
        struct move move = history->turns[turn].move;
        position_apply(&position, move);
        if (move.kind != MOVE_PLAY)
            continue;
        audit->near[move.bone] = move.near;
        audit->end[move.bone] = move.end;
        if (move.end == NO_END) {
            tips[0] = tips[1] = move.bone;
        } else {
            audit->played_on[move.bone] = tips[move.end] == BONE_UNKNOWN ? branching : tips[move.end];
            tips[move.end] = move.bone;
        }
        if (position.rules.spinner)
            branching = bone_of(position.line.spinner, position.line.spinner);
        else if (position.rules.family == FAMILY_CHICKENFOOT && bone_is_double(move.bone))
            branching = move.bone;
    }
}

const char *audit_table(const struct canvas *canvas, const struct picture *picture, const struct position *position,
                        const struct history *history)
{
    struct audit audit = {.canvas = canvas, .picture = picture, .position = position};
    audit_follow(&audit, history);
    if (position->rules.family == FAMILY_LINE && picture->form != PICTURE_WINDING)
        return "a line is not drawn";
    const char *fault = audit_pieces(&audit);
    for (uint8_t end = 0; fault == NULL && end < layout_named_ends(position); end++)
        fault = audit_end(&audit, end);
    if (fault == NULL && position->rules.spinner && position->line.has_spinner &&
        audit_is_swastika(picture, picture_find(picture, bone_of(position->line.spinner, position->line.spinner))))
        return "four arms turn the same way";
    return fault;
}
