// Trains one of the players' networks from nothing and prints it as C:
//
//     make src/tools/trainer && src/tools/trainer teams > ../src/ai/network/weights_teams.c
//
// It plays rounds against itself and `greedy`. At each choice it plays every move out on the true deal, and shifts the
// network's odds towards those that did better (a policy gradient over all moves, with Adam). The seed is fixed.
#include "ai/eval/twins.h"
#include "ai/eval/utility.h"
#include "ai/families/ai_family.h"
#include "ai/network/network.h"
#include "ai/search/playout.h"
#include "base/memory.h"
#include "text/typed_rules.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 256, MOST_TABLES = 8, MOST_MOVES = 24, WEIGHTS = sizeof(struct network) / sizeof(float) };

struct course {
    const char *name;
    int steps;
    struct {
        enum game game;
        uint8_t players; // 0 ends the list
    } tables[MOST_TABLES + 1];
};

static const struct course courses[] = {
    {"block", 3000, {{GAME_BLOCK, 2}, {GAME_BLOCK, 2}, {GAME_BLOCK, 3}, {GAME_BLOCK, 4}}},
    {"draw", 6000, {{GAME_DRAW, 2}, {GAME_DRAW, 2}, {GAME_DRAW, 2}, {GAME_DRAW, 2}, {GAME_DRAW, 4}, {GAME_MATADOR, 2}}},
    {"teams",
     10000,
     {{GAME_PARTNERS, 4},
      {GAME_PARTNERS, 4},
      {GAME_PARTNERS, 4},
      {GAME_PARTNERS, 4},
      {GAME_JAMAICAN, 4},
      {GAME_CUBAN, 4}}},
    {"count",
     5000,
     {{GAME_FIVES, 2},
      {GAME_FIVES, 2},
      {GAME_FIVES, 2},
      {GAME_FIVES, 2},
      {GAME_FIVES, 4},
      {GAME_MUGGINS, 2},
      {GAME_FIVES_THREES, 2},
      {GAME_BERGEN, 2}}},
    {"train",
     10000,
     {{GAME_TRAIN, 4}, {GAME_TRAIN, 4}, {GAME_TRAIN, 4}, {GAME_TRAIN, 4}, {GAME_TRAIN, 2}, {GAME_TRAIN, 6}}},
    {"chickenfoot", 2000, {{GAME_CHICKENFOOT, 2}, {GAME_CHICKENFOOT, 4}, {GAME_CHICKENFOOT, 4}, {GAME_CHICKENFOOT, 6}}},
};

union weights {
    struct network network;
    float all[WEIGHTS];
};

struct trainer {
    union weights weights, gradient;
    float mean[WEIGHTS], square[WEIGHTS]; // Adam's running moments
    int step, steps, choices;
    struct rng rng;
};

static void trainer_step(struct trainer *trainer)
{
    float done = (float)trainer->step++ / (float)trainer->steps;
    float rate = 0.01F * NETWORK_UNIT * (1 - done) * fminf(1, (float)trainer->step / 100);
    for (int i = 0; i < WEIGHTS; i++) {
        float gradient = trainer->gradient.all[i];
        trainer->mean[i] += 0.1F * (gradient - trainer->mean[i]);
        trainer->square[i] += 0.01F * (gradient * gradient - trainer->square[i]);
        trainer->weights.all[i] +=
            rate * (trainer->mean[i] / (sqrtf(trainer->square[i]) + 1e-3F) - trainer->weights.all[i] * 2e-6F);
        trainer->gradient.all[i] = 0;
    }
}

// Adds the gradient of one move's rating, times `push`.
static void trainer_push(struct trainer *trainer, struct outlook *outlook, struct move move, float push)
{
    const struct network *network = &trainer->weights.network;
    struct network *gradient = &trainer->gradient.network;
    float features[FEATURE_COUNT], back[NETWORK_WIDTH];
    features_of(outlook, move, ai_family_of(&outlook->position->rules)->features, features);
    struct layer primed = network_prime(network, outlook->contexts), layer = network_feed(network, &primed, features);
    for (int unit = 0; unit < NETWORK_WIDTH; unit++) {
        float active = layer.sums[unit] > 0 ? push : 0;
        gradient->output[unit] += active * layer.sums[unit];
        back[unit] = active * network->output[unit];
    }
    for (int input = 0; input < CONTEXT_COUNT; input++)
        for (int unit = 0; unit < NETWORK_WIDTH; unit++)
            gradient->contexts[input][unit] += back[unit] * outlook->contexts[input];
    for (int input = 0; input < FEATURE_COUNT; input++)
        for (int unit = 0; unit < NETWORK_WIDTH; unit++)
            gradient->features[input][unit] += back[unit] * features[input];
}

// Winning the round counts most, but points must count too, for the sake of longer matches.
static float trainer_play_out(const struct world *world, struct move move, struct rng rng)
{
    struct world after = *world;
    uint8_t seat = world->referee.position.turn;
    world_move(&after, move);
    playout_finish(&after, &rng);
    const struct position *end = &after.referee.position;
    return utility_match_chance(end, seat) + 0.03F * utility_margin(end, seat) / (float)end->rules.set;
}

