// A person's finished matches, as "bones stats" reads and prints them.
#include "fuzz/fuzz.h"
#include "profile/results.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer file = {0}, text = {0};
    struct results results;
    buffer_add_bytes(&file, (const char *)data, size);
    results_parse_lines(&results, &file);
    REQUIRE(results.all.wins + results.all.ties <= results.all.matches, "more results than matches");
    results_describe(&results, 40, &text);
    results_describe(&results, 80, &text);
    fuzz_show(&text);
    results_free(&results);
    buffer_free(&file);
    return 0;
}
