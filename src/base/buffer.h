// Text that grows as needed. A zeroed buffer is empty and ready.
#pragma once

#include "base/error.h"

#include <stddef.h>

struct buffer {
    char *bytes; // NUL-terminated once anything was added
    size_t length;
    size_t capacity;
};

void buffer_free(struct buffer *buffer);

// Never NULL.
const char *buffer_text(const struct buffer *buffer);

void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_bytes(struct buffer *buffer, const char *bytes, size_t length);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

// Keeps the first `length` bytes.
void buffer_truncate(struct buffer *buffer, size_t length);

// Drops the first `length` bytes.
void buffer_consume(struct buffer *buffer, size_t length);
