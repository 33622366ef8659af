#include "ai/bout.h"
#include "ai/eval/utility.h"
#include "ai/search/likely_deals.h"
#include "ai/search/solver.h"
#include "base/memory.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

static void assert_deal_agrees(const struct view *view, const struct referee *dealt)
{
    struct knowledge knowledge;
    struct bone_set all = {{0}};
    knowledge_from_history(&knowledge, view->history);
    for (uint8_t seat = 0; seat < view->position->rules.players; seat++) {
        ck_assert(knowledge_allows(&knowledge, seat, dealt->hands[seat]));
        all = set_or(all, dealt->hands[seat]);
    }
    for (uint8_t i = 0; i < view->position->boneyard; i++)
        set_add(&all, dealt->boneyard[i]);
    // Only another seat's discard is nowhere.
    struct bone_set possible = set_or(view->hand, view_unseen(view));
    int discards = rules_are_moon(&view->position->rules) && view->position->bidding.stage > TRICK_EXCHANGING &&
                   view->position->bidding.bidder != view->seat;
    ck_assert(set_is_empty(set_without(all, possible)));
    ck_assert_int_eq(set_count(all) + discards, set_count(possible));
}

START_TEST(imagined_deals_agree_with_every_pass_and_draw)
{
    struct player random = bout_player("random");
    for (size_t table = 0; table < BOUT_TABLE_COUNT; table++) {
        struct bout bout;
        for (bout_open(&bout, bout_tables[table], 11); bout_is_on(&bout); bout_step(&bout, &random)) {
            struct view view = bout_view(&bout);
            struct sampler sampler;
            struct referee dealt;
            sampler_begin(&sampler, &view, true, &bout.rng);
            sampler_deal(&sampler, &bout.rng, &dealt);
            assert_deal_agrees(&view, &dealt);
        }
    }
}
END_TEST

// The share of imagined deals in which seat 2 holds a bone, weighed by belief or not.
static double share_held(const char *record, uint8_t bone, bool weighed)
{
    struct reader *reader = bout_read(record);
    struct view view = reader_view(reader);
    struct rng rng = {5};
    struct likely_deals *likely_deals = likely_deals_begin(&view, false, &rng);
    struct budget budget = {.work = INT64_MAX, .playouts = 1};
    double held = 0, all = 0;
    for (int i = 0; i < 6000; i++) {
        double weight = weighed ? likely_deals_next(likely_deals, &budget, &rng) : 1;
        if (!weighed)
            sampler_deal(&likely_deals->sampler, &rng, &likely_deals->world.referee);
        held += set_has(likely_deals->world.referee.hands[1], bone) ? weight : 0;
        all += weight;
    }
    likely_deals_free(likely_deals);
    reader_free(reader);
    return held / all;
}

#define OPENING \
    "game block\nplayers 2\nrule hand 4\nyou 1\nround 1\nhand 1 6-6 6-5 1-0 2-0\nhand 2 ? ? ? ?\n" \
    "boneyard ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\nlead 1\n1 play 6-6\n"

// After the pass, seat 2 holds 4 of the 19 unseen bones that bear no 6.
START_TEST(possible_deals_are_equally_likely)
{
    ck_assert_double_eq(share_held(OPENING "2 pass", bone_of(6, 1), false), 0);
    ck_assert_double_eq_tol(share_held(OPENING "2 pass", bone_of(0, 0), false), 4.0 / 19, 0.025);
    ck_assert_double_eq_tol(share_held(OPENING "2 pass", bone_of(5, 5), false), 4.0 / 19, 0.025);
}
END_TEST

START_TEST(a_light_play_hints_that_no_heavier_one_was_held)
{
    const char *record = OPENING "2 play 6-0 a";
    ck_assert_double_lt(share_held(record, bone_of(6, 4), true), 0.6 * share_held(record, bone_of(6, 4), false));
}
END_TEST

