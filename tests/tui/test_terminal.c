// What every screen owes the terminal, through a real pty.
#include "base/memory.h"
#include "support/pty.h"
#include "support/suite.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

static const struct screen {
    const char *arguments, *keys, *mark;
} screens[] = {
    {"", "", "Quick game"},
    {"", "njjjjjjjj\rjjjjjjjjjjjjj", "fewest pips"},
    {"", "h\rjj", "more"},
    {"play fives --seed 1", "", "Your turn"},
    {"play train --seed 1 --players 8", "", "Your turn"},
    {"replay match.bones", PTY_RIGHT PTY_RIGHT, "leave"},
    {"toss --seed 1", "", "Toss"},
};
enum { SCREENS = COUNT_OF(screens), MENU = 0, PLAY = 3 };

static void prepare(void)
{
    write_file("config", "reduced-motion = yes\nspeed = instant\n");
    write_file("match.bones", "bones 1\ngame block\nplayers 2\nrule hand 2\nround 1\nhand 1 6-6 1-0\nhand 2 6-4 3-2\n"
                              "boneyard 0-0 2-0 3-0 4-0 5-0 6-0 1-1 2-1 3-1 4-1 5-1 6-1 2-2 4-2 5-2 6-2 3-3 4-3 5-3 "
                              "6-3 4-4 5-4 5-5 6-5\n1 play 6-6\n2 play 6-4 a\n");
}

static struct pty *arrive(struct pty *pty, size_t index)
{
    if (screens[index].keys[0] != '\0') {
        pty_wait_for(pty, "help");
        pty_send(pty, screens[index].keys);
    }
    pty_wait_for(pty, screens[index].mark);
    pty_settle(pty);
    return pty;
}

static struct pty *open_screen(size_t index, const char *before)
{
    prepare();
    return arrive(pty_start(80, 24, "%s exec bones %s", before, screens[index].arguments), index);
}

static void interrupt(struct pty *pty)
{
    pty_send(pty, "\003");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert(pty_is_restored(pty));
    pty_free(pty);
}

START_TEST(any_size_is_survived_and_the_picture_comes_back)
{
    static const int sizes[][2] = {{1, 1}, {400, 120}, {2, 60}, {200, 3}, {40, 20}};
    for (size_t i = 0; i < SCREENS; i++) {
        struct pty *pty = open_screen(i, "");
        char *picture = memory_copy_text(pty_screen(pty));
        for (size_t size = 0; size < COUNT_OF(sizes); size++) {
            pty_resize(pty, sizes[size][0], sizes[size][1]);
            pty_settle(pty);
        }
        pty_wait_gone(pty, "Needs 40x20");
        pty_resize(pty, 39, 20);
        pty_wait_for(pty, "Needs 40x20, has 39x20");
        pty_send(pty, "\r\r"); // keys do nothing while they cannot be seen to
        pty_settle(pty);
        pty_resize(pty, 80, 24);
        pty_wait_for(pty, picture);
        free(picture);
        interrupt(pty);
    }
}
END_TEST

static bool is_ascii(const struct buffer *bytes)
{
    for (size_t i = 0; i < bytes->length; i++)
        if (bytes->bytes[i] & 0x80)
            return false;
    return true;
}

START_TEST(without_a_utf8_locale_only_ascii_is_sent)
{
    bool knows_any = newlocale(LC_CTYPE_MASK, "xx_XX.UTF-8", (locale_t)0) != (locale_t)0; // as musl does
    for (size_t i = 0; i < SCREENS; i++) {
        struct pty *pty = open_screen(i, i % 2 || knows_any ? "LC_ALL=C" : "LC_ALL=xx_XX.UTF-8");
        ck_assert(is_ascii(&pty->raw));
        assert_lacks(pty_screen(pty), "??");
        interrupt(pty);
    }
}
END_TEST

static int highest_colour(const struct pty *pty)
{
    int highest = -1;
    for (int i = 0; i < pty->cols * pty->rows; i++) {
        struct pty_cell cell = pty_cell(pty, i % pty->cols, i / pty->cols);
        highest = cell.foreground > highest ? cell.foreground : highest;
        highest = cell.background > highest ? cell.background : highest;
    }
    return highest;
}

