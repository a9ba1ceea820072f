/* This is linked into a student's C or C++ program. It prints no mark, since a program with no
   sleeps that has fallen asleep is waiting for input. It must also compile as C++. */
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

static long seed;

/* The C library passes the program's arguments to this too. The first one is the seed. */
__attribute__((constructor(101))) static void set_up(int count, char **arguments) {
    if (count > 1) sscanf(arguments[1], "%ld", &seed);
    setvbuf(stdout, NULL, _IONBF, 0);
    stderr = stdout;
}

/* Programs seed their dice from the clock, so all games within one second would be the same. */
__attribute__((weak)) long time(long *now) {
    seed += 1;
    return now ? (*now = seed) : seed;
}

__attribute__((weak)) int sleep(void) { return 0; }
__attribute__((weak)) int usleep(void) { return 0; }
__attribute__((weak)) int nanosleep(void) { return 0; }
__attribute__((weak)) int system(const char *command) { return 0; }

#ifdef __cplusplus
}
#endif
