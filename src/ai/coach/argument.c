#include "ai/coach/argument.h"

#include "rules/tricks.h"

enum {
    GRADED = 1,   // a larger amount says more
    MISSABLE = 2, // there are words for its absence
    OF_FOE = 4,   // it is the other way round if it is about a partner
};

// A reason with no row speaks for neither side, and is always given.
static const struct {
    int side;
    unsigned traits;
} leanings[REASON_COUNT] = {
    [REASON_GOES_OUT] = {1, MISSABLE},
    [REASON_LAST_BONE] = {1, 0},
    [REASON_SCORES] = {1, GRADED | MISSABLE},
    [REASON_WINS] = {1, 0},
    [REASON_PASSES_TARGET] = {-1, 0},
    [REASON_OPENS_SCORE] = {-1, GRADED | MISSABLE},
    [REASON_PLAYS_OUT_WELL] = {1, 0},
    [REASON_PLAYS_OUT_BADLY] = {-1, 0},
    [REASON_LACKS] = {1, OF_FOE | MISSABLE},
    [REASON_COVERS_LACKED] = {-1, OF_FOE | MISSABLE},
    [REASON_UNMARKS] = {1, MISSABLE},
    [REASON_CUTS_TRAIN] = {-1, GRADED | MISSABLE},
    [REASON_EXTENDS_TRAIN] = {1, GRADED},
    [REASON_KEEPS_TRAIN] = {1, 0},
    [REASON_CAN_COVER] = {1, 0},
    [REASON_CANNOT_COVER] = {-1, 0},
    [REASON_ONLY_HOLDER] = {1, 0},
    [REASON_HOLDS_MORE] = {1, GRADED},
    [REASON_CAN_FOLLOW] = {1, 0},
    [REASON_CANNOT_FOLLOW] = {-1, MISSABLE},
    [REASON_SHEDS_DOUBLE] = {1, MISSABLE},
    [REASON_SHEDS_PIPS] = {1, GRADED | MISSABLE},
    [REASON_CAPICU] = {1, 0},
    [REASON_CHUCHAZO] = {1, 0},
    [REASON_TRUMPS_HELD] = {1, GRADED},
    [REASON_OFFS] = {-1, GRADED},
    [REASON_LOW_BONES] = {1, 0},
    [REASON_NEAR_SEVEN] = {1, 0},
    [REASON_DOUBLES_HELD] = {1, 0},
    [REASON_PARTNER_HAS_BID] = {-1, 0},
    [REASON_TAKES_TRICK] = {1, MISSABLE},
    [REASON_MAY_BE_BEATEN] = {-1, GRADED},
    [REASON_LOSES_TRICK] = {-1, OF_FOE},
    [REASON_GIVES_COUNT] = {1, GRADED | MISSABLE},
    [REASON_RISKS_COUNT] = {-1, GRADED | MISSABLE},
    [REASON_PULLS_TRUMPS] = {1, MISSABLE},
    [REASON_CALLS_COUNT] = {1, 0},
    [REASON_VOIDS_SUIT] = {1, 0},
    [REASON_CANNOT_FOLLOW_SUIT] = {-1, OF_FOE},
};

// Some reasons are one fact in other words.
static enum reason_code argument_kind(struct reason reason)
{
    if (reason.code == REASON_PASSED_ON || reason.code == REASON_DREW_ON)
        return REASON_LACKS;
    if (reason.code == REASON_TOP_TRUMPS)
        return REASON_TRUMPS_HELD;
    return reason.code == REASON_SHEDS_HEAVIEST ? REASON_SHEDS_PIPS : reason.code;
}

int argument_side(const struct view *view, struct move move, struct reason reason)
{
    const struct position *position = view->position;
    enum reason_code kind = argument_kind(reason);
    bool is_ally = rules_side_seats(&position->rules, view->seat) >> reason.seat & 1;
    bool turns[] = {
        reason.is_missing,
        (leanings[kind].traits & OF_FOE) && is_ally,
        kind == REASON_OFFS && reason.amount == 0,
        kind >= REASON_TRUMPS_HELD && move.kind == MOVE_PASS, // what speaks for a bid speaks against a pass
        kind >= REASON_TRUMPS_HELD && move.kind == MOVE_PLAY && contract_is_nello(position->bidding.contract),
    };
    int side = leanings[kind].side;
    for (size_t i = 0; i < sizeof turns; i++)
        side = turns[i] ? -side : side;
    return side;
}

