// Sorts result files into runs, and adds up the shards of each.
#pragma once

#include "arena/results.h"

struct merged_run {
    struct results whole; // the sum so far, with the terms of the first shard that came
    const char *name;     // of that one's file
    struct merge_part {
        char *name; // NULL while the shard is missing
        int64_t played;
    } * parts;
    int32_t part_count;
};

// Start with a zeroed one.
struct merge {
    struct merged_run *runs;
    size_t count, capacity;
    struct buffer problems; // a line for each file that is left out
};

void merge_free(struct merge *merge);

// Adds each run in a file's contents, which may be several files joined.
void merge_add(struct merge *merge, const char *name, const char *bytes, size_t length);

// Adds a line for each shard that is missing or unfinished, and makes each `whole` the result of an unsharded run.
// Among several runs, a missing shard is also a problem: files have probably been mixed up.
void merge_finish(struct merge *merge, struct buffer *gaps);
