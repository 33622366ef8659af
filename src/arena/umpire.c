#include "arena/umpire.h"

#include "ai/ai.h"
#include "base/clock.h"
#include "base/memory.h"
#include "table/bot.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { STOP_CHECK_MS = 50 };

struct seat {
    const struct player *player;
    uint8_t entrant;
    struct rng rng;
    // Each seat of each of a deal's games has a process of its own, which lasts from deal to deal. So none sees a
    // deal twice.
    struct bot *bot;
};

struct seating {
    struct seat seats[MAX_SEATS];
    uint8_t lone_side;
};

struct umpire {
    struct umpire_setup setup;
    struct player players[MAX_ENTRANTS];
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
    enum fault fault;
    uint8_t faulty_seat;
    struct error cause;
};

static void umpire_seat_game(struct umpire *umpire, struct seating *game, struct pairing pairing, uint8_t lone_side)
{
    const struct terms *terms = umpire->setup.terms;
    game->lone_side = lone_side;
    for (uint8_t i = 0; i < terms->rules.players; i++) {
        struct seat *seat = &game->seats[i];
        seat->entrant = rules_side_of(&terms->rules, i) == lone_side ? pairing.lone : pairing.field;
        seat->player = &umpire->players[seat->entrant];
        if (seat->player->kind == PLAYER_EXEC)
            seat->bot = bot_new(seat->player->command, terms->move_ms, umpire->setup.quiet_bots);
    }
}

struct umpire *umpire_new(const struct umpire_setup *setup)
{
    const struct terms *terms = setup->terms;
    struct umpire *umpire = memory_allocate(1, sizeof *umpire);
    umpire->setup = *setup;
    umpire->has_bots = terms_has_bots(terms);
    umpire->choice_seed = seal_derive(terms->seed, "choices", 0);
    umpire->header = (struct header){.rules = terms->rules, .seeded = true};
    position_start(&umpire->start, &terms->rules, NULL);
    for (uint8_t i = 0; i < terms->entrant_count; i++)
        player_parse(terms->entrants[i], &umpire->players[i], NULL);

    umpire->game_count = terms_games_per_deal(terms);
    umpire->games = memory_allocate((size_t)umpire->game_count, sizeof *umpire->games);
    struct seating *game = umpire->games;
    for (uint8_t pairing = 0; pairing < terms->pairing_count; pairing++)
        for (uint8_t side = 0; side < rules_sides(&terms->rules); side++)
            umpire_seat_game(umpire, game++, terms->pairings[pairing], side);
    return umpire;
}

static void umpire_for_each_bot(struct umpire *umpire, void (*action)(struct bot *bot))
{
    for (struct seating *game = umpire->games; game < umpire->games + umpire->game_count; game++)
        for (struct seat *seat = game->seats; seat < game->seats + MAX_SEATS; seat++)
            if (seat->bot != NULL)
                action(seat->bot);
}

void umpire_free(struct umpire *umpire)
{
    umpire_for_each_bot(umpire, bot_dismiss);
    umpire_for_each_bot(umpire, bot_free);
    table_free(&umpire->table);
    free(umpire->games);
    free(umpire);
}

static bool umpire_must_stop(const struct umpire *umpire)
{
    return atomic_load_explicit(umpire->setup.stop, memory_order_relaxed);
}

// A built-in player starts from the number that a bot in its seat is sent, so `bones engine` plays the same game.
static void umpire_seed_seats(struct umpire *umpire, int32_t index)
{
    struct rng seeds = rng_stream(umpire->choice_seed, (uint64_t)(umpire->deal * umpire->game_count + index));
    for (uint8_t seat = 0; seat < umpire->start.rules.players; seat++)
        umpire->games[index].seats[seat].rng = (struct rng){bot_random(&seeds)};
}

