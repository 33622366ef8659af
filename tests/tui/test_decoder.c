#include "base/memory.h"
#include "base/rng.h"
#include "support/suite.h"
#include "tui/term/decoder.h"
#include "tui/term/pacer.h"

static const struct {
    const char *bytes;
    int32_t key;
} keys[] = {
    {"\033[A", K_UP},
    {"\033OB", K_DOWN},
    {"\033[1;5C", K_RIGHT},
    {"\033[1;2D", K_SHIFT_LEFT},
    {"\033[c", K_SHIFT_RIGHT},
    {"\033[1~", K_HOME},
    {"\033[F", K_END},
    {"\033[5~", K_PAGE_UP},
    {"\033[3~", K_DELETE},
    {"\033[Z", K_BACK_TAB},
    {"\033OM", K_ENTER},
    {"\r\n", K_ENTER},
    {"\177", K_BACKSPACE},
    {"\033[<65;3;4M", K_DOWN},
    {"é", U'é'},
    {"北", U'北'},
    {"\033[15~x", 'x'},
    {"\033[[Ax", 'x'},
    {"\033[<2;1;1Mx", 'x'},
    {"\xff\x01x", 'x'},
    // Alt with a key.
    {"\033ax", 'x'},
    {"\033\rx", 'x'},
    {"\033éx", 'x'},
    // Replies to questions.
    {"\033[?1;2cx", 'x'},
    {"\033[>0;276;0cx", 'x'},
    {"\033[?2004;2$yx", 'x'},
    {"\033[4;2$yx", 'x'},
    {"\033[32;5;5Mx", 'x'},
    {"\033[?65;1;2;3;4;6;8;9;15;16;17;18;19;21;22;23;24;28;29;32;42;44;45;46cx", 'x'},
    {"\033]11;rgb:0000/ffff/0000\ax", 'x'},
    {"\033P>|XTerm(379)\033\\x", 'x'},
};

static void feed(struct decoder *decoder, const char *bytes, int64_t now_ms)
{
    decoder_feed(decoder, bytes, strlen(bytes), now_ms);
}

START_TEST(a_key_is_the_same_however_it_is_split)
{
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct decoder decoder = {0};
        int64_t now_ms = 0;
        int heard = 0;
        for (const char *byte = keys[i].bytes; *byte; byte++, now_ms += 50) {
            decoder_feed(&decoder, byte, 1, now_ms);
            struct input input = decoder_next(&decoder, now_ms + 49);
            heard += input.kind != INPUT_NONE;
            ck_assert_msg(input.kind == INPUT_NONE || input.key == keys[i].key, "key %zu", i);
        }
        ck_assert_msg(heard == 1, "key %zu was heard %d times", i, heard);
        ck_assert_int_eq(decoder_timeout(&decoder, now_ms), -1);
        decoder_free(&decoder);
    }
}
END_TEST

START_TEST(escape_acts_within_100_ms_and_a_late_tail_is_still_an_arrow)
{
    struct decoder decoder = {0};
    feed(&decoder, "\033", 1000);
    ck_assert_int_eq(decoder_next(&decoder, 1000).kind, INPUT_NONE);
    int wait_ms = decoder_timeout(&decoder, 1000);
    ck_assert_int_lt(wait_ms, 100);
    ck_assert_int_eq(decoder_next(&decoder, 1000 + wait_ms).key, K_ESCAPE);
    feed(&decoder, "[", 1400);
    ck_assert_int_eq(decoder_next(&decoder, 1700).kind, INPUT_NONE);
    feed(&decoder, "C", 1800);
    ck_assert_int_eq(decoder_next(&decoder, 1800).key, K_RIGHT);
    feed(&decoder, "[", 1900);
    ck_assert_int_eq(decoder_next(&decoder, 1900).key, '[');
    feed(&decoder, "\033\033[Aq", 2000);
    ck_assert_int_eq(decoder_next(&decoder, 2000).key, K_ESCAPE);
    ck_assert_int_eq(decoder_next(&decoder, 2000).key, K_UP);
    ck_assert_int_eq(decoder_next(&decoder, 2000).key, 'q');
    decoder_free(&decoder);
}
END_TEST

