// Saves through the real program, in plain mode.
#include "record/load.h"
#include "record/save.h"
#include "support/run.h"
#include "support/suite.h"

#define SOME_MOVES "printf '\\n\\n\\n' | "

START_TEST(a_resumed_seeded_match_is_the_unbroken_one)
{
    struct run run =
        run_shell("yes '' | bones play fives --seed 9 --record whole >/dev/null;" SOME_MOVES
                  "bones play fives --seed 9 --record broken >/dev/null && ! grep -q ^winner broken &&" SOME_MOVES
                  "bones resume broken >/dev/null && yes '' | bones resume >/dev/null &&"
                  "grep -v '^note date' whole >one && grep -v '^note date' broken | cmp - one && bones check whole");
    assert_status(run, 0);
    assert_contains(run.out, "1 finished");
    assert_contains(run_shell("bones resume").err, "no unfinished match");
}
END_TEST

START_TEST(a_save_cut_at_any_byte_reads_to_its_last_whole_move)
{
    assert_status(run_shell("yes '' | bones play train --players 2 --rounds 2 --rule hand=3 --seed 2 --record whole"),
                  0);
    const char *whole = read_file("whole");
    size_t whole_moves = 0, header = (size_t)(strstr(whole, "\nrule set") - whole) + 1;
    for (size_t length = header; length <= strlen(whole); length++) {
        const char *line = whole + length - 1;
        while (line[-1] != '\n')
            line--;
        whole_moves += whole[length - 1] == '\n' && *line >= '1' && *line <= '2';
        FILE *stream = fmemopen((char *)whole, length, "r");
        struct loader *loader = loader_from_stream(stream, "cut", true);
        struct error error = {""};
        struct reader *reader = loader_last(loader, NULL, &error);
        ck_assert_msg(reader != NULL, "at %zu: %s", length, error.text);
        size_t moves = 0;
        for (size_t i = 0; i < reader->record.round_count; i++)
            moves += reader->record.rounds[i].turn_count;
        ck_assert_uint_eq(moves, whole_moves);
        reader_free(reader);
        loader_close(loader);
        fclose(stream);
    }
}
END_TEST

START_TEST(a_torn_save_resumes_and_is_mended)
{
    struct run run = run_shell(SOME_MOVES "bones play train --record saved >/dev/null; printf '1 play 5-1' >>saved;"
                                          "yes '' | bones resume saved && bones check saved");
    assert_status(run, 0);
    assert_contains(run.out, "last line was torn");
    assert_contains(run.out, "saved: ok, 1 match, 1 finished\n");
}
END_TEST

START_TEST(a_damaged_or_existing_file_is_never_overwritten)
{
    run_shell(SOME_MOVES "bones play --seed 1 --record saved; sed -i 's/^lead.*/lead 9/' saved; cp saved copy");
    for (const char *const *command = (const char *const[]){"resume saved", "resume", "play --record saved", NULL};
         *command; command++) {
        struct run run = run_shell("yes '' | bones %s", *command);
        assert_status(run, 1);
        assert_contains(run.err, **command == 'r' ? "the seat must be" : "already exists");
        ck_assert_str_eq(read_file("saved"), read_file("copy"));
    }
}
END_TEST

START_TEST(two_programs_cannot_write_one_save)
{
    run_shell("bones play --record saved");
    struct save save;
    struct error error;

    reader_free(save_open(&save, "saved", &error));
    assert_contains(run_shell("bones resume saved").err, "in use by another copy");
    ck_assert(save_write(&save, &(struct buffer){0}, 1, &error)); // replaces the file, and must keep it locked
    assert_contains(run_shell("bones resume saved").err, "in use by another copy");
    save_close(&save);
}
END_TEST

START_TEST(a_full_disk_is_reported_and_the_game_goes_on)
{
    struct run run = run_shell("yes '' | (ulimit -f 2; exec bones play fives --seed 4 --record saved 2>&1) | grep -E "
                               "'Not saved|won the match'; bones check saved");
    assert_contains(run.out, "Not saved: cannot write saved: File too large");
    assert_contains(run.out, "won the match");
    assert_contains(run.out, "saved: ok, 1 match, 0 finished\n");
    run = run_shell("yes '' | BONES_HOME=/dev/null/home bones play --rounds 1");
    assert_contains(run.err, "Not saved");
    assert_contains(run.out, "The result is not in the statistics");
}
END_TEST

START_TEST(resuming_a_typed_file_keeps_its_comments_and_other_matches)
{
    struct run run = run_shell("bones play block --seed 1 --seat 1=random --record first >/dev/null; bones play draw "
                               "--seed 1 --record second >/dev/null;"
                               "{ cat first; grep -Ev '^note|^seal' second; printf '# who leads?\\nnote by the lake'; "
                               "} | iconv -f UTF-8 -t UTF-16 >typed;"
                               "yes '' | bones resume typed >/dev/null && bones check typed");
    assert_contains(run.out, "2 matches, 2 finished");
    assert_contains(read_file("typed"), read_file("first"));
    assert_contains(read_file("typed"), "# who leads?\nnote by the lake\n");
}
END_TEST

START_TEST(opening_a_file_never_runs_a_command)
{
    run_shell("bones play --seed 1 --record saved; sed -i 's/^player 2.*/player 2 exec:touch ran/' saved");
    struct run run =
        run_shell("bones check saved && bones replay saved && bones show saved && yes '' | bones resume saved");
    assert_status(run, 1);
    assert_contains(run.err, "--seat 2=PLAYER");
    assert_status(run_shell("yes '' | bones resume saved --seat '2=exec:bones engine greedy' && ! test -e ran"), 0);
    assert_lacks(read_file("saved"), "forfeit");
}
END_TEST

TEST_SUITE(a_resumed_seeded_match_is_the_unbroken_one, a_save_cut_at_any_byte_reads_to_its_last_whole_move,
           a_torn_save_resumes_and_is_mended, a_damaged_or_existing_file_is_never_overwritten,
           two_programs_cannot_write_one_save, a_full_disk_is_reported_and_the_game_goes_on,
           resuming_a_typed_file_keeps_its_comments_and_other_matches, opening_a_file_never_runs_a_command)
