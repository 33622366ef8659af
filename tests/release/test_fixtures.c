// Files that each release wrote, which every later one must open. They are never to be changed: a release that adds
// to a format gets a folder of its own.
#include "net/server/table_file.h"
#include "profile/config.h"
#include "support/run.h"
#include "support/suite.h"
#include "text/typed_rules.h"

#define FIXTURES "'" SOURCE_DIR "/tests/fixtures'"

// The fixtures may be read-only, and the program needs to write.
static void put_in_home(const char *name, const char *folder)
{
    struct run run =
        run_shell("mkdir -p %s && cat " FIXTURES "/%s >%s/%s", folder, name, folder, strchr(name, '/') + 1);
    assert_status(run, 0);
}

START_TEST(save_goes_on)
{
    put_in_home("1.0/save.bones", "saves");
    struct run run = run_shell("bones check --json saves/save.bones");
    assert_contains(run.out, "\"game\": \"fives\", \"players\": 2, \"round\": 2, \"over\": false, \"turn\": 1, "
                             "\"scores\": [95, 35], \"legal\": [\"play 1-3 d\"]");
    run = run_shell("yes '' | bones resume --plain --speed instant");
    assert_status(run, 0);
    assert_contains(run.out, "round 2, to 100");
    assert_contains(run.out, "won the match");
}
END_TEST

START_TEST(table_gives_its_seats_back)
{
    put_in_home("1.0/57855f39bafe7ae0.table", "tables");
    struct run listed = run_shell("bones tables --json"),
               joined = run_shell("echo look | bones join family --name North --plain");
    struct run stopped = run_shell("bones serve --stop");
    assert_contains(listed.out,
                    "\"table\": \"family\", \"game\": \"train\", \"stage\": \"playing\", \"round\": 1, \"turn\": 1");
    assert_contains(listed.out, "{\"name\": \"South\", \"computer\": false");
    assert_contains(listed.out, "{\"name\": \"Greedy\", \"computer\": true");
    assert_contains(listed.out, "\"trouble\": null");
    assert_status(joined, 0);
    assert_contains(joined.out, "Your hand: 9-6 7-1 5-4 4-1\n");
    assert_status(stopped, 0);
}
END_TEST

// One table has had a rematch, whose copy is here too. The other was closed, and only its copy is left.
START_TEST(finished_tables_join_the_league_once)
{
    put_in_home("1.0/83edb99e0b2931a2.table", "tables");
    put_in_home("1.0/2026-12-29-train-83edb99e0b2931a2-2.bones", "finished");
    put_in_home("1.0/2026-12-29-block-9bfe66454b5d7697-1.bones", "guests/8842142fc1536dae/finished");
    struct run first = run_shell("bones standings --json; bones serve --stop");
    struct run again = run_shell("rm server/imported; bones close kept; bones standings --json; bones serve --stop");
    assert_contains(first.out,
                    "{\"name\": \"North\", \"game\": \"block\", \"matches\": 1, \"wins\": 1, \"rating\": 1516");
    assert_contains(first.out, "{\"name\": \"North\", \"game\": \"train\", \"matches\": 2, \"wins\": 1, ");
    assert_contains(first.out, "{\"name\": \"South\", \"game\": \"train\", \"matches\": 2, \"wins\": 0, ");
    assert_contains(first.out, "{\"North\": {\"ahead\": 1, \"behind\": 1, \"level\": 0}}");
    ck_assert_str_eq(again.out, first.out);
    ck_assert_str_eq(run_shell("wc -l <league.jsonl").out, "3\n");
}
END_TEST

START_TEST(invitation_admits_its_guest)
{
    put_in_home("1.0/invitation", "guests/8842142fc1536dae");
    put_in_home("1.0/57855f39bafe7ae0.table", "tables");
    struct run run = run_shell("SSH_ORIGINAL_COMMAND='chat family hello' bones gate \"$PWD\" 8842142fc1536dae; "
                               "bones serve --stop; bones chat family; bones serve --stop");
    assert_contains(run.out, "West: hello\n");
}
END_TEST

