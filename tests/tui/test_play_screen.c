// The play screen through a real terminal, on small positions.
#include "base/memory.h"
#include "rules/script.h"
#include "support/pty.h"
#include "support/suite.h"
#include "text/phrase.h"

#include <signal.h>

#define FIVES_DEAL "rule hand 3; rule rounds 1; round 1; hand 1 5-0 5-2 2-0; hand 2 5-5 6-4 3-0; boneyard rest"
#define FIVES "game fives; players 2; player 2 greedy; " FIVES_DEAL "; 2 play 5-5"

static struct pty *resume(const char *script, const char *speed, const char *first_text)
{
    if (script != NULL)
        script_write("saved", script);
    struct pty *pty = pty_start(80, 24, "exec bones resume saved --speed %s", speed);
    pty_wait_for(pty, first_text);
    return pty;
}

static void leave(struct pty *pty)
{
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert(pty_is_restored(pty));
    pty_free(pty);
}

START_TEST(the_preview_follows_the_keys_and_enter_plays_it)
{
    struct pty *pty = resume(FIVES, "instant", "Your turn: 5-2 on a: 2+10 = 12");
    ck_assert(pty_shows(pty, "Otter led 5-5: 5+5 = 10, scores 10."));
    pty_press(pty, PTY_DOWN, "5-2 on b: 10+2 = 12");
    pty_press(pty, PTY_RIGHT, "5-0 on a: 0+10 = 10, scores 10");
    pty_press(pty, "1", "5-2 on a");
    pty_press(pty, "\t\t", "5-0 on a");
    pty_press(pty, "b", "5-0 on b");
    assert_lacks(read_file("saved"), "\n1 play");
    pty_press(pty, "\r", "You 10");
    assert_contains(read_file("saved"), "\n1 play 5-0 b\n");
    leave(pty);
}
END_TEST

START_TEST(an_illegal_try_says_why)
{
    struct pty *pty = resume(FIVES, "instant", "Your turn");
    pty_press(pty, "3\r", "2-0 fits no open end: they show 5.");
    pty_press(pty, "1c", "End c opens only when the spinner has a bone on both sides.");
    pty_press(pty, " ", "Cannot draw while a bone fits");
    leave(pty);
    assert_lacks(read_file("saved"), "\n1 ");
}
END_TEST

// Points at the bone that is labelled with a key. The labels are the last digits above the row of keys, each at a
// bone's lower left.
static void point_at_bone(struct pty *pty, enum pty_mouse action, char key)
{
    const char *screen = pty_screen(pty), *label = strstr(screen, "? help");
    int row = 0;
    while (*label != '\n')
        label--;
    while (*label != key)
        label--;
    const char *line = label;
    while (line[-1] != '\n')
        line--;
    for (const char *at = screen; at < line; at++)
        row += *at == '\n';
    pty_mouse(pty, action, text_width(say("%.*s", (int)(label - line), line).text) + 3, row - 1);
}

START_TEST(the_mouse_plays_by_click_or_drag_and_orders_the_hand)
{
    int col = 0, row = 0;
    struct pty *pty = resume(FIVES, "instant", "Your turn");
    pty_settle(pty);
    ck_assert(pty_find(pty, " b ", &col, &row) || pty_find(pty, " b\n", &col, &row));
    point_at_bone(pty, PTY_PRESS, '2');
    pty_wait_for(pty, "5-0 on a");
    pty_mouse(pty, PTY_DRAG, col + 1, row);
    pty_wait_for(pty, "5-0 on b");
    pty_mouse(pty, PTY_RELEASE, col + 1, row);
    pty_wait_for(pty, "You 10");
    pty_click_text(pty, "undo");
    pty_wait_for(pty, "You 0");
    point_at_bone(pty, PTY_PRESS, '3');
    pty_wait_for(pty, "cannot be played now");
    point_at_bone(pty, PTY_RELEASE, '1');
    point_at_bone(pty, PTY_PRESS, '2');
    point_at_bone(pty, PTY_RELEASE, '2');
    pty_wait_for(pty, "5-2 on a");
    assert_contains(read_file("saved"), "note order 1 2-0 5-2 5-0\n");
    pty_click(pty, col + 1, row);
    pty_wait_for(pty, "undo");
    assert_contains(read_file("saved"), "\n1 play 5-2 b\n");
    leave(pty);
}
END_TEST

