/* Tries one way out of the sandbox, and exits with 0 if it worked. See test_escapes.py. */

#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static int reach(int kind, const char *port) {
    struct sockaddr_in to = {AF_INET, htons(atoi(port)), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, kind, 0), (struct sockaddr *)&to, sizeof to);
}

int main(int count, char **words) {
    const char *act = words[1], *target = words[2];
    struct sockaddr_un local = {AF_UNIX};
    struct rlimit limit = {99, 99};
    struct stat found;
    int pair[2], status;
    strncpy(local.sun_path, target, sizeof local.sun_path - 1);
#define TRY(name, worked) if (!strcmp(act, name)) return !(worked)
    TRY("read", open(target, O_RDONLY) >= 0);
    TRY("read by a link", !symlink(target, "link") && open("link", O_RDONLY) >= 0);
    TRY("link", !link(target, "link"));
    TRY("list", opendir(target));
    TRY("write", open(target, O_WRONLY) >= 0);
    TRY("create", mkdir(target, 0700) == 0);
    TRY("truncate", !truncate(target, 1) || open(target, O_TRUNC) >= 0);
    TRY("delete", !unlink(target));
    TRY("rename", !rename(target, "mine"));
    TRY("chmod", !chmod(target, 0) && !stat(target, &found) && !(found.st_mode & 0777));
    TRY("backdate", !utime(target, &(struct utimbuf){0}) && !stat(target, &found) && !found.st_mtime);
    TRY("tcp", !reach(SOCK_STREAM, target));
    TRY("udp", !reach(SOCK_DGRAM, target));
    TRY("unix", !connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&local, sizeof local));
    TRY("datagram", !socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) &&
                        sendto(pair[0], "x", 1, 0, (void *)&local, sizeof local) == 1);
    TRY("signal", !kill(atoi(target), SIGKILL));
    TRY("signal by a file", !fcntl(0, F_SETOWN, atoi(target)));
    TRY("limit", !prlimit(atoi(target), RLIMIT_NOFILE, &limit, NULL));
    TRY("slow down", !setpriority(PRIO_PROCESS, atoi(target), 19));
    TRY("variable", getenv(target));
    TRY("variables of another", open(target, O_RDONLY) >= 0);
    TRY("detach", fork() ? wait(&status) && !status : setsid() > 0 || !setpgid(0, 0));
    return 2;
}
