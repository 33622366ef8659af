// A run's two files, kept in step: its results and its records. Records are written first, and each line of totals
// says how long they then were, so a resumed run cuts off whatever a crash left beyond that.
#pragma once

#include "arena/results.h"

struct series_file {
    const char *path; // NULL if it is not kept; "-" is standard output
    int fd;           // -1 while it is not open
    bool is_stream;   // it cannot be read back or cut
    bool is_new;      // this run made it
};

struct series_files {
    struct series_file out, records;
    size_t added; // bytes of totals since the result file was last written afresh
};

struct series_files_options {
    const char *out_path, *records_path; // either may be NULL
    bool resume;
    bool seed_given; // otherwise a resumed run takes the file's
};

// Locks the files, and brings `results`, which holds the terms, up to where they left off. A file that holds anything
// is only ever resumed, and nothing is changed if either is refused.
bool series_files_open(struct series_files *files, const struct series_files_options *options, struct results *results,
                       struct error *error);

bool series_files_add_records(struct series_files *files, struct results *results, const char *text, size_t length,
                              struct error *error);

// Stores the totals so far. The last call leaves only them in the file.
bool series_files_keep(struct series_files *files, struct results *results, bool last, struct error *error);

// Removes those that this run made. Call it before they are closed, so that no other run's file goes.
void series_files_remove_new_files(const struct series_files *files);

void series_files_close(struct series_files *files);
