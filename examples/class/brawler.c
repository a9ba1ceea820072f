/* A duel bot in C. A roster names this file, and Tiltyard builds it.
 *
 * It reads one line of JSON for each move, and prints one line. The keys that it needs are few,
 * so it searches for them and needs no JSON library. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns the stamina of "me" or of "foe". */
static double stamina(const char *view, const char *who) {
    const char *key = "\"stamina\":";
    return atof(strstr(strstr(view, who), key) + strlen(key));
}

/* Says whether the move stands in the list of legal moves. */
static int is_legal(const char *view, const char *move) {
    const char *list = strstr(view, "\"legal_moves\"");
    const char *found = strstr(list, move);
    return found != NULL && found < strchr(list, ']');
}

static const char *choose(const char *view) {
    double mine = stamina(view, "\"me\""), his = stamina(view, "\"foe\"");
    if ((his < mine || mine >= 2) && is_legal(view, "strike")) return "strike";
    if (his == 0 && is_legal(view, "half")) return "half";
    if (his > mine && rand() % 2 && is_legal(view, "block")) return "block";
    return "rest";
}

int main(void) {
    static char view[65536];
    while (fgets(view, sizeof view, stdin) != NULL) {
        puts(choose(view));
        fflush(stdout); /* Without this the move stays in a buffer, and the bot forfeits. */
    }
    return 0;
}
