// Adds up the result files of a run's shards.
#pragma once

#include "arena/results.h"

// Start with a zeroed one.
struct merge {
    struct results whole;   // the sum so far
    struct buffer problems; // a line for each file that is left out
    struct merge_part {
        char *name; // NULL while the shard is missing
        int64_t played;
    } * parts;
    int32_t part_count; // 0 until a run is added
};

void merge_free(struct merge *merge);

// Adds each run in a file's contents, which may be several files joined.
void merge_add(struct merge *merge, const char *name, const char *bytes, size_t length);

// Adds a line for each shard that is missing or unfinished.
void merge_list_gaps(const struct merge *merge, struct buffer *gaps);

// Makes `whole` the result of an unsharded run. Call it last, and only if a run was added.
void merge_finish(struct merge *merge);
