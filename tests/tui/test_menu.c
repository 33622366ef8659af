#include "ai/samples.h"
#include "base/memory.h"
#include "support/pty.h"
#include "support/suite.h"

#define DOWN_3 PTY_DOWN PTY_DOWN PTY_DOWN

static struct pty *open_menu(int cols, int rows)
{
    struct pty *pty = pty_start(cols, rows, "exec bones");
    pty_wait_for(pty, "Quick game");
    return pty;
}

static void leave(struct pty *pty)
{
    pty_send(pty, "\003");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
}

static void be_quick(void)
{
    write_file("config", "# mine\nreduced-motion = yes\nspeed = instant\n");
}

START_TEST(enter_alone_plays_a_round_that_can_be_resumed_counted_and_replayed)
{
    be_quick();
    struct pty *pty = open_menu(80, 24);
    pty_press(pty, "\r", "Boneyard");
    pty_press(pty, "q", "Draw, round 1");
    pty_press(pty, "r", "Boneyard");
    for (int keys = 0; keys < 500 && !pty_shows(pty, "another"); keys++) {
        pty_send(pty, "\r");
        pty_settle(pty);
    }
    pty_press(pty, "q", "Quick game");
    pty_press(pty, "i", "everyone");
    assert_contains(pty_screen(pty), "steady");
    pty_press(pty, "qv", "Saves and replays");
    pty_press(pty, PTY_END, "Finished: You");
    pty_press(pty, "\r", "hands");
    pty_press(pty, "qd", "Delete this match");
    pty_press(pty, "n", "Finished: You");
    pty_press(pty, "dy", "Saves and replays");
    pty_wait_gone(pty, "Finished");
    leave(pty);
    assert_contains(run_shell("bones stats --json").out, "\"game\": \"draw\", \"opponent\": \"steady\"");
}
END_TEST

START_TEST(practice_sets_a_puzzle_and_an_even_match_on_a_phone)
{
    be_quick();
    write_file("lost", "bones 1\n" SAMPLE_BLUNDER);
    assert_status(run_shell("mkdir finished; sed '/^players/a player 2 steady' lost >finished/lost.bones"), 0);
    struct pty *pty = open_menu(40, 20);
    pty_press(pty, "d", "not yet played");
    pty_press(pty, PTY_LEFT, "1 waiting");
    pty_press(pty, PTY_DOWN PTY_DOWN "\r", "Puzzle 1 of 1.");
    pty_press(pty, "h", "play the first");
    pty_press(pty, "\r", "Right!");
    pty_press(pty, "\r", "Even match");
    assert_lacks(pty_screen(pty), "waiting");
    pty_press(pty, PTY_DOWN "\r", "Accuracy");
    pty_press(pty, "q", "Even match");
    pty_press(pty, PTY_UP PTY_UP "\r", "adaptive");
    leave(pty);
}
END_TEST

START_TEST(a_table_is_set_refused_with_the_reason_saved_and_remembered)
{
    be_quick();
    struct pty *pty = open_menu(40, 20);
    pty_press(pty, "n" PTY_DOWN PTY_RIGHT, "‹ Muggins ›");
    pty_press(pty, DOWN_3 PTY_LEFT "\r北 Zoë\r", "Seat 2: 北 Zoë");
    assert_lacks(pty_screen(pty), "Hand");
    pty_press(pty, DOWN_3 PTY_DOWN "\r", "Fewer rules");
    pty_press(pty, PTY_DOWN "\rx\r", "hand must be a whole number");
    pty_press(pty, "\17720\rs", "Cannot start");
    pty_press(pty, "\r9\r", "Each player is dealt 9 bones.");
    pty_press(pty, PTY_END PTY_UP "\rblock\r", "already names Block");
    pty_press(pty, "\177\177\177\177\177ours\r", "New table ours");
    pty_press(pty, "s", "Muggins");
    leave(pty);
    const char *save = run_shell("cat saves/*").out;
    assert_contains(save, "rule hand 9\n");
    assert_contains(save, "seat 2 北 Zoë\n");
    assert_contains(save, "player 2 greedy\n");
    assert_contains(read_file("config"), "[rules ours]\ngame = muggins\nplayers = 2\nhand = 9\nseat-2 = greedy\n");

    pty = open_menu(80, 24);
    pty_press(pty, "n", "‹ greedy ›");
    ck_assert(pty_shows(pty, "Hand *") && !pty_shows(pty, "Reserve"));
    int cols[2], row = 0;
    ck_assert(pty_find(pty, "‹ ours", &cols[0], &row) && pty_find(pty, "‹ greedy", &cols[1], &row));
    ck_assert_int_eq(cols[0], cols[1]); // after a wide and accented name
    leave(pty);
}
END_TEST

