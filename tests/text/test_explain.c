#include "base/memory.h"
#include "support/run.h"
#include "support/suite.h"
#include "text/explain.h"
#include "tui/widgets/list.h"

#include <sys/param.h>

START_TEST(every_value_has_its_own_words_that_fit_a_small_menu)
{
    struct canvas canvas = {0};
    for (enum rule rule = 0; rule < RULE_COUNT; rule++) {
        const struct rule_info *info = &rule_infos[rule];
        struct buffer before = {0};
        for (int32_t value = info->least; value <= MIN(info->most, 20); value += info->step) {
            struct buffer text = {0};
            buffer_add(&text, explain_rule(rule, value).text);
            ck_assert_str_ne(buffer_text(&text), buffer_text(&before));
            int rows = canvas_paragraph(&canvas, (struct rect){0, 0, 38, 0}, (struct style){0}, buffer_text(&text));
            ck_assert_msg(rows < LIST_FOOT_ROWS, "too long: %s", buffer_text(&text));
            buffer_free(&before);
            before = text;
        }
        buffer_free(&before);
    }
}
END_TEST

START_TEST(the_words_follow_the_rules_in_force)
{
    static const struct {
        const char *arguments, *said, *unsaid;
    } cases[] = {
        {"block", "14 face down in the boneyard, out of play", "Scoring as you play"},
        {"block --rule draw=one --rule reserve=2", "Drawing stops with 2 left", "out of play"},
        {"partners", "partners share a score", "boneyard"},
        {"cuban --rule capicu=25", "score 25 more", "highest double"},
        {"jamaican --rule love=yes", "all scores go back to 0", "rounded"},
        {"all-fives", "The first double is the spinner", "hit exactly"},
        {"muggins", "rounded to the nearest 5", "is the spinner"},
        {"fives-threes", "hit exactly", "both partners"},
        {"bergen", "both ends the same for 2", "counts both halves"},
        {"matador --rule set=9", "So 2 goes next to 8", "must show the same number"},
        {"train --rule opening=single", "first 12-12, and then each in turn to 0-0", "first turn"},
        {"chickenfoot --rule arms=6", "needs 6 bones", "Mexican"},
        {"train --rounds 4 --rule engines=low", "first 3-3, and then each in turn to 0-0", "shuffled in"},
        {"train --rule engine=highest --rule unmark=any", "until you next play anywhere", "by lot"},
        {"dominican", "Pase corrido: score 25", "Chuchazo"},
        {"brazilian", "a cruzada", "Scoring as you play"},
        {"cutthroat", "0-0 is taken out", "boneyard"},
        {"texas 42", "That makes 42 in all", "you may name nello"},
        {"42-family", "you may plunge", "name sevens"},
        {"moon", "shoot the moon", "marks"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_shell("bones rules %s | tr '\\n' ' '", cases[i].arguments);
        assert_contains(run.out, cases[i].said);
        assert_lacks(run.out, cases[i].unsaid);
    }
}
END_TEST

TEST_SUITE(every_value_has_its_own_words_that_fit_a_small_menu, the_words_follow_the_rules_in_force)
