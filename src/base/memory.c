#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *memory_require(void *memory)
{
    if (memory == NULL)
        memory_run_out();
    return memory;
}

void *memory_allocate(size_t count, size_t size)
{
    return memory_require(calloc(count ? count : 1, size));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items != NULL && needed <= *capacity)
        return items;
    size_t doubled = *capacity ? *capacity * 2 : 8;
    *capacity = doubled > needed ? doubled : needed;
    return memory_require(reallocarray(items, *capacity, size));
}

void *memory_duplicate(const void *items, size_t count, size_t size)
{
    void *copy = memory_allocate(count + 1, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

char *memory_copy_text(const char *text)
{
    return memory_require(strdup(text));
}
