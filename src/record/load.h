// Reads record files as a stream, a match at a time. Every failure is worded "FILE:LINE: what is wrong".
#pragma once

#include "record/reader.h"

enum load_result { LOAD_MATCH, LOAD_END, LOAD_FAILED };

struct loader;

// `path` may be "-". With `keep_all`, a match keeps all its rounds; without, memory stays flat.
struct loader *loader_open(const char *path, bool keep_all, struct error *error);

// The same for an open stream, which stays the caller's.
struct loader *loader_from_stream(FILE *stream, const char *name, bool keep_all);
void loader_close(struct loader *loader);

// Reads the next match into loader_reader, whose `warning` is for the player. A file with no match at all is a failure.
enum load_result loader_next(struct loader *loader, struct error *error);
const struct reader *loader_reader(const struct loader *loader);

// Reads to the end, and returns the last match for the caller to reader_free, or NULL. If `earlier` is given, it
// gains the text that stands before that match's "game" line.
struct reader *loader_last(struct loader *loader, struct buffer *earlier, struct error *error);

// The match of that number, from 1, with all its rounds; or with 0, the last.
struct reader *record_load_match(const char *path, int64_t number, struct error *error);

static inline struct reader *record_load(const char *path, struct error *error)
{
    return record_load_match(path, 0, error);
}
