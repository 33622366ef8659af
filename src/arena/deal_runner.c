#include "arena/deal_runner.h"

#include "arena/runner_state.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void runner_seat_game(struct deal_runner *runner, struct seating *game, struct pairing pairing,
                             uint8_t lone_side)
{
    const struct series_terms *terms = runner->setup.terms;
    struct bot_clock clock = {runner->setup.start_ms, terms->move_ms, runner->setup.margin_ms};
    game->lone_side = lone_side;
    for (uint8_t i = 0; i < terms->rules.players; i++) {
        struct runner_seat *seat = &game->seats[i];
        seat->entrant = rules_side_of(&terms->rules, i) == lone_side ? pairing.lone : pairing.field;
        bool is_partner = seat->entrant == 0 && i >= 2 && series_has_partner(terms);
        seat->player = is_partner ? &terms->partner : &terms->entrants[seat->entrant];
        if (seat->player->kind == PLAYER_EXEC)
            seat->bot = bot_new(player_command(seat->player), clock, runner->setup.observer != NULL);
    }
}

struct deal_runner *runner_new(const struct runner_setup *setup)
{
    const struct series_terms *terms = setup->terms;
    struct deal_runner *runner = memory_allocate(1, sizeof *runner);
    runner->setup = *setup;
    runner->needs_table = series_has_bots(terms) || setup->keep_records || setup->timed || setup->deal_file != NULL;
    runner->choice_seed = seal_derive(terms->seed, "choices", 0);

    position_start(&runner->start, &terms->rules, NULL);

    runner->game_count = series_games_per_deal(terms);
    runner->games = memory_allocate((size_t)runner->game_count, sizeof *runner->games);
    struct seating *game = runner->games;
    for (uint8_t pairing = 0; pairing < terms->pairing_count; pairing++)
        for (uint8_t side = 0; side < rules_sides(&terms->rules); side++)
            runner_seat_game(runner, game++, terms->pairings[pairing], side);
    return runner;
}

static void runner_for_each_bot(struct deal_runner *runner, void (*action)(struct bot *bot))
{
    for (struct seating *game = runner->games; game < runner->games + runner->game_count; game++)
        for (struct runner_seat *seat = game->seats; seat < game->seats + MAX_SEATS; seat++)
            if (seat->bot != NULL)
                action(seat->bot);
}

void runner_free(struct deal_runner *runner)
{
    runner_for_each_bot(runner, bot_dismiss);
    runner_for_each_bot(runner, bot_free);
    table_free(&runner->table);
    free(runner->games);
    free(runner);
}

// A built-in player starts from the number that a bot in its seat is sent, so `bones engine` plays the same game.
static void runner_seed_seats(struct deal_runner *runner, int32_t index)
{
    struct rng seeds = rng_stream(runner->choice_seed, (uint64_t)(runner->deal * runner->game_count + index));
    for (uint8_t seat = 0; seat < runner->start.rules.players; seat++)
        runner->games[index].seats[seat].rng = (struct rng){bot_random(&seeds)};
}

static void runner_deal(const struct deal_runner *runner, struct referee *referee)
{
    struct deal deal;
    deal_from_seed(&deal, &referee->position, runner->deal_seed);
    referee_deal(referee, &deal);
}

static void runner_play_round(struct deal_runner *runner, struct seating *game)
{
    struct referee *referee = &runner->referee;
    struct move_list legal;
    history_begin(&runner->history, &referee->position);
    while (referee->position.phase == PHASE_PLAYING) {
        uint8_t turn = referee->position.turn;
        referee_moves(referee, &legal);
        struct move move = runner_choose(runner, &game->seats[turn], referee, &runner->history, &legal);
        history_add(&runner->history, turn, referee_move(referee, move));
    }
}

static struct game_result runner_play_unwritten(struct deal_runner *runner, struct seating *game)
{
    runner->referee = runner->dealt;
    runner_play_round(runner, game);
    while (runner->referee.position.phase != PHASE_OVER && !runner_must_stop(runner) &&
           !runner_is_stalled(runner, &runner->referee.position)) {
        runner_deal(runner, &runner->referee);
        runner_play_round(runner, game);
    }
    return game_result_of(&runner->referee.position, game->lone_side);
}

bool runner_play(struct deal_runner *runner, int64_t deal, struct deal_output output, struct error *error)
{
    runner->deal = deal;
    runner->deal_seed = rng_stream(runner->setup.terms->seed, (uint64_t)deal).state;
    bool written = runner->needs_table || runner_is_watched(runner);
    if (!written) {
        runner->dealt.position = runner->start;
        runner_deal(runner, &runner->dealt);
    }
    for (int32_t index = 0; index < runner->game_count; index++) {
        runner_seed_seats(runner, index);
        runner->rounds_passed = 0;
        if (!written)
            output.games[index] = runner_play_unwritten(runner, &runner->games[index]);
        else if (!runner_play_written(runner, index, output, error))
            return false;
    }
    return !runner_must_stop(runner); // a player that was told to stop may have moved in haste
}
