#include "ai/coach/reason.h"

#include "ai/eval/round_memory.h"

struct reasoning {
    const struct view *view;
    const struct knowledge *knowledge;
    struct move move;
    struct position after;
    struct bone_set hand, unseen; // after the move
    uint8_t far;                  // the number that the play leaves wanted
    struct reasons reasons;
};

// Reasons are offered most telling first, and the first few are kept.
static void reason_offer(struct reasoning *reasoning, enum reason_code code, uint8_t seat, uint8_t number,
                         int32_t amount)
{
    struct reasons *reasons = &reasoning->reasons;
    if (reasons->count < MOST_REASONS)
        reasons->items[reasons->count++] = (struct reason){code, seat, number, amount};
}

// One about the seat to play, and the number that it leaves.
static void reason_offer_own(struct reasoning *reasoning, enum reason_code code, int32_t amount)
{
    reason_offer(reasoning, code, reasoning->view->seat, reasoning->far, amount);
}

static bool reason_lacks(const struct reasoning *reasoning, uint8_t seat, uint8_t number)
{
    return knowledge_lacks(reasoning->knowledge, seat, reasoning->unseen) >> number & 1;
}

// How a seat last showed that it lacks a number.
static enum reason_code reason_evidence(const struct history *history, uint8_t seat, uint8_t number)
{
    enum reason_code evidence = REASON_LACKS;
    struct position position = history->opening;
    for (uint16_t i = 0; i < history->count; i++) {
        struct move move = history->turns[i].move;
        if (position.turn == seat && (move.kind == MOVE_PASS || move.kind == MOVE_DRAW) &&
            (round_memory_numbers(&position, position_open_ends(&position)) >> number & 1))
            evidence = move.kind == MOVE_PASS ? REASON_PASSED_ON : REASON_DREW_ON;
        position_apply(&position, move);
    }
    return evidence;
}

static void reason_of_ending(struct reasoning *reasoning)
{
    const struct position *before = reasoning->view->position, *after = &reasoning->after;
    int32_t points = position_play_points(before, reasoning->move);
    if (after->held[before->turn] == 0)
        reason_offer_own(reasoning, after->phase == PHASE_ENDING ? REASON_GOES_OUT : REASON_LAST_BONE, 0);
    if (points > 0)
        reason_offer_own(reasoning, after->outcome.ending == ENDING_TARGET ? REASON_WINS : REASON_SCORES, points);
    else if (before->rules.ends != ENDS_NONE && after->count.is_void)
        reason_offer_own(reasoning, REASON_PASSES_TARGET, after->count.points);
    if (position_is_blocked(after, set_or(reasoning->hand, reasoning->unseen)))
        reason_offer_own(reasoning, REASON_BLOCKS, position_hand_pips(&after->rules, reasoning->hand));
}

static void reason_of_voids(struct reasoning *reasoning)
{
    const struct view *view = reasoning->view;
    const struct rules *rules = &view->position->rules;
    uint8_t near = reasoning->move.near, far = reasoning->far;
    for (uint8_t step = 1; step < rules->players; step++) {
        uint8_t seat = (uint8_t)((view->seat + step) % rules->players);
        bool could_use = rules->family != FAMILY_TRAIN || reasoning->move.end != view->seat || far == near;
        if (could_use && reason_lacks(reasoning, seat, far))
            reason_offer(reasoning, reason_evidence(view->history, seat, far), seat, far, 0);
        else if (rules->family == FAMILY_LINE && !rules->match_sum && reasoning->move.end != NO_END &&
                 reason_lacks(reasoning, seat, near))
            reason_offer(reasoning, REASON_COVERS_LACKED, seat, near, 0);
    }
}

