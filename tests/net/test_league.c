// The standings.
#include "net/league/league.h"
#include "net/league/standings.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/suite.h"
#include "support/visitor.h"
#include "support/wire.h"

// `places` has a digit for each of North, South, West and a computer. Partners sit opposite.
static void add_result(struct buffer *file, const char *game, int time, const char *places)
{
    static const char *const names[] = {"North", "South", "West", "Heron"};
    buffer_printf(file, "{\"version\":1,\"time\":%d,\"game\":\"%s\",\"seats\":[", time, game);
    for (int seat = 0; places[seat] != '\0'; seat++)
        buffer_printf(file,
                      "%s{\"name\":\"%s\",\"computer\":%s,\"side\":%d,\"place\":%c,\"score\":7,\"times_out\":%d,\"best_"
                      "round\":%d,\"heaviest_hand\":9}",
                      seat > 0 ? "," : "", names[seat], seat == 3 ? "true" : "false",
                      1 + (strcmp(game, "partners") == 0 ? seat % 2 : seat), places[seat], seat, time + seat);
    buffer_add(file, "]}\n");
}

START_TEST(ratings_and_meetings_follow_the_places_in_order_of_time)
{
    struct buffer file = {0}, text = {0};
    struct match_results results;
    struct league league;
    add_result(&file, "train", 20, "21");
    add_result(&file, "train", 10, "12");
    buffer_add(&file, "{\"version\":1,\"ti\n");
    add_result(&file, "block", 30, "2241");
    add_result(&file, "partners", 40, "1212");
    league_file_parse(&results, &file);
    ck_assert(results.count == 4 && results.skipped.count == 1 && results.skipped.first == 3);

    // North gains 16. South, 32 behind, is then expected to win 45.4% of the time, and gains 17.47.
    league_make(&league, &results, GAME_TRAIN);
    ck_assert_str_eq(league.members[0].name, "South");
    ck_assert_double_eq_tol(league.members[0].rating, 1501.47, 0.01);
    ck_assert_double_eq_tol(league.members[1].rating, 1498.53, 0.01);
    league_free(&league);

    standings_write_json(&results, &text);
    assert_contains(
        text.bytes,
        "{\"name\": \"North\", \"game\": \"block\", \"matches\": 1, \"wins\": 0, \"rating\": 1508, \"versus\": "
        "{\"South\": {\"ahead\": 0, \"behind\": 0, \"level\": 1}, \"West\": {\"ahead\": 1, \"behind\": 0, \"level\": "
        "0}}");
    assert_contains(
        text.bytes,
        "{\"name\": \"West\", \"game\": \"partners\", \"matches\": 1, \"wins\": 1, \"rating\": 1516, \"versus\": "
        "{\"South\": {\"ahead\": 1, \"behind\": 0, \"level\": 0}}");
    assert_lacks(text.bytes, "Heron");
    standings_describe(&results, &text);
    for (const char *const *part =
             (const char *const[]){"South 1, North 1\n", "North 0, South 0, level 1\n", "Heron (computer), with 7\n",
                                   "North, West, with 7\n", "Best round: South, 21 clear of everybody\n",
                                   "Best round: West, 32 points\n", "Most times out: South, 2\n", NULL};
         *part; part++)
        assert_contains(text.bytes, *part);
    match_results_free(&results);
    buffer_free(&file);
    buffer_free(&text);
}
END_TEST

START_TEST(a_match_counts_once_and_outlives_its_table)
{
    const char *gate = invite("West");
    assert_contains(run_shell("bones standings").out, "No match has been finished");
    struct remote *north =
        host_table(host_identity("North"), "t", "game=block|players=2|rule-rounds=1|seed=3|speed=instant");
    play_until(north, join_table(guest_identity("South"), "t"), PHASE_OVER);
    assert_contains(run_shell("bones tables").out, ", North won with 10. North 10, South 0.");
    assert_contains(run_shell("bones tables --json").out, "\"winners\": [1]");
    // As if a crash had come just after the result was added.
    assert_status(
        run_shell("bones serve --stop && sed -i 's/\tcredited=1//' tables/* && bones close t && bones serve --stop"),
        0);
    const char *json = run_shell("SSH_ORIGINAL_COMMAND='standings --json' %s", gate).out;
    assert_contains(json, "{\"name\": \"North\", \"game\": \"block\", \"matches\": 1, \"wins\": 1, \"rating\": 1516, "
                          "\"versus\": {\"South\": {\"ahead\": 1, ");
    assert_contains(json, "\"best_round\": 10, ");

    struct pty *pty = pty_start(40, 20, "exec bones join --name South");
    pty_wait_for(pty, "No table is open yet");
    pty_click_text(pty, "Standings");
    pty_wait_for(pty, " 1 North            1516      1    1");
    pty_free(pty);
}
END_TEST

TEST_SUITE(ratings_and_meetings_follow_the_places_in_order_of_time, a_match_counts_once_and_outlives_its_table)
