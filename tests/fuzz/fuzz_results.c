// The result files of "bones match", as "bones report" adds them up and prints them.
#include "arena/merge.h"
#include "arena/report.h"
#include "fuzz/fuzz.h"

static void print(const struct results *whole, bool json)
{
    struct buffer text = {0};
    FILE *stream = open_memstream(&text.bytes, &text.length);
    report_print(stream, &whole->terms, &whole->tally, json);
    fclose(stream);
    REQUIRE(text.length > 0, "the report is empty");
    if (!json) // where a name may hold any character that JSON allows
        fuzz_require_safe(text.bytes);
    free(text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct merge *merge = memory_allocate(1, sizeof *merge);
    merge_add(merge, "input", (const char *)data, size);
    fuzz_require_safe(buffer_text(&merge->problems));
    if (merge->problems.length == 0) {
        struct buffer gaps = {0};
        merge_list_gaps(merge, &gaps);
        buffer_free(&gaps);
        merge_finish(merge);
        print(&merge->whole, false);
        print(&merge->whole, true);
    }
    merge_free(merge);
    free(merge);
    return 0;
}
