// Matches a move as it was typed to a legal one, in a game of tricks.
#include "rules/families/trick_family.h"

// A plunge or a splash need not say how much it is.
static struct refusal trick_judge_fixed_bid(const struct position *position, const struct move_list *legal,
                                            struct move *move)
{
    struct move fixed = *move;
    fixed.call = trick_fixed_bid(position, move->style);
    if (fixed.call == 0)
        return refusal_of(REFUSAL_NOT_ALLOWED);
    if (move_list_find(legal, fixed) < 0)
        return refusal_of(REFUSAL_FEW_DOUBLES);
    if (move->call != 0 && move->call != fixed.call)
        return (struct refusal){REFUSAL_FIXED_BID, fixed, 0};
    *move = fixed;
    return refusal_of(REFUSAL_NONE);
}

static struct refusal trick_refuse_bid(const struct move_list *legal)
{
    struct refusal refusal = refusal_of(REFUSAL_NO_HIGHER_BID);
    for (const struct move *move = legal->moves; move < legal->moves + legal->count; move++)
        if (move->kind == MOVE_BID && move->style == BID_PLAIN)
            refusal = (struct refusal){REFUSAL_BID_RANGE, refusal.end == 0 ? *move : refusal.legal, move->call};
    return refusal;
}

// Nello need not say what the doubles are, where the rules do.
static struct refusal trick_judge_contract(const struct position *position, struct move *move)
{
    enum refusal_code code = trick_check_contract(position, (enum contract)move->call);
    if (code != REFUSAL_NONE || move->call != CONTRACT_NELLO)
        return refusal_of(code);
    if (position->rules.nello_doubles == NELLO_DOUBLES_CHOICE)
        return refusal_of(REFUSAL_WHICH_NELLO);
    move->call = (uint8_t)(CONTRACT_NELLO_SUIT + position->rules.nello_doubles);
    return refusal_of(REFUSAL_NONE);
}

struct refusal trick_judge(const struct position *position, const struct move_list *legal, struct move *move)
{
    int found = move_list_find(legal, *move);
    enum trick_stage stage = position->bidding.stage;
    if (found >= 0) {
        *move = legal->moves[found];
        return refusal_of(REFUSAL_NONE);
    }
    if (stage == TRICK_BIDDING && move->kind == MOVE_PASS)
        return refusal_of(REFUSAL_MUST_BID);
    if (stage == TRICK_BIDDING && move->kind == MOVE_BID)
        return move->style == BID_PLAIN ? trick_refuse_bid(legal) : trick_judge_fixed_bid(position, legal, move);
    if (stage == TRICK_NAMING && move->kind == MOVE_CONTRACT)
        return trick_judge_contract(position, move);
    if (stage != TRICK_PLAYING || move->kind != MOVE_PLAY)
        return refusal_of(REFUSAL_OTHER_STAGE);
    bool sevens = position->bidding.contract == CONTRACT_SEVENS;
    return (struct refusal){sevens ? REFUSAL_NOT_NEAREST : REFUSAL_MUST_FOLLOW, legal->moves[legal->count - 1], 0};
}
