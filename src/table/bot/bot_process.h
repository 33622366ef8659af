// A shell command on a pair of pipes, which cannot outlive this program.
//
// A supervisor process stands between the two. It holds one end of a socket, the lifeline, and when the other end
// closes, as it does even on kill -9, the supervisor kills the command and all that it started.
#pragma once

#include "base/error.h"

#include <sys/types.h>

// None of the descriptors blocks.
struct bot_process {
    pid_t supervisor; // 0 while nothing runs
    int input;        // the command's standard input, or -1 once closed
    int output;
    int lifeline; // readable once the command has exited
};

// With `quiet`, the command's standard error is thrown away; otherwise it is ours.
bool bot_process_start(struct bot_process *process, const char *command, bool quiet, struct error *error);

void bot_process_close_input(struct bot_process *process);

// How many bytes of its input the command has not yet read. Only Linux tells; elsewhere it is 0.
size_t bot_process_unread(const struct bot_process *process);

// Whether the command has exited. It says so only once.
bool bot_process_exited(struct bot_process *process, struct error *how);

// Kills whatever still runs, and returns once it is gone.
void bot_process_stop(struct bot_process *process);