static float minimax(const struct referee *referee)
{
    if (referee->position.phase != PHASE_PLAYING)
        return utility_worth(&referee->position, 0);
    bool ours = rules_side_of(&referee->position.rules, referee->position.turn) == 0;
    float best = ours ? -INFINITY : INFINITY;
    struct move_list legal;
    referee_moves(referee, &legal);
    for (uint16_t i = 0; i < legal.count; i++) {
        struct referee after = *referee;
        referee_move(&after, legal.moves[i]);
        best = (ours ? fmaxf : fminf)(best, minimax(&after));
    }
    return best;
}

START_TEST(the_solver_agrees_with_plain_minimax)
{
    static const char *const tables[] = {"partners 4 hand=3",         "block 2 hand=6",
                                         "fives 2 hand=4 reserve=18", "bergen 2 hand=4 reserve=17",
                                         "train 2 set=6 hand=13",     "chickenfoot 2 set=6 hand=13"};
    struct player greedy = bout_player("greedy");
    struct budget budget = {.work = INT64_MAX, .playouts = INT64_MAX};
    for (size_t i = 0; i < 10 * COUNT_OF(tables); i++) {
        struct bout bout;
        bout_open(&bout, tables[i % COUNT_OF(tables)], i);
        while (bout_is_on(&bout) && bout.referee.position.held[0] + bout.referee.position.held[1] > 9)
            bout_step(&bout, &greedy);
        struct solver *solver = solver_new(0);
        float worth = 0;
        ck_assert(solver_solve(solver, &bout.referee, &budget, &worth));
        ck_assert_float_eq(worth, minimax(&bout.referee));
        solver_finish(solver, &bout.referee, &budget);
        ck_assert(!bout_is_on(&bout));
        ck_assert_float_eq(worth, utility_worth(&bout.referee.position, 0));
        free(solver);
    }
}
END_TEST

START_TEST(playouts_bound_the_solver)
{
    struct bout bout;
    struct solver *solver = solver_new(0);
    struct budget budget = budget_for(&(struct player){.kind = PLAYER_MASTER, .playouts = 10}, NULL);
    float worth = 0;
    bout_open(&bout, "block 2 set=12 hand=40", 1);
    ck_assert(!solver_solve(solver, &bout.referee, &budget, &worth));
    free(solver);

    // Both hands are known here, and solving them would outlast the test many times over.
    bout_open(&bout, "block 2 set=15 hand=68", 1);
    struct player master = bout_player("master:playouts=10");
    for (int turn = 0; turn < 4; turn++)
        bout_step(&bout, &master);
    ck_assert_int_eq(bout.history.count, 4);
}
END_TEST

// A lead that no usual round can overturn must not make every point look like a round.
START_TEST(a_last_round_is_worth_something_to_a_side_that_is_far_ahead)
{
    struct rules rules = bout_rules("draw 2 rounds=2");
    struct position position;
    position_start(&position, &rules, (const int32_t[]){26, 0});
    position.round = 2;
    ck_assert_float_gt(utility_round_worth(&position, 0), 0.2F);
}
END_TEST

static float chance_at(const char *table, int32_t mine, int32_t theirs)
{
    struct rules rules = bout_rules(table);
    struct position position;
    position_start(&position, &rules, (const int32_t[]){mine, theirs});
    return utility_match_chance(&position, 0);
}

START_TEST(a_lead_counts_for_more_near_the_end_of_a_match)
{
    ck_assert_float_eq(chance_at("draw 2", 40, 40), 0.5F);
    ck_assert_float_gt(chance_at("draw 2", 20, 0), 0.5F);
    ck_assert_float_gt(chance_at("draw 2", 95, 75), chance_at("draw 2", 20, 0));
    ck_assert_float_lt(chance_at("train 2", 20, 0), 0.5F);
    ck_assert_float_lt(chance_at("train 2 rounds=1", 20, 0), chance_at("train 2", 20, 0));
}
END_TEST

TEST_SUITE(imagined_deals_agree_with_every_pass_and_draw, possible_deals_are_equally_likely,
           a_light_play_hints_that_no_heavier_one_was_held, the_solver_agrees_with_plain_minimax,
           playouts_bound_the_solver, a_last_round_is_worth_something_to_a_side_that_is_far_ahead,
           a_lead_counts_for_more_near_the_end_of_a_match)
