#include "ai/bout.h"
#include "ai/facts/longest_train.h"
#include "base/memory.h"
#include "support/suite.h"

static const char *const honest_players[] = {"random",
                                             "greedy",
                                             "steady",
                                             "flat:playouts=12",
                                             "strong:playouts=12",
                                             "master:playouts=12",
                                             "adaptive:rating=950"};

static bool is_legal(const struct bout *bout, struct move move)
{
    struct move_list legal;
    referee_moves(&bout->referee, &legal);
    return move_list_find(&legal, move) >= 0;
}

// The move that a player makes at the end of a record or view.
static struct move_text choice_in(const char *record, const char *player_text, uint64_t seed)
{
    struct reader *reader = bout_read(record);
    struct view view = playback_view(&reader->now, reader_position(reader)->turn);
    struct player player = bout_player(player_text);
    struct move_list legal;
    struct rng rng = {seed};
    position_moves(view.position, view.hand, &legal);
    struct move_text name = move_name(&view.position->rules, ai_choose(&player, &view, &legal, &rng, NULL));
    reader_free(reader);
    return name;
}

static void assert_choice(const char *record, const char *player, const char *expected)
{
    struct move_text chosen = choice_in(record, player, 1);
    ck_assert_msg(strcmp(chosen.text, expected) == 0, "%s chose %s, not %s", player, chosen.text, expected);
}

START_TEST(players_are_parsed_with_their_options)
{
    struct player player = bout_player("Master:ms=20,playouts=5000");
    ck_assert(player.kind == PLAYER_MASTER && player.ms == 20 && player.playouts == 5000);
    player = bout_player("flat:playouts=7:ms=3");
    ck_assert(player.kind == PLAYER_FLAT && player.ms == 3 && player.playouts == 7);
    player = bout_player("exec:./bot --at a:b,c");
    ck_assert_str_eq(player_command(&player), "./bot --at a:b,c");
}
END_TEST

START_TEST(bad_players_are_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"stedy", "did you mean steady"},
        {"", "no player"},
        {"master:playout=5", "did you mean playouts"},
        {"master:ms", "needs a value"},
        {"master:ms=0", "ms"},
        {"master:ms=20,", "no option"},
        {"greedy:ms=5", "no options"},
        {"adaptive:ms=5", "adaptive:rating="},
        {"adaptive:rating=5", "rating"},
        {"exec: ", "needs a command"},
        {"exec:a\nround 2", "control character"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct player player;
        struct error error;
        ck_assert_msg(!player_parse(cases[i][0], &player, &error), "accepted %s", cases[i][0]);
        assert_contains(error.text, cases[i][1]);
    }
}
END_TEST

#define VIEW_42(hand) "game 42\nplayers 4\nyou 4\nround 1\nhand 4 " hand "\nlead 1\n"
#define FOUR_FIVES VIEW_42("5-5 5-3 5-2 5-0 6-4 4-1 1-0")
#define FIRST_HAS_BID FOUR_FIVES "1 bid 32\n2 pass\n3 pass\n4 pass\n"
#define VIEW_MOON "game moon\nplayers 3\nyou 1\nround 1\nhand 1 2-2 6-2 5-2 2-1 6-6 4-3 5-1\nlead 1\n"

START_TEST(greedy_bids_low_on_a_long_suit_and_takes_what_it_can)
{
    assert_choice(FOUR_FIVES "1 pass\n2 pass\n3 pass\n", "greedy", "bid 30");
    assert_choice(FOUR_FIVES "1 pass\n2 bid 30\n3 pass\n", "greedy", "bid 31");
    assert_choice(FOUR_FIVES "1 bid 31\n2 pass\n3 pass\n", "greedy", "pass");
    assert_choice(VIEW_42("5-4 5-3 5-2 5-0 6-4 4-1 1-0") "1 pass\n2 pass\n3 pass\n", "greedy", "pass");
    assert_choice(VIEW_42("2-2 2-1 2-0 4-4 4-1 4-0 6-5") "1 pass\n2 pass\n3 pass\n4 bid 30\n", "greedy", "trump 4");
    assert_choice(FIRST_HAS_BID "1 trump 5\n1 play 3-3\n2 play 3-1\n3 play 3-0\n", "greedy", "play 5-5");
    assert_choice(FIRST_HAS_BID "1 trump 2\n1 play 4-4\n2 play 4-3\n3 play 4-0\n", "greedy", "play 4-1");
    assert_choice(VIEW_MOON, "greedy", "bid 4");
    assert_choice(VIEW_MOON "1 bid 4\n2 pass\n3 pass\n1 draw 4-4\n", "greedy", "discard 5-1");
}
END_TEST

