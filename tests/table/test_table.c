#include "base/memory.h"
#include "record/censor.h"
#include "record/writer.h"
#include "support/suite.h"
#include "table/link.h"
#include "table/soak.h"
#include "table/table.h"
#include "text/typed_rules.h"

#include <stdlib.h>

static struct table *dealt_table(enum game game, const uint64_t *seed)
{
    struct header header = {.seeded = seed != NULL, .seed = seed ? *seed : 0};
    ck_assert(player_parse("exec:./bot --key secret", &header.seats[1].player, NULL));
    ck_assert(rules_resolve(&(struct rule_choice){.game = game}, &header.rules, NULL));
    struct table *table = memory_allocate(1, sizeof *table);
    table_open(table, &header);
    table_deal(table);
    return table;
}

static void drop_table(struct table *table)
{
    table_free(table);
    free(table);
}

// Plays each seat's first or last legal move, up to `turns` or the round's end.
static void play_on(struct table *table, bool last, int turns)
{
    while (table_position(table)->phase == PHASE_PLAYING && table->history.count < turns) {
        struct move_list legal;
        referee_moves(&table->referee, &legal);
        ck_assert(table_move(table, table_position(table)->turn, legal.moves[last ? legal.count - 1 : 0], NULL));
    }
}

START_TEST(random_rules_keep_every_bone_and_read_back)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct error error = {""};
        ck_assert_msg(soak_match(seed, &error) > 0, "seed %d: %s", (int)seed, error.text);
    }
}
END_TEST

START_TEST(a_seed_gives_the_same_deals_whatever_is_played)
{
    struct table *one = dealt_table(GAME_DRAW, &(uint64_t){42}), *other = dealt_table(GAME_DRAW, &(uint64_t){42});
    assert_contains(one->text.bytes, "hand 1 4-0 5-5 6-0 5-4 4-2 3-3 3-1\nhand 2 6-3 2-0 3-2 6-4 5-1 6-2 1-0\n");
    play_on(one, false, MAX_TURNS);
    play_on(other, true, MAX_TURNS);
    ck_assert_str_ne(one->text.bytes, other->text.bytes);
    table_deal(one);
    table_deal(other);
    ck_assert_mem_eq(one->sealed.deal.bones, other->sealed.deal.bones, 28);
    drop_table(one);
    drop_table(other);
}
END_TEST

START_TEST(unseeded_tables_differ)
{
    struct table *one = dealt_table(GAME_TRAIN, NULL), *other = dealt_table(GAME_TRAIN, NULL);
    ck_assert_mem_ne(one->sealed.deal.bones, other->sealed.deal.bones, 90);
    ck_assert_str_ne(one->sealed.salt, other->sealed.salt);
    assert_lacks(one->text.bytes, "\nseed");
    drop_table(one);
    drop_table(other);
}
END_TEST

START_TEST(a_view_holds_nothing_hidden)
{
    struct table *table = dealt_table(GAME_TRAIN, &(uint64_t){987654321});
    play_on(table, false, 70);
    struct hand_order order = {.count = 91};
    for (uint8_t bone = 0; bone < order.count; bone++)
        order.bones[bone] = bone;
    table_note_order(table, 1, &order);
    write_note(&table->text, "anything else");
    struct censor censor = {.seat = 0};
    struct buffer view = {0};
    censor_catch_up(&censor, table->text.bytes, table->text.length, &view);
    assert_contains(view.bytes, "draw ?");
    for (const char *const *secret = (const char *const[]){"987654321", table->sealed.salt, "secret", "anything", NULL};
         *secret; secret++)
        assert_lacks(view.bytes, *secret);
    struct view own = table_view(table, 0);
    FOR_EACH_BONE (bone, view_unseen(&own))
        for (const char *end = " \n"; *end != '\0'; end++) {
            char written[16];
            snprintf(written, sizeof written, " %s%c", bone_name(bone).text, *end);
            assert_lacks(view.bytes, written);
        }
    buffer_free(&view);
    censor_free(&censor);
    drop_table(table);
}
END_TEST

START_TEST(a_move_out_of_turn_changes_nothing)
{
    struct table *table = dealt_table(GAME_BLOCK, &(uint64_t){1});
    size_t length = table->text.length;
    struct error error;
    ck_assert(!table_move(table, table_position(table)->turn ^ 1, (struct move){.kind = MOVE_PASS}, &error));
    assert_contains(error.text, "'s turn");
    ck_assert_uint_eq(table->text.length, length);
    drop_table(table);
}
END_TEST

START_TEST(a_rewound_round_keeps_its_deal_and_notes)
{
    struct table *table = dealt_table(GAME_FIVES, NULL);
    play_on(table, false, 3);
    struct buffer expected = {0};
    buffer_printf(&expected, "%snote kept\nnote undo\n", table->text.bytes);
    struct referee then = table->referee;
    play_on(table, false, MAX_TURNS);
    write_note(&table->text, "kept");
    table_rewind(table, 3);
    ck_assert_str_eq(table->text.bytes, expected.bytes);
    ck_assert(set_equals(table->referee.hands[1], then.hands[1]));
    ck_assert_int_eq(table_position(table)->scores[0], then.position.scores[0]);
    ck_assert(table->assisted);
    buffer_free(&expected);
    drop_table(table);
}
END_TEST

START_TEST(swapped_hands_move_one_seat_on)
{
    for (int trains = 0; trains < 2; trains++) {
        struct table *table = dealt_table(trains ? GAME_TRAIN : GAME_FIVES, &(uint64_t){7}),
                     *swapped = memory_allocate(1, sizeof *swapped);
        play_on(table, false, MAX_TURNS);
        table_deal(table);
        struct referee dealt = table->referee;
        play_on(table, false, MAX_TURNS);
        table_open_swapped(swapped, table);
        ck_assert(set_equals(swapped->referee.hands[1], dealt.hands[0]));
        ck_assert_int_eq(table_position(swapped)->leader, (dealt.position.leader + 1) % dealt.position.rules.players);
        ck_assert_int_eq(table_position(swapped)->engine, dealt.position.engine);
        play_on(swapped, false, MAX_TURNS);
        struct scene scene = {0};
        scene_restart(&scene);
        scene_feed(&scene, swapped->text.bytes, swapped->text.length);
        ck_assert_str_eq(scene.trouble.text, "");
        ck_assert_int_eq(reader_position(scene.reader)->phase, PHASE_OVER);
        scene_free(&scene);
        drop_table(table);
        drop_table(swapped);
    }
}
END_TEST

TEST_SUITE(random_rules_keep_every_bone_and_read_back, a_seed_gives_the_same_deals_whatever_is_played,
           unseeded_tables_differ, a_view_holds_nothing_hidden, a_move_out_of_turn_changes_nothing,
           a_rewound_round_keeps_its_deal_and_notes, swapped_hands_move_one_seat_on)
