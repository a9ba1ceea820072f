"""The system calls that a confined program may make on Linux. Any other call fails.

Landlock guards the content of files, and on new kernels TCP and signals. It leaves open a file's
mode and times, UDP, Unix sockets such as the desktop's bus, and other processes' limits. This
filter closes those on every kernel.
"""

import errno
import mmap
import os
import socket
import termios
from contextlib import suppress

import pyseccomp as seccomp

_ALLOWED = """
    read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek close close_range
    dup dup2 dup3 pipe pipe2 sendfile copy_file_range splice fsync fdatasync ftruncate fadvise64
    flock creat stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2
    readlink readlinkat getdents getdents64 getcwd chdir fchdir umask mkdir mkdirat rmdir unlink
    unlinkat rename renameat renameat2 link linkat symlink symlinkat
    brk munmap mremap mprotect madvise msync mincore membarrier get_mempolicy
    pkey_alloc pkey_free pkey_mprotect
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait
    epoll_pwait2 eventfd eventfd2 timerfd_create timerfd_settime timerfd_gettime
    futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity
    sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max getcpu
    fork vfork execve execveat wait4 waitid exit exit_group
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait
    sigaltstack restart_syscall pause alarm setitimer getitimer
    timer_create timer_settime timer_gettime timer_delete
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
    getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid
    getgroups getrlimit setrlimit getpriority capget uname sysinfo getrandom
    setuid setgid setresuid setresgid
    sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt setsockopt
"""
# Copying a file makes these calls, so they report success, but they change nothing.
_IGNORED = """
    chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat futimesat
    listxattr llistxattr flistxattr
"""
# These fail as forbidden, which reads better in a message than "not implemented".
_FORBIDDEN = "socket setsid setpgid ptrace"
_SIGNALS = ("kill", "tgkill")
_IOCTLS = ("TCGETS", "TIOCGWINSZ", "FIONREAD", "FIONBIO", "FIOCLEX", "FIONCLEX")
# These are F_DUPFD to F_SETLKW, the three F_OFD locks, F_DUPFD_CLOEXEC and F_GETPIPE_SZ. The other
# commands can signal a process.
_FCNTLS = (*range(8), 36, 37, 38, 1030, 1032)
_PRCTLS = (15, 16, 0x53564D41)  # PR_SET_NAME, PR_GET_NAME and PR_SET_VMA only name things.
_NEW_NAMESPACES_OR_PARENT = 0x7E028000
_INT = 0xFFFFFFFF


def base_filter() -> seccomp.SyscallFilter:
    """All the rules that do not depend on the process."""
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))

    def allow(call: str, place: int, mask: int, value: int) -> None:
        rules.add_rule(seccomp.ALLOW, call, seccomp.Arg(place, seccomp.MASKED_EQ, mask, value))

    for calls, action in (
        (_ALLOWED, seccomp.ALLOW),
        (_IGNORED, seccomp.ERRNO(0)),
        (_FORBIDDEN, seccomp.ERRNO(errno.EPERM)),
    ):
        for call in calls.split():
            with suppress(OSError):  # An old libseccomp does not know the newest calls.
                rules.add_rule(action, call)
    for call, place in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets a file that may only be read be emptied as it is opened.
        allow(call, place, os.O_TRUNC, 0)
        allow(call, place, os.O_ACCMODE, os.O_WRONLY)
        allow(call, place, os.O_ACCMODE, os.O_RDWR)
    for name in _IOCTLS:
        allow("ioctl", 1, _INT, getattr(termios, name))
    for command in _FCNTLS:
        allow("fcntl", 1, _INT, command)
    for option in _PRCTLS:
        allow("prctl", 0, _INT, option)
    # Memory that is shared and has no file could be held without showing in any process's size.
    allow("mmap", 3, mmap.MAP_SHARED, 0)
    allow("mmap", 3, mmap.MAP_ANONYMOUS, 0)
    allow("clone", 0, _NEW_NAMESPACES_OR_PARENT, 0)
    allow("prlimit64", 0, _INT, 0)  # The process ID 0 is the caller's own.
    allow("socketpair", 1, 0xF, socket.SOCK_STREAM)  # A datagram pair could write to any address.
    return rules


def load(rules: seccomp.SyscallFilter, are_signals_confined: bool) -> None:
    """Where Landlock does not confine signals, they may go only to the program's first process."""
    for call in _SIGNALS:
        own = [] if are_signals_confined else [seccomp.Arg(0, seccomp.EQ, os.getpid())]
        rules.add_rule(seccomp.ALLOW, call, *own)
    rules.load()
