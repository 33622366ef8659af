#include "base/user_text.h"
#include "support/suite.h"

START_TEST(cleaning_disarms_escapes_and_broken_bytes)
{
    char text[] = "a\x1b[2J\xc2\x9b"
                  "b\xff\xc0\xaf\xe2\x80\xaeZo\xc3\xab\n";
    text_clean(text);
    ck_assert_str_eq(text, "a?[2J?b???Zo\xc3\xab?");
}
END_TEST

START_TEST(names_are_counted_in_characters)
{
    struct error error;
    ck_assert(text_check_name("éééééééééééééééééééééééééééééééé", &error));
    ck_assert(!text_check_name("ééééééééééééééééééééééééééééééééé", &error));
    assert_contains(error.text, "at most 32");
    ck_assert(!text_check_name("tab\there", &error));
    ck_assert(!text_check_name("", &error));
}
END_TEST

START_TEST(width_counts_columns)
{
    ck_assert_int_eq(text_width("北e\xcc\x81"), 3);
}
END_TEST

START_TEST(seeds_use_all_64_bits_and_no_more)
{
    uint64_t seed = 0;
    ck_assert(text_to_seed("18446744073709551615", &seed, NULL));
    ck_assert_uint_eq(seed, UINT64_MAX);
    ck_assert(!text_to_seed("18446744073709551616", &seed, NULL));
    ck_assert(!text_to_seed("-1", &seed, NULL));
    ck_assert(!text_to_seed("", &seed, NULL));
}
END_TEST

START_TEST(typos_find_the_nearest_word)
{
    struct nearest near = {.typed = "trian"}, far = {.typed = "chess"};
    text_offer(&near, "draw");
    text_offer(&near, "train");
    text_offer(&far, "train");
    ck_assert_str_eq(near.best, "train");
    ck_assert_ptr_null(far.best);
}
END_TEST

START_TEST(a_name_must_be_seen_and_a_direction_mark_is_dropped)
{
    struct error error;
    for (const char *const *name = (const char *const[]){"\u200d", "\u2060\u200c", "\u3164", "\u0301", "\ufe0f", NULL};
         *name; name++) {
        ck_assert(!text_check_name(*name, &error));
        assert_contains(error.text, "can be seen");
        ck_assert(text_check_stored_name(*name, NULL));
    }
    ck_assert(text_check_name("👩\u200d🌾", NULL));
    char text[] = "\xe2\x80\x8ehello\xe2\x80\x8f";
    text_clean(text);
    ck_assert_str_eq(text, "hello");
}
END_TEST

TEST_SUITE(a_name_must_be_seen_and_a_direction_mark_is_dropped, cleaning_disarms_escapes_and_broken_bytes,
           names_are_counted_in_characters, width_counts_columns, seeds_use_all_64_bits_and_no_more,
           typos_find_the_nearest_word)
