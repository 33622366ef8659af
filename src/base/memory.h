// Allocation that returns only if it works.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// A pointer to the struct of `type` that holds `pointer` as its `member`.
#define CONTAINER_OF(pointer, type, member) ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

// What happens otherwise. The program has one of these, in out_of_memory.c, and the library another.
_Noreturn void memory_run_out(void);

// `count` zeroed items.
void *memory_allocate(size_t count, size_t size) __attribute__((returns_nonnull));

// Returns `items` with room for at least `needed`, doubling `*capacity` as it must. New room is not zeroed.
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size) __attribute__((returns_nonnull));

void *memory_duplicate(const void *items, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));
