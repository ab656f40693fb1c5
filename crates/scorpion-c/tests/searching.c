// The searches, their limits, cancelling and threads.

#include <pthread.h>

#include "check.h"

static int32_t count_and_cancel(void *context) {
    ++*(int *)context;
    return 1;
}

static void lines(void) {
    ScorpionGame *game = game_of("KCQCJCTC9C8C7C6C5C4C/2CAC/3C/_/_/_/_ _ scorpion");
    ScorpionView view = view_of(game);
    ScorpionSolution *solution;
    OK(scorpion_shortest(game, NULL, &solution));
    CHECK(solution->verdict == SCORPION_VERDICT_WINNABLE && solution->proved_shortest);
    CHECK(solution->move_count == 2 && solution->interruption == SCORPION_OK);
    scorpion_result_free(solution);

    ScorpionFinish *finish;
    OK(scorpion_finish(&view, NULL, &finish));
    for (size_t i = 0; i < finish->move_count; i++) {
        OK(scorpion_game_play(game, finish->moves[i], NULL, 0, NULL));
    }
    view = view_of(game);
    CHECK(view.status == SCORPION_STATUS_WON);
    scorpion_result_free(finish);
    scorpion_game_free(game);

    ScorpionHints *hints;
    OK(scorpion_hint(&view, 0, NULL, &hints));
    CHECK(hints->count == 0);
    scorpion_result_free(hints);

    OK(scorpion_view_parse("3", SCORPION_RULES_SCORPION, &view));
    FAILS(HIDDEN_CARDS, scorpion_finish(&view, NULL, &finish));
}

static void is_cut_short(const ScorpionGame *game, ScorpionLimits limits, ScorpionCode why) {
    ScorpionSolution *solution;
    OK(scorpion_solve(game, &limits, &solution));
    CHECK(solution->verdict == SCORPION_VERDICT_UNKNOWN && solution->move_count == 0);
    CHECK(solution->interruption == why);
    scorpion_result_free(solution);
}

static void limits_and_cancelling(const ScorpionGame *game) {
    int asked = 0;
    const ScorpionLimits cancelled = {.should_cancel = count_and_cancel, .context = &asked};
    is_cut_short(game, (ScorpionLimits){.max_nodes = 1}, SCORPION_ERROR_NODE_LIMIT);
    is_cut_short(game, (ScorpionLimits){.max_memory = 1}, SCORPION_ERROR_MEMORY_LIMIT);
    is_cut_short(game, cancelled, SCORPION_ERROR_CANCELLED);
    CHECK(asked > 0);

    ScorpionView view = view_of(game);
    ScorpionHints *hints;
    OK(scorpion_hint(&view, SCORPION_DEFAULT_EFFORT, &cancelled, &hints));
    CHECK(hints->count == 1 && hints->interruption == SCORPION_ERROR_CANCELLED);
    scorpion_result_free(hints);

    ScorpionReview *review;
    OK(scorpion_fair_review(game, &cancelled, &review));
    CHECK(review->outcome == SCORPION_OUTCOME_UNKNOWN);
    CHECK(review->interruption == SCORPION_ERROR_CANCELLED);
    scorpion_result_free(review);

    uint64_t deal;
    FAILS(CANCELLED, scorpion_pick(1, 0, SCORPION_GRADE_HARD, &cancelled, &deal));
}

static void advice(const ScorpionGame *game) {
    ScorpionView view = view_of(game);
    ScorpionHints *ranked, *rated;
    OK(scorpion_rank_moves(&view, 1, NULL, &ranked));
    OK(scorpion_rate_moves(&view, 1, NULL, &rated));
    CHECK(ranked->count == 7 && rated->count == 7 && ranked->items[0]->useful);
    for (size_t i = 0; i < rated->count; i++) {
        const ScorpionSafety *safety = rated->items[i]->safety;
        CHECK(ranked->items[i]->safety->kept == safety->kept);
        SAME(ranked->items[i]->text, rated->items[i]->text);
        CHECK(safety->kept + safety->lost + safety->undecided == safety->sample_size);
        CHECK(safety->share >= 0 && safety->share <= 1 && !safety->exact);
    }

    ScorpionCautions *cautions;
    OK(scorpion_caution(&view, ranked->items[0]->move, 1, NULL, &cautions));
    CHECK(cautions->count == 0);
    scorpion_result_free(cautions);
    OK(scorpion_view_cautions(&view, move_of("deal"), &cautions));
    CHECK(cautions->count == 1 && cautions->items[0]->kind == SCORPION_CAUTION_KIND_EARLY_DEAL);
    OK(scorpion_view_check(&view, cautions->items[0]->instead));
    scorpion_result_free(cautions);
    scorpion_result_free(ranked);
    scorpion_result_free(rated);
}

