// Writes that are whole or are reported.
#pragma once

#include "base/buffer.h"

// Joins a folder and a name into `path`, or says that the result is too long.
bool file_join(char *path, size_t size, const char *folder, const char *name, struct error *error);

// Makes a folder and its missing parents, for this account only.
bool file_make_folder(const char *path, struct error *error);

// Writes everything, or returns false with errno set.
bool file_write_all(int fd, const char *bytes, size_t length);

// Appends the whole file to `contents`. On failure errno tells why.
bool file_read(const char *path, struct buffer *contents, struct error *error);

// Replaces a file in one step, so a crash leaves the old contents or the new. It follows a link and keeps the
// file's mode. With `locked_fd`, the new file is locked before it takes the name, and stays open.
bool file_replace(const char *path, const char *bytes, size_t length, int *locked_fd, struct error *error);

// A pipe that never blocks and is not passed on to other programs: for waking a poll loop.
bool file_open_wake_pipe(int fds[static 2], struct error *error);
