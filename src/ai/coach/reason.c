#include "ai/coach/reason.h"

#include "ai/eval/round_memory.h"

#include <stdarg.h>
#include <string.h>

enum { MOST_CLAUSES = 2 };

struct reasoning {
    const struct view *view;
    const struct knowledge *knowledge;
    struct move move;
    struct position after;
    struct bone_set hand, unseen; // after the move
    uint8_t far;                  // the number that the play leaves wanted
    int clauses;
    char *text;
};

// Clauses are offered most telling first, and the first few are kept.
PRINTF_LIKE(2) static void reason_offer(struct reasoning *reasoning, const char *format, ...)
{
    if (reasoning->clauses >= MOST_CLAUSES)
        return;
    if (reasoning->clauses++ > 0)
        strlcat(reasoning->text, "; ", REASON_SIZE);
    size_t length = strlen(reasoning->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reasoning->text + length, REASON_SIZE - length, format, arguments);
    va_end(arguments);
}

static const char *reason_plural(int count)
{
    return count == 1 ? "" : "s";
}

static bool reason_lacks(const struct reasoning *reasoning, uint8_t seat, uint8_t number)
{
    return knowledge_lacks(reasoning->knowledge, seat, reasoning->unseen) >> number & 1;
}

// How a seat last showed that it lacks a number.
static const char *reason_evidence(const struct history *history, uint8_t seat, uint8_t number)
{
    const char *evidence = "has no";
    struct position position = history->opening;
    for (uint16_t i = 0; i < history->count; i++) {
        struct move move = history->turns[i].move;
        if (position.turn == seat && (move.kind == MOVE_PASS || move.kind == MOVE_DRAW) &&
            (round_memory_numbers(&position, position_open_ends(&position)) >> number & 1))
            evidence = move.kind == MOVE_PASS ? "passed on" : "had to draw on";
        position_apply(&position, move);
    }
    return evidence;
}

static void reason_of_ending(struct reasoning *reasoning)
{
    const struct position *before = reasoning->view->position, *after = &reasoning->after;
    int32_t points = position_play_points(before, reasoning->move);
    if (after->held[before->turn] == 0)
        reason_offer(reasoning, after->phase == PHASE_ENDING ? "goes out" : "lays your last bone");
    if (points > 0)
        reason_offer(reasoning, "scores %d%s", points,
                     after->outcome.ending == ENDING_TARGET ? " and wins the match" : "");
    else if (before->rules.ends != ENDS_NONE && after->count.is_void)
        reason_offer(reasoning, "its %d would pass the target", after->count.points);
    if (position_is_blocked(after, set_or(reasoning->hand, reasoning->unseen)))
        reason_offer(reasoning, "blocks the round with %d pips in your hand",
                     position_hand_pips(&after->rules, reasoning->hand));
}

