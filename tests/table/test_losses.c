// A match is never lost without a question, and never called saved unless it is.
#include "base/memory.h"
#include "rules/script.h"
#include "support/faults.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/suite.h"
#include "table/local/local.h"

#include <sys/wait.h>
#include <unistd.h>

// Seat 1 goes out with its second move.
#define SHORT_MATCH \
    "game block; players 2; player 2 greedy; rule hand 2; rule rounds 1; round 1; hand 1 6-6 5-4; hand 2 6-5 2-1; " \
    "boneyard rest"
// A sanitizer may write a file before the program can ignore the signal.
#define DISK_FULL "trap '' XFSZ; ulimit -f 0; "
#define MOVES_SAVED "cat saves/* finished/* | grep -c '^[12] '"

// Its first move fails to be saved.
static struct pty *play_on_a_full_disk(bool plain)
{
    run_shell("rm -rf saves finished results.jsonl; mkdir saves");
    script_write("saves/match.bones", SHORT_MATCH);
    struct pty *pty = pty_start(80, 24, "exec bones resume --speed instant %s", plain ? "--plain" : "");
    pty_wait_for(pty, plain ? "Your move" : "Your turn");
    faults_fill_disk(pty->pid, true);
    pty_send(pty, "\r");
    pty_wait_for(pty, "Not saved");
    pty_wait_for(pty, plain ? "[play 5-4" : "5-4 on");
    return pty;
}

static void assert_exit(struct pty *pty, int status, const char *last_words)
{
    ck_assert_int_eq(pty_wait_exit(pty), status);
    assert_contains(pty_screen(pty), last_words);
    pty_free(pty);
}

START_TEST(the_screen_saves_again_before_leaving_and_asks_before_losing)
{
    if (!faults_are_possible())
        return;
    struct pty *pty = play_on_a_full_disk(false);
    pty_press(pty, "q", "Leave, and lose the unsaved moves");
    pty_send(pty, "\r");
    pty_wait_gone(pty, "Leave, and lose");
    faults_fill_disk(pty->pid, false);
    pty_send(pty, "q");
    assert_exit(pty, 0, "The match is saved");
    ck_assert_str_eq(run_shell(MOVES_SAVED).out, "2\n");
    for (const char *const *keys = (const char *const[]){"q" PTY_DOWN "\r", "\003", NULL}; *keys; keys++) {
        pty = play_on_a_full_disk(false);
        pty_send(pty, *keys);
        assert_exit(pty, 1, "Not saved");
        ck_assert_str_eq(run_shell(MOVES_SAVED).out, "0\n");
    }
}
END_TEST

START_TEST(a_match_is_filed_and_counted_only_once_it_is_whole)
{
    if (!faults_are_possible())
        return;
    struct pty *pty = play_on_a_full_disk(false);
    pty_press(pty, "\r", "won the match");
    pty_press(pty, "\r", "Play another, and lose this one");
    pty_send(pty, "\r");
    assert_status(run_shell("test -e saves/match.bones && ! test -e finished && ! test -s results.jsonl"), 0);
    faults_fill_disk(pty->pid, false);
    while (access("finished/match.bones", F_OK) != 0) // with no key pressed
        pty_read(pty, 50);
    pty_send(pty, "q");
    assert_exit(pty, 0, "");
    assert_contains(run_shell("bones check finished/*").out, "1 finished");
    ck_assert_str_eq(run_shell("grep -c . results.jsonl").out, "1\n");
}
END_TEST

START_TEST(plain_mode_asks_a_person_and_fails_for_a_script)
{
    if (!faults_are_possible())
        return;
    struct pty *pty = play_on_a_full_disk(true);
    pty_press(pty, "quit\r", "type lose");
    faults_fill_disk(pty->pid, false);
    pty_send(pty, "\r");
    assert_exit(pty, 0, "");
    ck_assert_str_eq(run_shell(MOVES_SAVED).out, "2\n");
    pty = play_on_a_full_disk(true);
    pty_press(pty, "\r", "type lose");
    pty_send(pty, "lose\r");
    assert_exit(pty, 1, "bones: Not saved");
    assert_contains(run_shell("yes '' | (" DISK_FULL "bones resume 2>&1; echo status $?) | tail -n 1").out,
                    "status 1\n");
    assert_status(run_shell("test -e saves/match.bones && ! test -e finished"), 0);
}
END_TEST

START_TEST(a_match_left_from_the_menu_by_ctrl_c_tells_of_its_loss)
{
    struct pty *pty = pty_start(80, 24, DISK_FULL "exec bones --speed instant");
    pty_wait_for(pty, "Quick game");
    pty_press(pty, "\r", "Not saved");
    pty_send(pty, "\003");
    assert_exit(pty, 1, "bones: Not saved");
}
END_TEST

START_TEST(a_save_in_use_is_not_deleted_and_one_that_is_comes_back)
{
    struct pty *player = pty_start(80, 24, "exec bones play --speed instant");
    pty_wait_for(player, "Your turn");
    struct pty *menu = pty_start(80, 24, "exec bones");
    pty_click_text(menu, "Saves, replays");
    pty_wait_for(menu, "So far");
    pty_press(menu, "d", "for good?");
    pty_press(menu, "y", "in use by another copy");
    pty_free(menu);
    assert_status(run_shell("cp saves/* copy && rm -r saves/*"), 0);
    pty_send(player, "q");
    assert_exit(player, 0, "The match is saved");
    assert_status(run_shell("cmp saves/* copy"), 0);
}
END_TEST

