// Matches a move as it was typed to a legal one, in a game with ends.
#include "rules/families/ends.h"

static struct refusal ends_judge_lead(const struct position *position, const struct move_list *legal, struct move move)
{
    if (move_list_find(legal, move) >= 0)
        return refusal_of(REFUSAL_NONE);
    if (move.kind == MOVE_PLAY && move.end != NO_END && (!position->awaits_engine || move.bone == legal->moves[0].bone))
        return refusal_of(REFUSAL_LEAD_HAS_NO_END);
    if (position->awaits_engine)
        return (struct refusal){REFUSAL_ENGINE_FIRST, legal->moves[0], 0};
    return (struct refusal){move.kind == MOVE_PLAY ? REFUSAL_NOT_HIGHEST : REFUSAL_MUST_LEAD, legal->moves[0], 0};
}

static struct refusal ends_refuse_play(const struct position *position, struct move move, struct refusal closed)
{
    if (move.end == NO_END)
        return refusal_binds(closed.code) ? closed : refusal_of(REFUSAL_FITS_NOWHERE);
    return position_open_ends(position) >> move.end & 1 ? refusal_of(REFUSAL_DOES_NOT_FIT) : closed;
}

// Of the plays of a bone, those that have it the way round that it is written come first.
static struct refusal ends_judge_play(const struct position *position, const struct move_list *legal, struct move *move,
                                      struct refusal closed)
{
    for (int turned = 0; turned < 2; turned++) {
        const struct move *found = NULL;
        for (const struct move *each = legal->moves; each < legal->moves + legal->count; each++) {
            if (each->kind != MOVE_PLAY || each->bone != move->bone ||
                (move->end != NO_END && each->end != move->end) || (each->near != move->near) != turned)
                continue;
            if (found != NULL && position_first_twin(position, each->end) != found->end)
                return (struct refusal){REFUSAL_FITS_TWO, *found, each->end};
            found = found != NULL ? found : each;
        }
        if (found != NULL) {
            *move = *found;
            return refusal_of(REFUSAL_NONE);
        }
    }
    return ends_refuse_play(position, *move, closed);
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
        return ends_judge_lead(position, legal, *move);
    if (move->kind == MOVE_PLAY)
        return ends_judge_play(position, legal, move, closed);
    return (struct refusal){ends_judge_other(position, legal, *move), legal->moves[0], 0};
}