START_TEST(steady_gives_count_to_its_partner_and_keeps_it_from_the_others)
{
    assert_choice(FIRST_HAS_BID "1 trump 2\n1 play 4-3\n2 play 4-4\n3 play 4-0\n", "steady", "play 6-4");
    assert_choice(FIRST_HAS_BID "1 trump 2\n1 play 4-4\n2 play 4-3\n3 play 4-0\n", "steady", "play 4-1");
    assert_choice(VIEW_42("6-5 4-3 2-1 5-0 6-2 3-1 4-0") "1 pass\n2 pass\n3 pass\n", "steady", "pass");
    assert_choice(FOUR_FIVES "1 pass\n2 bid 30\n3 pass\n", "steady", "pass");
    assert_choice(FOUR_FIVES "1 pass\n2 pass\n3 pass\n4 bid 30\n", "steady", "trump 5");
}
END_TEST

START_TEST(every_player_moves_legally_under_any_rules)
{
    for (size_t table = 0; table < BOUT_TABLE_COUNT; table++) {
        struct bout bout;
        for (bout_open(&bout, bout_tables[table], table); bout_is_on(&bout);) {
            uint32_t pick = rng_below(&bout.rng, COUNT_OF(honest_players) + 1);
            struct player player = bout_player(pick == 0 ? "oracle:playouts=12" : honest_players[pick - 1]);
            struct move move = bout_ask(&bout, &player, &bout.rng);
            ck_assert_msg(is_legal(&bout, move), "%s in %s", player_kind_name(player.kind), bout_tables[table]);
            bout_move(&bout, move);
        }
    }
}
END_TEST

// Finds another deal that leads to the same view: it trades unseen bones, while the moves made stay legal.
static bool disguise(const struct bout *bout, struct bout *other, struct rng *rng)
{
    struct view view = bout_view(bout);
    struct bone_set unseen = view_unseen(&view);
    uint8_t dealt = rules_bones_dealt(&view.position->rules);
    *other = *bout;
    for (int tries = 0; tries < 60; tries++) {
        struct bout trial = {.deal = other->deal, .referee = other->referee};
        uint8_t *one = &trial.deal.bones[rng_below(rng, dealt)], *two = &trial.deal.bones[rng_below(rng, dealt)];
        uint8_t bone = *one;
        if (!set_has(unseen, *one) || !set_has(unseen, *two))
            continue;
        *one = *two;
        *two = bone;
        // Another seat's discard is traded like any other unseen bone.
        struct referee was = other->referee;
        was.discard = was.discard == *one ? *two : was.discard == *two ? *one : was.discard;
        bout_redeal(&trial);
        for (const struct turn *turn = bout->history.turns; trial.history.count < bout->history.count; turn++) {
            struct move move = referee_recall(&was, turn->move);
            if (!bout_is_on(&trial) || trial.referee.position.turn != turn->seat || !is_legal(&trial, move))
                break;
            bout_move(&trial, move);
        }
        if (trial.history.count == bout->history.count && bout_is_on(&trial) && bout_view(&trial).seat == view.seat)
            *other = trial;
    }
    return memcmp(other->referee.hands, bout->referee.hands, view.position->rules.players * sizeof unseen) != 0;
}

