#include "base/memory.h"
#include "base/rng.h"
#include "profile/config.h"
#include "profile/ini.h"
#include "support/run.h"
#include "support/suite.h"
#include "text/typed_rules.h"

static const char sample[] = "# mine\ntheme = contrast # for the garden\nname = North\n\n"
                             "[rules Sunday best]\ncover = free\ngame = mexican-train\nplayers = 5\n";

static struct home here(void)
{
    struct home home;
    ck_assert(home_find(&home, NULL));
    return home;
}

static void assert_is_sample(const char *bytes, size_t length)
{
    struct config config;
    struct buffer warnings = {0};
    struct rule_choice choice;
    config_parse(&config, "config", bytes, length, &warnings);
    ck_assert_str_eq(buffer_text(&warnings), "");
    ck_assert_int_eq(config.settings.theme, THEME_CONTRAST);
    ck_assert_str_eq(config.settings.name, "North");
    ck_assert(config_find_game(&config, "sunday BEST", &choice, NULL));
    ck_assert(choice.game == GAME_TRAIN && choice.players == 5 && rule_choice_value(&choice, RULE_COVER) == 1);
    config_free(&config);
}

START_TEST(the_file_reads_the_same_however_it_was_typed_or_saved)
{
    static const char untidy[] = "\xef\xbb\xbfTHEME=High-Contrast\r\n\tname\xc2\xa0= \"North\" # me\r\n"
                                 "[ Rules  Sunday best ] # ours\r\nCover = Free \rgame=train\r\nplayers\t=\t5";
    char wide[2 * sizeof sample] = "\xff\xfe";
    for (size_t i = 0; sample[i]; i++)
        wide[2 + 2 * i] = sample[i];
    assert_is_sample(sample, strlen(sample));
    assert_is_sample(untidy, strlen(untidy));
    assert_is_sample(wide, sizeof wide);
}
END_TEST

START_TEST(no_byte_order_mark_outlasts_decoding)
{
    static const struct {
        char bytes[16];
        size_t length;
    } files[] = {{"\xef\xbb\xbf\xef\xbb\xbfx", 7},
                 {"\xef\xbb\xbf\xff\xfex\0", 7},
                 {"\xff\xfe\xff\xfex\0", 6},
                 {"\xfe\xff\xfe\xff\0x", 6}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct buffer text = {0};
        buffer_add_bytes(&text, files[i].bytes, files[i].length);
        ini_decode(&text);
        ck_assert_str_eq(buffer_text(&text), "x");
        buffer_free(&text);
    }
}
END_TEST

START_TEST(a_comment_never_runs_into_an_edited_value)
{
    static const char *const cases[][3] = {
        {"name = South # me\n", "North", "name = North # me\n"},
        {"name = \"South\"# me\n", "North", "name = North\n# me\n"},
        {"name = South # or \"me\"\n", "North #1", "name = \"North #1\"\n # or \"me\"\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer text = {0};
        buffer_add(&text, cases[i][0]);
        ini_set(&text, "", "name", cases[i][1]);
        ck_assert_str_eq(buffer_text(&text), cases[i][2]);
        buffer_free(&text);
    }
}
END_TEST

START_TEST(each_mistake_names_its_line_and_the_rest_still_counts)
{
    static const char text[] = "them = felt\nspeed = warp\nmouse\nbell = off\n[rules fives]\ngame = block\n"
                               "[rules a]\ngame = trian\n[rules b]\ngame = block\narms = 4\nhand = 20\n"
                               "[last table]\ngame = draw\nseat-2 = exec:sh\nseat-1 = master:ms=1\n[colours]\n";
    static const char *const expected[] = {
        "config:1: there is no setting \"them\"; did you mean theme?\n",
        "config:2: speed must be slow, normal, fast or instant, not \"warp\"\n",
        "config:3: a line should be KEY = VALUE\n",
        "config:5: \"fives\" already names All Fives\n",
        "config:8: there is no game \"trian\"; did you mean train?\n",
        "config:11: Block has no rule \"arms\"\n",
        "config:9: ",
        "config:15: a seat must be",
        "config:16: a seat must be",
        "config:17: a heading should be",
    };
    struct config config;
    struct buffer warnings = {0};
    config_parse(&config, "config", text, strlen(text), &warnings);
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_contains(buffer_text(&warnings), expected[i]);
    ck_assert(!config.settings.bell && config.settings.speed == SPEED_NORMAL);
    ck_assert(config.last_table.choice.game == GAME_DRAW && config.last_table.seats[1].player.kind == PLAYER_STEADY);
    config_free(&config);
    buffer_free(&warnings);
}
END_TEST

START_TEST(saving_changes_only_its_own_lines)
{
    struct home home = here();
    struct config config;
    struct rule_choice choice = {.game = GAME_TRAIN};
    write_file(home.config, "# mine\ntheme = contrast # for the garden\nfuture = 1\nnonsense\n\n"
                            "[rules ours]\ngame = train\n# agreed\ncover = free\n\n[other]\nmouse = 7");
    config_load(&config, &home, NULL);
    config.settings.theme = THEME_TERMINAL;
    config.settings.mouse = false;
    ck_assert(rule_choice_set(&choice, "blank", "50", NULL));
    ck_assert(config_save_setting(&config.settings, &home, SETTING_THEME, NULL));
    ck_assert(config_save_setting(&config.settings, &home, SETTING_MOUSE, NULL));
    struct table_setup table = table_setup_usual(GAME_TRAIN);
    table.choice = choice;
    ck_assert(config_save_house(&config, &home, "Ours", &table, NULL));
    ck_assert_str_eq(read_file(home.config),
                     "# mine\ntheme = terminal # for the garden\nfuture = 1\nmouse = no\nnonsense\n\n"
                     "[rules ours]\ngame = train\nblank = 50\n# agreed\n\n[other]\nmouse = 7\n");
    config_free(&config);
}
END_TEST

START_TEST(any_name_comes_back_as_it_was_saved)
{
    static const char *const names[] = {"No #1", "\"North\"", "a\" # b", "[x] = y", "北 Zoë", "#", "\"", "x\u00a0y"};
    struct home home = here();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct config config;
        config_load(&config, &home, NULL);
        ck_assert(settings_set(&config.settings, SETTING_NAME, names[i], NULL));
        strlcpy(config.last_table.seats[2].name, names[i], NAME_SIZE);
        ck_assert(config_save_setting(&config.settings, &home, SETTING_NAME, NULL));
        ck_assert(config_save_table(&config, &home, NULL));
        config_load(&config, &home, NULL);
        ck_assert_str_eq(config.settings.name, names[i]);
        ck_assert_str_eq(config.last_table.seats[2].name, names[i]);
    }
    assert_contains(read_file(home.config), "version = 1\n");
}
END_TEST

