#include "support/faults.h"

#include <check.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

bool faults_have_root(void)
{
    if (geteuid() != 0)
        puts("NOT TRIED: only root can make a file for another account");
    return geteuid() == 0;
}

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

bool faults_are_possible(void)
{
    bool filters = prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) != 0 && errno == EFAULT;
    if (!filters)
        puts("NOT TRIED: this kernel cannot make a system call fail");
    return filters;
}

void faults_fill_disk(pid_t process, bool full)
{
    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    ck_assert_int_eq(prlimit(process, RLIMIT_FSIZE, &limit, NULL), 0);
}

static void faults_filter(unsigned call, unsigned verdict)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, verdict),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog program = {sizeof steps / sizeof *steps, steps};
    ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    ck_assert_int_eq(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), 0);
}

void faults_refuse_locks(void)
{
    faults_filter(SYS_flock, SECCOMP_RET_ERRNO | ENOLCK);
}

void faults_crash_at_rename(void)
{
#ifdef SYS_rename
    faults_filter(SYS_rename, SECCOMP_RET_KILL_PROCESS);
#else
    faults_filter(SYS_renameat, SECCOMP_RET_KILL_PROCESS);
#endif
}
#else
bool faults_are_possible(void)
{
    puts("NOT TRIED: these faults are made only on Linux");
    return false;
}

void faults_fill_disk(pid_t process, bool full)
{
    ck_abort_msg("cannot %s the disk of %ld", full ? "fill" : "free", (long)process);
}

void faults_refuse_locks(void)
{
    ck_abort();
}

void faults_crash_at_rename(void)
{
    ck_abort();
}
#endif
