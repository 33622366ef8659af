#include "support/pty.h"
#include "support/suite.h"

static struct pty *start(int cols, int rows, const char *environment)
{
    struct pty *pty = pty_start(cols, rows, "LC_ALL=C.UTF-8 %s exec bones toss --seed 3", environment);
    pty_wait_for(pty, "q leave");
    return pty;
}

static void leave(struct pty *pty)
{
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert(pty_is_restored(pty));
    pty_free(pty);
}

// Longer than the table takes to decide that it is at rest.
static bool sleeps(struct pty *pty, const char *what)
{
    (void)what;
    long wakings = pty_status_number(pty, "voluntary_ctxt_switches");
    return !pty_read(pty, 400) && pty_status_number(pty, "voluntary_ctxt_switches") == wakings;
}

START_TEST(a_throw_comes_down_again_and_then_nothing_is_sent)
{
    struct pty *pty = start(80, 24, "");
    pty_send(pty, "---------g");
    pty_wait_for(pty, "gravity on");
    pty_send(pty, "l" PTY_UP PTY_UP);
    pty_wait_for(pty, "Lifted");
    pty_send(pty, "\r");
    pty_wait_gone(pty, "Lifted");
    pty_wait_until(pty, sleeps, "the table to rest");
    pty_wait_gone(pty, "▲");
    pty_wait_for(pty, "»");
    leave(pty);
}
END_TEST

static bool pointer_is_far_left(struct pty *pty, const char *pointer)
{
    int col = 0, row = 0;
    return pty_find(pty, pointer, &col, &row) && col < 25;
}

START_TEST(the_mouse_drags_a_bone_and_works_the_switches)
{
    struct pty *pty = start(80, 24, "");
    int col = 0, row = 0;
    ck_assert(pty_find(pty, "»", &col, &row));
    ck_assert_int_gt(col, 30);
    pty_mouse(pty, PTY_PRESS, col + 6, row);
    pty_wait_for(pty, "Holding 4-4");
    pty_send(pty, "l");
    pty_mouse(pty, PTY_DRAG, 15, 10);
    pty_wait_until(pty, pointer_is_far_left, "▶");
    pty_mouse(pty, PTY_RELEASE, 15, 10);
    pty_wait_for(pty, "Drag a piece");

    pty_click_text(pty, "hit test");
    pty_wait_for(pty, "False alarms");
    pty_click_text(pty, "bounding boxes");
    pty_wait_for(pty, "separating axes");
    pty_send(pty, "h");
    pty_wait_for(pty, "sentries fired");
    leave(pty);
}
END_TEST

START_TEST(it_survives_any_resize_and_has_help)
{
    struct pty *pty = start(160, 50, "");
    pty_send(pty, "r");
    pty_resize(pty, 20, 5);
    pty_wait_for(pty, "Needs 40x20");
    pty_resize(pty, 40, 20);
    pty_wait_for(pty, "q leave");
    pty_send(pty, "?");
    pty_wait_for(pty, "A table with no rules.");
    pty_resize(pty, 300, 21);
    pty_send(pty, "\r");
    pty_wait_for(pty, "+ - bones");
    leave(pty);
}
END_TEST

START_TEST(the_c_locale_gets_plain_characters_and_settings_are_followed)
{
    write_file("config", "mouse = no\n");
    struct pty *pty = start(40, 20, "LC_ALL=C");
    pty_send(pty, "hhh");
    pty_wait_for(pty, "sentries fired");
    for (size_t i = 0; i < pty->raw.length; i++)
        if (pty->raw.bytes[i] & 0x80)
            ck_abort_msg("byte %zu is not ASCII", i);
    assert_contains(pty_screen(pty), "\\");
    ck_assert(!pty->mouse_on);
    leave(pty);
}
END_TEST

START_TEST(without_a_terminal_it_says_so)
{
    struct run run = run_shell("bones toss");
    assert_status(run, 1);
    assert_contains(run.err, "needs a terminal");
}
END_TEST

TEST_SUITE(a_throw_comes_down_again_and_then_nothing_is_sent, the_mouse_drags_a_bone_and_works_the_switches,
           it_survives_any_resize_and_has_help, the_c_locale_gets_plain_characters_and_settings_are_followed,
           without_a_terminal_it_says_so)