START_TEST(damage_never_gives_an_unsafe_config)
{
    static const char noise[] = "\0\n[]=#\" \033\xff\xc2";
    struct rng rng = {3};
    for (int run = 0; run < 3000; run++) {
        char text[sizeof sample];
        struct config config;
        struct buffer warnings = {0};
        memcpy(text, sample, sizeof sample);
        for (int i = 0; i < 4; i++)
            text[rng_below(&rng, sizeof text)] = noise[rng_below(&rng, sizeof noise - 1)];
        config_parse(&config, "config", text, rng_below(&rng, sizeof text), &warnings);
        ck_assert(!strchr(buffer_text(&warnings), '\033') &&
                  (config.settings.name[0] == '\0' || text_check_name(config.settings.name, NULL)));
        config_free(&config);
        buffer_free(&warnings);
    }
}
END_TEST

START_TEST(house_rules_stand_wherever_a_game_does)
{
    write_file(here().config, sample);
    assert_contains(run_shell("bones rules").out, "Sunday best  Mexican Train, cover=free");
    struct run run = run_shell("bones rules 'sunday best' --rule blank=50 --rounds 3");
    assert_contains(run.out, "Mexican Train, for 5 players");
    assert_contains(run.out, "on any train open to you");
    assert_contains(run.out, "The 0-0 costs 50");
    assert_contains(run.out, "after round 3 wins");
    run = run_shell("bones rules 'sunday bets'");
    assert_status(run, 2);
    assert_contains(run.err, "did you mean Sunday best?");
    assert_contains(run_shell("bones rules block --rule draw").err, "--rule takes NAME=VALUE");
}
END_TEST

START_TEST(house_rules_keep_a_name_that_a_game_has_since_taken)
{
    write_file(here().config, "[rules dominican]\ngame = partners\ntarget = 321\n[rules 42]\ngame = block\n");
    struct run run = run_shell("bones rules dominican");
    ck_assert_str_eq(run.err, "");
    assert_contains(run.out, "Partners, for 4 players");
    assert_contains(run.out, "321");
    assert_contains(run_shell("bones play 42 --record r </dev/null >/dev/null; cat r").out, "\ngame block\n");
    assert_contains(run_shell("bones rules dominicano").out, "Pase corrido");
    assert_contains(run_shell("printf 'game 42\\nplayers 4\\n' | bones check --json -").out, "\"game\": \"42\"");
    write_file(here().config, "[rules block]\ngame = draw\n");
    assert_contains(run_shell("bones rules block").err, "already names Block");
}
END_TEST

TEST_SUITE(house_rules_keep_a_name_that_a_game_has_since_taken, the_file_reads_the_same_however_it_was_typed_or_saved,
           no_byte_order_mark_outlasts_decoding, a_comment_never_runs_into_an_edited_value,
           each_mistake_names_its_line_and_the_rest_still_counts, saving_changes_only_its_own_lines,
           any_name_comes_back_as_it_was_saved, damage_never_gives_an_unsafe_config,
           house_rules_stand_wherever_a_game_does)
