// A table's file. One that is accepted must be accepted again once it is written afresh.
#include "fuzz/fuzz.h"
#include "net/server/table_file.h"

static void rewrite(const struct ledger *ledger, struct buffer *file)
{
    buffer_add(file, LEDGER_PREAMBLE);
    ledger_write_state(ledger, file);
    ledger_write_record(ledger, 0, file);
    buffer_add(file, LEDGER_COMMIT);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct ledger *first = memory_allocate(2, sizeof *first), *second = first + 1;
    struct error error = {""};
    if (ledger_parse(first, (const char *)data, size, &error)) {
        struct buffer written = {0}, again = {0}, published = {0};
        rewrite(first, &written);
        REQUIRE(ledger_parse(second, written.bytes, written.length, &error), error.text);
        rewrite(second, &again);
        REQUIRE(strcmp(written.bytes, again.bytes) == 0, again.bytes);
        ledger_publish(first, first->table.text.length, &published);
        REQUIRE(strstr(buffer_text(&published), "\nseed ") == NULL, published.bytes);
        fuzz_show(&published);
        buffer_free(&written);
        buffer_free(&again);
    } else {
        fuzz_require_reason(&error);
    }
    ledger_free(first);
    ledger_free(second);
    free(first);
    return 0;
}