START_TEST(both_forms_of_mouse_report_are_read)
{
    static const struct input expected[] = {{INPUT_PRESS, .col = 299, .row = 99},
                                            {INPUT_DRAG, .col = 4, .row = 5},
                                            {INPUT_RELEASE, .col = 4, .row = 6},
                                            {INPUT_PRESS, .col = 0, .row = 1},
                                            {INPUT_RELEASE, .col = 0, .row = 1}};
    struct decoder decoder = {0};
    feed(&decoder, "\033[<0;300;100M\033[<32;5;6M\033[<0;5;7m\033[M !\"\033[M#!\"", 0);
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        struct input input = decoder_next(&decoder, 0);
        ck_assert(input.kind == expected[i].kind && input.col == expected[i].col && input.row == expected[i].row);
    }
    decoder_free(&decoder);
}
END_TEST

START_TEST(noise_never_jams_the_keyboard)
{
    static const char alphabet[] = "\033\033[[O<;M9m~\0\xe5\x8c\xff";
    struct rng rng = {1};
    struct decoder decoder = {0};
    for (int64_t now_ms = 0; now_ms < 20000000; now_ms += 10000) {
        for (uint32_t count = rng_below(&rng, 12); count > 0; count--)
            decoder_feed(&decoder, &alphabet[rng_below(&rng, sizeof alphabet - 1)], 1, now_ms);
        while (decoder_next(&decoder, now_ms + 3000).kind != INPUT_NONE)
            continue;
        feed(&decoder, "q", now_ms + 9000);
        ck_assert_int_eq(decoder_next(&decoder, now_ms + 9000).key, 'q');
    }
    decoder_free(&decoder);
}
END_TEST

START_TEST(animation_waits_for_a_slow_link_but_not_for_a_deaf_terminal)
{
    struct pacer pacer = {.has_answered = true};
    ck_assert(pacer_sent(&pacer, 2500, 0));
    ck_assert_int_eq(pacer_delay(&pacer, 30), 0);
    ck_assert(!pacer_sent(&pacer, 2500, 30));
    ck_assert_int_gt(pacer_delay(&pacer, 900), 0);
    pacer_answered(&pacer);
    ck_assert_int_eq(pacer_delay(&pacer, 900), 0);

    pacer = (struct pacer){0};
    ck_assert(pacer_sent(&pacer, 3700, 0));
    ck_assert_int_eq(pacer_delay(&pacer, 0), 100);
    ck_assert(!pacer_sent(&pacer, 90000, 100));
    ck_assert_int_eq(pacer_delay(&pacer, 2000), 0);
    ck_assert(!pacer_sent(&pacer, 90000, 2000));
    ck_assert_int_eq(pacer_delay(&pacer, 2000), 0);
}
END_TEST

START_TEST(a_paste_is_one_line_of_text_however_it_is_split)
{
    static const char sent[] = "\033[200~\rq\r\n\n\ta\033[A\003 é\n\033[201~\r";
    for (size_t piece = 1; piece < sizeof sent; piece++) {
        struct decoder decoder = {0};
        struct buffer heard = {0};
        int64_t now_ms = 0;
        for (size_t at = 0; at < strlen(sent); at += piece, now_ms += at < 8 ? 10 : 500) {
            decoder_feed(&decoder, sent + at, strnlen(sent + at, piece), now_ms);
            for (struct input input; (input = decoder_next(&decoder, now_ms)).kind != INPUT_NONE;)
                buffer_printf(&heard, input.kind == INPUT_PASTE ? "%lc" : "<%x>", (unsigned)input.key);
        }
        ck_assert_str_eq(heard.bytes, "q a é<110001>");
        buffer_free(&heard);
        decoder_free(&decoder);
    }
}
END_TEST

TEST_SUITE(a_paste_is_one_line_of_text_however_it_is_split, a_key_is_the_same_however_it_is_split,
           escape_acts_within_100_ms_and_a_late_tail_is_still_an_arrow, both_forms_of_mouse_report_are_read,
           noise_never_jams_the_keyboard, animation_waits_for_a_slow_link_but_not_for_a_deaf_terminal)
