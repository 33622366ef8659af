#include "text/notice.h"

#include "base/translate.h"
#include "text/table_words.h"

#include <string.h>

const char *const notice_names[NOTICE_COUNT] = {
#define NOTICE_ROW(code, wire_name, ...) wire_name,
#include "text/notices.def"
};

struct notice notice_make(struct notice_parts parts)
{
    struct notice notice = {.code = parts.code, .number = parts.number};
    strlcpy(notice.name, parts.name != NULL ? parts.name : "", sizeof notice.name);
    strlcpy(notice.detail.text, parts.detail != NULL ? parts.detail : "", sizeof notice.detail.text);
    return notice;
}

struct error notice_words(struct notice notice, const char *reader)
{
    const char *name = notice.name, *detail = notice.detail.text;
    int number = notice.number;
    bool you = reader != NULL && strcmp(name, reader) == 0;
    struct error words = {""};
    switch (notice.code) {
#define NOTICE_ROW(code, wire_name, ...) \
    case NOTICE_##code: \
        error_set(&words, "%s", say(__VA_ARGS__).text); \
        break;
#define ANNOUNCEMENT_ROW(code, wire_name, ...) \
    case NOTICE_##code: \
        error_set(&words, "* %s", say(__VA_ARGS__).text); \
        break;
#include "text/notices.def"
    case NOTICE_COUNT:
        break;
    }
    return words;
}
