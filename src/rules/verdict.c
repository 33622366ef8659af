#include "rules/verdict.h"

#include <stdio.h>
#include <string.h>

struct place_text verdict_place(const struct rules *rules, uint8_t end)
{
    struct place_text place = {"the Mexican train"};
    if (rules->family != FAMILY_TRAIN || end != rules->players)
        snprintf(place.text, sizeof place.text, "%s %s", rules->family == FAMILY_TRAIN ? "train" : "end",
                 end_name(rules, end).text);
    return place;
}

static struct bone_text verdict_as_written(struct move move)
{
    struct bone_text written;
    snprintf(written.text, sizeof written.text, "%u-%u", move.near, move_far(move));
    return written;
}

// Whether one end must be played on before any other; if so, the error says why.
static bool verdict_is_bound(const struct position *position, struct error *error)
{
    const struct rules *rules = &position->rules;
    if (rules->family == FAMILY_TRAIN && position->train.opening_left > 0) {
        error_set(error, "a first turn is on one's own train only, which shows %u", position->shows[position->turn]);
    } else if (rules->family == FAMILY_TRAIN && position->train.bare_count > 0 && !position->train.free_play) {
        uint8_t end = position->train.bare[0];
        error_set(error, "the double %u on %s must be covered first", position->shows[end],
                  verdict_place(rules, end).text);
    } else if (rules->family == FAMILY_CHICKENFOOT && position->foot.owed > 0) {
        error_set(error, "the double %u needs %u more bone%s first, next on %s", position->shows[position->foot.end],
                  position->foot.owed, position->foot.owed == 1 ? "" : "s",
                  verdict_place(rules, position->foot.end).text);
    } else {
        return false;
    }
    return true;
}

static bool verdict_refuse_end(const struct position *position, struct move move, struct error *error)
{
    const struct rules *rules = &position->rules;
    struct place_text place = verdict_place(rules, move.end);
    uint8_t shows = position->shows[move.end];
    if (position_open_ends(position) >> move.end & 1) {
        error_set(error, "%s does not fit %s, which shows %u", verdict_as_written(move).text, place.text, shows);
        if (rules->match_sum && error != NULL)
            error_set(error, "%s; the halves must add up to %d", error->text, rules->set + 1);
    } else if (verdict_is_bound(position, error)) {
        return false;
    } else if (rules->family == FAMILY_TRAIN) {
        error_set(error, "%s is not marked, so only its owner may play on it", place.text);
    } else if (rules->family == FAMILY_LINE) {
        error_set(error, "%s opens only when the spinner has a bone on both sides", place.text);
    } else {
        error_set(error, "there is no %s yet", place.text);
    }
    return false;
}

static bool verdict_refuse_bone(const struct position *position, struct move move, struct error *error)
{
    if (verdict_is_bound(position, error)) {
        error_prefix(error, "%s cannot be played: ", verdict_as_written(move).text);
        return false;
    }
    char shown[128] = "";
    uint32_t numbers = 0;
    FOR_EACH_BIT (end, position_open_ends(position))
        numbers |= 1U << position->shows[end];
    FOR_EACH_BIT (number, numbers) {
        const char *joint = numbers >> number == 1 ? " and " : ", ";
        size_t length = strlen(shown);
        snprintf(shown + length, sizeof shown - length, "%s%u", length ? joint : "", number);
    }
    return FAIL(error, "%s fits no open %s: they show %s", verdict_as_written(move).text,
                position->rules.family == FAMILY_TRAIN ? "train" : "end", shown);
}

static bool verdict_judge_lead(const struct move_list *legal, struct move move, struct error *error)
{
    if (move.end != NO_END)
        return FAIL(error, "the first bone names no end");
    return move_list_find(legal, move) >= 0 ||
           FAIL(error, "the highest bone must be led, and that is %s", bone_name(legal->moves[0].bone).text);
}

static bool verdict_judge_play(const struct position *position, const struct move_list *legal, struct move *move,
                               struct error *error)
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
        return move->end == NO_END ? verdict_refuse_bone(position, *move, error)
                                   : verdict_refuse_end(position, *move, error);
    if (as_written_count != 1 && fitting_count != 1)
        return FAIL(error, "%s fits both %s and %s: say which", verdict_as_written(*move).text,
                    verdict_place(&position->rules, fitting[0].end).text,
                    verdict_place(&position->rules, fitting[1].end).text);
    *move = as_written_count == 1 ? as_written : fitting[0];
    return true;
}

static bool verdict_refuse_other(const struct position *position, const struct move_list *legal, struct move move,
                                 struct error *error)
{
    struct move first = legal->moves[0];
    const char *verb = move.kind == MOVE_DRAW ? "draw" : "pass";
    if (position_open_ends(position) == 0)
        return FAIL(error, "the round must open with a bone");
    if (move.kind == MOVE_STOP)
        return FAIL(error, "stop only ends a first turn of Mexican Train, after a bone is laid");
    if (legal->moves[legal->count - 1].kind == MOVE_STOP)
        return FAIL(error, "a first turn that has laid a bone ends with stop, not with a %s", verb);
    if (move.kind == MOVE_DRAW && position->rules.draw == DRAW_NONE)
        return FAIL(error, "nobody draws in this game");
    if (move.kind == MOVE_DRAW && !position_has_stock(position))
        return FAIL(error, position->boneyard > 0 ? "the last bones of the boneyard are never drawn"
                                                  : "the boneyard is empty");
    if (first.kind == MOVE_PLAY)
        return FAIL(error, "cannot %s while a bone fits: %s goes on %s", verb, bone_name(first.bone).text,
                    verdict_place(&position->rules, first.end).text);
    return FAIL(error, move.kind == MOVE_DRAW ? "only one bone is drawn a turn" : "cannot pass before drawing a bone");
}

bool verdict_judge(const struct position *position, struct bone_set hand, struct move *move, struct error *error)
{
    if (position->phase != PHASE_PLAYING)
        return FAIL(error, position->phase == PHASE_OVER ? "the match is over" : "no round is being played");
    if (move->kind == MOVE_PLAY && !set_has(hand, move->bone)) {
        struct bone_text written = verdict_as_written(*move);
        if (bone_high(move->bone) > position->rules.set)
            return FAIL(error, "%s is not in the double-%u set", written.text, position->rules.set);
        if (set_has(position->played, move->bone))
            return FAIL(error, "%s is already on the table", written.text);
        return FAIL(error, "%s is not in seat %d's hand", written.text, position->turn + 1);
    }
    struct move_list legal;
    position_moves(position, hand, &legal);
    if (move->kind != MOVE_PLAY)
        return move_list_find(&legal, *move) >= 0 || verdict_refuse_other(position, &legal, *move, error);
    if (position_open_ends(position) == 0)
        return verdict_judge_lead(&legal, *move, error);
    return verdict_judge_play(position, &legal, move, error);
}
