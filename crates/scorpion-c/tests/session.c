// What a game keeps by itself: what was seen, its kind and its faces.

#include "check.h"

static char text[1024];

static ScorpionGame *forgiving(const char *deal) {
    ScorpionGame *game = game_of(deal);
    OK(scorpion_game_make_forgiving(game));
    return game;
}

static int known_count(const ScorpionGame *game) {
    ScorpionKnowledge knowledge;
    int known = 0;
    OK(scorpion_game_knowledge(game, &knowledge));
    for (size_t i = 0; i < SCORPION_DECK_SIZE; i++) known += knowledge.hidden[i] != 0;
    return known;
}

// Only its numbers outlast the call.
static ScorpionGameInfo info_of(const ScorpionGame *game) {
    ScorpionGameInfo *info;
    OK(scorpion_game_info(game, &info));
    ScorpionGameInfo copy = *info;
    scorpion_result_free(info);
    return copy;
}

static int32_t cancel_if_set(void *flag) { return *(const int32_t *)flag; }

static void limits_end_with_their_call(void) {
    int32_t cancel = 1;
    uint8_t forgiven;
    const ScorpionLimits limits = {.should_cancel = cancel_if_set, .context = &cancel};
    ScorpionGame *game = game_of("19"), *graded;
    FAILS(CANCELLED,
          scorpion_game_play_forgiving(game, move_of("deal"), &limits, &forgiven, NULL, 0, NULL));
    CHECK(!info_of(game).forgiving);

    cancel = 0;
    OK(scorpion_game_play_forgiving(game, move_of("deal"), &limits, &forgiven, NULL, 0, NULL));
    CHECK(forgiven && info_of(game).forgiving && info_of(game).last_move_forgiven);
    OK(scorpion_game_graded(1, 0, SCORPION_GRADE_EASY, &limits, &graded));
    OK(scorpion_game_make_forgiving(graded));

    cancel = 1;
    FAILS(NOT_FOUND, scorpion_game_redo(game, NULL, 0, NULL));
    CHECK(info_of(game).last_move_forgiven);
    OK(scorpion_game_undo(game, NULL, 0, NULL));
    CHECK(!info_of(game).last_move_forgiven);
    OK(scorpion_game_play(game, move_of("deal"), NULL, 0, NULL));
    OK(scorpion_game_play(graded, move_of("deal"), NULL, 0, NULL));

    ScorpionSolution *solution;
    OK(scorpion_solve(game, &limits, &solution));
    CHECK(solution->interruption == SCORPION_ERROR_CANCELLED);
    scorpion_result_free(solution);
    scorpion_game_free(graded);
    scorpion_game_free(game);
}

static void a_line_from_a_copy_wins_a_forgiving_game(void) {
    ScorpionGame *game = forgiving("2"), *ordinary = game_of("2"), *copy;
    ScorpionSolution *solution;
    OK(scorpion_game_copy(game, &copy));
    OK(scorpion_solve(copy, NULL, &solution));
    CHECK(solution->verdict == SCORPION_VERDICT_WINNABLE && known_count(game) == 0);
    OK(scorpion_game_learn_from(ordinary, copy));
    OK(scorpion_game_learn_from(game, copy));
    CHECK(known_count(ordinary) == 0 && known_count(game) > 0);
    for (size_t i = 0; i < solution->move_count; i++) {
        OK(scorpion_game_play(game, solution->moves[i], NULL, 0, NULL));
    }
    OK(scorpion_game_seek(game, 0));
    CHECK(info_of(game).best_win == (int32_t)solution->move_count);
    scorpion_result_free(solution);
    scorpion_game_free(ordinary);
    scorpion_game_free(copy);
    scorpion_game_free(game);
}

static void a_text_with_unknown_cards_is_followed(void) {
    ScorpionGame *whole = game_of("3");
    ScorpionView view = view_of(whole);
    OK(scorpion_view_format(&view, SCORPION_FORM_POSITION, INTO(text, NULL)));
    ScorpionGame *game = game_of(text);
    ScorpionVerdict verdict;
    ScorpionPlayed *played;
    FAILS(HIDDEN_CARDS, scorpion_verdict(game, NULL, &verdict));
    FAILS(HIDDEN_CARDS, scorpion_game_hidden(game, NULL, 0, NULL));
    FAILS(HIDDEN_CARDS, scorpion_game_make_forgiving(game));
    FAILS(UNNAMED_CARD, scorpion_game_play_typed(game, "deal", &played));
    OK(scorpion_game_play_typed(game, "deal=TCQC2S", &played));
    OK(scorpion_view_apply(&view, played->events, played->event_count));
    CHECK(played->event_count == 3 && shows(game, &view));
    scorpion_result_free(played);
    scorpion_game_free(game);
    scorpion_game_free(whole);
}

static void refusals_name_faces(void) {
    ScorpionGame *game;
    ScorpionCautions *cautions;
    OK(scorpion_game_deal(3, SCORPION_RULES_ANY_SUIT, &game));
    FAILS(WRONG_RANK, scorpion_game_caution(game, move_of("5H-9C"), 0, NULL, &cautions));
    CHECK(strstr(scorpion_last_error()->message, "5H") == NULL);
    OK(scorpion_game_set_faces(game, 0));
    FAILS(WRONG_RANK, scorpion_game_play(game, move_of("5H-9C"), NULL, 0, NULL));
    CHECK(strstr(scorpion_last_error()->message, "5H") != NULL);
    FAILS(NULL_POINTER, scorpion_game_learn_from(game, NULL));
    FAILS(NULL_POINTER, scorpion_game_play_typed(game, "deal", NULL));
    scorpion_game_free(game);
    FAILS(BAD_ENUM, scorpion_game_graded(1, 0, 0, NULL, &game));
    FAILS(BAD_DATE, scorpion_game_daily("2027-02-30", 0, SCORPION_GRADE_EASY, NULL, &game));
}

int main(void) {
    limits_end_with_their_call();
    a_line_from_a_copy_wins_a_forgiving_game();
    a_text_with_unknown_cards_is_followed();
    refusals_name_faces();
    return EXIT_SUCCESS;
}
