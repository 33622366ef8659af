#include "arena/deal_runner.h"

#include "ai/ai.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "record/writer.h"
#include "table/bot/bot.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { STOP_CHECK_MS = 50, MOST_ROUNDS_PASSED = 50 };

struct runner_seat {
    const struct player *player;
    uint8_t entrant;
    struct rng rng;
    // Each seat of each of a deal's games has a process of its own, which lasts from deal to deal. So none sees a
    // deal twice.
    struct bot *bot;
};

struct seating {
    struct runner_seat seats[MAX_SEATS];
    uint8_t lone_side;
};

struct deal_runner {
    struct runner_setup setup;
    struct seating *games;
    int32_t game_count;
    bool has_bots;
    uint64_t choice_seed; // a hash of the run's seed, so that a seat's random numbers tell nothing of any deal

    int64_t deal;
    uint64_t deal_seed;
    struct position start;

    // A game that nobody reads needs only these.
    struct referee dealt, referee;
    struct history history;

    // One that is recorded, watched or sent to a bot is played at a table, which writes it down.
    struct header header;
    struct table table;
    int rounds_passed; // in a row, with no bid
    enum fault fault;
    uint8_t faulty_seat;
    struct error cause;
};

static void runner_seat_game(struct deal_runner *runner, struct seating *game, struct pairing pairing,
                             uint8_t lone_side)
{
    const struct series_terms *terms = runner->setup.terms;
    game->lone_side = lone_side;
    for (uint8_t i = 0; i < terms->rules.players; i++) {
        struct runner_seat *seat = &game->seats[i];
        seat->entrant = rules_side_of(&terms->rules, i) == lone_side ? pairing.lone : pairing.field;
        seat->player = &terms->entrants[seat->entrant];
        if (seat->player->kind == PLAYER_EXEC)
            seat->bot = bot_new(player_command(seat->player), terms->move_ms, runner->setup.quiet_bots);
    }
}

struct deal_runner *runner_new(const struct runner_setup *setup)
{
    const struct series_terms *terms = setup->terms;
    struct deal_runner *runner = memory_allocate(1, sizeof *runner);
    runner->setup = *setup;
    runner->has_bots = series_has_bots(terms);
    runner->choice_seed = seal_derive(terms->seed, "choices", 0);
    runner->header = (struct header){.rules = terms->rules, .seeded = true};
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

static bool runner_must_stop(const struct deal_runner *runner)
{
    return atomic_load_explicit(runner->setup.stop, memory_order_relaxed);
}

// A built-in player starts from the number that a bot in its seat is sent, so `bones engine` plays the same game.
static void runner_seed_seats(struct deal_runner *runner, int32_t index)
{
    struct rng seeds = rng_stream(runner->choice_seed, (uint64_t)(runner->deal * runner->game_count + index));
    for (uint8_t seat = 0; seat < runner->start.rules.players; seat++)
        runner->games[index].seats[seat].rng = (struct rng){bot_random(&seeds)};
}

static inline struct move runner_choose(const struct deal_runner *runner, struct runner_seat *seat,
                                        const struct referee *referee, const struct history *history,
                                        const struct move_list *legal)
{
    if (seat->player->kind == PLAYER_ORACLE)
        return runner_must_stop(runner) ? legal->moves[0] : ai_choose_oracle(seat->player, referee, legal, &seat->rng);
    struct view view = referee_view(referee, history, referee->position.turn);
    return ai_choose(seat->player, &view, legal, &seat->rng, runner->setup.stop);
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
        struct move move = legal.count == 1
                               ? legal.moves[0]
                               : runner_choose(runner, &game->seats[turn], referee, &runner->history, &legal);
        history_add(&runner->history, turn, referee_move(referee, move));
    }
}

