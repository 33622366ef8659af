#include "profile/statistics.h"
#include "support/run.h"
#include "support/suite.h"
#include "text/typed_rules.h"

// Seat 1 scores `own`, and every other side 50.
static void finish(enum game game, const char *opponent, int32_t own, bool used_undo, const char *key)
{
    struct home home;
    struct header header = {0};
    struct position final;
    ck_assert(home_find(&home, NULL) && rules_resolve(&(struct rule_choice){.game = game}, &header.rules, NULL));
    position_start(&final, &header.rules, NULL);
    for (uint8_t seat = 0; seat < header.rules.players; seat++) {
        bool ours = rules_side_of(&header.rules, seat) == 0;
        final.scores[seat] = ours ? own : 50;
        if (seat > 0)
            player_parse(ours ? "random" : opponent, &header.seats[seat].player, NULL);
    }
    ck_assert(statistics_add_once(&home, &header, &final, 0, used_undo, key, NULL));
}

START_TEST(wins_and_streaks_are_counted_by_game_and_opponent)
{
    static const int32_t scores[] = {100, 100, 50, 100, 0, 100};
    assert_contains(run_shell("bones stats").out, "No match has been finished yet.");
    for (size_t i = 0; i < 6; i++)
        finish(GAME_DRAW, "steady", scores[i], i == 1, NULL);
    finish(GAME_TRAIN, "master:ms=20", 10, false, NULL);
    finish(GAME_PARTNERS, "exec:./secret", 100, false, NULL);
    ck_assert_str_eq(run_shell("bones stats --json | tr -d '\":,{}'").out,
                     "game draw opponent steady matches 6 wins 4 ties 1 streak 1 best_streak 3 with_undo 1 "
                     "wins_with_undo 1\n"
                     "game partners opponent bot matches 1 wins 1 ties 0 streak 1 best_streak 1 with_undo 0 "
                     "wins_with_undo 0\n"
                     "game train opponent master matches 1 wins 1 ties 0 streak 1 best_streak 1 with_undo 0 "
                     "wins_with_undo 0\n"
                     "game null opponent null matches 8 wins 6 ties 1 streak 3 best_streak 3 with_undo 1 "
                     "wins_with_undo 1\n");
    assert_contains(run_shell("COLUMNS=80 bones stats | tr -s ' '").out, "Draw\n steady 6 4* 1 3 1 67% 1\n");
    assert_contains(run_shell("COLUMNS=39 bones stats | tr -s ' '").out, "Draw\n steady 6 4* 1 3\n");
}
END_TEST

START_TEST(a_repeated_key_counts_once)
{
    finish(GAME_DRAW, "steady", 100, false, "one");
    finish(GAME_DRAW, "steady", 100, false, "two");
    finish(GAME_DRAW, "steady", 100, false, "one");
    assert_contains(run_shell("bones stats --json").out, "\"matches\": 2");
}
END_TEST

START_TEST(a_torn_line_costs_only_itself)
{
    finish(GAME_DRAW, "steady", 100, false, NULL);
    assert_status(run_shell("printf '[]\\n{\"version\":1,\"ga' >>results.jsonl"), 0);
    finish(GAME_DRAW, "steady", 100, false, NULL);
    assert_contains(run_shell("bones stats --json").out, "\"matches\": 2");
    assert_contains(run_shell("bones stats").out, "results.jsonl:2: this line cannot be read; 2 left out");
}
END_TEST

TEST_SUITE(wins_and_streaks_are_counted_by_game_and_opponent, a_repeated_key_counts_once, a_torn_line_costs_only_itself)