START_TEST(result_file_is_reported)
{
    struct run run = run_shell("bones report --json " FIXTURES "/1.0/match.out");
    assert_status(run, 0);
    assert_contains(run.out, "\"game\": \"fives\", \"deals\": 50, \"games\": 100");
    assert_contains(run.out, "\"name\": \"greedy\", \"win_rate\": 0.74,");
    assert_contains(run.out, "\"name\": \"random\", \"win_rate\": 0.26,");
    assert_contains(run.out, "\"margin\": 16.45,");

    put_in_home("1.0/match.out", ".");
    run = run_shell("bones match --game fives --deals 60 --out match.out --resume greedy random");
    assert_status(run, 1);
    assert_contains(run.err, "version \"1.0.0\", not ");
    run = run_shell("bones match --game fives --deals 10 --seed 8 --out later.out greedy random >/dev/null && "
                    "bones report --json match.out later.out | jq -c '[.runs, .deals, (.players | length)]'");
    ck_assert_str_eq(run.out, "[2,60,2]\n");
}
END_TEST

START_TEST(statistics_add_up)
{
    put_in_home("1.0/results.jsonl", ".");
    struct run run = run_shell("bones stats --json");
    assert_status(run, 0);
    ck_assert_str_eq(run.err, "");
    assert_contains(run.out, "\"game\": \"block\", \"opponent\": \"greedy\", \"matches\": 4, \"wins\": 1, \"ties\": 1");
    assert_contains(run.out, "\"game\": \"train\", \"opponent\": \"random\", \"matches\": 1, \"wins\": 1, \"ties\": 0");
    assert_contains(run.out, "\"opponent\": null, \"matches\": 5, \"wins\": 2, \"ties\": 1, \"streak\": 1");
}
END_TEST

static void load_config(const char *fixture, struct config *config)
{
    put_in_home(fixture, ".");
    struct home home;
    struct buffer warnings = {0};
    ck_assert(home_find(&home, NULL));
    config_load(config, &home, &warnings);
    ck_assert_str_eq(buffer_text(&warnings), "");
}

START_TEST(config_keeps_settings_and_house_rules)
{
    struct config config;
    load_config("1.0/config", &config);
    ck_assert_str_eq(config.settings.name, "North");
    ck_assert(config.settings.theme == THEME_CONTRAST && config.settings.speed == SPEED_FAST);
    ck_assert(config.settings.reduced_motion);

    struct header last;
    ck_assert(rules_resolve(&config.last_table.choice, &last.rules, NULL));
    table_setup_header(&config.last_table, &last);
    ck_assert(last.rules.game == GAME_FIVES && last.rules.players == 3 && last.rules.hand == 4);
    ck_assert_str_eq(player_text(&last.seats[1].player), "strong");

    struct rule_choice choice;
    struct rules house;
    ck_assert(config_find_game(&config, "kitchen", &choice, NULL) && rules_resolve(&choice, &house, NULL));
    ck_assert(house.game == GAME_FIVES && house.players == 3 && house.hand == 4);
    config_free(&config);
}
END_TEST

static const char *checked(const char *name, const char *keys)
{
    return run_shell("bones check --json " FIXTURES "/1.1/%s | jq -c '[%s]'", name, keys).out;
}