static void reason_of_voids(struct reasoning *reasoning)
{
    const struct view *view = reasoning->view;
    const struct rules *rules = &view->position->rules;
    uint8_t near = reasoning->move.near, far = reasoning->far;
    for (uint8_t step = 1; step < rules->players; step++) {
        uint8_t seat = (uint8_t)((view->seat + step) % rules->players);
        bool is_partner = rules_side_of(rules, seat) == rules_side_of(rules, view->seat);
        bool could_use = rules->family != FAMILY_TRAIN || reasoning->move.end != view->seat || far == near;
        if (could_use && reason_lacks(reasoning, seat, far)) {
            const char *evidence = reason_evidence(view->history, seat, far);
            if (is_partner)
                reason_offer(reasoning, "your partner %s %us", evidence, far);
            else
                reason_offer(reasoning, "seat %u %s %us", seat + 1U, evidence, far);
        } else if (rules->family == FAMILY_LINE && !rules->match_sum && reasoning->move.end != NO_END &&
                   reason_lacks(reasoning, seat, near)) {
            if (is_partner)
                reason_offer(reasoning, "covers the %u, which your partner lacks", near);
            else
                reason_offer(reasoning, "covers the %u, which seat %u lacks", near, seat + 1U);
        }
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
        reason_offer(reasoning, "takes your marker off");
    if (left + own < planned)
        reason_offer(reasoning, "cuts your longest train from %d bone%s to %d", planned, reason_plural(planned),
                     left + own);
    else if (own && left > 0)
        reason_offer(reasoning, "leads into a train of %d more bone%s", left, reason_plural(left));
    else if (!own && planned > 0)
        reason_offer(reasoning, "sheds a spare and keeps your train of %d", planned);
    if (bone_is_double(move.bone) && view->position->train.opening_left == 0 &&
        !position_is_dead(&reasoning->after, move.near))
        reason_offer(reasoning, set_is_empty(set_and(reasoning->hand, bone_suits[move.near]))
                                    ? "you hold nothing to cover it"
                                    : "you can cover it at once");
}

static void reason_of_shape(struct reasoning *reasoning)
{
    const struct position *after = &reasoning->after;
    struct bone_set suit = bone_suits[reasoning->far];
    int mine = set_count(set_and(reasoning->hand, suit));
    if (mine > 0 && set_is_empty(set_and(reasoning->unseen, suit)))
        reason_offer(reasoning, "only you hold %us", reasoning->far);
    else if (mine > 1)
        reason_offer(reasoning, "you hold %d more %us", mine, reasoning->far);
    if (set_is_empty(set_and(reasoning->hand, position_playable(after))))
        reason_offer(reasoning, "leaves nothing that fits your hand");
    if (bone_is_double(reasoning->move.bone))
        reason_offer(reasoning, "gets rid of a double");
    else if (mine == 1 && !set_is_empty(set_and(reasoning->unseen, suit)))
        reason_offer(reasoning, "you can follow on the %u", reasoning->far);
}

static void reason_of_weight(struct reasoning *reasoning)
{
    const struct rules *rules = &reasoning->after.rules;
    struct bone_set laid = set_without(reasoning->view->hand, reasoning->hand);
    int32_t pips = position_hand_pips(rules, laid);
    if (pips == 0 && reasoning->clauses > 0)
        return;
    bool heaviest = !set_has(reasoning->hand, bone_of(0, 0)) || rules->blank < pips;
    FOR_EACH_BONE (bone, reasoning->hand)
        heaviest &= bone_pips(bone) < pips;
    reason_offer(reasoning, heaviest ? "sheds your heaviest bone, %d pip%s" : "sheds %d pip%s", pips,
                 reason_plural(pips));
}

static void reason_of_no_play(struct reasoning *reasoning)
{
    const struct view *view = reasoning->view;
    bool fits = !set_is_empty(set_and(view->hand, position_playable(view->position)));
    int held = set_count(view->hand);
    if (reasoning->move.kind == MOVE_STOP)
        reason_offer(reasoning, "ends your turn with %d bone%s in hand%s", held, reason_plural(held),
                     fits ? ", though more would fit" : "");
    else
        reason_offer(reasoning, fits ? "takes another bone by choice" : "nothing fits");
}

void reason_for(const struct view *view, const struct knowledge *knowledge, struct move move,
                char reason[static REASON_SIZE])
{
    struct reasoning reasoning = {.view = view,
                                  .knowledge = knowledge,
                                  .move = move,
                                  .after = *view->position,
                                  .hand = view->hand,
                                  .unseen = view_unseen(view),
                                  .text = reason};
    reason[0] = '\0';
    if (move.kind != MOVE_PLAY) {
        reason_of_no_play(&reasoning);
        return;
    }
    position_apply(&reasoning.after, move);
    set_remove(&reasoning.hand, move.bone);
    reasoning.far = round_memory_wanted(&view->position->rules, move_far(move));
    reason_of_ending(&reasoning);
    if (reasoning.after.phase != PHASE_PLAYING || set_is_empty(reasoning.hand))
        return;
    if (view->position->rules.family == FAMILY_TRAIN)
        reason_of_train(&reasoning);
    reason_of_voids(&reasoning);
    if (view->position->rules.family != FAMILY_TRAIN)
        reason_of_shape(&reasoning);
    reason_of_weight(&reasoning);
}