START_TEST(each_kind_of_terminal_gets_only_the_colours_it_has)
{
    static const struct {
        const char *environment;
        int least, most;
    } kinds[] = {
        {"TERM=xterm-ghostty-unheard-of", 16, 255},
        {"TERM=tmux-256color", 16, 255},
        {"TERM=rxvt-unicode", 8, 15},
        {"TERM=linux", 0, 7},
        {"TERM=screen", 0, 7},
        {"TERM=vt100", -1, -1},
        {"NO_COLOR=1", -1, -1},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(kinds); i++) {
        struct pty *pty = open_screen(i % 2 ? PLAY : i / 2 % SCREENS, kinds[i / 2].environment);
        int highest = highest_colour(pty);
        ck_assert_msg(highest >= kinds[i / 2].least && highest <= kinds[i / 2].most, "%s: colour %d",
                      kinds[i / 2].environment, highest);
        assert_lacks(pty_screen(pty), "$<");
        interrupt(pty);
    }
}
END_TEST

START_TEST(a_dumb_or_unnamed_terminal_gets_plain_lines)
{
    static const char *const environments[] = {"TERM=dumb", "unset TERM;"};
    for (size_t i = 0; i < COUNT_OF(environments); i++) {
        struct pty *pty = pty_start(80, 24, "%s BONES_HOME=$PWD/%zu exec bones", environments[i], i);
        pty_wait_for(pty, "Draw");
        pty_send(pty, "\004");
        ck_assert_int_eq(pty_wait_exit(pty), 0);
        assert_lacks(buffer_text(&pty->raw), "\033");
        pty_free(pty);
    }
}
END_TEST

START_TEST(every_way_out_restores_the_terminal)
{
    static const int signals[] = {SIGTERM, SIGSEGV, SIGHUP, SIGABRT, SIGQUIT, SIGBUS, SIGFPE};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    for (size_t i = 0; i < 2 * (size_t)SCREENS; i++) {
        struct pty *pty = open_screen(i % SCREENS, "ASAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_sigfpe=0");
        ck_assert(pty->alternate_screen && pty->mouse_on && !pty_is_restored(pty));
        int number = signals[i % COUNT_OF(signals)];
        bool crash = number != SIGTERM && number != SIGHUP && number != SIGQUIT;
        if (i < SCREENS)
            kill(pty->pid, number);
        else
            pty_send(pty, "qqq");
        ck_assert_int_eq(pty_wait_exit(pty), i < SCREENS && crash ? 128 + number : 0);
        ck_assert_msg(pty_is_restored(pty), "way %zu", i);
        pty_free(pty);
    }
}
END_TEST

START_TEST(suspending_and_redrawing_bring_the_picture_back)
{
    for (size_t i = 0; i < SCREENS; i++) {
        struct pty *pty = open_screen(i, "");
        char *picture = memory_copy_text(pty_screen(pty));
        interrupt(pty);
        pty = arrive(pty_start(80, 24, "set -m; bones %s; echo in the shell; read line; fg", screens[i].arguments), i);
        pty_send(pty, "\032");
        pty_wait_for(pty, "in the shell");
        ck_assert(pty_is_restored(pty));
        pty_send(pty, "\n");
        pty_wait_for(pty, picture);
        ck_assert(pty->mouse_on);
        assert_lacks(buffer_text(&pty->raw), "\033]104"); // which would undo a palette of the user's own
        assert_status(run_shell("printf '\\033[2J\\033[Hnoise' >%s", ptsname(pty->fd)), 0);
        pty_wait_for(pty, "noise");
        pty_send(pty, "\014");
        pty_wait_for(pty, picture);
        free(picture);
        interrupt(pty);
    }
}
END_TEST

START_TEST(a_lost_terminal_ends_the_program_with_the_match_saved)
{
    for (size_t i = 0; i < SCREENS; i++) {
        struct pty *pty = open_screen(i, "trap '' HUP;");
        pty_hang_up(pty);
        ck_assert_int_eq(pty_wait_exit(pty), 0);
        pty_free(pty);
    }
    assert_contains(run_shell("cat saves/*").out, "game fives");
}
END_TEST

START_TEST(a_waiting_screen_sends_nothing_and_never_wakes)
{
    for (size_t i = 0; i < SCREENS; i++) {
        struct pty *pty = open_screen(i, "");
        bool still = false;
        // On a busy machine the last frame may be late, so one still spell among several is enough.
        for (int spell = 0; spell < 20 && !still; spell++) {
            long wakes = pty_status_number(pty, "voluntary_ctxt_switches");
            still = !pty_read(pty, 300) && pty_status_number(pty, "voluntary_ctxt_switches") == wakes;
        }
        ck_assert_msg(still, "screen %zu", i);
        interrupt(pty);
    }
}
END_TEST

