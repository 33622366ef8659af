// A notice as fields of a message. Its English goes with it, under `english_key`, for a client that lacks the code.
#pragma once

#include "net/protocol/message.h"
#include "text/notice.h"

void notice_write(struct notice notice, const char *english_key, struct buffer *out);

// Where its code or arguments are not understood, it is that English.
struct notice notice_parse(const struct message *message, const char *english_key);

// The words of a message that is a notice, as notice_words gives them.
struct error notice_read(const struct message *message, const char *reader);