static bool agree(const struct bout *one, const struct bout *other, const char *player_text)
{
    struct player player = bout_player(player_text);
    struct rng rng = one->rng, same = one->rng;
    return move_equals(bout_ask(one, &player, &rng), bout_ask(other, &player, &same));
}

// The oracle is the control: the same disguises do change its mind.
START_TEST(hidden_bones_never_change_a_move)
{
    struct player steady = bout_player("steady");
    int all_compared = 0, oracle_changes = 0;
    for (size_t table = 0; table < BOUT_TABLE_COUNT; table++) {
        struct bout bout, other;
        int compared = 0;
        for (bout_open(&bout, bout_tables[table], 7); bout_is_on(&bout); bout_step(&bout, &steady)) {
            if ((bout.history.count > 12 && bout.history.count % 8 != 0) || !disguise(&bout, &other, &bout.rng))
                continue;
            for (size_t i = 0; i < COUNT_OF(honest_players); i++)
                ck_assert_msg(agree(&bout, &other, honest_players[i]), "%s in %s", honest_players[i],
                              bout_tables[table]);
            oracle_changes += !agree(&bout, &other, "oracle:playouts=12");
            compared++;
        }
        ck_assert_msg(compared >= 2, "%s", bout_tables[table]);
        all_compared += compared;
    }
    ck_assert_int_gt(all_compared, 280);
    ck_assert_int_gt(oracle_changes, 10);
}
END_TEST

START_TEST(greedy_takes_points_then_pips_then_chance)
{
    const char *lead =
        "game %s\nplayers 2\nrule hand 4\nrule first-lead lot\nyou 1\nround 1\nhand 1 6-6 4-1 %s\nhand 2 ? ? ? ?\n"
        "boneyard ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\nlead 1";
    char record[256];
    snprintf(record, sizeof record, lead, "fives", "6-4 6-5");
    assert_choice(record, "greedy", "play 6-4");
    snprintf(record, sizeof record, lead, "draw", "6-4 6-5");
    assert_choice(record, "greedy", "play 6-6");
    snprintf(record, sizeof record, lead, "fives", "6-4 5-5");
    int doubles = 0;
    for (uint64_t seed = 0; seed < 200; seed++)
        doubles += strcmp(choice_in(record, "greedy", seed).text, "play 5-5") == 0;
    ck_assert(doubles > 70 && doubles < 130);
}
END_TEST

START_TEST(planners_open_with_the_long_train_and_greedy_with_the_heavy_bone)
{
    const char *record = "game train\nplayers 2\nrule set 6\nrule hand 5\nyou 1\nround 1\nhand 1 6-5 6-1 1-2 2-3 3-0\n"
                         "hand 2 ? ? ? ? ?\nboneyard ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\nlead 1";
    assert_choice(record, "greedy", "play 6-5 1");
    assert_choice(record, "steady", "play 6-1 1");
    assert_choice(record, "strong", "play 6-1 1");
}
END_TEST

START_TEST(steady_sheds_a_spare_and_keeps_its_train)
{
    assert_choice("game train\nplayers 2\nrule set 6\nrule hand 4\nrule opening single\nyou 1\nround 1\n"
                  "hand 1 6-5 5-4 4-3 6-0\nhand 2 ? ? ? ?\nboneyard ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\nlead 1",
                  "steady", "play 6-0 m");
}
END_TEST

// How many of some choices two players make alike.
static int agreements(const char *one_text, const char *other_text)
{
    struct player one = bout_player(one_text), other = bout_player(other_text);
    int agreed = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct bout bout;
        bout_open(&bout, "cuban 4", seed);
        agreed += move_equals(bout_ask(&bout, &one, &bout.rng), bout_ask(&bout, &other, &bout.rng));
    }
    return agreed;
}

