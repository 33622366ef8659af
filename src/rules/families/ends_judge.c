// Matches a move as it was typed to a legal one, in a game with ends.
#include "rules/families/ends.h"

static struct refusal ends_judge_lead(const struct move_list *legal, struct move move)
{
    if (move.kind != MOVE_PLAY)
        return refusal_of(REFUSAL_MUST_LEAD);
    if (move.end != NO_END)
        return refusal_of(REFUSAL_LEAD_HAS_NO_END);
    return (struct refusal){move_list_find(legal, move) >= 0 ? REFUSAL_NONE : REFUSAL_NOT_HIGHEST, legal->moves[0], 0};
}

static struct refusal ends_refuse_play(const struct position *position, struct move move, struct refusal closed)
{
    if (move.end == NO_END)
        return refusal_binds(closed.code) ? closed : refusal_of(REFUSAL_FITS_NOWHERE);
    return position_open_ends(position) >> move.end & 1 ? refusal_of(REFUSAL_DOES_NOT_FIT) : closed;
}

static struct refusal ends_judge_play(const struct position *position, const struct move_list *legal, struct move *move,
                                      struct refusal closed)
{
    struct move fitting[2] = {{0}}, as_written = {0};
    int fitting_count = 0, as_written_count = 0;
    for (uint16_t i = 0; i < legal->count; i++) {
        struct move each = legal->moves[i];
        if (each.kind != MOVE_PLAY || each.bone != move->bone || (move->end != NO_END && each.end != move->end))
            continue;
        if (fitting_count == 0 || each.end != fitting[0].end)
            fitting[fitting_count > 0] = each;
        fitting_count++;
        if (each.near == move->near) {
            as_written = each;
            as_written_count++;
        }
    }
    if (fitting_count == 0)
        return ends_refuse_play(position, *move, closed);
    if (as_written_count != 1 && fitting_count != 1)
        return (struct refusal){REFUSAL_FITS_TWO, fitting[0], fitting[1].end};
    *move = as_written_count == 1 ? as_written : fitting[0];
    return refusal_of(REFUSAL_NONE);
}

static enum refusal_code ends_judge_other(const struct position *position, const struct move_list *legal,
                                          struct move move)
{
    if (move_list_find(legal, move) >= 0)
        return REFUSAL_NONE;
    if (move.kind == MOVE_STOP)
        return REFUSAL_NOTHING_TO_STOP;
    if (legal->moves[legal->count - 1].kind == MOVE_STOP)
        return REFUSAL_MUST_STOP;
    if (move.kind == MOVE_DRAW && position->rules.draw == DRAW_NONE)
        return REFUSAL_NO_DRAWING;
    if (move.kind == MOVE_DRAW && !position_has_stock(position))
        return position->boneyard > 0 ? REFUSAL_RESERVE : REFUSAL_BONEYARD_EMPTY;
    if (legal->moves[0].kind == MOVE_PLAY)
        return REFUSAL_MUST_PLAY;
    return move.kind == MOVE_DRAW ? REFUSAL_ONE_DRAW : REFUSAL_MUST_DRAW;
}

struct refusal ends_judge(const struct position *position, const struct move_list *legal, struct move *move,
                          struct refusal closed)
{
    if (position_open_ends(position) == 0)
        return ends_judge_lead(legal, *move);
    if (move->kind == MOVE_PLAY)
        return ends_judge_play(position, legal, move, closed);
    return (struct refusal){ends_judge_other(position, legal, *move), legal->moves[0], 0};
}
