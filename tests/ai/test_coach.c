#include "ai/bout.h"
#include "ai/coach/argument.h"
#include "ai/coach/coach.h"
#include "ai/eval/utility.h"
#include "ai/samples.h"
#include "base/memory.h"
#include "support/run.h"
#include "support/suite.h"
#include "text/coach_text.h"

#include <jansson.h>
#include <stdlib.h>

// Holds the claims of a reason against the real hands.
static int check_claims(const struct bout *bout, const struct advised_move *advised)
{
    struct referee after = bout->referee;
    referee_move(&after, advised->move);
    int claims = 0;
    for (uint8_t i = 0; i < advised->reasons.count; i++) {
        struct reason reason = advised->reasons.items[i];
        if (reason.is_missing)
            continue;
        ck_assert(reason.code != REASON_GOES_OUT || after.position.phase != PHASE_PLAYING);
        ck_assert(reason.code != REASON_BLOCKS || after.position.outcome.ending == ENDING_BLOCKED);
        if (reason.code >= REASON_LACKS && reason.code <= REASON_COVERS_LACKED) {
            ck_assert(set_is_empty(set_and(after.hands[reason.seat], bone_suits[reason.number])));
            claims++;
        }
    }
    return claims;
}

// No reason of the best move speaks against it, and none of a slip for it.
static void check_argument(const struct view *view, const struct advised_move *advised)
{
    enum grade grade = grade_of(advised->cost);
    int wrong_side = grade == GRADE_BEST ? -1 : 1;
    for (uint8_t i = 0; i < advised->reasons.count && grade != GRADE_GOOD; i++)
        ck_assert_int_ne(argument_side(view, advised->move, advised->reasons.items[i]), wrong_side);
}

START_TEST(advice_ranks_every_legal_move_with_a_true_reason)
{
    struct advice *advice = memory_allocate(1, sizeof *advice);
    struct player coach = bout_player("strong:playouts=1"), random = bout_player("random");
    int claims = 0;
    for (size_t table = 0; table < BOUT_TABLE_COUNT; table++) {
        struct bout bout;
        for (bout_open(&bout, bout_tables[table], 2); bout_is_on(&bout); bout_step(&bout, &random)) {
            struct view view = bout_view(&bout);
            struct move_list legal;
            referee_moves(&bout.referee, &legal);
            coach_advise(&coach, &view, &bout.rng, NULL, advice);
            ck_assert_int_eq(advice->count, legal.count);
            for (uint16_t i = 0; i < legal.count; i++) {
                const struct advised_move *advised = &advice->moves[i];
                ck_assert(move_equals(advice_find(advice, legal.moves[i])->move, legal.moves[i]) && advised->win >= 0 &&
                          advised->win <= 1 && advised->reasons.count > 0 &&
                          (i == 0 ? advised->cost == 0 : advised->cost >= advised[-1].cost));
                claims += check_claims(&bout, advised);
                if (advice->moves[legal.count - 1].cost > 0)
                    check_argument(&view, advised);
            }
        }
    }
    ck_assert_int_gt(claims, 50);
    free(advice);
}
END_TEST

// The others play at random, so they take lines that the coach would never expect of them.
START_TEST(what_is_called_certain_comes_true_against_any_play)
{
    static const char *const tables[] = {"block 2", "draw 2", "partners 4", "fives 2", "42 4", "train 2 set=6"};
    struct advice *advice = memory_allocate(1, sizeof *advice);
    struct player coach = bout_player("strong:playouts=100"), random = bout_player("random");
    int promises = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct bout bout;
        bool promised = false;
        for (bout_open(&bout, tables[seed % COUNT_OF(tables)], seed); bout_is_on(&bout);) {
            struct view view = bout_view(&bout);
            if (view.seat == 0)
                coach_advise(&coach, &view, &bout.rng, NULL, advice);
            // It ranks by the match, so the move that it proved need not be first.
            const struct advised_move *surest = advice->moves;
            for (uint16_t i = 0; i < advice->count; i++)
                surest = advice->moves[i].win > surest->win ? &advice->moves[i] : surest;
            promised |= view.seat == 0 && surest->win > UNPROVED_CHANCE;
            bout_move(&bout, view.seat == 0 ? surest->move : bout_ask(&bout, &random, &bout.rng));
        }
        ck_assert(!promised || utility_round_share(&bout.history.opening, &bout.referee.position, 0) == 1);
        promises += promised;
    }
    ck_assert_int_gt(promises, 10);
    free(advice);
}
END_TEST

START_TEST(an_ending_with_both_hands_known_is_ranked_exactly)
{
    write_file("ending", "bones 1\n" SAMPLE_OPEN_ENDING);
    struct run run =
        run_shell("bones hint ending --json | jq -r '.moves[] | \"\\(.move[5:8]) \\(.win) \\(.value)\"' | uniq");
    ck_assert_str_eq(run.out, "4-5 1 5\n4-3 0.5 0\n4-2 0 -2\n4-0 0 -2\n");
}
END_TEST