START_TEST(an_arrow_split_by_a_slow_link_is_an_arrow)
{
    struct pty *pty = open_screen(MENU, "");
    pty_send(pty, "\033[");
    pty_read(pty, 200);
    pty_send(pty, "B");
    pty_wait_for(pty, "▸ d  Daily practice");
    pty_send(pty, "\033");
    pty_read(pty, 200);
    pty_send(pty, "[A");
    pty_wait_for(pty, "▸ p  Quick game");
    pty_send(pty, "?");
    pty_wait_for(pty, "In every menu");
    pty_send(pty, "\033");
    pty_wait_for(pty, "▸ p  Quick game");
    interrupt(pty);
}
END_TEST

START_TEST(keys_typed_while_a_computer_thinks_play_no_bone)
{
    prepare();
    struct pty *pty = arrive(pty_start(80, 24, "exec bones play fives --seed 1 --speed slow"), PLAY);
    // The first of these that is taken plays; the rest are already waiting while the computer thinks.
    for (int tries = 0; tries < 100 && !strstr(run_shell("cat saves/*").out, "\n1 play"); tries++) {
        pty_send(pty, "\r\r\r\r\r");
        pty_settle(pty);
    }
    pty_wait_for(pty, "Otter 6-1");
    pty_settle(pty);
    interrupt(pty);
    ck_assert_str_eq(run_shell("grep -c '^1 play' saves/*").out, "1\n");
}
END_TEST

START_TEST(a_wide_and_accented_name_takes_the_room_it_shows)
{
    static const char *const names[] = {"ABCDZoe", "北南Zoe\u0308"};
    struct pty *ptys[2];
    for (size_t i = 0; i < 2; i++) {
        prepare();
        assert_status(run_shell("bones play train --seed 1 --players 8 --plain --record %zu.first && "
                                "sed 's/^players 8$/&\\\nseat 2 %s/' %zu.first >%zu.bones",
                                i, names[i], i, i),
                      0);
        ptys[i] = arrive(pty_start(80, 24, "exec bones resume %zu.bones", i), PLAY + 1);
        pty_wait_for(ptys[i], names[i]);
    }
    for (int i = 0; i < 80 * 24; i++) {
        uint32_t glyph = pty_cell(ptys[0], i % 80, i / 80).glyph;
        ck_assert((glyph >= 'A' && glyph <= 'D') || glyph == pty_cell(ptys[1], i % 80, i / 80).glyph);
    }
    interrupt(ptys[0]);
    interrupt(ptys[1]);
}
END_TEST

START_TEST(moving_the_selection_fits_one_packet)
{
    static const char *const games[] = {"fives", "draw", "cuban", "train"};
    prepare();
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct pty *pty = arrive(pty_start(80, 24, "exec bones play %s --seed 1", games[i]), PLAY);
        for (int move = 0; move < 10; move++) {
            size_t before = pty->raw.length;
            long writes = pty_count_writes(pty);
            pty_send(pty, PTY_RIGHT);
            pty_settle(pty);
            ck_assert_int_le(pty_count_writes(pty) - writes, 2); // the painter's two refreshes
            ck_assert_msg(pty->raw.length - before < 1400, "%s: %zu bytes", games[i], pty->raw.length - before);
        }
        interrupt(pty);
    }
}
END_TEST

START_TEST(the_first_frame_is_small)
{
    struct pty *pty = open_screen(MENU, "");
    ck_assert_uint_lt(pty->raw.length, 12000);
    interrupt(pty);
}
END_TEST

TEST_SUITE(any_size_is_survived_and_the_picture_comes_back, without_a_utf8_locale_only_ascii_is_sent,
           each_kind_of_terminal_gets_only_the_colours_it_has, a_dumb_or_unnamed_terminal_gets_plain_lines,
           every_way_out_restores_the_terminal, suspending_and_redrawing_bring_the_picture_back,
           a_lost_terminal_ends_the_program_with_the_match_saved, a_waiting_screen_sends_nothing_and_never_wakes,
           an_arrow_split_by_a_slow_link_is_an_arrow, keys_typed_while_a_computer_thinks_play_no_bone,
           a_wide_and_accented_name_takes_the_room_it_shows, moving_the_selection_fits_one_packet,
           the_first_frame_is_small)
