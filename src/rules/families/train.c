// Mexican Train: a train for each seat, and one for everybody.
#include "rules/families/ends.h"

#include <string.h>

// Until the engine is laid there are no ends.
static void train_open(struct position *position)
{
    const struct rules *rules = &position->rules;
    bool laid = !position->awaits_engine;
    position->end_count = laid ? (uint8_t)(rules->players + 1) : 0;
    memset(position->shows, position->engine, MAX_SEATS + 1);
    position->train = (struct train_state){.unstarted = rules->own_first ? UINT8_MAX : 0,
                                           .opening_left = rules->opening_chain && laid ? rules->players : 0,
                                           .first_out = NO_SEAT};
}

static inline bool train_must_start(const struct position *position)
{
    return (position->train.unstarted >> position->turn & 1) != 0 && position->boneyard > 0;
}

static inline uint64_t train_open_ends(const struct position *position)
{
    const struct train_state *train = &position->train;
    if (train->opening_left > 0)
        return 1U << position->turn;
    if (train->bare_count > 0 && !train->free_play)
        return 1U << train->bare[0];
    if (position->awaits_engine)
        return 0;
    return 1U << position->turn | (train_must_start(position) ? 0 : train->marked | 1U << position->rules.players);
}

// Forgets the doubles that a play has covered or killed, and lists a new one. Returns whether there is a new one.
static bool train_track_doubles(struct position *position, struct move move)
{
    struct train_state *train = &position->train;
    uint8_t kept = 0;
    for (uint8_t i = 0; i < train->bare_count; i++)
        if (train->bare[i] != move.end && !position_is_dead(position, position->shows[train->bare[i]]))
            train->bare[kept++] = train->bare[i];
    bool live_double = bone_is_double(move.bone) && !position_is_dead(position, move.near);
    if (live_double)
        train->bare[kept++] = move.end;
    train->bare_count = kept;
    return live_double;
}

static void train_end_turn(struct position *position)
{
    struct train_state *train = &position->train;
    train->chaining = train->free_play = false;
    if (train->opening_left > 0 && --train->opening_left == 0 && train->first_out != NO_SEAT)
        position_end_round(position, ENDING_OUT, train->first_out);
    else
        position_pass_turn(position);
}

static void train_yield(struct position *position, struct move move)
{
    if (move.kind == MOVE_PASS)
        position->train.marked |= (uint8_t)(1U << position->turn);
    train_end_turn(position);
}

static void train_chain(struct position *position)
{
    struct train_state *train = &position->train;
    train->chaining = true;
    if (position->held[position->turn] > 0)
        return;
    if (train->first_out == NO_SEAT)
        train->first_out = position->turn;
    train_end_turn(position);
}

static void train_play(struct position *position, struct move move)
{
    struct train_state *train = &position->train;
    uint8_t seat = position->turn;
    if (move.end == NO_END) {
        ends_lay_engine(position, move);
        train_open(position);
        return;
    }
    position->shows[move.end] = move_far(move);
    train->unstarted &= (uint8_t) ~(1U << move.end);
    train->marked &= (uint8_t) ~((unsigned)((move.end == seat) | position->rules.unmark_any) << seat);
    bool plays_again = train_track_doubles(position, move);
    bool must_cover_last = plays_again && position->rules.cover_last_double && position->boneyard > 0;

    if (train->opening_left > 0)
        train_chain(position);
    else if (position->held[seat] == 0 && !must_cover_last)
        position_end_round(position, ENDING_OUT, seat);
    else if (plays_again)
        train->free_play = position->rules.cover_free;
    else
        train_end_turn(position);
}

// The trains that the hand has a bone for. To look at every one is quicker than a loop of unforeseeable length.
static inline uint64_t train_fitted_ends(const struct position *position, const struct bone_set *hand)
{
    uint64_t fitted = 0;
    for (unsigned end = position->end_count; end-- > 0;)
        fitted = 2 * fitted + !set_is_empty(set_and(*hand, bone_suits[position->shows[end]]));
    return fitted;
}

static void train_list_moves(const struct position *position, const struct bone_set *hand, struct move_list *list)
{
    uint64_t ends = train_open_ends(position);
    if ((ends & (ends - 1)) != 0)
        ends &= train_fitted_ends(position, hand);
    if (ends != 0 || position->awaits_engine) {
        ends_list_moves(position, hand, list, ends);
    } else {
        list->moves[0] = ends_stuck_move(position);
        list->count = 1;
    }
    // A chain ends with a stop, and never with a draw or a pass.
    if (position->train.chaining) {
        list->count = list->moves[0].kind == MOVE_PLAY ? list->count : 0;
        list->moves[list->count++] = (struct move){.kind = MOVE_STOP};
    }
}

// Any train may yet be marked, so all of them count.
static bool train_is_blocked(const struct position *position, const struct bone_set *hands, uint8_t hand_count)
{
    return !ends_take_one_at_a_glance(position, hands, hand_count) && position->train.opening_left == 0 &&
           ends_take_nothing(position, hands, hand_count, ends_all(position));
}

static struct refusal train_judge(const struct position *position, const struct move_list *legal, struct move *move)
{
    const struct train_state *train = &position->train;
    struct refusal closed = refusal_of(REFUSAL_NOT_MARKED);
    if (train->opening_left > 0)
        closed = (struct refusal){REFUSAL_OWN_TRAIN_FIRST, .end = position->turn};
    else if (train->bare_count > 0 && !train->free_play)
        closed = (struct refusal){REFUSAL_COVER_FIRST, .end = train->bare[0]};
    else if (train_must_start(position))
        closed = (struct refusal){REFUSAL_START_TRAIN_FIRST, .end = position->turn};
    return ends_judge(position, legal, move, closed);
}

// The first turns are over. Doubles are to be covered in the order of their trains, and a train that shows the engine's
// number is taken to have no bone.
static enum setup_fault train_set_up(struct position *position, const struct told_table *told)
{
    struct train_state *train = &position->train;
    if (told->end_count != position->rules.players + 1)
        return SETUP_END_COUNT;
    *train = (struct train_state){.marked = told->marked, .first_out = NO_SEAT};
    for (uint8_t seat = 0; position->rules.own_first && seat < position->rules.players; seat++)
        train->unstarted |= (uint8_t)((position->shows[seat] == position->engine) << seat);
    FOR_EACH_BIT (end, told->doubled)
        if (position->shows[end] != position->engine && !position_is_dead(position, position->shows[end]))
            train->bare[train->bare_count++] = end;
    return ends_can_be_joined(position, (told->end_count & 1U) << position->engine, 0) ? SETUP_FINE : SETUP_NO_LAYOUT;
}

// Each train has another owner.
static uint8_t train_first_twin(const struct position *position, uint8_t end)
{
    (void)position;
    return end;
}

static uint64_t train_bare_doubles(const struct position *position)
{
    unsigned ends = 0;
    for (uint8_t i = 0; i < position->train.bare_count; i++)
        ends |= 1U << position->train.bare[i];
    return ends;
}

static uint8_t train_most_ends(const struct rules *rules)
{
    return (uint8_t)(rules->players + 1);
}

const struct family_traits train_traits = {.engine = true, .low_wins = true, .trains = true};
const struct family_rules train_rules =
    FAMILY_RULES(train_open, train_list_moves, train_play, train_yield, train_is_blocked, ends_add_pips, train_judge,
                 ends_proof, train_set_up, train_first_twin, train_open_ends, train_bare_doubles, train_most_ends);
