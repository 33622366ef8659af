#include "base/memory.h"
#include "rules/referee.h"
#include "support/suite.h"
#include "text/typed_rules.h"

#include <stdio.h>

// `changes` is "NAME VALUE NAME VALUE...".
static bool resolve(const char *game, uint8_t players, const char *changes, struct rules *rules, struct error *error)
{
    struct rule_choice choice = {.players = players};
    ck_assert(game_find(game, &choice.game, error));
    char name[32], value[32];
    for (int used = 0; sscanf(changes, "%31s %31s%n", name, value, &used) == 2; changes += used)
        if (!rule_choice_set(&choice, name, value, error))
            return false;
    return rules_resolve(&choice, rules, error);
}

static struct rules accepted(const char *game, uint8_t players, const char *changes)
{
    struct rules rules = {0};
    struct error error = {""};
    ck_assert_msg(resolve(game, players, changes, &rules, &error), "%s", error.text);
    return rules;
}

static void refused(const char *game, uint8_t players, const char *changes, const char *cause)
{
    struct rules rules;
    struct error error = {""};
    ck_assert(!resolve(game, players, changes, &rules, &error));
    assert_contains(error.text, cause);
}

START_TEST(the_tables_of_bones_agree_with_the_numbering)
{
    for (uint8_t high = 0; high <= (uint8_t)MAX_NUMBER; high++)
        for (uint8_t low = 0; low <= high; low++) {
            uint8_t bone = bone_of(low, high);
            ck_assert(bone_high(bone) == high && bone_low(bone) == low);
            for (int number = 0; number <= MAX_NUMBER + 1; number++)
                ck_assert(set_has(bone_suits[number], bone) == (number == high || number == low));
        }
    ck_assert_int_eq(set_count(set_whole(12)), 91);
    ck_assert_int_eq(set_pips(set_whole(6)), 168);
}
END_TEST

START_TEST(hands_and_rounds_follow_the_table)
{
    ck_assert_int_eq(accepted("block", 3, "").hand, 5);
    ck_assert_int_eq(accepted("matador", 3, "").hand, 6);
    ck_assert_int_eq(accepted("train", 5, "").hand, 12);
    ck_assert_int_eq(accepted("train", 8, "set 9").hand, 6);
    ck_assert_int_eq(accepted("train", 3, "set 6").hand, 8);
    ck_assert_int_eq(accepted("chickenfoot", 7, "").hand, 6);
    ck_assert_int_eq(accepted("train", 2, "set 18").rounds, 19);
    ck_assert_int_eq(accepted("block", 0, "teams yes").players, 4);
}
END_TEST

START_TEST(what_cannot_work_is_refused_with_the_reason)
{
    refused("train", 2, "spinner first", "has no rule \"spinner\"");
    refused("block", 2, "hand 0", "from 1 to");
    refused("block", 2, "target 0", "from 1 to");
    refused("block", 2, "set 7", "6, 9, 12, 15 or 18");
    refused("draw", 4, "hand 7 reserve 1", "need 29 bones");
    refused("block", 5, "", "2 to 4 players");
    refused("block", 3, "teams yes", "four players");
    refused("block", 2, "exact yes", "award one or out");
    refused("fives", 2, "exact yes award one", "might never end");
    refused("block", 3, "love yes", "award one");
    refused("matador", 2, "spinner first", "match sum");
    refused("fives", 2, "capicu 10", "capicu");
    refused("train", 2, "rounds 14", "1 to 13");
    refused("block", 2, "tagret 50", "did you mean target?");
}
END_TEST

