// A system that misbehaves, for the real program.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

// Each of these says so and returns false if this system cannot give what a test needs. The rest need the first.
bool faults_are_possible(void);
bool faults_have_root(void);

// Keeps every file from growing, as a full disk does, or lets them again. It holds for a running process.
void faults_fill_disk(pid_t process, bool full);
// From now on, for the test and all that it starts: flock() is not supported; a rename() kills its caller.
void faults_refuse_locks(void);
void faults_crash_at_rename(void);
