// A match's file, kept in step with its text. It is locked, so that two programs cannot write it. A move is one
// append, which a crash can at worst tear; any other change replaces the file in one step.
#pragma once

#include "record/reader.h"

#include <limits.h>

struct save {
    char path[PATH_MAX];
    int fd;                // -1 while there is no file
    bool is_stream;        // a pipe or device, which can only be added to
    struct buffer earlier; // what stands before the match's "game" line
    size_t written;        // how much of the match's text is in the file
    uint32_t revision;     // of that text
    bool stale;            // the file must be replaced, not added to, unless it turns out to hold the text already
};

// Starts a new save. A file that already holds anything is refused. `path` may be "-", for standard output.
// On failure, `*taken` tells a file in use or with contents from one that just cannot be written.
bool save_create(struct save *save, const char *path, bool *taken, struct error *error);

// Locks a save and reads its last match, for the caller to reader_free. The file is not changed.
struct reader *save_open(struct save *save, const char *path, struct error *error);

// On failure errno tells why, as well as `error`.
// Brings the file up to date. `revision` must change whenever the text has changed other than by growing. After a
// failure the file still holds whole moves, and the next call tries again.
bool save_write(struct save *save, const struct buffer *text, uint32_t revision, struct error *error);
// Cuts the file back to the first `length` bytes of the text, which has lost the rest. Not for a stream.
void save_take_back(struct save *save, size_t length);
// Waits until what was written has reached the disk, since some file systems tell of a failure only then.
bool save_flush(struct save *save, struct error *error);

void save_close(struct save *save);