START_TEST(records_of_later_games_come_to_the_same_scores)
{
    ck_assert_str_eq(checked("games.bones", ".game, .scores, .winners"),
                     "[\"threes\",[36,72],[2]]\n[\"dominican\",[58,0,58,0],[1,3]]\n"
                     "[\"puerto-rican\",[133,0,133,0],[1,3]]\n[\"brazilian\",[1,0,1,0],[1,3]]\n"
                     "[\"six-love\",[1,0,1,0],[1,3]]\n[\"cutthroat\",[0,1,0],[2]]\n[\"train\",[0,3],[1]]\n");
    ck_assert_str_eq(checked("tricks.bones", ".game, .scores"),
                     "[\"42\",[0,1,0,1]]\n[\"42-family\",[0,2,0,2]]\n[\"42-family\",[1,0,1,0]]\n"
                     "[\"42-family\",[4,0,4,0]]\n[\"moon\",[0,0,6]]\n");
    ck_assert_str_eq(checked("view.bones", ".game, .scores"), "[\"moon\",[0,0,6]]\n");
    ck_assert_str_eq(checked("position.bones", ".turn, .legal[]"),
                     "[1,\"play 5-2 a\",\"play 5-3 a\",\"play 5-6 a\",\"play 6-5 b\",\"play 6-6 b\"]\n");
}
END_TEST

// North asked to end the rematch and left. South is a guest, whose line dropped.
START_TEST(table_keeps_its_chat_and_its_open_question)
{
    put_in_home("1.1/a8461055d3a63ac3.table", "tables");
    put_in_home("1.1/league.jsonl", ".");
    put_in_home("1.1/lobby.chat", ".");
    put_in_home("1.1/invitation", "guests/72e29e2483af5716");
    put_in_home("1.1/last-table", "guests/72e29e2483af5716");
    put_in_home("1.1/welcomed", "guests/72e29e2483af5716");
    const char *standings = "bones standings --json | jq -c '[.name, .matches, .rating, .best_round]'";
    struct run listed = run_shell("bones tables --json | jq -c '[.round, .since, .auto_pass, .seats[].score]'");
    struct run before = run_shell("%s", standings);
    struct run back = run_shell("echo agree | SSH_ORIGINAL_COMMAND=again bones gate \"$PWD\" 72e29e2483af5716");
    struct run stopped = run_shell("bones serve --stop && cat server/log");
    struct run records = run_shell("bones record Sunday | bones check --json - | jq -c '[.over, .scores]'");
    struct run after = run_shell("%s; bones serve --stop", standings);
    ck_assert_str_eq(listed.out, "[2,1798875447,true,-4,2,2]\n");
    ck_assert_str_eq(before.out, "[\"North\",1,1516,4]\n[\"South\",1,1484,1]\n");
    assert_contains(back.out, "-- new --\n* North made this round the last for tonight.\n"
                              "* North asked to end the match early.\nNorth: Until tomorrow\n");
    assert_contains(back.out, "North asks to end the match with the scores after round 1");
    assert_contains(back.out, "South: Anyone for Moon?");
    ck_assert_str_eq(stopped.out, "");
    ck_assert_str_eq(records.out, "[true,[4,1,2]]\n[true,[-4,2,2]]\n");
    ck_assert_str_eq(after.out, "[\"South\",2,1501,2]\n[\"North\",2,1499,4]\n");
}
END_TEST

START_TEST(table_keeps_each_language_and_the_reminder_that_is_due)
{
    static struct table_file file;
    const char *text = read_file(SOURCE_DIR "/tests/fixtures/1.1/081aa6ed269c6092.table");
    ck_assert(table_file_parse(&file, text, strlen(text), NULL));
    ck_assert(file.people[0].language != LANGUAGE_ES && file.people[1].language == LANGUAGE_ES);
    ck_assert_int_eq(table_position(&file.table)->turn, 1);
    ck_assert_int_eq(file.unsent[REMINDER_TURN], 1 << 1);
    table_file_free(&file);
}
END_TEST

