#include "net/protocol/notice_message.h"

void notice_write(struct notice notice, const char *english_key, struct buffer *out)
{
    message_add_text(out, english_key, notice_words(notice, NULL).text);
    if (notice.code == NOTICE_VERBATIM)
        return;
    message_add_text(out, "notice", notice_names[notice.code]);
    message_add_text(out, "notice-name", notice.name);
    message_add_text(out, "notice-detail", notice.detail.text);
    message_add_number(out, "notice-number", notice.number);
}

struct notice notice_parse(const struct message *message, const char *english_key)
{
    size_t code = message_choice(message, "notice", notice_names, NOTICE_COUNT);
    int64_t number = 0;
    if (code == NOTICE_VERBATIM || code == NOTICE_COUNT ||
        !message_number(message, "notice-number", INT32_MAX, &number, NULL))
        return NOTICE(NOTICE_VERBATIM, .detail = message_text(message, english_key));
    return NOTICE((enum notice_code)code, .name = message_text(message, "notice-name"),
                  .detail = message_text(message, "notice-detail"), .number = (int32_t)number);
}

struct error notice_read(const struct message *message, const char *reader)
{
    return notice_words(notice_parse(message, "text"), reader);
}
