// Trains one of the players' networks from nothing and prints it as C:
//
//     make src/tools/trainer && src/tools/trainer teams > ../src/ai/weights/weights_teams.c
//
// It plays rounds against itself and `greedy`. At each choice it plays every move out on the true deal, and shifts the
// network's odds towards those that did better (a policy gradient over all moves, with Adam). The seed is fixed.
#include "ai/eval/utility.h"
#include "ai/search/playout.h"
#include "base/memory.h"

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

struct tuner {
    union weights weights, gradient;
    float mean[WEIGHTS], square[WEIGHTS]; // Adam's running moments
    int step, steps, choices;
    struct rng rng;
};

static void tuner_step(struct tuner *tuner)
{
    float done = (float)tuner->step++ / (float)tuner->steps;
    float rate = 0.01F * NETWORK_UNIT * (1 - done) * fminf(1, (float)tuner->step / 100);
    for (int i = 0; i < WEIGHTS; i++) {
        float gradient = tuner->gradient.all[i];
        tuner->mean[i] += 0.1F * (gradient - tuner->mean[i]);
        tuner->square[i] += 0.01F * (gradient * gradient - tuner->square[i]);
        tuner->weights.all[i] +=
            rate * (tuner->mean[i] / (sqrtf(tuner->square[i]) + 1e-3F) - tuner->weights.all[i] * 2e-6F);
        tuner->gradient.all[i] = 0;
    }
}

// Adds the gradient of one move's rating, times `push`.
static void tuner_push(struct tuner *tuner, struct outlook *outlook, struct move move, float push)
{
    const struct network *network = &tuner->weights.network;
    struct network *gradient = &tuner->gradient.network;
    float features[FEATURE_COUNT], back[NETWORK_WIDTH];
    features_of(outlook, move, features);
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
static float tuner_play_out(const struct world *world, struct move move, struct rng rng)
{
    struct world after = *world;
    uint8_t seat = world->referee.position.turn;
    world_move(&after, move);
    playout_finish(&after, &rng);
    const struct position *end = &after.referee.position;
    return utility_match_chance(end, seat) + 0.03F * utility_margin(end, seat) / (float)end->rules.set;
}

// Learns from one choice, and makes it by the network's odds.
static struct move tuner_choose(struct tuner *tuner, const struct world *world, const struct move_list *list)
{
    const struct position *position = &world->referee.position;
    struct outlook outlook;
    float ratings[MOST_MOVES], chances[MOST_MOVES], worths[MOST_MOVES], mean = 0;
    outlook_begin(&outlook, position, &world->memory, world->referee.hands[position->turn], LONGEST_TRAIN_HASTY);
    network_rate(world->network, &outlook, list, ratings);
    network_chances(ratings, list->count, 1, chances);
    struct rng luck = {rng_next(&tuner->rng)};
    for (uint16_t i = 0; i < list->count; i++) {
        // Charging for a high rating keeps the odds in step with how much better a move is.
        worths[i] = tuner_play_out(world, list->moves[i], luck) - NETWORK_WORTH * ratings[i];
        mean += chances[i] * worths[i];
    }
    for (uint16_t i = 0; i < list->count; i++)
        tuner_push(tuner, &outlook, list->moves[i], chances[i] * (worths[i] - mean));
    if (++tuner->choices % BATCH == 0)
        tuner_step(tuner);

    network_chances(ratings, list->count, 2, chances);
    double left = rng_unit(&tuner->rng);
    uint16_t chosen = 0;
    for (; chosen + 1 < list->count && left >= chances[chosen]; chosen++)
        left -= chances[chosen];
    return list->moves[chosen];
}

static void tuner_play_round(struct tuner *tuner, const struct rules *rules)
{
    struct world world = {.network = &tuner->weights.network};
    struct position *position = &world.referee.position;
    struct deal deal;
    position_start(position, rules, NULL);
    if (rng_below(&tuner->rng, 4) == 0)
        position->next_lead = LEAD_LOT;
    deal_from_seed(&deal, position, rng_next(&tuner->rng));
    referee_deal(&world.referee, &deal);
    round_memory_begin(&world.memory, position);
    if (rng_below(&tuner->rng, 3) == 0)
        world.greedy = rules->teams ? 0xa : 0xfe;
    while (position->phase == PHASE_PLAYING && tuner->step < tuner->steps) {
        struct move_list list;
        referee_moves(&world.referee, &list);
        features_drop_twins(position, &list);
        bool learns = position->turn == world.seat || (world.greedy == 0 && !features_is_opening(position));
        if (learns && list.count > 1 && list.count <= MOST_MOVES)
            world_move(&world, tuner_choose(tuner, &world, &list));
        else
            playout_step(&world, &tuner->rng);
    }
}

static void tuner_train(struct tuner *tuner, const struct course *course)
{
    struct rules rules[MOST_TABLES];
    uint32_t count = 0;
    for (; course->tables[count].players != 0; count++) {
        struct rule_choice choice = {.game = course->tables[count].game, .players = course->tables[count].players};
        if (!rule_choice_set(&choice, "rounds", "1", NULL) || !rules_resolve(&choice, &rules[count], NULL))
            abort();
    }
    tuner->steps = course->steps;
    for (int i = 0; i < WEIGHTS; i++)
        tuner->weights.all[i] = (float)(rng_unit(&tuner->rng) - 0.5) * 0.4F * NETWORK_UNIT;
    while (tuner->step < tuner->steps)
        tuner_play_round(tuner, &rules[rng_below(&tuner->rng, count)]);
}

static void tuner_print_row(const char *before, const float row[static NETWORK_WIDTH])
{
    for (int unit = 0; unit < NETWORK_WIDTH; unit++)
        printf("%s%5ld%s", unit == 0 ? before : "", lroundf(row[unit]),
               unit % 16 == 15 && unit + 1 < NETWORK_WIDTH ? ",\n         " : ",");
    puts("},");
}

static void tuner_print(const struct network *network, const char *name)
{
    printf("// Printed by `trainer %s`.\n#include \"ai/eval/network.h\"\n\n// clang-format off\n", name);
    printf("const struct network network_%s = {\n    .settings = {\n", name);
    for (int input = 0; input < CONTEXT_COUNT; input++)
        tuner_print_row("        {", network->contexts[input]);
    puts("    },\n    .traits = {");
    for (int input = 0; input < FEATURE_COUNT; input++)
        tuner_print_row("        {", network->features[input]);
    puts("    },");
    tuner_print_row("    .output =\n        {", network->output);
    puts("};");
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 2 && i < COUNT_OF(courses); i++)
        if (strcmp(argv[1], courses[i].name) == 0) {
            struct tuner tuner = {.rng = {1}};
            tuner_train(&tuner, &courses[i]);
            tuner_print(&tuner.weights.network, courses[i].name);
            return fflush(stdout) != 0;
        }
    fputs("usage: trainer block|draw|teams|count|train|chickenfoot\n", stderr);
    return 2;
}
