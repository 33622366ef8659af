// Whole matches through the real program's screen, with nothing but Enter.
#include "rules/rules.h"
#include "support/pty.h"
#include "support/suite.h"

#include <stdio.h>
#include <sys/param.h>

static bool has_sent_more(struct pty *pty, const char *what)
{
    (void)what;
    return pty->raw.length > 0;
}

// Returns the record.
static const char *play_to_the_end(int cols, int rows, const char *arguments)
{
    remove("saved");
    struct pty *pty = pty_start(cols, rows, "exec bones play %s --speed instant --record saved", arguments);
    static const char *const asks[] = {"Enter another", "Enter ", NULL};
    for (;;) {
        pty_wait_any(pty, asks);
        pty_settle(pty);
        if (pty_shows(pty, asks[0]))
            break;
        if (!pty_shows(pty, asks[1]))
            continue;
        buffer_truncate(&pty->raw, 0);
        pty_send(pty, "\r");
        pty_wait_until(pty, has_sent_more, "an answer to Enter");
    }
    ck_assert_msg(pty_shows(pty, " won the") || pty_shows(pty, " shared the"), "%s", pty_screen(pty));
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
    assert_contains(run_shell("bones check saved").out, "1 finished");
    return read_file("saved");
}

START_TEST(all_fives_is_won_from_a_persons_seat_and_from_a_computers)
{
    bool person_won = false, computer_won = false;
    for (int seed = 1; seed <= 20 && !(person_won && computer_won); seed++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "fives --seed %d --seat 2=random", seed);
        const char *record = play_to_the_end(80, 24, arguments);
        person_won |= strstr(record, "\nwinner 1\n") != NULL;
        computer_won |= strstr(record, "\nwinner 2\n") != NULL;
    }
    ck_assert(person_won && computer_won);
}
END_TEST

START_TEST(mexican_train_goes_through_all_thirteen_rounds)
{
    assert_contains(play_to_the_end(80, 24, "train --seed 1 --players 3 --seat 2=greedy --seat 3=random"),
                    "\nround 13\n");
}
END_TEST

START_TEST(computers_alone_need_no_key)
{
    assert_contains(play_to_the_end(160, 50, "partners --seed 1 --seat 1=greedy"), "\nwinner ");
}
END_TEST

START_TEST(every_game_plays_on_a_phone)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "%s --rounds 1 --seed 2 --players %d", game_infos[game].name,
                 MIN(game_infos[game].most_players, 4));
        assert_contains(play_to_the_end(40, 20, arguments), "\nwinner ");
    }
}
END_TEST

TEST_SUITE(all_fives_is_won_from_a_persons_seat_and_from_a_computers, mexican_train_goes_through_all_thirteen_rounds,
           computers_alone_need_no_key, every_game_plays_on_a_phone)
