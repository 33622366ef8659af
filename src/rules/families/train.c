// Mexican Train: a train for each seat, and one for everybody.
#include "rules/family.h"

#include <string.h>

void train_open(struct position *position)
{
    const struct rules *rules = &position->rules;
    position->end_count = (uint8_t)(rules->players + 1);
    memset(position->shows, position->engine, MAX_SEATS + 1);
    position->train =
        (struct train_state){.opening_left = rules->opening_chain ? rules->players : 0, .first_out = NO_SEAT};
}

uint64_t train_open_ends(const struct position *position)
{
    const struct train_state *train = &position->train;
    if (train->opening_left > 0)
        return 1U << position->turn;
    if (train->bare_count > 0 && !train->free_play)
        return 1U << train->bare[0];
    return train->marked | 1U << position->turn | 1U << position->rules.players;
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

void train_yield(struct position *position, enum move_kind kind)
{
    if (kind == MOVE_PASS)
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

void train_play(struct position *position, struct move move)
{
    struct train_state *train = &position->train;
    uint8_t seat = position->turn;
    position->shows[move.end] = move_far(move);
    if (move.end == seat)
        train->marked &= (uint8_t) ~(1U << seat);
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
