#include "record/state.h"

#include "base/memory.h"
#include "record/writer.h"
#include "rules/tricks.h"

#include <inttypes.h>
#include <jansson.h>

// Each of these takes the value. Jansson refuses one that it had no memory to make.
static void state_set(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        memory_run_out();
}

static void state_append(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        memory_run_out();
}

static json_t *state_seat(uint8_t seat)
{
    return seat == NO_SEAT ? json_null() : json_integer(seat + 1);
}

static json_t *state_bones(struct bone_set bones)
{
    json_t *names = json_array();
    FOR_EACH_BONE (bone, bones)
        state_append(names, json_string(bone_name(bone).text));
    return names;
}

static json_t *state_end_names(const struct rules *rules, uint64_t ends)
{
    json_t *names = json_array();
    FOR_EACH_BIT (end, ends)
        state_append(names, json_string(end_name(rules, end).text));
    return names;
}

static void state_add_ends(json_t *state, const struct position *position)
{
    const struct rules *rules = &position->rules;
    json_t *ends = json_object(), *marks = json_array();
    FOR_EACH_BIT (end, position_ends(position))
        state_set(ends, end_name(rules, end).text, json_integer(position->shows[end]));
    FOR_EACH_BIT (seat, rules_have_trains(rules) ? position->train.marked : 0)
        state_append(marks, state_seat(seat));
    state_set(state, "ends", ends);
    state_set(state, "open", state_end_names(rules, position_open_ends(position)));
    state_set(state, "doubles", state_end_names(rules, position_bare_doubles(position)));
    state_set(state, "marks", marks);
    if (rules_sum_ends(rules))
        state_set(state, "count", json_integer(position->count.sum));
    if (rules->arms > 0)
        state_set(state, "toes", json_integer(position->foot.owed));
}

// As the move that named them has it, without the word "trump".
static json_t *state_trumps(const struct position *position)
{
    if (position->bidding.stage != TRICK_PLAYING)
        return json_null();
    struct move_text name =
        move_name(&position->rules, (struct move){.kind = MOVE_CONTRACT, .call = position->bidding.contract});
    return json_string(name.text + (position->bidding.contract <= CONTRACT_NO_TRUMPS ? strlen("trump ") : 0));
}

static void state_add_tricks(json_t *state, const struct position *position)
{
    const struct trick_state *bidding = &position->bidding;
    const struct rules *rules = &position->rules;
    json_t *trick = json_array(), *tricks = json_array(), *points = json_array();
    for (uint8_t i = 0; i < rules->players; i++) {
        uint8_t seat = (uint8_t)((bidding->trick.leader + i) % rules->players);
        if (!trick_awaits_lead(position) && (bidding->trick.seats >> seat & 1) != 0)
            state_append(trick,
                         json_pack("{s:i, s:s}", "seat", seat + 1, "bone", bone_name(bidding->trick.bones[seat]).text));
        state_append(tricks, json_integer(bidding->tricks[rules_side_of(rules, i)]));
        state_append(points, json_integer(bidding->points[rules_side_of(rules, i)]));
    }
    state_set(state, "bid", bidding->bid == 0 ? json_null() : json_integer(bid_points(bidding->bid)));
    state_set(state, "bidder", state_seat(bidding->bid == 0 ? NO_SEAT : bidding->bidder));
    state_set(state, "trumps", state_trumps(position));
    state_set(state, "trick", trick);
    state_set(state, "tricks", tricks);
    state_set(state, "points", points);
}

static int state_take(const char *bytes, size_t length, void *text)
{
    buffer_add_bytes(text, bytes, length);
    return 0;
}

void write_state(struct buffer *text, const struct view *view)
{
    const struct position *position = view->position;
    json_t *state = json_object(), *held = json_array(), *scores = json_array();
    for (uint8_t seat = 0; seat < position->rules.players; seat++) {
        state_append(held, json_integer(position->held[seat]));
        state_append(scores, json_integer(position->scores[seat]));
    }
    state_set(state, "game", json_string(game_infos[position->rules.game].name));
    state_set(state, "round", json_integer(position->round));
    state_set(state, "seat", state_seat(view->seat));
    state_set(state, "turn", state_seat(position->phase == PHASE_PLAYING ? position->turn : NO_SEAT));
    state_set(state, "hand", state_bones(view->hand));
    state_add_ends(state, position);
    state_set(state, "down", state_bones(position->played));
    state_set(state, "held", held);
    state_set(state, "boneyard", json_integer(position->boneyard));
    state_set(state, "scores", scores);
    if (rules_have_tricks(&position->rules))
        state_add_tricks(state, position);
    if (json_dump_callback(state, state_take, text, JSON_COMPACT) != 0)
        memory_run_out();
    json_decref(state);
}

void write_question(struct buffer *text, const struct view *view, int32_t move_ms)
{
    struct move_list legal;
    position_moves(view->position, view->hand, &legal);
    buffer_add(text, "state ");
    write_state(text, view);
    buffer_add(text, "\n");
    write_legal(text, &view->position->rules, &legal);
    buffer_printf(text, "go %" PRId32 "\n", move_ms);
}
