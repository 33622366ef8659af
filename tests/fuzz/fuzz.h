// What the libFuzzer targets share. Each is one C file; a sanitizer's report or a failed REQUIRE is a fault.
#pragma once

#include "base/buffer.h"
#include "base/memory.h"
#include "base/user_text.h"

#include <sanitizer/common_interface_defs.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// `detail` is printed with the fault.
#define REQUIRE(condition, detail) ((condition) ? (void)0 : fuzz_fail(#condition, (detail)))

_Noreturn static inline void fuzz_fail(const char *condition, const char *detail)
{
    struct buffer report = {0};
    buffer_printf(&report, "not true: %s\n%s", condition, detail);
    __sanitizer_report_error_summary(report.bytes); // standard error itself is closed
    abort();
}

// The input with a NUL after it, and no spare room to hide a read beyond that. The caller frees it.
static inline char *fuzz_text(const uint8_t *data, size_t size)
{
    return memcpy(memory_allocate(size + 1, 1), data, size);
}

// Whatever is shown to a person must be unable to act on a terminal.
static inline void fuzz_require_safe(const char *text)
{
    const char *rest = text;
    for (uint32_t character; (character = text_next(&rest)) != 0;)
        REQUIRE(character == '\n' || text_is_safe(character), text);
}

static inline void fuzz_require_reason(const struct error *error)
{
    REQUIRE(error->text[0] != '\0', "a refusal gave no reason");
    fuzz_require_safe(error->text);
}

// Checks words that are meant for a person, and frees them.
static inline void fuzz_show(struct buffer *text)
{
    fuzz_require_safe(buffer_text(text));
    buffer_free(text);
}
