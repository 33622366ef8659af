// What real keyboards and terminals send, and what they can be sent.
#include "rules/script.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/suite.h"
#include "support/wire.h"

#define FIVES \
    "game fives; players 2; player 2 greedy; rule hand 3; rule rounds 1; round 1; hand 1 5-0 5-2 2-0; " \
    "hand 2 5-5 6-4 3-0; boneyard 1-1 rest; 2 play 5-5"
#define PASTE(text) "\033[200~" text "\033[201~"
#define NO_AIDS "mark-playable = no\npreview-score = no\nhints = no\ntracker = no\nplan-train = no\n"

static struct pty *resume(const char *script, const char *environment)
{
    script_write("saved", script);
    struct pty *pty = pty_start(80, 24, "%s exec bones resume saved --speed instant", environment);
    pty_wait_for(pty, "Your turn");
    pty_settle(pty);
    return pty;
}

static void leave(struct pty *pty, const char *key)
{
    pty_send(pty, key);
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    assert_contains(strstr(pty->raw.bytes, "\033[?2004h"), "\033[?2004l");
    pty_free(pty);
}

START_TEST(neither_a_paste_nor_alt_nor_a_reply_makes_a_move)
{
    struct pty *pty = resume(FIVES, "");
    pty_press(pty, PASTE("b\nq\n \n"), "Pasted text does nothing here");
    pty_press(pty, "\033q\033\r\033 \033[?1;2c" PTY_DOWN, "5-2 on b");
    leave(pty, "q");
    assert_lacks(read_file("saved"), "1 play");
    assert_lacks(read_file("saved"), "note order");
}
END_TEST

START_TEST(a_paste_at_a_shared_table_goes_to_the_chat)
{
    serve();
    struct pty *pty =
        pty_start(80, 24, "exec bones host block --table t --name Ann --seat 2=greedy --seed 1 --speed instant");
    pty_wait_for(pty, "Your turn");
    pty_press(pty, PASTE("a\nsecond line\n"), "> a second line");
    pty_press(pty, "\r", "Ann: a second line");
    pty_send(pty, "/one\r2\r"); // from a terminal that marks no pastes
    pty_press(pty, "/two\r", "Ann: two");
    assert_contains(run_shell("bones chat t").out, "Ann: one");
    assert_lacks(run_shell("cat tables/*").out, "1 play");
    pty_free(pty);
}
END_TEST

START_TEST(caps_lock_works_and_another_alphabet_is_explained)
{
    struct pty *pty = resume(FIVES, "");
    pty_press(pty, "B", "5-2 on b");
    pty_press(pty, "R", "The rules");
    pty_send(pty, "Q");
    pty_wait_gone(pty, "The rules");
    pty_press(pty, "й", "Switch your keyboard to Latin letters");
    leave(pty, "Q");
}
END_TEST

START_TEST(the_characters_setting_decides_and_ascii_repeats_nothing)
{
    struct pty *pty = resume(FIVES, "LC_ALL=C");
    for (const char *sequence = pty->raw.bytes; (sequence = strstr(sequence + 1, "\033[")) != NULL;)
        ck_assert_int_ne(sequence[2 + strspn(sequence + 2, "0123456789")], 'b');
    assert_lacks(pty->raw.bytes, "\xe2");
    leave(pty, "q");
    write_file("config", "characters = unicode\n");
    pty = resume(FIVES, "LC_ALL=C");
    ck_assert(pty_shows(pty, "●"));
    leave(pty, "q");
    write_file("config", "characters = ascii\nname = Zoë\n");
    pty = resume(FIVES, "");
    assert_lacks(pty->raw.bytes, "\xe2");
    leave(pty, "q");
    assert_lacks(run_shell("bones show saved; bones shuffle; bones match --game block --deals 2 greedy random").out,
                 "\xe2");
}
END_TEST

// Whether the cell is painted over, by a colour or by reverse video.
static bool is_filled(struct pty_cell cell)
{
    return cell.reverse || cell.background >= 0;
}

START_TEST(bones_are_whole_where_colour_and_reverse_do_not_mix)
{
    write_file("config", "theme = terminal\n");
    struct pty *usual = resume(FIVES, "");
    run_shell("mv saved first");
    for (const char *const *type = (const char *const[]){"TERM=putty-256color", "TERM=linux", NULL}; *type; type++) {
        struct pty *pty = resume(FIVES, *type);
        for (int cell = 0; cell < 80 * 24; cell++) {
            struct pty_cell seen = pty_cell(pty, cell % 80, cell / 80), meant = pty_cell(usual, cell % 80, cell / 80);
            ck_assert_msg(!seen.underline && (meant.glyph == U'▆' || is_filled(seen) == is_filled(meant)),
                          "%s: cell %d", *type, cell);
        }
        pty_free(pty);
    }
    pty_free(usual);
}
END_TEST

START_TEST(an_emoji_that_is_newer_than_the_c_library_is_shown)
{
    struct pty *pty = resume("game fives; players 2; seat 2 A\U0001faffZ; player 2 greedy", "");
    assert_contains(pty->raw.bytes, "A\U0001faffZ");
    pty_free(pty);
}
END_TEST

START_TEST(with_every_aid_off_nothing_is_chosen_for_the_player)
{
    write_file("config", NO_AIDS);
    struct pty *pty = resume(FIVES, "");
    assert_lacks(pty_screen(pty), "▶");
    assert_lacks(pty_screen(pty), " on a");
    pty_press(pty, "\r", "Choose a bone first");
    pty_press(pty, "1", "5-2 on a");
    pty_press(pty, "\r", "Otter drew");
    pty_wait_for(pty, "Your turn: choose a bone");
    assert_lacks(pty_screen(pty), "▶");
    leave(pty, "q");

    script_write("saved", FIVES);
    pty = pty_start(80, 24, "exec bones resume saved --plain");
    pty_wait_for(pty, "Your move:");
    pty_press(pty, "\r", "type which");
    assert_lacks(pty_screen(pty), "play 5");
    pty_free(pty);
    const char *ending = run_shell("yes '' | bones resume saved | tail -n 1").out;
    assert_tells_winner(ending);
}
END_TEST

TEST_SUITE(neither_a_paste_nor_alt_nor_a_reply_makes_a_move, a_paste_at_a_shared_table_goes_to_the_chat,
           caps_lock_works_and_another_alphabet_is_explained, the_characters_setting_decides_and_ascii_repeats_nothing,
           bones_are_whole_where_colour_and_reverse_do_not_mix, an_emoji_that_is_newer_than_the_c_library_is_shown,
           with_every_aid_off_nothing_is_chosen_for_the_player)