START_TEST(the_order_of_the_hand_survives_a_kill)
{
    struct pty *pty = resume(FIVES, "instant", "5-2 on a");
    pty_press(pty, ">>1", "5-0 on a");
    kill(pty->pid, SIGKILL);
    pty_wait_exit(pty);
    pty_free(pty);
    pty = resume(NULL, "instant", "Your turn: 5-0 on a");
    pty_press(pty, "3", "5-2 on a");
    leave(pty);
}
END_TEST

START_TEST(keys_typed_ahead_play_no_bone)
{
    struct pty *pty = resume("game fives; players 2; player 2 greedy; " FIVES_DEAL, "slow", "Shuffling");
    pty_send(pty, "\r\r\r\r\r\r\r\r");
    pty_wait_for(pty, "Your turn");
    pty_settle(pty);
    leave(pty);
    assert_lacks(read_file("saved"), "\n1 play");
}
END_TEST

START_TEST(the_screen_is_wiped_after_the_shuffle)
{
    struct pty *pty = resume("game fives; players 2; player 2 greedy; " FIVES_DEAL, "normal", "Shuffling");
    pty_wait_for(pty, "Your turn");
    const char *shuffle = strstr(buffer_text(&pty->raw), "Shuffling");
    ck_assert_ptr_nonnull(shuffle);
    assert_contains(shuffle, "\033[2J");
    leave(pty);
}
END_TEST

START_TEST(keys_typed_ahead_still_work_when_they_make_no_move)
{
    struct pty *pty = resume("game fives; players 2; player 2 greedy; " FIVES_DEAL, "slow", "Shuffling");
    pty_send(pty, " \r\rq");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
    assert_lacks(read_file("saved"), "\n1 play");
}
END_TEST

START_TEST(a_cover_hides_the_hands_between_two_people)
{
    struct pty *pty = resume("game fives; players 2; seat 1 North; seat 2 South; " FIVES_DEAL, "instant",
                             "Pass the keyboard to South");
    ck_assert(!pty_shows(pty, "●") && !pty_shows(pty, "5-5"));
    pty_press(pty, "\r", "South to play, lead the highest bone: 5-5");
    ck_assert(pty_shows(pty, "●"));
    pty_press(pty, "\r", "Pass the keyboard to North");
    pty_send(pty, "th1");
    pty_settle(pty);
    ck_assert(!pty_shows(pty, "●") && !pty_shows(pty, "5-2"));
    pty_press(pty, "\r", "North to play: 5-2 on a");
    leave(pty);
}
END_TEST

START_TEST(each_page_and_aid_opens_and_closes)
{
    static const char *const pages[][2] = {{"?", "choose a bone"},  {"r", "The rules"}, {"l", "sealed"},
                                           {"p", "Total"},          {"t", "nseen"},     {"h", "play the first"},
                                           {"w", "The whole table"}};
    struct pty *pty = pty_start(80, 24, "exec bones play fives --seed 3 --speed instant");
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        pty_wait_for(pty, "q quit");
        pty_wait_for(pty, "Your turn");
        pty_press(pty, pages[i][0], pages[i][1]);
        pty_press(pty, "q", "q quit");
    }
    pty_press(pty, "?", "choose a bone");
    pty_click_text(pty, "the rules in force");
    pty_wait_for(pty, "The rules");
    pty_press(pty, "q", "q quit");
    leave(pty);
}
END_TEST

START_TEST(a_hint_leaves_no_part_of_a_bone_in_sight)
{
    struct pty *pty = resume(FIVES, "instant", "Your turn");
    pty_press(pty, "h", "best first");
    pty_settle(pty);
    assert_lacks(strstr(pty_screen(pty), "best first"), "●");
    pty_press(pty, "q", "Your turn");
    pty_settle(pty);
    assert_contains(strstr(pty_screen(pty), "Your turn"), "●");
    leave(pty);
}
END_TEST

START_TEST(aids_can_be_switched_off)
{
    write_file("config", "hints = no\ntracker = no\npreview-score = no\n");
    struct pty *pty = resume(FIVES, "instant", "Your turn: 5-2 on a\n");
    ck_assert(!pty_shows(pty, "hint") && !pty_shows(pty, "tracker"));
    pty_press(pty, "h", "Hints are switched off in your settings.");
    leave(pty);
}
END_TEST