static inline struct move umpire_choose(const struct umpire *umpire, struct seat *seat, const struct referee *referee,
                                        const struct history *history, const struct move_list *legal)
{
    if (seat->player->kind == PLAYER_ORACLE)
        return umpire_must_stop(umpire) ? legal->moves[0] : ai_choose_oracle(seat->player, referee, legal, &seat->rng);
    struct view view = referee_view(referee, history, referee->position.turn);
    return ai_choose(seat->player, &view, legal, &seat->rng, umpire->setup.stop);
}

static void umpire_deal(const struct umpire *umpire, struct referee *referee)
{
    struct deal deal;
    deal_from_seed(&deal, &referee->position, umpire->deal_seed);
    referee_deal(referee, &deal);
}

static void umpire_play_round(struct umpire *umpire, struct seating *game)
{
    struct referee *referee = &umpire->referee;
    struct move_list legal;
    history_begin(&umpire->history, &referee->position);
    while (referee->position.phase == PHASE_PLAYING) {
        uint8_t turn = referee->position.turn;
        referee_moves(referee, &legal);
        struct move move = legal.count == 1
                               ? legal.moves[0]
                               : umpire_choose(umpire, &game->seats[turn], referee, &umpire->history, &legal);
        history_add(&umpire->history, turn, move);
        referee_move(referee, move);
    }
}

static struct game_result umpire_play_unwritten(struct umpire *umpire, struct seating *game)
{
    umpire->referee = umpire->dealt;
    umpire_play_round(umpire, game);
    while (umpire->referee.position.phase != PHASE_OVER && !umpire_must_stop(umpire)) {
        umpire_deal(umpire, &umpire->referee);
        umpire_play_round(umpire, game);
    }
    return game_result_of(&umpire->referee.position, game->lone_side);
}

static bool umpire_is_watched(const struct umpire *umpire)
{
    return umpire->setup.gallery != NULL && atomic_load(&umpire->setup.gallery->open);
}

static void umpire_show(const struct umpire *umpire, const struct seating *game)
{
    if (!umpire_is_watched(umpire))
        return;
    struct sight sight = {&umpire->table, umpire->deal, (int32_t)(game - umpire->games),
                          umpire->fault == FAULT_NONE ? NULL : umpire->cause.text};
    umpire->setup.gallery->show(umpire->setup.gallery, &sight);
}

// Waits for the answer to an open question, a fault or the order to stop.
static struct bot_reply umpire_await(struct umpire *umpire, struct bot *bot, uint8_t seat)
{
    struct bot_reply reply = bot_poll(bot, &umpire->cause);
    while (bot_is_asked(bot) && !umpire_must_stop(umpire)) {
        struct pollfd watched;
        int wait = bot_watch(bot, &watched);
        poll(&watched, 1, clock_sooner(wait, STOP_CHECK_MS));
        reply = bot_poll(bot, &umpire->cause);
    }
    umpire->fault = reply.fault;
    umpire->faulty_seat = seat;
    return reply;
}

static bool umpire_goes_on(const struct umpire *umpire)
{
    return table_position(&umpire->table)->phase != PHASE_OVER && umpire->fault == FAULT_NONE &&
           !umpire_must_stop(umpire);
}

// Every bot must be there at the start, so a dead one forfeits even a game in which all its moves would be forced.
static bool umpire_open_table(struct umpire *umpire, struct seating *game, struct error *error)
{
    const struct terms *terms = umpire->setup.terms;
    umpire->header.seed = umpire->deal_seed;
    for (uint8_t seat = 0; seat < terms->rules.players; seat++)
        strlcpy(umpire->header.players[seat], terms->entrants[game->seats[seat].entrant], PLAYER_TEXT_SIZE);
    table_open(&umpire->table, &umpire->header);
    table_note(&umpire->table, "deal %" PRId64 " game %td", umpire->deal + 1, game - umpire->games + 1);
    table_deal(&umpire->table);
    umpire->fault = FAULT_NONE;
    for (uint8_t seat = 0; seat < terms->rules.players && umpire_goes_on(umpire); seat++) {
        struct bot *bot = game->seats[seat].bot;
        if (bot == NULL)
            continue;
        bot_begin(bot, seat, (uint32_t)game->seats[seat].rng.state);
        if (!bot_greet(bot, error))
            return false;
        umpire_await(umpire, bot, seat);
    }
    return true;
}

