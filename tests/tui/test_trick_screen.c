// Bids, trumps and tricks through a real terminal.
#include "rules/trick_deals.h"
#include "support/pty.h"
#include "support/suite.h"

#define THREE_COMPUTERS "player 2 greedy; player 3 greedy; player 4 greedy"

static struct pty *resume_at(int cols, int rows, const char *script, const char *first_text)
{
    script_write("saved", script);
    struct pty *pty = pty_start(cols, rows, "exec bones resume saved --speed instant");
    pty_wait_for(pty, first_text);
    return pty;
}

START_TEST(enter_alone_passes_even_with_every_six)
{
    struct pty *pty = resume_at(80, 24, DEAL_42("42", THREE_COMPUTERS), "Enter passes.");
    pty_press(pty, "\r", "Trumps");
    assert_contains(read_file("saved"), "\n1 pass\n2 bid 30\n");
    pty_free(pty);
}
END_TEST

START_TEST(a_forced_bid_starts_at_the_least)
{
    pty_free(resume_at(
        80, 24, DEAL_42("42-family", "player 1 greedy; player 2 greedy; player 3 greedy") "1 pass; 2 pass; 3 pass",
        "Enter bids 30 points."));
}
END_TEST

START_TEST(a_bid_and_trumps_are_chosen_by_digits_arrows_or_clicks)
{
    struct pty *pty = resume_at(40, 20, DEAL_42("42", THREE_COMPUTERS), "Enter passes.");
    pty_press(pty, "34", "Enter bids 34");
    pty_press(pty, PTY_RIGHT, "Enter bids 35");
    pty_press(pty, "\r", "▸6");
    pty_click_text(pty, "doubles");
    pty_wait_for(pty, "▸doubles");
    assert_lacks(read_file("saved"), "\n1 trump");
    pty_click_text(pty, "doubles");
    pty_wait_for(pty, "0 of 35");
    assert_contains(read_file("saved"), "\n1 bid 35\n2 pass\n3 pass\n4 pass\n1 trump doubles\n");
    pty_free(pty);
}
END_TEST

#define THIRD_TO_FOLLOW \
    DEAL_42("42", "player 1 greedy; player 2 greedy; player 4 greedy") \
    FIRST_BIDS("31") \
    "1 trump 1; 1 play 6-6; 2 play 5-0; 3 play 4-0; 4 play 0-0; 1 play 6-3; 2 play 5-2; 3 play 3-2; 4 play 1-0; " \
    "4 play 3-0; 1 play 6-4; 2 play 5-3"

START_TEST(the_table_tells_the_state_of_the_round)
{
    struct pty *pty = resume_at(80, 24, THIRD_TO_FOLLOW, "Your turn");
    for (const char *const *text = (const char *const[]){"bid 31", "Trumps", " 6, need 31", "6, set at 12", "winning",
                                                         "led", "Last trick", "6-3 5-2 3-2 1-0", "5-5 4-1", NULL};
         *text; text++)
        pty_wait_for(pty, *text);
    pty_free(pty);
}
END_TEST

START_TEST(the_corners_are_whole_at_the_least_size)
{
    struct pty *pty = resume_at(40, 20, THIRD_TO_FOLLOW, "Your turn");
    for (const char *const *text = (const char *const[]){" 6 of 31", "Them 6 of 12", "Count out", NULL}; *text; text++)
        pty_wait_for(pty, *text);
    pty_free(pty);
}
END_TEST

START_TEST(advice_on_a_bid_leaves_the_hand_in_sight)
{
    struct pty *pty = resume_at(40, 20, DEAL_42("42", THREE_COMPUTERS), "Enter passes.");
    pty_press(pty, "h", "best first");
    assert_contains(pty_screen(pty), "6 │ 0");
    pty_free(pty);
}
END_TEST

#define SECOND_TO_FOLLOW \
    DEAL_42("42", "player 1 greedy; player 3 greedy; player 4 greedy") \
    FIRST_BIDS("30") "1 trump 2; 1 play 6-6; 2 play 5-1; 3 play 4-0; 4 play 2-0; 4 play 3-0; 1 play 6-3"

START_TEST(trumps_come_first_and_a_refusal_names_the_suit)
{
    struct pty *pty = resume_at(80, 24, SECOND_TO_FOLLOW, "follow 3s: 5-3");
    pty_press(pty, "1\r", "3s were led");
    assert_contains(pty_screen(pty), "▶ ──★── ◀");
    pty_press(pty, "w", "Trick 1:");
    pty_free(pty);
    assert_lacks(read_file("saved"), "2 play 5-2");
}
END_TEST

TEST_SUITE(enter_alone_passes_even_with_every_six, a_forced_bid_starts_at_the_least,
           a_bid_and_trumps_are_chosen_by_digits_arrows_or_clicks, the_table_tells_the_state_of_the_round,
           the_corners_are_whole_at_the_least_size, advice_on_a_bid_leaves_the_hand_in_sight,
           trumps_come_first_and_a_refusal_names_the_suit)
