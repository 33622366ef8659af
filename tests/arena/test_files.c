// Result files: resuming, shards and damage.
#include "arena/figures.h"
#include "arena/results.h"
#include "base/memory.h"
#include "support/suite.h"

#include <stdlib.h>

#define MATCH "bones match --game fives --json greedy random "

static void assert_refused(struct run run, const char *cause)
{
    assert_status(run, 1);
    assert_contains(run.err, cause);
}

// The bot stalls once the file "hold" exists, which it makes itself in its tenth game: so the run is always caught
// part of the way through.
static void interrupt_and_resume(const char *signal)
{
    write_file("bot", "while read -r word rest; do case $word in bones) echo ready;; legal) move=${rest%%,*};;\n"
                      "game) [ $((games += 1)) = 10 ] && [ -e hold ] && sleep 1000;; go) echo $move;; esac; done\n");
    const char *match = "bones match --game block --deals 30 --seed 3 --move-time 600000 'exec:sh bot' random";
    struct run whole = run_shell("%s --out whole.out --records whole.bones", match);
    assert_status(whole, 0);
    struct run broken = run_shell(SHELL_AWAIT "touch hold; %s --threads 1 --out o --records r & "
                                              "await 'bones report o 2>&1 | grep -q \"^[1-9].* of 30\"'; "
                                              "kill -%s $!; wait $!; rm hold",
                                  match, signal);
    assert_status(broken, 0);
    run_shell("printf 'game block\\nplay' >>r; printf '{\"sums\":[1' >>o"); // as if both writes were torn
    struct run resumed = run_shell("%s --threads 2 --out o --records r --resume", match);
    ck_assert_str_eq(resumed.out, whole.out);
    struct run same = run_shell("cmp o whole.out && cmp r whole.bones");
    assert_status(same, 0);
}

START_TEST(a_killed_run_resumes_to_the_same_result_and_records)
{
    interrupt_and_resume("KILL");
}
END_TEST

START_TEST(so_does_one_that_was_interrupted)
{
    interrupt_and_resume("INT");
}
END_TEST

START_TEST(resuming_raises_the_deals_and_remembers_the_seed)
{
    run_shell(MATCH "--deals 20 --seed 18446744073709551615 --out o --records r --resume");
    struct run raised = run_shell(MATCH "--deals 50 --out o --records r --resume");
    ck_assert_double_eq(figure_of_run(raised, "deals"), 50);
    ck_assert_str_eq(raised.out, run_shell(MATCH "--deals 50 --seed 18446744073709551615 --records whole").out);
    ck_assert_str_eq(run_shell(MATCH "--deals 50 --out o --records r --resume").out, raised.out);
    ck_assert_str_eq(run_shell("bones report --json - <o").out, raised.out);
    ck_assert(strcmp(read_file("r"), read_file("whole")) == 0);
}
END_TEST

