// Spanish is longer than English, and still nothing is cut off.
#include "base/lines.h"
#include "base/memory.h"
#include "base/translate.h"
#include "profile/settings.h"
#include "support/pty.h"
#include "support/suite.h"
#include "text/explain.h"
#include "tui/widgets/list.h"

#include <stdlib.h>

static const int sizes[][2] = {{40, 20}, {80, 24}};

static struct pty *start(const int size[static 2], const char *arguments)
{
    write_file("config", "language = es\nreduced-motion = yes\nspeed = instant\n");
    struct pty *pty = pty_start(size[0], size[1], "exec bones %s", arguments);
    pty_wait_for(pty, "Enter");
    return pty;
}

// Text that is cut ends in an ellipsis. So does the message that a computer is moving.
static void press(struct pty *pty, const char *key, int times)
{
    for (; times > 0; times--) {
        pty_send(pty, key);
        pty_settle(pty);
        const char *screen = pty_screen(pty);
        for (struct lines line = lines_of_text(screen); lines_next(&line);) {
            struct phrase row = say("%.*s", (int)line.length, line.text);
            ck_assert_msg(!strstr(row.text, "…") || strstr(row.text, "Juega "), "cut off:\n%s", screen);
        }
    }
}

START_TEST(the_menus_fit)
{
    static const char *const openers[] = {"", "o", "n", "d", "h", "v", "t", "i"};
    assert_status(run_shell("bones play fives-threes --plain"), 0);
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(openers); i++) {
        struct pty *pty = start(sizes[i % 2], "");
        press(pty, openers[i / 2], 1);
        press(pty, "\033[6~", 2); // PgDn
        press(pty, "?", 1);
        pty_free(pty);
    }
}
END_TEST

START_TEST(the_tables_fit)
{
    static const char *const games[] = {"fives-threes", "puerto-rican", "train", "chickenfoot", "42"};
    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(games); i++) {
        struct pty *pty = start(sizes[i % 2], say("play %s --seed 5 --rounds 1", games[i / 2]).text);
        pty_wait_for(pty, "Te toca");
        pty_press(pty, "h", "por orden");
        press(pty, "", 1);
        press(pty, "t", 2);
        press(pty, "\r", 8);
        pty_free(pty);
    }
}
END_TEST

static void assert_explains_within_the_foot(const char *meaning)
{
    ck_assert_msg(canvas_rows(38, meaning) < LIST_FOOT_ROWS, "too long: %s", meaning);
}

// Beside its label, a value needs room for a pointer and two arrows.
static void assert_fits_a_row(const char *label, const char *value)
{
    ck_assert_msg(text_width(label) + text_width(value) + 7 <= 38, "too wide: %s, %s", label, value);
}

START_TEST(every_rule_and_setting_fits_the_narrowest_list)
{
    setenv("TEXTDOMAINDIR", BUILD_DIR "/locale", 1);
    language_start();
    for (enum language language = LANGUAGE_EN; language < LANGUAGE_COUNT; language++) {
        language_use(language);
        ck_assert_int_eq(language_now(), language);
        for (enum rule rule = 0; rule < RULE_COUNT; rule++)
            for (int32_t value = rule_infos[rule].least; value <= rule_infos[rule].most && value < 20; value++) {
                assert_explains_within_the_foot(explain_rule(rule, value).text);
                assert_fits_a_row(say("%s *", rule_label(rule)).text, rule_value_words(rule, value).text);
            }
        struct settings settings = settings_default();
        for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
            for (size_t i = 0; i < COUNT_OF(setting_infos->words); i++, settings_step(&settings, setting, 1)) {
                assert_explains_within_the_foot(_(setting_infos[setting].help));
                assert_fits_a_row(_(setting_infos[setting].label), settings_words(&settings, setting));
            }
    }
}
END_TEST

START_TEST(the_setting_changes_the_screen_at_once)
{
    struct pty *pty = pty_start(80, 24, "LANGUAGE=es exec bones");
    pty_wait_for(pty, "Partida rápida");
    pty_press(pty, "o" PTY_DOWN PTY_RIGHT, "‹ English ›");
    pty_wait_for(pty, "Reduced motion");
    pty_press(pty, PTY_RIGHT, "Menos movimiento");
    assert_contains(read_file("config"), "language = es\n");
    pty_press(pty, PTY_LEFT, "Reduced motion");
    pty_press(pty, PTY_LEFT, "Menos movimiento");
    pty_free(pty);
}
END_TEST

START_TEST(s_means_yes_only_in_spanish)
{
    assert_status(run_shell("bones play --plain"), 0);
    struct pty *pty = pty_start(80, 24, "exec bones");
    pty_wait_for(pty, "Resume");
    pty_press(pty, "vd", "Delete this match");
    pty_press(pty, "s", "Draw, round 1");
    pty_free(pty);
    pty = start(sizes[0], "");
    pty_press(pty, "vd", "Pulsa s para sí");
    pty_press(pty, "s", "Aún no hay nada");
    pty_free(pty);
}
END_TEST

TEST_SUITE(the_menus_fit, the_tables_fit, every_rule_and_setting_fits_the_narrowest_list,
           the_setting_changes_the_screen_at_once, s_means_yes_only_in_spanish)
