// Plays deal 3 to the win: one move as a player would, and the rest as the solver says.
//
//     cc play.c $(pkg-config --cflags --libs scorpion)

#include <stdio.h>
#include <stdlib.h>

#include <scorpion.h>

static void check(ScorpionCode code) {
    if (code != SCORPION_OK) {
        fprintf(stderr, "error: %s\n", scorpion_last_error()->message);
        exit(EXIT_FAILURE);
    }
}

static void draw(const ScorpionView *view) {
    for (int column = 0; column < view->column_count; column++) {
        printf("%d:", column + 1);
        for (int row = 0; row < view->face_down_count[column]; row++) {
            printf(" ##");
        }
        for (int row = 0; row < view->face_up_count[column]; row++) {
            ScorpionCard card = view->face_up[column][row];
            char rank = "A23456789TJQK"[SCORPION_CARD_RANK(card) - 1];
            printf(" %c%c", rank, "CDHS"[SCORPION_CARD_SUIT(card)]);
        }
        printf("\n");
    }
}

// A real frontend would animate each event.
static void play(ScorpionGame *game, ScorpionMove move) {
    ScorpionEvent events[SCORPION_MAX_EVENTS];
    size_t event_count;
    check(scorpion_game_play(game, move, events, SCORPION_MAX_EVENTS, &event_count));
    for (size_t i = 0; i < event_count; i++) {
        if (events[i].kind == SCORPION_EVENT_KIND_CLEARED) {
            printf("A run leaves column %d.\n", events[i].column);
        }
    }
}

int main(void) {
    ScorpionGame *game;
    ScorpionView view;
    check(scorpion_game_deal(3, SCORPION_RULES_SCORPION, &game));
    check(scorpion_game_view(game, &view));
    draw(&view);

    // The player drops a card where it cannot go, and then taps it.
    ScorpionCard card = SCORPION_CARD(5, SCORPION_SUIT_HEARTS);
    ScorpionMove move;
    if (scorpion_view_drop(&view, card, 2, &move) != SCORPION_OK) {
        printf("Refused: %s.\n", scorpion_last_error()->message);
    }
    check(scorpion_view_tap(&view, card, &move));
    play(game, move);

    ScorpionSolution *solution;
    check(scorpion_solve(game, NULL, &solution));
    for (size_t i = 0; i < solution->move_count; i++) {
        play(game, solution->moves[i]);
    }
    scorpion_result_free(solution);

    check(scorpion_game_view(game, &view));
    scorpion_game_free(game);
    if (view.status != SCORPION_STATUS_WON) {
        return EXIT_FAILURE;
    }
    printf("Won with a score of %d.\n", (int)view.score);
    return EXIT_SUCCESS;
}