START_TEST(later_rules_that_cannot_work_are_refused_too)
{
    static const char *const bonuses[] = {"pass-bonus 5", "lead-bonus 5", "chuchazo 5", "premios yes", "award batida"};
    static const char *const spoilers[] = {"match sum", "spinner first", "ends fives",
                                           "exact yes", "out both",      "love yes"};
    for (size_t i = 0; i < COUNT_OF(bonuses) * COUNT_OF(spoilers); i++) {
        accepted("jamaican", 4, bonuses[i % COUNT_OF(bonuses)]);
        refused("jamaican", 4, say("%s %s", bonuses[i % COUNT_OF(bonuses)], spoilers[i / COUNT_OF(bonuses)]).text,
                "need match equal");
    }
    refused("draw", 2, "pass-bonus 5", "draw none");
    refused("block", 4, "lead-bonus 5", "teams yes");
    refused("block", 4, "next-lead side", "teams yes");
    refused("partners", 4, "blocked next out both", "out both");
    refused("partners", 4, "tie carry", "award one or batida");
    refused("cutthroat", 2, "redeal yes", "10 or fewer");
    refused("cutthroat", 3, "reserve 1", "has 27");
    refused("train", 2, "draw free", "must be one or until");
    refused("train", 2, "engine dealt hand 1", "2 or more");
    refused("chickenfoot", 2, "engine highest engines up", "engines down");
    refused("chickenfoot", 2, "own-first yes", "has no rule");
    refused("train", 2, "last-engine 1", "engines low");
    refused("42", 3, "", "for 4 players");
    refused("42", 4, "hand 5", "has no rule");
    refused("42", 4, "plunge 1", "0, 2, 3 or 4");
    refused("42", 4, "splash 4", "0, 2 or 3");
    refused("moon", 3, "nello yes", "has no rule");
    ck_assert_int_eq(accepted("42", 0, "scoring points").target, 250);
    ck_assert_int_eq(accepted("42", 0, "target 7 scoring points").target, 7);
    ck_assert_int_eq(accepted("cutthroat", 2, "").hand, 14);
}
END_TEST

START_TEST(other_names_are_known_and_typos_get_a_suggestion)
{
    enum game game = GAME_BLOCK;
    struct error error;
    ck_assert_int_eq(accepted("Mexican-Train", 0, "").game, GAME_TRAIN);
    ck_assert_int_eq(accepted("all-fives", 0, "").game, GAME_FIVES);
    ck_assert_int_eq(accepted("chicken foot", 0, "").game, GAME_CHICKENFOOT);
    ck_assert(!game_find("matdor", &game, &error));
    assert_contains(error.text, "did you mean matador?");
}
END_TEST

// Chi-squared over which seat, or the boneyard, gets each bone.
static double unevenness(bool from_seed)
{
    enum { DEALS = 20000, BONES = 28, PLACES = 4, HAND = 7 };
    struct rules rules = accepted("block", 3, "hand 7");
    struct position position;
    position_start(&position, &rules, NULL);
    int counts[BONES][PLACES] = {{0}};
    for (uint64_t i = 0; i < DEALS; i++) {
        struct deal deal;
        position.round = (int32_t)(i % 5);
        if (from_seed)
            deal_from_seed(&deal, &position, i / 5);
        else
            deal_from_system(&deal, &position);
        for (int place = 0; place < BONES; place++)
            counts[deal.bones[place]][place / HAND]++;
    }
    double sum = 0, expected = (double)DEALS / PLACES;
    for (int bone = 0; bone < BONES; bone++)
        for (int place = 0; place < PLACES; place++)
            sum += (counts[bone][place] - expected) * (counts[bone][place] - expected) / expected;
    return sum;
}

// The statistic has a mean of 84 and a deviation of 13. The system's cannot be seeded, so its limit is one that a
// fair shuffle passes all but once in 10^12 runs.
START_TEST(deals_are_uniform_by_seat)
{
    ck_assert_double_lt(unevenness(true), 125);
    ck_assert_double_gt(unevenness(true), 50);
    ck_assert_double_lt(unevenness(false), 220);
}
END_TEST

TEST_SUITE(later_rules_that_cannot_work_are_refused_too, the_tables_of_bones_agree_with_the_numbering,
           hands_and_rounds_follow_the_table, what_cannot_work_is_refused_with_the_reason,
           other_names_are_known_and_typos_get_a_suggestion, deals_are_uniform_by_seat)