// Learns from one choice, and makes it by the network's odds.
static struct move trainer_choose(struct trainer *trainer, const struct world *world, const struct move_list *list)
{
    struct situation situation = world_situation(world);
    struct outlook outlook;
    float ratings[MOST_MOVES], chances[MOST_MOVES], worths[MOST_MOVES], mean = 0;
    ai_family_look(world->evaluator.family, &situation, LONGEST_TRAIN_HASTY, &outlook);
    evaluate_moves(&world->evaluator, &situation, list, EFFORT_HASTY, ratings);
    evaluate_chances(ratings, list->count, 1, chances);
    struct rng luck = {rng_next(&trainer->rng)};
    for (uint16_t i = 0; i < list->count; i++) {
        // Charging for a high rating keeps the odds in step with how much better a move is.
        worths[i] = trainer_play_out(world, list->moves[i], luck) - RATING_WORTH * ratings[i];
        mean += chances[i] * worths[i];
    }
    for (uint16_t i = 0; i < list->count; i++)
        trainer_push(trainer, &outlook, list->moves[i], chances[i] * (worths[i] - mean));
    if (++trainer->choices % BATCH == 0)
        trainer_step(trainer);

    evaluate_chances(ratings, list->count, 2, chances);
    double left = rng_unit(&trainer->rng);
    uint16_t chosen = 0;
    for (; chosen + 1 < list->count && left >= chances[chosen]; chosen++)
        left -= chances[chosen];
    return list->moves[chosen];
}

static void trainer_play_round(struct trainer *trainer, const struct rules *rules)
{
    struct world world = {.evaluator = {ai_family_of(rules), &trainer->weights.network}};
    struct position *position = &world.referee.position;
    struct deal deal;
    position_start(position, rules, NULL);
    if (rng_below(&trainer->rng, 4) == 0)
        position->next_lead = LEAD_LOT;
    deal_from_seed(&deal, position, rng_next(&trainer->rng));
    referee_deal(&world.referee, &deal);
    round_memory_begin(&world.memory, position);
    if (rng_below(&trainer->rng, 3) == 0)
        world.greedy = rules->teams ? 0xa : 0xfe;
    while (position->phase == PHASE_PLAYING && trainer->step < trainer->steps) {
        struct move_list list;
        referee_moves(&world.referee, &list);
        twins_drop(position, &list);
        bool learns = position->turn == world.seat || (world.greedy == 0 && !longest_train_is_due(position));
        if (learns && list.count > 1 && list.count <= MOST_MOVES)
            world_move(&world, trainer_choose(trainer, &world, &list));
        else
            playout_step(&world, &trainer->rng);
    }
}

static void trainer_train(struct trainer *trainer, const struct course *course)
{
    struct rules rules[MOST_TABLES];
    uint32_t count = 0;
    for (; course->tables[count].players != 0; count++) {
        struct rule_choice choice = {.game = course->tables[count].game, .players = course->tables[count].players};
        if (!rule_choice_set(&choice, "rounds", "1", NULL) || !rules_resolve(&choice, &rules[count], NULL))
            abort();
    }
    trainer->steps = course->steps;
    for (int i = 0; i < WEIGHTS; i++)
        trainer->weights.all[i] = (float)(rng_unit(&trainer->rng) - 0.5) * 0.4F * NETWORK_UNIT;
    while (trainer->step < trainer->steps)
        trainer_play_round(trainer, &rules[rng_below(&trainer->rng, count)]);
}

static void trainer_print_row(const char *before, const float row[static NETWORK_WIDTH])
{
    for (int unit = 0; unit < NETWORK_WIDTH; unit++)
        printf("%s%5ld%s", unit == 0 ? before : "", lroundf(row[unit]),
               unit % 16 == 15 && unit + 1 < NETWORK_WIDTH ? ",\n         " : ",");
    puts("},");
}

static void trainer_print(const struct network *network, const char *name)
{
    printf("// Printed by `trainer %s`.\n#include \"ai/network/network.h\"\n\n// clang-format off\n", name);
    printf("const struct network network_%s = {\n    .contexts = {\n", name);
    for (int input = 0; input < CONTEXT_COUNT; input++)
        trainer_print_row("        {", network->contexts[input]);
    puts("    },\n    .features = {");
    for (int input = 0; input < FEATURE_COUNT; input++)
        trainer_print_row("        {", network->features[input]);
    puts("    },");
    trainer_print_row("    .output =\n        {", network->output);
    puts("};");
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 2 && i < COUNT_OF(courses); i++)
        if (strcmp(argv[1], courses[i].name) == 0) {
            struct trainer trainer = {.rng = {1}};
            trainer_train(&trainer, &courses[i]);
            trainer_print(&trainer.weights.network, courses[i].name);
            return fflush(stdout) != 0;
        }
    fputs("usage: trainer block|draw|teams|count|train|chickenfoot\n", stderr);
    return 2;
}