START_TEST(a_summary_shows_the_sum_the_hands_and_what_to_do_next)
{
    struct pty *pty = resume(
        "game fives; players 2; player 2 greedy; rule hand 2; rule rounds 1; round 1; hand 1 6-6 6-0; hand 2 6-1 5-3;"
        "boneyard rest; 1 play 6-6; 2 play 6-1 a",
        "instant", "Your turn");
    pty_press(pty, "\r", "You won the match, 10 to 0.");
    ck_assert(pty_shows(pty, "You went out. You scored 10: 8 pips round to 10."));
    ck_assert(pty_shows(pty, "5│3"));
    pty_press(pty, "x", "hands swapped");
    pty_wait_for(pty, "Otter led 6-6");
    pty_press(pty, "q", "Enter another");
    pty_press(pty, "z", "move 0/3");
    pty_press(pty, "q\r", "You 0");
    leave(pty);
}
END_TEST

START_TEST(eight_trains_and_the_largest_deal_fit)
{
    struct pty *pty =
        pty_start(80, 24, "exec bones play train --players 8 --rule set=18 --rule hand=23 --seed 1 --speed instant");
    pty_wait_for(pty, "Your turn");
    pty_settle(pty);
    ck_assert(pty_shows(pty, "8 Vole") && pty_shows(pty, "m Mexican"));
    ck_assert(pty_shows(pty, "Spare") && pty_shows(pty, "q quit"));
    leave(pty);
}
END_TEST

START_TEST(one_key_lays_the_planned_train)
{
    struct pty *pty = resume("game train; players 2; player 2 greedy; rule set 6; rule hand 5; round 1; "
                             "hand 1 6-5 5-3 3-1 6-0 4-4; hand 2 6-4 4-2 2-1 2-0 3-3; boneyard rest; lead 1",
                             "instant", "a lay my train");
    pty_press(pty, "a", "Otter opened");
    pty_press(pty, "a", "only in the opening turn");
    leave(pty);
    assert_contains(read_file("saved"), "\n1 play 6-5 1\n1 play 5-3 1\n1 play 3-1 1\n");
}
END_TEST

START_TEST(one_key_draws_until_a_bone_fits)
{
    struct pty *pty = resume("game draw; players 2; player 2 greedy; rule hand 2; round 1; hand 1 1-0 2-0; "
                             "hand 2 6-6 3-0; boneyard 4-1 4-2 6-4 rest; 2 play 6-6",
                             "instant", "nothing fits");
    pty_press(pty, " ", "Your turn: 6-4 on a");
    leave(pty);
    ck_assert_str_eq(run_shell("grep -c '^1 draw' saved; grep -c '^1 play' saved").out, "3\n0\n");
}
END_TEST

START_TEST(each_panel_docks_and_can_be_put_away)
{
    static const char *const panels[][2] = {{"p", "Score ─"}, {"l", "This round ─"}, {"t", "Unseen ─"}};
    struct pty *pty = resume(FIVES, "instant", "Your turn");
    pty_resize(pty, 120, 30);
    for (size_t i = 0; i < COUNT_OF(panels); i++) {
        pty_wait_for(pty, panels[i][1]);
        pty_send(pty, panels[i][0]);
        pty_wait_gone(pty, panels[i][1]);
    }
    pty_press(pty, "l", "Otter   5-5 for 10");
    pty_click_text(pty, "l ×");
    pty_wait_gone(pty, "This round");
    leave(pty);
}
END_TEST

START_TEST(a_phone_tells_every_move_since_the_last_turn)
{
    script_write("saved", "game partners; players 4; player 2 greedy; player 3 greedy; player 4 greedy; rule hand 2; "
                          "round 1; hand 1 6-6 1-0; hand 2 6-5 4-4; hand 3 3-3 2-2; hand 4 5-1 4-2; boneyard rest; "
                          "1 play 6-6; 2 play 6-5 a; 3 pass; 4 play 5-1 a");
    struct pty *pty = pty_start(40, 20, "exec bones resume saved --speed instant");
    pty_wait_for(pty, "Your turn");
    static const char *const told[] = {"round 1", "partner", "Otter played 6-5", "Wren passed", "Heron played 5-1"};
    for (size_t i = 0; i < COUNT_OF(told); i++)
        assert_contains(pty_screen(pty), told[i]);
    leave(pty);
}
END_TEST