START_TEST(adaptive_plays_more_like_a_level_the_nearer_its_rating)
{
    int steady = player_rating(&house_player), greedy = player_rating(&(struct player){.kind = PLAYER_GREEDY});
    struct player at, near, far;
    player_adapt(&at, steady);
    player_adapt(&near, (3 * steady + greedy) / 4.0);
    player_adapt(&far, (steady + 3 * greedy) / 4.0);
    ck_assert_int_eq(agreements(at.given, "steady"), 200);
    ck_assert_int_gt(agreements(near.given, "steady"), agreements(far.given, "steady") + 20);
    player_adapt(&at, 9999);
    ck_assert_int_eq(player_rating(&at), player_rating(&(struct player){.kind = PLAYER_MASTER}));
}
END_TEST

START_TEST(drawing_at_every_chance_does_not_beat_the_search)
{
    struct player strong = bout_player("strong:playouts=1");
    int won = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct bout bout;
        for (bout_open(&bout, "fives 2 draw=free rounds=1", seed); bout_is_on(&bout);) {
            struct move draw = {.kind = MOVE_DRAW};
            bool hoards = bout.referee.position.turn == 1 && is_legal(&bout, draw);
            bout_move(&bout, hoards ? draw : bout_ask(&bout, &strong, &bout.rng));
        }
        won += position_leaders(&bout.referee.position) == 1;
    }
    ck_assert_int_ge(won, 24);
}
END_TEST

START_TEST(a_stopped_search_still_answers)
{
    struct bout bout;
    bout_open(&bout, "cuban 4", 1);
    struct view view = bout_view(&bout);
    struct move_list legal;
    atomic_bool stop = true;
    referee_moves(&bout.referee, &legal);
    // Either budget would outlast the test many times over.
    struct player flat = bout_player("flat:playouts=1000000000"), master = bout_player("master:playouts=1000000000");
    ck_assert(is_legal(&bout, ai_choose(&flat, &view, &legal, &bout.rng, &stop)));
    ck_assert(is_legal(&bout, ai_choose(&master, &view, &legal, &bout.rng, &stop)));
    flat.ms = 1;
    ck_assert(is_legal(&bout, ai_choose(&flat, &view, &legal, &bout.rng, NULL)));
}
END_TEST

static int longest_chain(struct bone_set hand, uint8_t number)
{
    int longest = 0;
    FOR_EACH_BONE (bone, set_and(hand, bone_suits[number])) {
        struct bone_set rest = hand;
        set_remove(&rest, bone);
        int length = 1 + longest_chain(rest, (uint8_t)(bone_pips(bone) - number));
        longest = length > longest ? length : longest;
    }
    return longest;
}

START_TEST(a_plan_is_a_chain_from_the_hand_and_the_longest)
{
    struct rng rng = {3};
    for (int trial = 0; trial < 200; trial++) {
        uint8_t size = trial < 195 ? 10 : 60, set = trial < 195 ? 6 : 18, number = set, chain[MAX_BONES];
        struct bone_set hand = {{0}};
        while (set_count(hand) < size)
            set_add(&hand, (uint8_t)rng_below(&rng, bones_in_set(set)));
        uint8_t length = longest_train_of(hand, number, chain);
        ck_assert_int_ge(length, size == 10 ? longest_chain(hand, number) : 45);
        for (uint8_t i = 0; i < length; i++) {
            ck_assert(set_has(set_and(hand, bone_suits[number]), chain[i]));
            set_remove(&hand, chain[i]);
            number = (uint8_t)(bone_pips(chain[i]) - number);
        }
    }
}
END_TEST

TEST_SUITE(greedy_bids_low_on_a_long_suit_and_takes_what_it_can,
           steady_gives_count_to_its_partner_and_keeps_it_from_the_others, players_are_parsed_with_their_options,
           bad_players_are_refused_with_the_cause, every_player_moves_legally_under_any_rules,
           hidden_bones_never_change_a_move, greedy_takes_points_then_pips_then_chance,
           planners_open_with_the_long_train_and_greedy_with_the_heavy_bone, steady_sheds_a_spare_and_keeps_its_train,
           adaptive_plays_more_like_a_level_the_nearer_its_rating, drawing_at_every_chance_does_not_beat_the_search,
           a_stopped_search_still_answers, a_plan_is_a_chain_from_the_hand_and_the_longest)
