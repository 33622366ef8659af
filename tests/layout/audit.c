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
    if (picture->form == PICTURE_END_LIST || (picture->form == PICTURE_TRAIN_ROWS && earlier == picture->pieces))
        return NULL;
    // In rows, a double that is drawn taller than its pose touches in its cells alone.
    bool stretched =
        picture->form == PICTURE_FOOT_ROWS && MAX(earlier->cells.height, later->cells.height) > 3 + 2 * picture->gap;
    if (joined && (!audit_is_joint(audit, earlier, later) || !(stretched || box_overlaps(&one, &other, -TOUCHING))))
        return "a bone does not touch the one it was played on by the matching half";
    bool share_engine = audit->position->rules.arms == 6 && earlier->joined == 0 && later->joined == 0;
    if (!joined && gap <= 1 && picture->form == PICTURE_WINDING && !share_engine)
        return "two bones touch that are not joined";
    bool level = earlier->cells.row < later->cells.row + later->cells.height &&
                 later->cells.row < earlier->cells.row + earlier->cells.height;
    if (!joined && gap <= 1 && picture->form == PICTURE_FOOT_ROWS && level)
        return "two bones meet in a row and are not joined";
    return NULL;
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

static const char *audit_end(const struct audit *audit, uint8_t end)
{
    const struct picture *picture = audit->picture;
    struct rect place = picture->ends[end], name = place;
    if (end >= picture->end_count || !audit_is_inside(audit, place))
        return "an end is off the table";
    if (picture->form == PICTURE_TRAIN_ROWS)
        name = (struct rect){0, place.row + place.height / 2, 3, 1};
    if (!audit_shows_name(audit, end, name))
        return "an end's name is not visible";
    int shows = audit->position->shows[end];
    if (picture->tips[end] == NO_PIECE && picture->form == PICTURE_TRAIN_ROWS)
        return shows == audit->position->engine ? NULL : "a train is not drawn";
    if (picture->tips[end] == NO_PIECE) {
        struct rect number = {place.col - 4, place.row, 3, 1};
        return audit_read(audit, number) == shows ? NULL : "a listed end's number is not visible";
    }
    const struct piece *tip = &picture->pieces[picture->tips[end]];
    if (tip->folded > 0 || (tip->first != shows && tip->second != shows))
        return "an end's number is not visible";
    if (picture->form != PICTURE_TRAIN_ROWS && audit_gap(tip->cells, place) != 1)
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

// 1 or -1 for the side to which an arm first turns, or 0 if it is straight. It may run through the first bone laid.
static int audit_first_turn(const struct picture *picture, uint8_t hub, uint8_t first)
{
    const struct piece *centre = &picture->pieces[hub];
    struct vector local = pose_to_local(centre->pose, picture->pieces[first].pose.centre);
    struct vector out = fabs(local.x) > 1 ? (struct vector){local.x, 0} : (struct vector){0, local.y};
    out = vector_turn(out, centre->pose.rotation);
    for (uint8_t from = hub, at = first; at != NO_PIECE;) {
        double turn = vector_cross(out, audit_outwards(&picture->pieces[at], &picture->pieces[from]));
        if (fabs(turn) > TOUCHING)
            return turn > 0 ? 1 : -1;
        uint8_t next = picture->pieces[at].joined == from ? NO_PIECE : picture->pieces[at].joined;
        for (uint8_t i = 0; i < picture->count; i++)
            if (picture->pieces[i].joined == at && i != from)
                next = i;
        from = at;
        at = next;
    }
    return 0;
}

static bool audit_is_swastika(const struct picture *picture, uint8_t hub)
{
    int turns = 0;
    for (uint8_t i = 0; i < picture->count; i++)
        if (picture->pieces[i].joined == hub || picture->pieces[hub].joined == i)
            turns += audit_first_turn(picture, hub, i);
    return abs(turns) == 4;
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
