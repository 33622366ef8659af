#include "tools/training/courses.h"

#include "ai/families/ai_family.h"
#include "base/memory.h"
#include "text/typed_rules.h"

#include <stdlib.h>

enum { HOUSE_RULE_ODDS = 8, LARGEST_HAND = 20 };

// clang-format off
static const struct course courses[] = {
    {"block", 8000, 256,
     {{10, GAME_BLOCK, 2, {0}}, {2, GAME_BLOCK, 3, {0}}, {2, GAME_BLOCK, 4, {0}}, {3, GAME_CUTTHROAT, 3, {0}}, {1, GAME_CUTTHROAT, 2, {0}},
      {1, GAME_CUTTHROAT, 4, {0}}}},
    {"draw", 32000, 192,
     {{24, GAME_DRAW, 2, {0}}, {2, GAME_DRAW, 3, {0}}, {2, GAME_DRAW, 4, {0}}, {2, GAME_DRAW, 2, {"draw", "free"}},
      {1, GAME_DRAW, 2, {"reserve", "2"}}, {3, GAME_MATADOR, 2, {0}}, {1, GAME_MATADOR, 4, {0}}}},
    {"teams", 36000, 192,
     {{20, GAME_PARTNERS, 4, {0}}, {2, GAME_JAMAICAN, 4, {0}}, {2, GAME_CUBAN, 4, {0}}, {2, GAME_DOMINICAN, 4, {0}},
      {1, GAME_PUERTO_RICAN, 4, {0}}, {2, GAME_BRAZILIAN, 4, {0}}}},
    {"count", 36000, 160,
     {{24, GAME_FIVES, 2, {0}}, {1, GAME_FIVES, 3, {0}}, {2, GAME_FIVES, 4, {0}}, {2, GAME_FIVES, 2, {"draw", "free"}},
      {1, GAME_FIVES, 4, {"teams", "yes"}}, {2, GAME_MUGGINS, 2, {0}}, {2, GAME_THREES, 2, {0}}, {3, GAME_FIVES_THREES, 2, {0}},
      {1, GAME_FIVES_THREES, 4, {0}}, {3, GAME_BERGEN, 2, {0}}}},
    {"train", 54000, 96,
     {{24, GAME_TRAIN, 4, {0}}, {2, GAME_TRAIN, 2, {0}}, {2, GAME_TRAIN, 3, {0}}, {1, GAME_TRAIN, 5, {0}}, {1, GAME_TRAIN, 6, {0}},
      {1, GAME_TRAIN, 8, {0}}, {2, GAME_TRAIN, 4, {"opening", "single"}}, {1, GAME_TRAIN, 4, {"set", "9"}}}},
    {"chickenfoot", 32000, 96,
     {{16, GAME_CHICKENFOOT, 4, {0}}, {2, GAME_CHICKENFOOT, 2, {0}}, {2, GAME_CHICKENFOOT, 3, {0}}, {2, GAME_CHICKENFOOT, 6, {0}},
      {1, GAME_CHICKENFOOT, 8, {0}}}},
    {"trick", 16000, 128,
     {{12, GAME_42, 4, {0}}, {4, GAME_42_FAMILY, 4, {0}}, {4, GAME_MOON, 3, {0}}}},
};
// clang-format on

const struct course *course_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(courses); i++)
        if (strcmp(name, courses[i].name) == 0)
            return &courses[i];
    return NULL;
}

static const struct course_table *course_pick(const struct course *course, struct rng *rng)
{
    uint32_t total = 0;
    const struct course_table *table = course->tables;
    for (; table->share != 0; table++)
        total += table->share;
    uint32_t left = rng_below(rng, total);
    for (table = course->tables; left >= table->share; table++)
        left -= table->share;
    return table;
}

// Keeps the rules as they are if the change cannot be played, or would be played by other networks.
static void course_add_house_rule(struct rule_choice choice, struct rules *rules, struct rng *rng)
{
    enum rule rule;
    do
        rule = (enum rule)rng_below(rng, RULE_COUNT);
    while (!game_has_rule(choice.game, rule) || rule == RULE_TARGET || rule == RULE_ROUNDS);
    const struct rule_info *info = &rule_infos[rule];
    int32_t most = info->most <= MAX_NUMBER ? info->most : LARGEST_HAND;
    choice.given[rule] = true;
    choice.values[rule] =
        info->least + info->step * (int32_t)rng_below(rng, (uint32_t)((most - info->least) / info->step + 1));
    struct rules changed;
    if (game_allows_value(choice.game, rule, choice.values[rule]) &&
        rules_from_choice(&choice, &changed) == CLASH_NONE &&
        ai_family_of(rules)->weights(&changed) == ai_family_of(rules)->weights(rules))
        *rules = changed;
}

struct rules course_draw(const struct course *course, struct rng *rng)
{
    const struct course_table *table = course_pick(course, rng);
    struct rule_choice choice = {.game = table->game, .players = table->players};
    struct rules rules;
    if ((table->house_rule[0] != NULL && !rule_choice_set(&choice, table->house_rule[0], table->house_rule[1], NULL)) ||
        rules_from_choice(&choice, &rules) != CLASH_NONE)
        abort();
    if (rng_below(rng, HOUSE_RULE_ODDS) == 0)
        course_add_house_rule(choice, &rules, rng);
    // People seldom play a lone round of tricks, in which a bid risks nothing more for being higher.
    if (rng_below(rng, rules_have_tricks(&rules) ? 8 : 2) == 0)
        rules_end_with(&rules, 1);
    return rules;
}
