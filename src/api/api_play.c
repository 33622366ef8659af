// Listing and making moves, and the built-in players.
#include "api/api_match.h"

#include "ai/ai.h"
#include "record/notation.h"
#include "text/refusal_text.h"

void api_list_moves(bones_match *match)
{
    const struct position *position = api_position(match);
    match->legal.count = 0;
    if (position->phase != PHASE_PLAYING || (!match->now.whole && !playback_knows_hand(&match->now, position->turn)))
        return;
    referee_moves(&match->now.known, &match->legal);
    for (uint16_t i = 0; i < match->legal.count; i++) {
        match->actions[i] = action_of(position, match->legal.moves[i]);
        match->places[match->actions[i]] = i;
    }
}

int bones_turn(const bones_match *match)
{
    return match->origin != API_EMPTY && api_position(match)->phase == PHASE_PLAYING ? api_position(match)->turn + 1
                                                                                     : 0;
}

int bones_moves(const bones_match *match, const int **moves)
{
    *moves = match->actions;
    return match->legal.count;
}

static bool api_has_moves(bones_match *match)
{
    if (match->legal.count > 0)
        return true;
    if (!api_is_filled(match, &match->error))
        return false;
    return bones_turn(match) == 0 ? FAIL(&match->error, "no round is in play")
                                  : FAIL(&match->error, "the hand of seat %d is hidden", bones_turn(match));
}

// NULL if it is not legal.
static inline const struct move *api_find_action(bones_match *match, int action)
{
    uint16_t place = action >= 0 && action < MAX_ACTIONS ? match->places[action] : UINT16_MAX;
    if (place < match->legal.count && match->actions[place] == action)
        return &match->legal.moves[place];
    if (api_has_moves(match))
        error_set(&match->error, "move %d is not legal now", action);
    return NULL;
}

// Once it is played on, a match no longer follows its lines.
static bool api_take_over(bones_match *match)
{
    if (match->origin == API_VIEWED)
        return FAIL(&match->error, "some bones are hidden, so play cannot go on; guess them first");
    if (setjmp(api_rescue) != 0) {
        api_ran_out(match);
        return false;
    }
    api_update_record(match);
    return true;
}

static inline bool api_may_play(bones_match *match)
{
    return match->origin < API_FOLLOWED || api_take_over(match);
}

static inline void api_apply(bones_match *match, struct move move)
{
    uint8_t seat = api_position(match)->turn;
    history_add(&match->now.history, seat, referee_move(&match->now.known, move));
}

int bones_move(bones_match *match, int move)
{
    const struct move *found = api_find_action(match, move);
    if (found == NULL || !api_may_play(match))
        return -1;
    api_apply(match, *found);
    api_list_moves(match);
    return 0;
}

const char *bones_move_name(bones_match *match, int move)
{
    const struct move *found = api_find_action(match, move);
    if (found == NULL)
        return NULL;
    match->name = move_name(&api_position(match)->rules, *found);
    return match->name.text;
}

int bones_move_find(bones_match *match, const char *name)
{
    const struct position *position = api_position(match);
    struct move move;
    if (!api_has_moves(match) || !notation_move(&name, &position->rules, &move, &match->error) ||
        !notation_expect_end(name, &match->error) ||
        !move_check(position, match->now.known.hands[position->turn], &move, &match->error))
        return -1;
    return match->actions[move_list_find(&match->legal, move)];
}

int bones_next_round(bones_match *match)
{
    if (!api_is_filled(match, &match->error))
        return -1;
    if (api_position(match)->phase == PHASE_OVER)
        return 0;
    if (api_position(match)->phase != PHASE_BETWEEN)
        return API_FAIL(match, "the round is still in play");
    if (match->origin != API_GUESSED && !api_take_over(match))
        return -1;
    api_deal(match);
    return 1;
}

static struct move api_choose(const bones_match *match, const struct player *player, struct rng *rng)
{
    struct view view = playback_view(&match->now, api_position(match)->turn);
    return ai_choose(player, &view, &match->legal, rng, NULL);
}

int bones_ask(bones_match *match, const char *player, uint64_t seed)
{
    struct player parsed;
    if (!player_parse_built_in(player, &parsed, &match->error) || !api_has_moves(match))
        return -1;
    if (setjmp(api_rescue) != 0)
        return api_ran_out(match);
    return match->actions[move_list_find(&match->legal, api_choose(match, &parsed, &(struct rng){seed}))];
}

int bones_play_out(bones_match *match, const char *player, uint64_t seed)
{
    struct player parsed;
    if (!player_parse_built_in(player, &parsed, &match->error) || !api_is_filled(match, &match->error) ||
        !api_may_play(match))
        return -1;
    if (setjmp(api_rescue) != 0)
        return api_ran_out(match);
    for (struct rng rng = {seed}; api_position(match)->phase == PHASE_PLAYING;) {
        referee_moves(&match->now.known, &match->legal);
        api_apply(match, api_choose(match, &parsed, &rng));
    }
    api_list_moves(match);
    return 0;
}