START_TEST(a_reason_names_a_seat_unless_it_is_yours_or_your_partners)
{
    static const char *const expected[] = {
        "Ann passed on 4s. Sheds your heaviest bone, 1 pip.",
        "You passed on 4s. Sheds Bob's heaviest bone, 1 pip.",
        "Ann passed on 4s. Sheds Bob's heaviest bone, 1 pip.",
        "Your partner passed on 4s. Sheds Bob's heaviest bone, 1 pip.",
    };
    struct naming naming = {.names = {{.text = "Bob"}, {.text = "Ann"}}};
    struct rules rules = {.players = 4, .teams = true};
    struct advised_move advised = {
        .reasons = {2, {{REASON_PASSED_ON, 1, 4, 0, false}, {REASON_SHEDS_HEAVIEST, 0, 0, 1, false}}}};
    for (naming.you = 0; naming.you < rules.players; naming.you++) {
        struct phrase said = coach_text_reasons(&naming, &rules, &advised);
        ck_assert_str_eq(said.text, expected[naming.you]);
    }
}
END_TEST

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

START_TEST(hint_finds_the_sure_win_and_says_why)
{
    write_file("view", "bones 1\n" SAMPLE_VIEW);
    struct run run = run_shell("bones hint --json - <view");
    assert_status(run, 0);
    json_t *hint = json_loads(run.out, 0, NULL), *moves = json_object_get(hint, "moves"),
           *best = json_array_get(moves, 0);
    ck_assert_uint_eq(json_array_size(moves), 3);
    ck_assert_str_eq(text_of(best, "move"), "play 6-4 a");
    assert_contains(text_of(best, "reason"), "Seat 2 passed on 4s");
    ck_assert_double_gt(json_number_value(json_object_get(best, "win")), 0.99);
    ck_assert_double_gt(json_number_value(json_object_get(best, "value")), 5);
    json_decref(hint);
    assert_contains(run_shell("bones hint view --player greedy").out, "Seat 2 passed on 4s");
}
END_TEST

START_TEST(hint_is_blind_to_what_a_record_shows_of_other_hands)
{
    write_file("view", "bones 1\n" SAMPLE_VIEW);
    write_file("one", "bones 1\n" SAMPLE_RECORD);
    write_file("other", "bones 1\n" SAMPLE_WITH("5-5 6-5 6-6", "6-1 1-1 1-0"));
    const char *expected = run_shell("bones hint view --player strong").out;
    assert_contains(expected, "play 6-4 a");
    ck_assert_str_eq(run_shell("bones hint one --player strong").out, expected);
    ck_assert_str_eq(run_shell("bones hint other --player strong").out, expected);
}
END_TEST

START_TEST(hint_and_review_refuse_with_the_cause)
{
    static const struct {
        const char *command;
        int status;
        const char *cause;
    } cases[] = {
        {"hint over", 1, "match is over"},
        {"hint hidden", 1, "seat 2 is to play"},
        {"hint undealt", 1, "no round is in play"},
        {"hint missing", 1, "missing"},
        {"hint over --player oracle", 2, "sees every bone"},
        {"hint over --player human", 2, "only a computer"},
        {"review over --player greedy", 2, "strong and master"},
        {"review hidden --seat 2", 1, "nothing to review"},
        {"review over --round 2", 1, "nothing to review"},
    };
    write_file("over", "bones 1\n" SAMPLE_BLUNDER);
    write_file("hidden", "bones 1\n" SAMPLE_VIEW "1 play 4-1 b\n");
    write_file("undealt", "bones 1\n" SAMPLE_DEAL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_shell("bones %s", cases[i].command);
        assert_status(run, cases[i].status);
        assert_contains(run.err, cases[i].cause);
    }
}
END_TEST

START_TEST(review_puts_the_costliest_mistake_first)
{
    write_file("game", "bones 1\n" SAMPLE_BLUNDER);
    struct run run = run_shell("bones review game --seat 1");
    assert_status(run, 0);
    assert_contains(run.out, "win\n   5    1  play 4-1 b");
    assert_contains(run.out, "better  play 6-4 a");
    assert_contains(run.out, "100% |");

    run = run_shell("bones review game --json | grep '\"turn\": 5,'");
    json_t *choice = json_loads(run.out, 0, NULL);
    ck_assert_str_eq(text_of(choice, "move"), "play 4-1 b");
    assert_contains("mistake blunder", text_of(choice, "grade"));
    ck_assert_str_eq(text_of(json_object_get(choice, "best"), "move"), "play 6-4 a");
    json_decref(choice);
}
END_TEST

TEST_SUITE(what_is_called_certain_comes_true_against_any_play, an_ending_with_both_hands_known_is_ranked_exactly,
           advice_ranks_every_legal_move_with_a_true_reason, a_reason_names_a_seat_unless_it_is_yours_or_your_partners,
           hint_finds_the_sure_win_and_says_why, hint_is_blind_to_what_a_record_shows_of_other_hands,
           hint_and_review_refuse_with_the_cause, review_puts_the_costliest_mistake_first)
