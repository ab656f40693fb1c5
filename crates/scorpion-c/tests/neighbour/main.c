// Calls two Rust static libraries from one program.

#include <stdbool.h>

#include "../check.h"

bool neighbour_catches_a_panic(void);

int main(void) {
    ScorpionGame *game = game_of("3");
    CHECK(neighbour_catches_a_panic());
    OK(scorpion_game_play_list(game, "4C-5C"));
    scorpion_game_free(game);
    return 0;
}