static bool umpire_take_turn(struct umpire *umpire, struct seating *game, struct error *error)
{
    struct table *table = &umpire->table;
    uint8_t turn = table_position(table)->turn;
    struct seat *seat = &game->seats[turn];
    struct move_list legal;
    referee_moves(&table->referee, &legal);
    if (legal.count == 1)
        return table_move(table, turn, legal.moves[0], error);
    if (seat->bot == NULL)
        return table_move(table, turn, umpire_choose(umpire, seat, &table->referee, &table->history, &legal), error);
    if (!bot_ask(seat->bot, table, error))
        return false;
    struct bot_reply reply = umpire_await(umpire, seat->bot, turn);
    return !reply.answered || table_move(table, turn, reply.move, error);
}

static struct game_result umpire_forfeit(struct umpire *umpire, const struct seating *game, struct buffer *forfeits)
{
    const struct terms *terms = umpire->setup.terms;
    uint8_t seat = umpire->faulty_seat;
    error_prefix(&umpire->cause, "%s: ", fault_name(umpire->fault));
    table_note(&umpire->table, "forfeit %d %s", seat + 1, umpire->cause.text);
    error_prefix(&umpire->cause, "%.200s forfeits in seat %d: ", terms->entrants[game->seats[seat].entrant], seat + 1);
    buffer_printf(forfeits, "%s %" PRId64 ": %s\n", terms_unit(terms, 1), umpire->deal + 1, umpire->cause.text);
    umpire_show(umpire, game);
    bool lone_lost = rules_side_of(&terms->rules, seat) == game->lone_side;
    return (struct game_result){.win = lone_lost ? 0 : WHOLE_WIN, .fault = umpire->fault};
}

static bool umpire_play_written(struct umpire *umpire, int32_t index, struct deal_output output, struct error *error)
{
    struct seating *game = &umpire->games[index];
    struct table *table = &umpire->table;
    if (!umpire_open_table(umpire, game, error))
        return false;
    if (umpire_goes_on(umpire))
        umpire_show(umpire, game);
    while (umpire_goes_on(umpire)) {
        if (table_position(table)->phase == PHASE_BETWEEN)
            table_deal(table);
        else if (!umpire_take_turn(umpire, game, error))
            return false;
        if (umpire->fault == FAULT_NONE)
            umpire_show(umpire, game);
    }
    if (umpire_must_stop(umpire))
        return false;
    output.games[index] = umpire->fault == FAULT_NONE ? game_result_of(table_position(table), game->lone_side)
                                                      : umpire_forfeit(umpire, game, output.forfeits);
    // A game lost at the greeting was never begun for the other bots.
    for (uint8_t seat = 0; seat < table->header.rules.players && table->history.count > 0; seat++)
        if (game->seats[seat].bot != NULL)
            bot_finish(game->seats[seat].bot, table);
    if (umpire->setup.keep_records)
        buffer_add_bytes(output.records, table->text.bytes, table->text.length);
    return true;
}

bool umpire_play(struct umpire *umpire, int64_t deal, struct deal_output output, struct error *error)
{
    umpire->deal = deal;
    umpire->deal_seed = rng_stream(umpire->setup.terms->seed, (uint64_t)deal).state;
    bool written = umpire->setup.keep_records || umpire->has_bots || umpire_is_watched(umpire);
    if (!written) {
        umpire->dealt.position = umpire->start;
        umpire_deal(umpire, &umpire->dealt);
    }
    for (int32_t index = 0; index < umpire->game_count; index++) {
        umpire_seed_seats(umpire, index);
        if (!written)
            output.games[index] = umpire_play_unwritten(umpire, &umpire->games[index]);
        else if (!umpire_play_written(umpire, index, output, error))
            return false;
    }
    return !umpire_must_stop(umpire); // a player that was told to stop may have moved in haste
}