START_TEST(a_match_that_goes_to_a_stream_is_not_called_saved)
{
    struct pty *pty = pty_start(80, 24, "exec bones play --speed instant --record /dev/null");
    pty_wait_for(pty, "Your turn");
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    assert_lacks(pty_screen(pty), "saved");
    pty_free(pty);
}
END_TEST

START_TEST(every_command_warns_of_a_line_that_it_leaves_out)
{
    run_shell("bones play --seed 1 --record saved; cp saved half; printf '1 play 5-1' >>saved;"
              "sed -i '/^hand 2/,$d' half");
    static const char *const commands[] = {"check",  "check --json", "hint --player steady", "show", "review",
                                           "replay", "resume"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(run_shell("cp saved copy; bones %s copy 2>&1", commands[i]).out, "if \"1 play 5-1\" is whole");
        assert_contains(run_shell("cp half copy; bones %s copy 2>&1", commands[i]).out, "deal is not complete");
    }
}
END_TEST

START_TEST(files_are_written_where_there_are_no_locks)
{
    if (!faults_are_possible())
        return;
    faults_refuse_locks();
    script_write("typed", SHORT_MATCH);
    struct run run =
        run_shell("bones play --record new && yes '' | bones resume typed && bones check new typed && "
                  "for more in '' --resume; do bones match --game block --deals 4 --out out $more greedy random "
                  "|| exit; done");
    assert_status(run, 0);
    assert_contains(run.out, "typed: ok, 1 match, 1 finished");
}
END_TEST

START_TEST(a_crash_in_a_resume_leaves_no_files_behind)
{
    if (!faults_are_possible())
        return;
    script_write("typed", SHORT_MATCH);
    run_shell("mkdir own; mv typed own; printf '\\n\\nundo\\n\\n' | bones play train --seed 3 --record own/saved");
    if (fork() == 0) {
        faults_crash_at_rename();
        _exit(
            run_shell("ulimit -c 0; for try in 1 2 3; do bones resume own/typed; done; bones resume own/saved").status);
    }
    int status = -1;
    wait(&status);
    ck_assert_int_eq(status, 0); // the program's own save needs no rewriting
    ck_assert_str_eq(run_shell("ls own").out, "saved\ntyped\ntyped.bones-draft\n");
    ck_assert_str_eq(run_shell("bones resume own/typed >/dev/null; ls own").out, "saved\ntyped\n");
}
END_TEST

START_TEST(arranging_a_hand_adds_one_line)
{
    run_shell("bones play --seed 1 --record saved");
    for (int sitting = 0; sitting < 2; sitting++) {
        struct pty *pty = pty_start(80, 24, "exec bones resume saved --speed instant");
        pty_wait_for(pty, "Your turn");
        for (int press = 0; press < 20; press++)
            pty_send(pty, ">>>s<");
        pty_send(pty, sitting == 0 ? "q" : "\t\rq");
        assert_exit(pty, 0, "The match is saved");
        ck_assert_str_eq(run_shell("bones check saved >/dev/null && grep -c '^note order' saved").out, "1\n");
    }
}
END_TEST

// What would make a long match slow is reading all of it again whenever the keyboard changes hands.
START_TEST(two_people_at_one_keyboard_each_keep_their_view)
{
    struct home home;
    struct settings settings = settings_default();
    struct table_setup setup = table_setup_usual(GAME_DRAW);
    setup.seats[1].player = setup.seats[0].player;
    ck_assert(home_find(&home, NULL));
    struct link *link = local_start(&(struct local_profile){&home, &settings}, &setup, NULL, NULL);
    int views = 0;
    while (reader_position(link->scene.reader)->phase != PHASE_OVER) {
        struct reader *reader = link->scene.reader;
        views += !reader->torn;
        reader->torn = true; // as a mark
        struct view view = reader_view(reader);
        struct move_list legal;
        if (scene_offers(&link->scene, REQUEST_CONTINUE)) {
            link_ask(link, REQUEST_CONTINUE);
            continue;
        }
        ck_assert_uint_eq(view.seat, view.position->turn);
        position_moves(view.position, view.hand, &legal);
        link->kind->send(link, &(struct request){.kind = REQUEST_MOVE, .move = legal.moves[0]});
    }
    ck_assert_int_eq(views, 2);
    link->kind->close(link);
}
END_TEST

TEST_SUITE(the_screen_saves_again_before_leaving_and_asks_before_losing,
           a_match_is_filed_and_counted_only_once_it_is_whole, plain_mode_asks_a_person_and_fails_for_a_script,
           a_match_left_from_the_menu_by_ctrl_c_tells_of_its_loss,
           a_save_in_use_is_not_deleted_and_one_that_is_comes_back, a_match_that_goes_to_a_stream_is_not_called_saved,
           every_command_warns_of_a_line_that_it_leaves_out, files_are_written_where_there_are_no_locks,
           a_crash_in_a_resume_leaves_no_files_behind, arranging_a_hand_adds_one_line,
           two_people_at_one_keyboard_each_keep_their_view)