static void a_lost_game(void) {
    ScorpionGame *game = game_of("3");
    ScorpionKnot *knot;
    FAILS(NOT_FOUND, scorpion_knot(game, &knot));
    OK(scorpion_game_play_list(game, "deal"));

    OK(scorpion_knot(game, &knot));
    CHECK(knot->wait_count > 0);
    for (size_t i = 0; i < knot->wait_count; i++) {
        CHECK((knot->waits[i]->cards & knot->cards) != 0);
        CHECK(knot->waits[i]->kind != SCORPION_WAIT_KIND_OTHER && knot->waits[i]->text[0]);
    }
    scorpion_result_free(knot);

    ScorpionReview *review;
    OK(scorpion_review(game, NULL, &review));
    CHECK(review->outcome == SCORPION_OUTCOME_THROWN_AWAY && review->move_number == 1);
    CHECK(is_move(review->played, "deal") && review->blame == SCORPION_BLAME_NONE);
    scorpion_result_free(review);

    OK(scorpion_fair_review(game, NULL, &review));
    CHECK(review->played_safety->share < review->better_safety->share);
    scorpion_result_free(review);

    // A result outlives its game.
    ScorpionMarks *marks;
    OK(scorpion_marks(game, NULL, &marks));
    scorpion_game_free(game);
    CHECK(marks->count == 1 && marks->items[0]->mark == SCORPION_MARK_MISTAKE);
    CHECK(is_move(marks->items[0]->move, "deal"));
    CHECK(marks->items[0]->better.kind == SCORPION_MOVE_KIND_ONTO_CARD);
    scorpion_result_free(marks);
}

static void deals(void) {
    uint64_t deal;
    OK(scorpion_next_winnable(1, SCORPION_RULES_SCORPION, NULL, &deal));
    CHECK(deal == 3);
    OK(scorpion_pick(1, SCORPION_RULES_SCORPION, SCORPION_GRADE_EASY, NULL, &deal));
    CHECK(deal == 10010);

    ScorpionTally *tally;
    OK(scorpion_survey("1..3", 0, SCORPION_QUESTION_GRADES, 0, NULL, &tally));
    CHECK(tally->deals == 3 && tally->winnable == 1 && tally->unwinnable == 2);
    CHECK(tally->medium == 1 && tally->easy == 0 && tally->won_share.high <= 0);
    CHECK(tally->winnable_share.low < 0.33 && tally->winnable_share.high > 0.34);
    scorpion_result_free(tally);
    OK(scorpion_survey("1..40", 0, SCORPION_QUESTION_HINTS, 0, NULL, &tally));
    CHECK(tally->won_by_hints > 0 && tally->won_share.estimate > 0);
    scorpion_result_free(tally);
}

static void *fail_and_solve(void *game) {
    ScorpionSolution *solution;
    CHECK(scorpion_last_error()->code == SCORPION_OK);
    FAILS(BAD_CARD, scorpion_card_format(0, NULL, 0, NULL));
    OK(scorpion_solve(game, NULL, &solution));
    return solution;
}

// Threads share a game, have errors of their own, and hand results to another.
static void threads(ScorpionGame *game) {
    pthread_t started[4];
    FAILS(NULL_POINTER, scorpion_game_view(game, NULL));
    for (size_t i = 0; i < 4; i++) {
        CHECK(pthread_create(&started[i], NULL, fail_and_solve, game) == 0);
    }
    for (size_t i = 0; i < 4; i++) {
        void *solution;
        CHECK(pthread_join(started[i], &solution) == 0);
        CHECK(((ScorpionSolution *)solution)->verdict == SCORPION_VERDICT_WINNABLE);
        scorpion_result_free(solution);
    }
    CHECK(scorpion_last_error()->code == SCORPION_ERROR_NULL_POINTER);
}

int main(void) {
    ScorpionGame *game = game_of("3");
    lines();
    limits_and_cancelling(game);
    advice(game);
    a_lost_game();
    deals();
    threads(game);
    scorpion_game_free(game);
    return EXIT_SUCCESS;
}