static void reason_of_train(struct reasoning *reasoning)
{
    const struct view *view = reasoning->view;
    struct move move = reasoning->move;
    bool own = move.end == view->seat;
    uint8_t chain[MAX_BONES];
    int planned = longest_train_of(view->hand, view->position->shows[view->seat], chain);
    int left = longest_train_of(reasoning->hand, reasoning->after.shows[view->seat], chain);
    if (own && (view->position->train.marked >> view->seat & 1))
        reason_offer_own(reasoning, REASON_UNMARKS, 0);
    if (left + own < planned)
        reason_offer(reasoning, REASON_CUTS_TRAIN, view->seat, (uint8_t)(left + own), planned);
    else if (own && left > 0)
        reason_offer_own(reasoning, REASON_EXTENDS_TRAIN, left);
    else if (!own && planned > 0)
        reason_offer_own(reasoning, REASON_KEEPS_TRAIN, planned);
    if (bone_is_double(move.bone) && view->position->train.opening_left == 0 &&
        !position_is_dead(&reasoning->after, move.near)) {
        bool is_bare = set_is_empty(set_and(reasoning->hand, bone_suits[move.near]));
        reason_offer_own(reasoning, is_bare ? REASON_CANNOT_COVER : REASON_CAN_COVER, 0);
    }
}

static void reason_of_shape(struct reasoning *reasoning)
{
    const struct position *after = &reasoning->after;
    struct bone_set suit = bone_suits[reasoning->far];
    int mine = set_count(set_and(reasoning->hand, suit));
    if (mine > 0 && set_is_empty(set_and(reasoning->unseen, suit)))
        reason_offer_own(reasoning, REASON_ONLY_HOLDER, 0);
    else if (mine > 1)
        reason_offer_own(reasoning, REASON_HOLDS_MORE, mine);
    if (set_is_empty(set_and(reasoning->hand, position_playable(after))))
        reason_offer_own(reasoning, REASON_CANNOT_FOLLOW, 0);
    if (bone_is_double(reasoning->move.bone))
        reason_offer_own(reasoning, REASON_SHEDS_DOUBLE, 0);
    else if (mine == 1 && !set_is_empty(set_and(reasoning->unseen, suit)))
        reason_offer_own(reasoning, REASON_CAN_FOLLOW, 0);
}

static void reason_of_weight(struct reasoning *reasoning)
{
    const struct rules *rules = &reasoning->after.rules;
    struct bone_set laid = set_without(reasoning->view->hand, reasoning->hand);
    int32_t pips = position_hand_pips(rules, laid);
    if (pips == 0 && reasoning->reasons.count > 0)
        return;
    bool heaviest = !set_has(reasoning->hand, bone_of(0, 0)) || rules->blank < pips;
    FOR_EACH_BONE (bone, reasoning->hand)
        heaviest &= bone_pips(bone) < pips;
    reason_offer_own(reasoning, heaviest ? REASON_SHEDS_HEAVIEST : REASON_SHEDS_PIPS, pips);
}

static void reason_of_no_play(struct reasoning *reasoning)
{
    const struct view *view = reasoning->view;
    bool fits = !set_is_empty(set_and(view->hand, position_playable(view->position)));
    if (reasoning->move.kind == MOVE_STOP)
        reason_offer_own(reasoning, fits ? REASON_STOPS_EARLY : REASON_STOPS, set_count(view->hand));
    else
        reason_offer_own(reasoning, fits ? REASON_DRAWS_FREELY : REASON_NOTHING_FITS, 0);
}

struct reasons reasons_for(const struct view *view, const struct knowledge *knowledge, struct move move)
{
    struct reasoning reasoning = {.view = view,
                                  .knowledge = knowledge,
                                  .move = move,
                                  .after = *view->position,
                                  .hand = view->hand,
                                  .unseen = view_unseen(view)};
    if (move.kind != MOVE_PLAY) {
        reason_of_no_play(&reasoning);
        return reasoning.reasons;
    }
    position_apply(&reasoning.after, move);
    set_remove(&reasoning.hand, move.bone);
    reasoning.far = round_memory_wanted(&view->position->rules, move_far(move));
    reason_of_ending(&reasoning);
    if (reasoning.after.phase != PHASE_PLAYING || set_is_empty(reasoning.hand))
        return reasoning.reasons;
    if (view->position->rules.family == FAMILY_TRAIN)
        reason_of_train(&reasoning);
    reason_of_voids(&reasoning);
    if (view->position->rules.family != FAMILY_TRAIN)
        reason_of_shape(&reasoning);
    reason_of_weight(&reasoning);
    return reasoning.reasons;
}
