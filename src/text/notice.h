// What the server tells a person: a code with arguments, which each client puts in its own reader's words.
#pragma once

#include "base/error.h"
#include "base/user_text.h"

enum notice_code {
#define NOTICE_ROW(code, ...) NOTICE_##code,
#include "text/notices.def"
    NOTICE_COUNT,
};

extern const char *const notice_names[NOTICE_COUNT];

// The code's row in notices.def says which arguments it takes. Zeroed, it is NOTICE_VERBATIM with nothing to say.
struct notice {
    enum notice_code code;
    int32_t number;
    char name[NAME_SIZE]; // of a person or a table
    struct error detail;
};

// As in NOTICE(NOTICE_CLOSED_BY, .name = name). The text is copied.
#define NOTICE(...) notice_make((struct notice_parts){.code = __VA_ARGS__})
struct notice_parts {
    enum notice_code code;
    int32_t number;
    const char *name, *detail;
};
struct notice notice_make(struct notice_parts parts);

// Fills in the notice and has the value false, like FAIL.
#define REFUSE(notice, ...) (*(notice) = NOTICE(__VA_ARGS__), false)

// `reader` is the name of the seated person to call "you", or NULL.
struct error notice_words(struct notice notice, const char *reader);
