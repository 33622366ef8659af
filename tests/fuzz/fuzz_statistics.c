// A person's finished matches, as "bones stats" reads and prints them.
#include "fuzz/fuzz.h"
#include "profile/statistics.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer file = {0}, text = {0};
    struct statistics statistics;
    buffer_add_bytes(&file, (const char *)data, size);
    statistics_parse_lines(&statistics, &file);
    REQUIRE(statistics.all.wins + statistics.all.ties <= statistics.all.matches, "more results than matches");
    statistics_describe(&statistics, 40, &text);
    statistics_describe(&statistics, 80, &text);
    fuzz_show(&text);
    statistics_free(&statistics);
    buffer_free(&file);
    return 0;
}