START_TEST(config_keeps_the_language_the_address_and_the_quick_game)
{
    struct config config;
    load_config("1.1/config", &config);
    ck_assert(config.settings.language == LANGUAGE_ES && config.settings.characters == CHARACTERS_ASCII);
    ck_assert(config.settings.anticlockwise && !config.settings.panels);
    ck_assert_str_eq(config.address.name, "bones.example");
    ck_assert_int_eq(config.address.port, 2222);

    struct table_setup quick = config_quick_table(&config);
    struct rules rules;
    ck_assert_int_eq(config_quick_choice(&config), QUICK_HOUSES);
    ck_assert(rules_resolve(&quick.choice, &rules, NULL) && rules.game == GAME_42_FAMILY && rules.by_points);
    ck_assert_int_eq(quick.seats[1].player.kind, PLAYER_ADAPTIVE);
    ck_assert_str_eq(quick.seats[1].name, "Otter");
    config_free(&config);
}
END_TEST

// One save's puzzle was solved, and the other's waits.
START_TEST(practice_keeps_ratings_grades_and_daily_deals)
{
    put_in_home("1.1/results.jsonl", ".");
    put_in_home("1.1/grades.jsonl", ".");
    put_in_home("1.1/daily.jsonl", ".");
    put_in_home("1.1/daily.bones", "saves");
    put_in_home("1.1/2027-01-02-073654-partners-4a3917.bones", "finished");
    put_in_home("1.1/2027-01-02-073710-block-5c8259.bones", "finished");
    struct run run = run_shell("bones rating --json | jq -c '[.game, .ratings, .accuracies, .puzzles]'");
    ck_assert_str_eq(run.err, "");
    ck_assert_str_eq(run.out, "[\"block\",[1154,1100],[97,75],1]\n[\"partners\",[1158,1199],[1,75],0]\n");
    assert_status(run_shell("cmp grades.jsonl " FIXTURES "/1.1/grades.jsonl"), 0);
    assert_contains(run_shell("bones stats --json").out, "\"opponent\": null, \"matches\": 5, \"wins\": 1,");
    assert_contains(run_shell("bones rating block").out, "1 daily deal: +2.0 points against master.");
    assert_contains(run_shell("bones puzzles").out, "Your hand: 5-3 4-3 4-1 3-3 3-1\n");
    assert_contains(run_shell("bones resume").out, "The deal of 2027-01-02");
}
END_TEST

START_TEST(result_file_keeps_a_gauntlet_with_a_bot_a_partner_and_times)
{
    struct run run = run_shell("bones report --json " FIXTURES "/1.1/match.out");
    assert_contains(run.out, "\"game\": \"partners\", \"deals\": 2, \"games\": 8");
    assert_contains(run.out, "\"ready\": \"steady\", \"partner\": \"steady\", \"win_rate\": 0.875,");
    assert_contains(run.out, "\"ms_per_move\": 0.29175");
    assert_contains(run.out, "{\"win_rate\": 0.25, \"win_rate_error\": 0.75}, null, null]");
}
END_TEST

// Each line of the fixtures is a game, and the checksum of the deals and moves that the release made in it.
START_TEST(a_seed_keeps_its_deals_and_greedy_and_random_their_play)
{
    struct run run = run_shell("cat " FIXTURES "/*/seeded-play | tee released | while read -r game sum; do "
                               "echo $game $(bones match --game $game --matches 1 --seed 1 --records - greedy random | "
                               "grep -E '^(hand|boneyard|[1-8]) ' | cksum); done");
    ck_assert_str_eq(run.out, read_file("released"));
    assert_contains(run.out, "\nmoon ");
}
END_TEST

TEST_SUITE(a_seed_keeps_its_deals_and_greedy_and_random_their_play, save_goes_on, table_gives_its_seats_back,
           finished_tables_join_the_league_once, invitation_admits_its_guest, result_file_is_reported,
           statistics_add_up, config_keeps_settings_and_house_rules, records_of_later_games_come_to_the_same_scores,
           table_keeps_its_chat_and_its_open_question, table_keeps_each_language_and_the_reminder_that_is_due,
           config_keeps_the_language_the_address_and_the_quick_game, practice_keeps_ratings_grades_and_daily_deals,
           result_file_keeps_a_gauntlet_with_a_bot_a_partner_and_times)
