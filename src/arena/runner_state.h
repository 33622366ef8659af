// What the deal runner's two files share.
#pragma once

#include "ai/ai.h"
#include "arena/deal_runner.h"

enum { MOST_ROUNDS_PASSED = 50 };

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
    bool needs_table;
    uint64_t choice_seed; // a hash of the run's seed, so that a seat's random numbers tell nothing of any deal

    int64_t deal;
    uint64_t deal_seed;
    struct position start;

    // A game that nobody reads needs only these.
    struct referee dealt, referee;
    struct history history;

    // Any other is played at a table, which writes it down.
    struct table table;
    int rounds_passed; // in a row, with no bid
    enum fault fault;
    uint8_t faulty_seat;
    struct error cause;
};

static inline bool runner_must_stop(const struct deal_runner *runner)
{
    return atomic_load_explicit(runner->setup.stop, memory_order_relaxed);
}

static inline bool runner_is_watched(const struct deal_runner *runner)
{
    return runner->setup.observer != NULL && atomic_load(&runner->setup.observer->open);
}

static inline struct move runner_choose(const struct deal_runner *runner, struct runner_seat *seat,
                                        const struct referee *referee, const struct history *history,
                                        const struct move_list *legal)
{
    if (seat->player->kind == PLAYER_RANDOM)
        return ai_choose_random(legal, &seat->rng);
    if (legal->count == 1)
        return legal->moves[0];
    if (seat->player->kind == PLAYER_ORACLE)
        return runner_must_stop(runner) ? legal->moves[0] : ai_choose_oracle(seat->player, referee, legal, &seat->rng);
    struct view view = referee_view(referee, history, referee->position.turn);
    return ai_choose(seat->player, &view, legal, &seat->rng, runner->setup.stop);
}

// Two bots can pass for ever. Call it once after each round.
static inline bool runner_is_stalled(struct deal_runner *runner, const struct position *position)
{
    runner->rounds_passed = position->outcome.ending == ENDING_PASSED ? runner->rounds_passed + 1 : 0;
    return runner->rounds_passed == MOST_ROUNDS_PASSED;
}

// Plays one of the deal's games at the table. It fails as runner_play does.
bool runner_play_written(struct deal_runner *runner, int32_t index, struct deal_output output, struct error *error);