// Two bots can pass for ever. Call it once after each round.
static bool runner_is_stalled(struct deal_runner *runner, const struct position *position)
{
    runner->rounds_passed = position->outcome.ending == ENDING_PASSED ? runner->rounds_passed + 1 : 0;
    return runner->rounds_passed == MOST_ROUNDS_PASSED;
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

static bool runner_is_watched(const struct deal_runner *runner)
{
    return runner->setup.observer != NULL && atomic_load(&runner->setup.observer->open);
}

static void runner_show(const struct deal_runner *runner, const struct seating *game)
{
    if (!runner_is_watched(runner))
        return;
    struct observed_game observed = {&runner->table, runner->deal, (int32_t)(game - runner->games),
                                     runner->fault == FAULT_NONE ? NULL : runner->cause.text};
    runner->setup.observer->show(runner->setup.observer, &observed);
}

// Waits for the answer to an open question, a fault or the order to stop.
static struct bot_reply runner_await(struct deal_runner *runner, struct bot *bot, uint8_t seat)
{
    struct bot_reply reply = bot_poll(bot, &runner->cause);
    while (bot_is_asked(bot) && !runner_must_stop(runner)) {
        struct pollfd watched;
        int wait = bot_watch(bot, &watched);
        poll(&watched, 1, clock_sooner(wait, STOP_CHECK_MS));
        reply = bot_poll(bot, &runner->cause);
    }
    runner->fault = reply.fault;
    runner->faulty_seat = seat;
    return reply;
}

static bool runner_goes_on(const struct deal_runner *runner)
{
    return table_position(&runner->table)->phase != PHASE_OVER && runner->fault == FAULT_NONE &&
           !runner_must_stop(runner);
}

// Every bot must be there at the start, so a dead one forfeits even a game in which all its moves would be forced.
static bool runner_open_table(struct deal_runner *runner, struct seating *game, struct error *error)
{
    const struct series_terms *terms = runner->setup.terms;
    runner->header.seed = runner->deal_seed;
    for (uint8_t seat = 0; seat < terms->rules.players; seat++)
        runner->header.seats[seat].player = *game->seats[seat].player;
    table_open(&runner->table, &runner->header);
    write_note(&runner->table.text, "deal %" PRId64 " game %td", runner->deal + 1, game - runner->games + 1);
    table_deal(&runner->table);
    runner->fault = FAULT_NONE;
    for (uint8_t seat = 0; seat < terms->rules.players && runner_goes_on(runner); seat++) {
        struct bot *bot = game->seats[seat].bot;
        if (bot == NULL)
            continue;
        bot_begin(bot, seat, (uint32_t)game->seats[seat].rng.state);
        if (!bot_greet(bot, error))
            return false;
        runner_await(runner, bot, seat);
    }
    return true;
}

static bool runner_take_turn(struct deal_runner *runner, struct seating *game, struct error *error)
{
    struct table *table = &runner->table;
    uint8_t turn = table_position(table)->turn;
    struct runner_seat *seat = &game->seats[turn];
    struct move_list legal;
    referee_moves(&table->referee, &legal);
    if (legal.count == 1)
        return table_move(table, turn, legal.moves[0], error);
    if (seat->bot == NULL)
        return table_move(table, turn, runner_choose(runner, seat, &table->referee, &table->history, &legal), error);
    if (!bot_ask(seat->bot, table, error))
        return false;
    struct bot_reply reply = runner_await(runner, seat->bot, turn);
    return !reply.answered || table_move(table, turn, reply.move, error);
}

static struct game_result runner_forfeit(struct deal_runner *runner, const struct seating *game,
                                         struct buffer *forfeits)
{
    const struct series_terms *terms = runner->setup.terms;
    uint8_t seat = runner->faulty_seat;
    error_prefix(&runner->cause, "%s: ", fault_name(runner->fault));
    write_note(&runner->table.text, "forfeit %d %s", seat + 1, runner->cause.text);
    error_prefix(&runner->cause,
                 "%.200s forfeits in seat %d: ", player_text(&terms->entrants[game->seats[seat].entrant]), seat + 1);
    buffer_printf(forfeits, terms->whole_matches ? _("match %" PRId64 ": %s\n") : _("deal %" PRId64 ": %s\n"),
                  runner->deal + 1, runner->cause.text);
    runner_show(runner, game);
    bool lone_lost = rules_side_of(&terms->rules, seat) == game->lone_side;
    return (struct game_result){.win = lone_lost ? 0 : WHOLE_WIN, .fault = runner->fault};
}

static bool runner_play_written(struct deal_runner *runner, int32_t index, struct deal_output output,
                                struct error *error)
{
    struct seating *game = &runner->games[index];
    struct table *table = &runner->table;
    if (!runner_open_table(runner, game, error))
        return false;
    if (runner_goes_on(runner))
        runner_show(runner, game);
    while (runner_goes_on(runner)) {
        bool between = table_position(table)->phase == PHASE_BETWEEN;
        if (between && runner_is_stalled(runner, table_position(table)))
            break;
        if (between)
            table_deal(table);
        else if (!runner_take_turn(runner, game, error))
            return false;
        if (runner->fault == FAULT_NONE)
            runner_show(runner, game);
    }
    if (runner_must_stop(runner))
        return false;
    output.games[index] = runner->fault == FAULT_NONE ? game_result_of(table_position(table), game->lone_side)
                                                      : runner_forfeit(runner, game, output.forfeits);
    // A game lost at the greeting was never begun for the other bots.
    for (uint8_t seat = 0; seat < table->header.rules.players && table->history.count > 0; seat++)
        if (game->seats[seat].bot != NULL)
            bot_finish(game->seats[seat].bot, table);
    if (runner->rounds_passed == MOST_ROUNDS_PASSED)
        table_end_early(table); // only now, since it rewrites what the bots have read
    if (runner->setup.keep_records)
        buffer_add_bytes(output.records, table->text.bytes, table->text.length);
    return true;
}

bool runner_play(struct deal_runner *runner, int64_t deal, struct deal_output output, struct error *error)
{
    runner->deal = deal;
    runner->deal_seed = rng_stream(runner->setup.terms->seed, (uint64_t)deal).state;
    bool written = runner->setup.keep_records || runner->has_bots || runner_is_watched(runner);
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
