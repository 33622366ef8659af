// The Python module, the examples, and the steps of the manual.
#include "arena/figures.h"
#include "rules/rules.h"
#include "support/suite.h"

#include <stdio.h>

#define EXAMPLES SOURCE_DIR "/doc/examples"
#define MATCH "bones match --json --seed 1 --threads 1 --deals 1 --move-time 1 --time-margin 60000 "

static bool lacks_python(void)
{
    if (!IS_SANITIZED && run_shell("command -v python3").status == 0)
        return false;
    puts("NOT TRIED: Python is not installed, or cannot load a sanitized library");
    return true;
}

static void assert_plays(const char *table, const char *bot)
{
    struct run run = run_shell(MATCH "--game %s 'exec:%s' random", table, bot);
    ck_assert_msg(figure_of_player(run, 0, "forfeits") == 0 && run.err[0] == '\0', "%s: %s", table, run.err);
}

START_TEST(the_searching_bot_in_c_plays_every_game)
{
    for (size_t game = 0; game < GAME_COUNT; game++)
        assert_plays(game_infos[game].name, BUILD_DIR "/tests/api/search_bot");
}
END_TEST

START_TEST(the_one_in_python_plays_every_family)
{
    if (lacks_python())
        return;
    for (const char *const *table = (const char *[]){"matador", "train --players 2 --rule engine=dealt",
                                                     "chickenfoot --players 2", "moon", NULL};
         *table != NULL; table++)
        assert_plays(*table, "python3 " EXAMPLES "/search_bot.py");
}
END_TEST

START_TEST(the_python_module_passes_its_checks)
{
    if (lacks_python())
        return;
    struct run run = run_shell("python3 '" SOURCE_DIR "/tests/api/module_checks.py'");
    assert_status(run, 0);
}
END_TEST

START_TEST(self_play_writes_rows_of_one_size_whose_move_is_legal)
{
    if (lacks_python())
        return;
    write_file(
        "check.py",
        "import json, sys\nrows = [json.loads(line) for line in sys.stdin]\n"
        "print(len(rows) > 20, {len(r['observation']) for r in rows}, all(r['move'] in r['legal'] for r in rows))\n");
    ck_assert_str_eq(run_shell("python3 '" EXAMPLES "/self_play.py' draw 10 | python3 check.py").out,
                     "True {174} True\n");
}
END_TEST

// Each block of Python is saved under the name in its first line, and the blocks of shell are run in order, with fewer
// deals and no clock to lose by.
static struct run follow_steps(const char *page)
{
    return run_shell(
        "awk '/^```/ { kind = $0; file = \"\"; next } kind == \"```python\" && !file { file = $2 }"
        "kind == \"```python\" { print >file } kind == \"```sh\" { print >\"steps\" }' '%s/doc/%s' && "
        "sed -E 's/--deals [0-9]+/--deals 3 --time-margin 60000/; s/--time-margin [0-9]{1,4} //' steps | sh -e",
        SOURCE_DIR, page);
}

START_TEST(the_steps_from_nothing_to_a_searching_rated_bot_work)
{
    if (lacks_python())
        return;
    struct run run = follow_steps("bots.md");
    assert_status(run, 0);
    ck_assert_str_eq(run.err, "");
    assert_lacks(run.out, "forfeited");
    for (const char *const *part = (const char *[]){" 1 Heavy ", "SPRT", "2 runs pooled", "     # play ",
                                                    "ready Search\n# play ", "The bot's choice", NULL};
         *part != NULL; part++)
        assert_contains(run.out, *part);
}
END_TEST

START_TEST(so_do_those_of_the_library)
{
    if (lacks_python())
        return;
    struct run run = follow_steps("library.md");
    assert_status(run, 0);
    assert_contains(run.out, "1 finished");
}
END_TEST

TEST_SUITE(the_searching_bot_in_c_plays_every_game, the_one_in_python_plays_every_family,
           the_python_module_passes_its_checks, self_play_writes_rows_of_one_size_whose_move_is_legal,
           the_steps_from_nothing_to_a_searching_rated_bot_work, so_do_those_of_the_library)