static int32_t argument_force(struct reason reason)
{
    if (reason.code == REASON_CUTS_TRAIN)
        return reason.amount - reason.number;
    return leanings[argument_kind(reason)].traits & GRADED ? reason.amount : 1;
}

// How much more a reason says than its like among some others.
static int32_t argument_excess(struct reason reason, const struct reasons *others)
{
    for (uint8_t i = 0; i < others->count; i++)
        if (argument_kind(others->items[i]) == argument_kind(reason) && others->items[i].seat == reason.seat)
            return argument_force(reason) - argument_force(others->items[i]);
    return argument_force(reason) + (reason.code == REASON_OFFS);
}

struct debate {
    const struct view *view;
    struct move move;
    const struct reasons *facts, *other;
    struct reasons given;
};

// To cover a number that a seat lacks, and to show it no longer, are one fact.
static bool debate_has_said(const struct debate *debate, struct reason reason)
{
    const struct reason *first = debate->given.items;
    return debate->given.count > 0 && reason.is_missing && first->seat == reason.seat &&
           first->number == reason.number &&
           ((reason.code == REASON_LACKS && first->code == REASON_COVERS_LACKED) ||
            (reason.code == REASON_COVERS_LACKED && argument_kind(*first) == REASON_LACKS));
}

static void debate_give(struct debate *debate, struct reason reason, int side, uint8_t most)
{
    if (debate->given.count < most && argument_side(debate->view, debate->move, reason) == side &&
        !debate_has_said(debate, reason))
        debate->given.items[debate->given.count++] = reason;
}

// What sets the move apart comes first, then what it lacks, and last what the two share.
static void debate_argue(struct debate *debate, int side, uint8_t most)
{
    const struct reasons *facts = debate->facts, *other = debate->other;
    for (uint8_t i = 0; i < facts->count; i++)
        if (argument_excess(facts->items[i], other) > 0)
            debate_give(debate, facts->items[i], side, most);
    for (uint8_t i = 0; i < other->count; i++) {
        struct reason reason = other->items[i];
        reason =
            (struct reason){argument_kind(reason), reason.seat, reason.number, argument_excess(reason, facts), true};
        if (reason.amount > 0 && (leanings[reason.code].traits & MISSABLE))
            debate_give(debate, reason, side, most);
    }
    for (uint8_t i = 0; i < facts->count && (side > 0 || debate->move.kind != MOVE_PLAY); i++)
        if (argument_excess(facts->items[i], other) == 0)
            debate_give(debate, facts->items[i], side, most);
}

struct reasons argument_make(const struct view *view, struct move move, enum verdict verdict,
                             const struct reasons *facts, const struct reasons *other)
{
    struct debate debate = {view, move, facts, other, {0}};
    for (uint8_t i = 0; i < facts->count; i++)
        debate_give(&debate, facts->items[i], other == NULL ? argument_side(view, move, facts->items[i]) : 0,
                    MOST_REASONS);
    if (other == NULL)
        return debate.given;
    if (verdict != VERDICT_AGAINST)
        debate_argue(&debate, 1, verdict == VERDICT_FOR ? MOST_REASONS : 1);
    uint8_t before = debate.given.count;
    if (verdict != VERDICT_FOR)
        debate_argue(&debate, -1, MOST_REASONS);
    bool is_argued = debate.given.count > before || (before > 0 && facts->items[0].code >= REASON_MAKES_BID &&
                                                     facts->items[0].code <= REASON_FORGOES_BID);
    if (verdict == VERDICT_FOR ? before == 0 : !is_argued) {
        enum reason_code code = verdict == VERDICT_FOR ? REASON_PLAYS_OUT_WELL : REASON_PLAYS_OUT_BADLY;
        debate_give(&debate, (struct reason){.code = code, .seat = view->seat}, leanings[code].side, MOST_REASONS);
    }
    return debate.given;
}
