// The result files of "bones match", as "bones report" adds them up and prints them.
#include "arena/ladder.h"
#include "arena/report.h"
#include "fuzz/fuzz.h"

static void print(const struct merge *merge, bool json)
{
    struct buffer text = {0};
    FILE *stream = open_memstream(&text.bytes, &text.length);
    struct error error = {""};
    if (merge->count == 1)
        (json ? report_print_json : report_print_text)(stream, &merge->runs->whole);
    else if (!ladder_print(stream, merge, json, &error))
        fuzz_require_reason(&error);
    fclose(stream);
    REQUIRE(text.length > 0 || error.text[0] != '\0', "the report is empty");
    if (!json) // where a name may hold any character that JSON allows
        fuzz_require_safe(text.bytes);
    free(text.bytes);
}

static void report(const char *bytes, size_t length)
{
    struct merge *merge = memory_allocate(1, sizeof *merge);
    merge_add(merge, "input", bytes, length);
    struct buffer gaps = {0};
    merge_finish(merge, &gaps);
    fuzz_show(&gaps);
    fuzz_require_safe(buffer_text(&merge->problems));
    if (merge->problems.length == 0) {
        print(merge, false);
        print(merge, true);
    }
    merge_free(merge);
    free(merge);
}

// No mutation would hit on the hash that guards the totals, so runs that fail only by that are written again with it.
static void mend_checks(const char *bytes, const char *end, struct buffer *mended)
{
    struct results *run = memory_allocate(1, sizeof *run);
    struct error error = {""};
    size_t line = 0;
    while (bytes < end && (results_parse(&bytes, end, run, &line, &error) || strstr(error.text, "match their check")))
        results_write(mended, run);
    free(run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    struct buffer mended = {0};
    report(bytes, size);
    mend_checks(bytes, bytes + size, &mended);
    report(buffer_text(&mended), mended.length);
    buffer_free(&mended);
    return 0;
}
