// A person's results, grades and daily deals, as "bones stats" and "bones rating" read and print them.
#include "fuzz/fuzz.h"
#include "profile/practice_log.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer file = {0}, text = {0};
    struct practice_log log;
    const struct win_count *all = &log.statistics.all;
    buffer_add_bytes(&file, (const char *)data, size);
    statistics_parse_lines(&log.statistics, &file);
    grades_parse_lines(&log.grades, &file);
    daily_results_parse_lines(&log.dailies, &file);
    REQUIRE(all->wins + all->ties <= all->matches, "more results than matches");
    statistics_describe(&log.statistics, 40, &text);
    statistics_describe(&log.statistics, 80, &text);
    for (int game = 0; game < GAME_COUNT; game++)
        practice_log_describe(&log, (enum game)game, 38, &text);
    for (size_t i = 0; i < log.dailies.count; i++)
        buffer_add(&text, daily_results_describe(&log.dailies, &log.dailies.each[i]).text);
    fuzz_show(&text);
    practice_log_free(&log);
    buffer_free(&file);
    return 0;
}