START_TEST(no_file_is_overwritten_or_resumed_under_other_settings)
{
    run_shell(MATCH "--deals 20 --seed 1 --out o --records r; echo precious >other; head -n 50 r >short");
    const char *out = read_file("o"), *records = read_file("r");
    static const char *const cases[][2] = {
        {"--deals 20 --out o", "o already exists"},
        {"--deals 20 --records r", "r already exists"},
        {"--deals 20 --out same --records same", "named twice"},
        {"--deals 20 --out o --records r --resume --seed 2", "seed \"1\", not \"2\""},
        {"--deals 20 --out o --records r --resume --rule hand=5", "hand \"7\", not \"5\""},
        {"--deals 20 --out o --records r --resume --rule redeal=yes", "redeal null, not \"yes\""},
        {"--deals 20 --out o --records r --resume steady", "players"},
        {"--matches 20 --out o --records r --resume", "unit"},
        {"--deals 19 --out o --records r --resume", "already holds 20 deals"},
        {"--deals 30 --out o --resume", "give the same --records"},
        {"--deals 30 --out o --records other --resume", "does not hold this run's records"},
        {"--deals 30 --out o --records short --resume", "lacks games"},
        {"--deals 30 --out lost --records r --resume --seed 1", "holds no results"},
        {"--deals 30 --out other --resume", "other:1: this is not a file"},
        {"--deals 30 --out no/such", "cannot write no/such"},
        {"--deals 30 --out fresh --records no/such", "cannot write no/such"},
        {"--deals 30 --out o --records fresh --resume", "lacks games"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(run_shell(MATCH "%s", cases[i][0]), cases[i][1]);
    ck_assert(strcmp(read_file("o"), out) == 0 && strcmp(read_file("r"), records) == 0);
    ck_assert_str_eq(read_file("other"), "precious\n");
    ck_assert_str_eq(run_shell("ls -d same lost fresh").out, "");
}
END_TEST

START_TEST(a_full_disk_stops_the_run_where_it_can_be_resumed)
{
    assert_refused(run_shell("ulimit -f 40; " MATCH "--deals 100 --seed 1 --out o --records r"), "cannot write r");
    ck_assert_str_eq(run_shell(MATCH "--deals 100 --out o --records r --resume").out,
                     run_shell(MATCH "--deals 100 --seed 1 --records whole").out);
    ck_assert(strcmp(read_file("r"), read_file("whole")) == 0);
}
END_TEST

START_TEST(shards_merge_to_the_unsharded_result)
{
    run_shell("for i in 1 2 3; do " MATCH "steady --deals 50 --seed 9 --shard $i/3 --out s$i; done;" MATCH
              "steady --deals 50 --seed 8 --shard 2/3 --out seed8;" MATCH
              "steady --deals 60 --seed 9 --shard 2/3 --out longer");
    const char *whole = run_shell(MATCH "steady --deals 50 --seed 9").out;
    ck_assert_str_eq(run_shell("bones report --json s3 s1 s2").out, whole);
    ck_assert_str_eq(run_shell("cat s1 s2 s3 | bones report --json -").out, whole);
    assert_refused(run_shell("bones report s1 s3"), "shard 2/3 is missing");
    assert_refused(run_shell("bones report s1 s2 s3 s2"), "s2: shard 2/3 is doubled");
    assert_refused(run_shell("bones report s1 seed8 s3"), "seed8: shard 2/3 is from another run than s1: seed");
    assert_refused(run_shell("bones report s1 longer s3"), "60 deals, not 50");
    assert_refused(run_shell("bones report s1 s2 s3 nothing"), "cannot read nothing");
    ck_assert_double_eq(figure_of_run(run_shell("bones report --json --partial s1 s3"), "deals"), 33);
}
END_TEST

START_TEST(a_shard_may_be_left_with_no_deal)
{
    ck_assert_str_eq(
        run_shell("for i in 1 2 3; do " MATCH "--deals 2 --seed 9 --shard $i/3 --out -; done | bones report --json -")
            .out,
        run_shell(MATCH "--deals 2 --seed 9").out);
}
END_TEST

// The manual's own lines are run, with fewer deals.
START_TEST(the_gnu_parallel_recipe_works)
{
    if (run_shell("parallel --version | grep -q GNU").status != 0) {
        puts("GNU parallel is not installed, so its recipe was not tried");
        return;
    }
    struct run run = run_shell("sed -n '/^parallel -j/,/^bones report/{s/1000000/90/;p;}' '%s/doc/matches.md' >recipe;"
                               "SHELL=/bin/sh sh -e recipe",
                               SOURCE_DIR);
    assert_status(run, 0);
    ck_assert_str_eq(run.out, run_shell("bones match --game fives --deals 90 --seed 1 steady greedy").out);
}
END_TEST

static bool parse(const char *bytes, size_t length, struct results *results)
{
    size_t line = 0;
    return results_parse(&bytes, bytes + length, results, &line, NULL);
}

START_TEST(damage_never_passes_for_a_result)
{
    run_shell(MATCH "--deals 7 --seed 1 --sprt 0,2.5 --out o");
    char *text = memory_copy_text(read_file("o"));
    size_t length = strlen(text);
    struct results *good = memory_allocate(2, sizeof *good), *read = good + 1;
    ck_assert(parse(text, length, good));
    for (size_t i = 0; i < length; i++) {
        ck_assert(!parse(text, i, read));
        text[i] ^= 1;
        // A change may be harmless, as in the name of a rule that has its usual value.
        ck_assert(!parse(text, length, read) || (memcmp(&read->tally, &good->tally, sizeof good->tally) == 0 &&
                                                 results_agree(&read->terms, &good->terms, NULL)));
        text[i] ^= 1;
    }
    free(good);
    free(text);
    assert_refused(run_shell("sed 1s/1/2/ o | bones report -"), "newer format");
}
END_TEST

START_TEST(a_file_of_the_first_version_is_still_read)
{
    write_file("o", "bones-results 1\n"
                    "{\"game\":\"train\",\"unit\":\"deals\",\"seats\":2,\"rules\":{\"set\":\"12\",\"hand\":\"1"
                    "5\",\"opening\":\"chain\",\"cover\":\"now\",\"last-double\":\"ends\",\"blank\":\"0\",\"r"
                    "ounds\":\"1\"},\"seed\":\"1\",\"players\":[\"greedy\",\"random\"],\"move-time\":0,\"sp"
                    "rt\":[],\"shards\":1,\"version\":\"1.0.0\",\"shard\":1,\"deals\":4}\n"
                    "{\"sums\":[4,4200,4939200,4,120,0,9170,8,16,240,436,0,0,0,0,0,2520,21168"
                    "00,4,-120,0,9170,8,16,-240,436,0,0,0,0,0,4200,4939200],\"records\":-1,\"c"
                    "heck\":\"8a6d00e16887a003\"}\n");
    struct run run = run_shell("bones report --json o");
    ck_assert_double_eq(figure_of_run(run, "games"), 8);
    ck_assert_double_eq(figure_of_player(run, 0, "win_rate"), 0.625);
    ck_assert_double_eq(figure_of_player(run, 0, "margin"), 15.0);
}
END_TEST

TEST_SUITE(a_killed_run_resumes_to_the_same_result_and_records, so_does_one_that_was_interrupted,
           resuming_raises_the_deals_and_remembers_the_seed, no_file_is_overwritten_or_resumed_under_other_settings,
           a_full_disk_stops_the_run_where_it_can_be_resumed, shards_merge_to_the_unsharded_result,
           a_shard_may_be_left_with_no_deal, the_gnu_parallel_recipe_works, damage_never_passes_for_a_result,
           a_file_of_the_first_version_is_still_read)