START_TEST(the_standings_are_sorted_and_sparks_fly_unless_motion_is_reduced)
{
    for (int reduced = 0; reduced < 2; reduced++) {
        write_file("config", reduced ? "reduced-motion = yes\n" : "");
        struct pty *pty =
            resume("game block; players 3; player 1 greedy; player 2 greedy; player 3 human; rule hand 2; "
                   "round 1; hand 1 1-0 2-0; hand 2 3-0 4-0; hand 3 6-6 6-5; boneyard rest; 3 play 6-6; "
                   "1 pass; 2 pass",
                   "fast", "Your turn");
        pty_settle(pty);
        buffer_truncate(&pty->raw, 0);
        pty_press(pty, "\r", "You won the round");
        const char *standings = strstr(pty_screen(pty), "total round");
        ck_assert(strstr(standings, "★ You") < strstr(standings, "Finch"));
        if (reduced)
            pty_settle(pty);
        else
            pty_wait_for(pty, "*");
        ck_assert(reduced == (strchr(buffer_text(&pty->raw), '*') == NULL));
        leave(pty);
    }
}
END_TEST

START_TEST(a_replay_steps_by_move_and_round_and_plays_on)
{
    run_shell("yes '' | bones play draw --rounds 2 --seed 5 --record saved; cp saved copy");
    struct pty *pty = pty_start(80, 24, "exec bones replay saved --speed instant");
    pty_wait_for(pty, "round 1 of 2 · to 100 · move 0/");
    pty_press(pty, PTY_RIGHT PTY_RIGHT PTY_LEFT, "move 1/");
    pty_press(pty, PTY_DOWN, "round 2 of 2 · to 100 · move 0/");
    pty_settle(pty);
    ck_assert(pty_shows(pty, "│"));
    pty_send(pty, "h");
    pty_wait_gone(pty, "│");
    pty_press(pty, " ", "won the match");
    pty_press(pty, PTY_UP "p", "Your turn");
    pty_press(pty, "q", "move 0/");
    leave(pty);
    ck_assert_str_eq(read_file("saved"), read_file("copy"));
    assert_contains(run_shell("cat saves/*.bones").out, "note replayed");
}
END_TEST

START_TEST(a_replay_shows_a_bots_comments_and_says_when_there_are_more)
{
    run_shell("yes '' | bones play draw --rounds 1 --seed 5 --record saved;"
              "awk '$2 == \"play\" && !told++ { for (i = 1; i <= 5; i++) print \"note comment\", $1, \"idea\", i } 1' "
              "saved >noted");
    struct pty *pty = pty_start(80, 24, "exec bones replay noted --speed instant");
    pty_wait_for(pty, "move 0/");
    pty_press(pty, PTY_RIGHT, "Press l for the rest.");
    ck_assert(pty_shows(pty, "# idea 3") && !pty_shows(pty, "# idea 4"));
    pty_press(pty, "l", "# idea 5");
    pty_send(pty, "\r");
    pty_wait_gone(pty, "# idea 5");
    leave(pty);
}
END_TEST

TEST_SUITE(a_replay_shows_a_bots_comments_and_says_when_there_are_more, the_preview_follows_the_keys_and_enter_plays_it,
           an_illegal_try_says_why, the_mouse_plays_by_click_or_drag_and_orders_the_hand,
           the_order_of_the_hand_survives_a_kill, keys_typed_ahead_play_no_bone, the_screen_is_wiped_after_the_shuffle,
           keys_typed_ahead_still_work_when_they_make_no_move, a_cover_hides_the_hands_between_two_people,
           each_page_and_aid_opens_and_closes, a_hint_leaves_no_part_of_a_bone_in_sight, aids_can_be_switched_off,
           a_summary_shows_the_sum_the_hands_and_what_to_do_next, eight_trains_and_the_largest_deal_fit,
           one_key_lays_the_planned_train, one_key_draws_until_a_bone_fits, each_panel_docks_and_can_be_put_away,
           a_phone_tells_every_move_since_the_last_turn,
           the_standings_are_sorted_and_sparks_fly_unless_motion_is_reduced,
           a_replay_steps_by_move_and_round_and_plays_on)