START_TEST(the_mouse_changes_settings_which_show_at_once_and_are_kept)
{
    struct pty *pty = open_menu(80, 24);
    ck_assert_int_eq(pty_cell(pty, 0, 0).background, 22);
    pty_click_text(pty, "Settings");
    pty_click_text(pty, "felt ›");
    pty_wait_for(pty, "‹ terminal ›");
    ck_assert_int_eq(pty_cell(pty, 0, 0).background, -1);
    pty_click_text(pty, "‹ normal");
    pty_wait_for(pty, "‹ slow ›");
    assert_lacks(pty_screen(pty), "!");
    pty_press(pty, PTY_DOWN PTY_DOWN "\r", "Mouse           ‹ no ›");
    ck_assert(!pty->mouse_on);
    pty_click_text(pty, "Esc back");
    pty_wait_for(pty, "Quick game");
    leave(pty);
    assert_contains(read_file("config"), "version = 1\ntheme = terminal\nspeed = slow\nmouse = no\n");
}
END_TEST

START_TEST(mistakes_and_damage_are_shown_and_stop_nothing)
{
    write_file("config", "speed = instant\ntheme = plaid\n");
    assert_status(run_shell("mkdir saves; printf 'bones 1\\ngame nonsense\\n' >saves/old.bones"), 0);
    struct pty *pty = open_menu(80, 24);
    pty_wait_for(pty, "config:2: theme must be felt");
    pty_press(pty, "r", "old.bones:2:");
    pty_press(pty, "v", "Saves and replays");
    pty_wait_for(pty, "Damaged");
    pty_press(pty, "qp", "Boneyard");
    leave(pty);
    ck_assert_str_eq(read_file("saves/old.bones"), "bones 1\ngame nonsense\n");
}
END_TEST

START_TEST(each_screen_has_help_at_the_least_size)
{
    static const char *const screens[][2] = {
        {"?", "Help: the menu"}, {"n?", "Help: a new table"}, {"v?", "Help: saves"},
        {"h?", "Help: games"},   {"o?", "Help: settings"},    {"i?", "Help: statistics"},
    };
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        struct pty *pty = open_menu(40, 20);
        pty_press(pty, screens[i][0], screens[i][1]);
        leave(pty);
    }
}
END_TEST

START_TEST(without_a_terminal_it_plays_in_lines_and_offers_to_resume)
{
    be_quick();
    assert_status(run_shell("bones"), 0);
    struct run run = run_shell("(echo r; yes '' | head -n 200) | bones --plain");
    assert_status(run, 0);
    assert_contains(run.out, "type r to resume");
    assert_contains(run_shell("bones stats --json").out, "\"matches\": 1");
    ck_assert_str_eq(run_shell("ls saves").out, "");
}
END_TEST

START_TEST(quick_game_can_be_any_saved_table)
{
    write_file("config", "speed = instant\n[last table]\ngame = bergen\n"
                         "[rules Sunday]\ngame = train\nplayers = 3\nseat-3 = greedy\nname-2 = Rex\n");
    struct pty *pty = open_menu(80, 24);
    pty_press(pty, PTY_RIGHT, "Bergen for 2");
    pty_press(pty, PTY_RIGHT, "‹ Sunday ›");
    pty_press(pty, "\r", "3 Wren greedy");
    ck_assert(pty_shows(pty, "2 Rex steady"));
    leave(pty);
    assert_contains(read_file("config"), "quick-game = Sunday\n");
    assert_contains(run_shell("echo | bones --plain").out, "you, Rex (steady), Wren (greedy)");

    write_file("config", "quick-game = Monday\n");
    pty = open_menu(80, 24);
    pty_wait_for(pty, "config:1: quick-game must be");
    pty_press(pty, "\r", "Draw");
    leave(pty);
}
END_TEST

START_TEST(the_games_are_grouped_and_say_where_they_are_played)
{
    be_quick();
    struct pty *pty = open_menu(40, 20);
    pty_press(pty, "n" PTY_DOWN "\r", "Scoring as you play");
    assert_lacks(pty_screen(pty), "…");
    pty_press(pty, DOWN_3 DOWN_3 PTY_DOWN, "Dominican Rep.");
    pty_press(pty, PTY_END PTY_UP PTY_UP, "Texas");
    pty_press(pty, "\r", "‹ Texas 42 ›");
    pty_press(pty, "s", "Texas 42 round 1");
    leave(pty);
}
END_TEST

TEST_SUITE(practice_sets_a_puzzle_and_an_even_match_on_a_phone, the_games_are_grouped_and_say_where_they_are_played,
           quick_game_can_be_any_saved_table, enter_alone_plays_a_round_that_can_be_resumed_counted_and_replayed,
           a_table_is_set_refused_with_the_reason_saved_and_remembered,
           the_mouse_changes_settings_which_show_at_once_and_are_kept, mistakes_and_damage_are_shown_and_stop_nothing,
           each_screen_has_help_at_the_least_size, without_a_terminal_it_plays_in_lines_and_offers_to_resume)
