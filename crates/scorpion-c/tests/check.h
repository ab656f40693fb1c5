// What the test programs share. A failed check ends the program.

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <scorpion.h>

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == SCORPION_OK)
#define FAILS(name, call) CHECK(failed_with(SCORPION_ERROR_##name, (call)))
#define SAME(text, expected) CHECK(strcmp((text), (expected)) == 0)

// The three arguments for an array that takes a list or a text.
#define INTO(array, length) (array), sizeof(array) / sizeof((array)[0]), (length)

static inline void check(int holds, const char *condition, const char *file, int line) {
    if (!holds) {
        const ScorpionErrorInfo *error = scorpion_last_error();
        fprintf(stderr, "%s:%d: %s\n", file, line, condition);
        fprintf(stderr, "last error: %s: %s\n", error->name, error->message);
        exit(EXIT_FAILURE);
    }
}

static inline int failed_with(ScorpionCode expected, ScorpionCode code) {
    const ScorpionErrorInfo *error = scorpion_last_error();
    return code == expected && error->code == code && error->message[0] != '\0';
}

static inline ScorpionGame *game_of(const char *text) {
    ScorpionGame *parsed;
    OK(scorpion_game_parse(text, SCORPION_RULES_FROM_TEXT, &parsed));
    return parsed;
}

static inline ScorpionView view_of(const ScorpionGame *game) {
    ScorpionView seen;
    OK(scorpion_game_view(game, &seen));
    return seen;
}

static inline ScorpionCard card_of(const char *text) {
    ScorpionCard card;
    OK(scorpion_card_parse(text, &card));
    return card;
}

static inline ScorpionMove move_of(const char *text) {
    ScorpionMove move;
    OK(scorpion_move_parse(text, &move));
    return move;
}

static inline int is_move(ScorpionMove move, const char *text) {
    ScorpionMove other = move_of(text);
    return memcmp(&move, &other, sizeof move) == 0;
}

static inline int shows(const ScorpionGame *game, const ScorpionView *view) {
    ScorpionView own = view_of(game);
    return memcmp(&own, view, sizeof own) == 0;
}

#endif
