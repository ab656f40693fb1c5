// Each bad argument gets its code and a message, and changes nothing.

#include "check.h"

#define NULL_POINTER(call) FAILS(NULL_POINTER, call)
#define REFUSED(call) CHECK(failed_with(code, (call)))
#define EASY SCORPION_GRADE_EASY
#define WINNABLE SCORPION_QUESTION_WINNABLE

// Good arguments.
static ScorpionGame *game;
static ScorpionView view;
static ScorpionMove legal;
static ScorpionEvent event;
static ScorpionCard deck[SCORPION_DECK_SIZE];

// A place for each kind of answer.
static struct {
    ScorpionGame *game;
    ScorpionView view;
    ScorpionMove move, moves[64];
    ScorpionEvent events[SCORPION_MAX_EVENTS];
    ScorpionRules rules;
    ScorpionRulesInfo info;
    ScorpionGrade grade;
    ScorpionSolution *solution;
    ScorpionFinish *finish;
    ScorpionKnot *knot;
    ScorpionHints *hints;
    ScorpionCautions *cautions;
    ScorpionReview *review;
    ScorpionMarks *marks;
    ScorpionMarkedMove *marked;
    ScorpionTally *tally;
    ScorpionNotices *notices;
    ScorpionFoundMoves *found;
    uint64_t deal;
    uint8_t byte, bytes[64];
    char text[512];
    size_t length;
} out;

static void every_game_parameter(ScorpionGame *bad) {
    NULL_POINTER(scorpion_game_copy(bad, &out.game));
    NULL_POINTER(scorpion_game_view(bad, &out.view));
    NULL_POINTER(scorpion_game_legal_moves(bad, INTO(out.moves, NULL)));
    NULL_POINTER(scorpion_game_play(bad, legal, NULL, 0, NULL));
    NULL_POINTER(scorpion_game_play_list(bad, "deal"));
    NULL_POINTER(scorpion_game_undo(bad, NULL, 0, NULL));
    NULL_POINTER(scorpion_game_redo(bad, NULL, 0, NULL));
    NULL_POINTER(scorpion_game_seek(bad, 0));
    NULL_POINTER(scorpion_game_moves(bad, INTO(out.moves, NULL)));
    NULL_POINTER(scorpion_game_undone(bad, INTO(out.moves, NULL)));
    NULL_POINTER(scorpion_game_format(bad, SCORPION_FORM_RECORD, INTO(out.text, NULL)));
    NULL_POINTER(scorpion_game_set_extra(bad, "x-a", "b"));
    NULL_POINTER(scorpion_game_remove_extra(bad, "x-a"));
    NULL_POINTER(scorpion_game_extra(bad, "x-a", INTO(out.text, NULL)));
    NULL_POINTER(scorpion_game_extra_key(bad, 0, INTO(out.text, NULL)));
    NULL_POINTER(scorpion_solve(bad, NULL, &out.solution));
    NULL_POINTER(scorpion_shortest(bad, NULL, &out.solution));
    NULL_POINTER(scorpion_knot(bad, &out.knot));
    NULL_POINTER(scorpion_review(bad, NULL, &out.review));
    NULL_POINTER(scorpion_fair_review(bad, NULL, &out.review));
    NULL_POINTER(scorpion_marks(bad, NULL, &out.marks));
    NULL_POINTER(scorpion_mark_move(bad, 1, NULL, &out.marked));
    NULL_POINTER(scorpion_grade(bad, NULL, &out.grade));
    SAME(scorpion_last_error()->message, "`game` is null");
    scorpion_game_free(bad);
}

static void every_view_parameter(ScorpionView *bad, ScorpionCode code) {
    REFUSED(scorpion_view_legal_moves(bad, INTO(out.moves, NULL)));
    REFUSED(scorpion_view_destinations(bad, 4, INTO(out.bytes, NULL)));
    REFUSED(scorpion_view_tap(bad, 4, &out.move));
    REFUSED(scorpion_view_drop(bad, 4, 1, &out.move));
    REFUSED(scorpion_view_resolve(bad, "4c", &out.move));
    REFUSED(scorpion_view_check(bad, legal));
    REFUSED(scorpion_view_is_idle(bad, legal, &out.byte));
    REFUSED(scorpion_view_is_stuck(bad, &out.byte));
    REFUSED(scorpion_view_preview(bad, legal, INTO(out.events, NULL)));
    REFUSED(scorpion_view_apply(bad, &event, 1));
    REFUSED(scorpion_view_cautions(bad, legal, &out.cautions));
    REFUSED(scorpion_view_format(bad, SCORPION_FORM_BOARD, INTO(out.text, NULL)));
    REFUSED(scorpion_game_from_view(bad, NULL, 0, &out.game));
    REFUSED(scorpion_hint(bad, 0, NULL, &out.hints));
    REFUSED(scorpion_rank_moves(bad, 0, NULL, &out.hints));
    REFUSED(scorpion_rate_moves(bad, 0, NULL, &out.hints));
    REFUSED(scorpion_caution(bad, legal, 0, NULL, &out.cautions));
    REFUSED(scorpion_finish(bad, NULL, &out.finish));
}

static void every_text_parameter(const char *bad, ScorpionCode code) {
    REFUSED(scorpion_card_parse(bad, &out.byte));
    REFUSED(scorpion_rules_parse(bad, &out.rules));
    REFUSED(scorpion_move_parse(bad, &out.move));
    REFUSED(scorpion_deck(bad, INTO(out.bytes, NULL)));
    REFUSED(scorpion_view_parse(bad, 0, &out.view));
    REFUSED(scorpion_view_resolve(&view, bad, &out.move));
    REFUSED(scorpion_game_parse(bad, 0, &out.game));
    REFUSED(scorpion_game_play_list(game, bad));
    REFUSED(scorpion_game_set_extra(game, bad, "b"));
    REFUSED(scorpion_game_set_extra(game, "x-a", bad));
    REFUSED(scorpion_game_remove_extra(game, bad));
    REFUSED(scorpion_game_extra(game, bad, INTO(out.text, NULL)));
    REFUSED(scorpion_notices(bad, 0, &out.notices));
    REFUSED(scorpion_find_moves(bad, &out.found));
    REFUSED(scorpion_daily(bad, 0, EASY, NULL, &out.deal));
    REFUSED(scorpion_survey(bad, 0, WINNABLE, 0, NULL, &out.tally));
}

static void every_move_parameter(ScorpionMove bad, ScorpionCode code) {
    REFUSED(scorpion_game_play(game, bad, INTO(out.events, NULL)));
    REFUSED(scorpion_view_check(&view, bad));
    REFUSED(scorpion_view_is_idle(&view, bad, &out.byte));
    REFUSED(scorpion_view_preview(&view, bad, INTO(out.events, NULL)));
    REFUSED(scorpion_view_cautions(&view, bad, &out.cautions));
    REFUSED(scorpion_caution(&view, bad, 0, NULL, &out.cautions));
}

static void every_rules_parameter(ScorpionRules bad) {
    FAILS(BAD_ENUM, scorpion_rules_format(bad, INTO(out.text, NULL)));
    FAILS(BAD_ENUM, scorpion_rules_info(bad, &out.info));
    FAILS(BAD_ENUM, scorpion_rules_face(bad, 1, &out.byte));
    FAILS(BAD_ENUM, scorpion_rules_fits(bad, 1, 2, &out.byte));
    FAILS(BAD_ENUM, scorpion_game_deal(3, bad, &out.game));
    FAILS(BAD_ENUM, scorpion_game_parse("3", bad, &out.game));
    FAILS(BAD_ENUM, scorpion_game_from_secret(deck, SCORPION_SECRET_SIZE, bad, &out.game));
    FAILS(BAD_ENUM, scorpion_game_from_deck(deck, sizeof deck, bad, &out.game));
    FAILS(BAD_ENUM, scorpion_view_parse("3", bad, &out.view));
    FAILS(BAD_ENUM, scorpion_notices("3", bad, &out.notices));
    FAILS(BAD_ENUM, scorpion_grade_is_rare(EASY, bad, &out.byte));
    FAILS(BAD_ENUM, scorpion_pick(1, bad, EASY, NULL, &out.deal));
    FAILS(BAD_ENUM, scorpion_daily("2027-01-31", bad, EASY, NULL, &out.deal));
    FAILS(BAD_ENUM, scorpion_next_winnable(1, bad, NULL, &out.deal));
    FAILS(BAD_ENUM, scorpion_survey("1..2", bad, WINNABLE, 0, NULL, &out.tally));
}

static void every_card_parameter(ScorpionCard bad) {
    FAILS(BAD_CARD, scorpion_card_format(bad, INTO(out.text, NULL)));
    FAILS(BAD_CARD, scorpion_rules_face(0, bad, &out.byte));
    FAILS(BAD_CARD, scorpion_rules_fits(0, bad, 1, &out.byte));
    FAILS(BAD_CARD, scorpion_rules_fits(0, 1, bad, &out.byte));
    FAILS(BAD_CARD, scorpion_view_destinations(&view, bad, INTO(out.bytes, NULL)));
    FAILS(BAD_CARD, scorpion_view_tap(&view, bad, &out.move));
    FAILS(BAD_CARD, scorpion_view_drop(&view, bad, 1, &out.move));
    FAILS(BAD_CARD, scorpion_game_from_deck(&bad, 1, 0, &out.game));
    FAILS(BAD_CARD, scorpion_game_from_view(&view, &bad, 1, &out.game));
    const ScorpionMove move = {SCORPION_MOVE_KIND_ONTO_CARD, 4, bad, 0};
    every_move_parameter(move, SCORPION_ERROR_BAD_CARD);
}

static void every_other_enum(int32_t bad) {
    FAILS(BAD_ENUM, scorpion_game_format(game, bad, INTO(out.text, NULL)));
    FAILS(BAD_ENUM, scorpion_view_format(&view, bad, INTO(out.text, NULL)));
    FAILS(BAD_ENUM, scorpion_grade_is_rare(bad, 0, &out.byte));
    FAILS(BAD_ENUM, scorpion_pick(1, 0, bad, NULL, &out.deal));
    FAILS(BAD_ENUM, scorpion_daily("2027-01-31", 0, bad, NULL, &out.deal));
    FAILS(BAD_ENUM, scorpion_survey("1..2", 0, bad, 0, NULL, &out.tally));
}

// Each of these needs a capacity above 1.
static void every_buffer(void *memory, ScorpionCode code) {
    ScorpionGame *played = game_of("3");
    OK(scorpion_game_play_list(played, "4C-5C 8C-9C AH-2H 5H-6H"));
    OK(scorpion_game_seek(played, 2));
    OK(scorpion_game_set_extra(played, "x-a", "b"));
    ScorpionView before = view_of(played), empty_columns;
    OK(scorpion_view_parse("KCQCJCTC9C8C7C6C5C4C3C2C/AC/_/_/_/_/_ _ scorpion", 0, &empty_columns));

    REFUSED(scorpion_card_format(1, memory, 1, NULL));
    REFUSED(scorpion_rules_format(0, memory, 1, NULL));
    REFUSED(scorpion_move_format(legal, memory, 1, NULL));
    REFUSED(scorpion_event_format(&event, memory, 1, NULL));
    REFUSED(scorpion_deck("3", memory, 1, NULL));
    REFUSED(scorpion_view_legal_moves(&view, memory, 1, NULL));
    REFUSED(scorpion_view_destinations(&empty_columns, card_of("KC"), memory, 1, NULL));
    REFUSED(scorpion_view_preview(&view, legal, memory, 1, NULL));
    REFUSED(scorpion_view_format(&view, SCORPION_FORM_BOARD, memory, 1, NULL));
    REFUSED(scorpion_game_legal_moves(played, memory, 1, NULL));
    REFUSED(scorpion_game_play(played, move_of("deal"), memory, 1, NULL));
    REFUSED(scorpion_game_undo(played, memory, 1, NULL));
    REFUSED(scorpion_game_redo(played, memory, 1, NULL));
    REFUSED(scorpion_game_moves(played, memory, 1, NULL));
    REFUSED(scorpion_game_undone(played, memory, 1, NULL));
    REFUSED(scorpion_game_format(played, SCORPION_FORM_RECORD, memory, 1, NULL));
    REFUSED(scorpion_game_extra(played, "x-a", memory, 1, NULL));
    REFUSED(scorpion_game_extra_key(played, 0, memory, 1, NULL));
    CHECK(shows(played, &before));
    scorpion_game_free(played);
}

static void null_outputs_and_arrays(void) {
    NULL_POINTER(scorpion_card_parse("AC", NULL));
    NULL_POINTER(scorpion_rules_parse("wasp", NULL));
    NULL_POINTER(scorpion_rules_info(0, NULL));
    NULL_POINTER(scorpion_rules_face(0, 1, NULL));
    NULL_POINTER(scorpion_rules_fits(0, 1, 2, NULL));
    NULL_POINTER(scorpion_move_parse("deal", NULL));
    NULL_POINTER(scorpion_event_format(NULL, INTO(out.text, NULL)));
    NULL_POINTER(scorpion_view_parse("3", 0, NULL));
    NULL_POINTER(scorpion_view_tap(&view, 4, NULL));
    NULL_POINTER(scorpion_view_drop(&view, 4, 1, NULL));
    NULL_POINTER(scorpion_view_resolve(&view, "4c", NULL));
    NULL_POINTER(scorpion_view_is_idle(&view, legal, NULL));
    NULL_POINTER(scorpion_view_is_stuck(&view, NULL));
    NULL_POINTER(scorpion_view_cautions(&view, legal, NULL));
    NULL_POINTER(scorpion_view_apply(&view, NULL, 1));
    NULL_POINTER(scorpion_game_deal(3, 0, NULL));
    NULL_POINTER(scorpion_game_parse("3", 0, NULL));
    NULL_POINTER(scorpion_game_from_secret(NULL, SCORPION_SECRET_SIZE, 0, &out.game));
    NULL_POINTER(scorpion_game_from_secret(deck, SCORPION_SECRET_SIZE, 0, NULL));
    NULL_POINTER(scorpion_game_from_deck(NULL, sizeof deck, 0, &out.game));
    NULL_POINTER(scorpion_game_from_deck(deck, sizeof deck, 0, NULL));
    NULL_POINTER(scorpion_game_from_view(&view, NULL, 15, &out.game));
    NULL_POINTER(scorpion_game_from_view(&view, deck, 15, NULL));
    NULL_POINTER(scorpion_game_copy(game, NULL));
    NULL_POINTER(scorpion_game_view(game, NULL));
    NULL_POINTER(scorpion_notices("3", 0, NULL));
    NULL_POINTER(scorpion_solve(game, NULL, NULL));
    NULL_POINTER(scorpion_shortest(game, NULL, NULL));
    NULL_POINTER(scorpion_finish(&view, NULL, NULL));
    NULL_POINTER(scorpion_knot(game, NULL));
    NULL_POINTER(scorpion_hint(&view, 0, NULL, NULL));
    NULL_POINTER(scorpion_rank_moves(&view, 0, NULL, NULL));
    NULL_POINTER(scorpion_rate_moves(&view, 0, NULL, NULL));
    NULL_POINTER(scorpion_caution(&view, legal, 0, NULL, NULL));
    NULL_POINTER(scorpion_review(game, NULL, NULL));
    NULL_POINTER(scorpion_fair_review(game, NULL, NULL));
    NULL_POINTER(scorpion_marks(game, NULL, NULL));
    NULL_POINTER(scorpion_mark_move(game, 1, NULL, NULL));
    NULL_POINTER(scorpion_grade_is_rare(EASY, 0, NULL));
    NULL_POINTER(scorpion_grade(game, NULL, NULL));
    NULL_POINTER(scorpion_pick(1, 0, EASY, NULL, NULL));
    NULL_POINTER(scorpion_daily("2027-01-31", 0, EASY, NULL, NULL));
    NULL_POINTER(scorpion_next_winnable(1, 0, NULL, NULL));
    NULL_POINTER(scorpion_survey("1..2", 0, WINNABLE, 0, NULL, NULL));
    scorpion_result_free(NULL);
}

#define BAD_VIEW(field, value, name)                                                               \
    do {                                                                                           \
        ScorpionView bad = view;                                                                   \
        bad.field = (value);                                                                       \
        every_view_parameter(&bad, SCORPION_ERROR_##name);                                         \
    } while (0)

static void bad_views(void) {
    every_view_parameter(NULL, SCORPION_ERROR_NULL_POINTER);
    BAD_VIEW(rules, 77, BAD_ENUM);
    BAD_VIEW(column_count, 255, BAD_ARGUMENT);
    BAD_VIEW(column_count, 8, BAD_LAYOUT);
    BAD_VIEW(face_up_count[0], 255, BAD_ARGUMENT);
    BAD_VIEW(face_down_count[0], 255, BAD_LAYOUT);
    BAD_VIEW(face_up[0][0], 53, BAD_CARD);
    BAD_VIEW(face_up[0][0], view.face_up[0][1], BAD_LAYOUT);
    BAD_VIEW(reserve_count, 2, BAD_LAYOUT);
    BAD_VIEW(cleared_count, 5, BAD_ARGUMENT);
    BAD_VIEW(cleared_count, 1, BAD_CARD);
}

// Damage to any one byte of a view or an event is never taken for a fault of the library.
static void damaged_structs(void) {
    static const uint8_t values[] = {0, 1, 3, 7, 13, 52, 255};
    for (size_t value = 0; value < sizeof values; value++) {
        for (size_t byte = 0; byte < sizeof view; byte++) {
            ScorpionView damaged = view;
            ((uint8_t *)&damaged)[byte] = values[value];
            CHECK(scorpion_view_apply(&damaged, &event, 1) != SCORPION_ERROR_INTERNAL);
        }
        for (size_t byte = 0; byte < sizeof event; byte++) {
            ScorpionView copy = view;
            ScorpionEvent damaged = event;
            ((uint8_t *)&damaged)[byte] = values[value];
            CHECK(scorpion_view_apply(&copy, &damaged, 1) != SCORPION_ERROR_INTERNAL);
            CHECK(scorpion_event_format(&damaged, NULL, 0, NULL) != SCORPION_ERROR_INTERNAL);
        }
    }
}

static void values_out_of_range(void) {
    const ScorpionLimits reserved = {.reserved = {1}};
    const ScorpionEvent unknown = {.kind = 99}, twice[] = {event, event};
    FAILS(BAD_ARGUMENT, scorpion_solve(game, &reserved, &out.solution));
    FAILS(BAD_ARGUMENT, scorpion_hint(&view, -1, NULL, &out.hints));
    FAILS(BAD_ARGUMENT, scorpion_hint(&view, 65536, NULL, &out.hints));
    FAILS(BAD_ARGUMENT, scorpion_survey("1..2", 0, WINNABLE, -1, NULL, &out.tally));
    const ScorpionEvent two_dealt = {SCORPION_EVENT_KIND_DEALT, 4, 2, 1, 0, {0}, {0}};
    FAILS(BAD_EVENTS, scorpion_event_format(&two_dealt, NULL, 0, NULL));
    FAILS(BAD_ARGUMENT, scorpion_game_seek(game, 1));
    FAILS(BAD_ARGUMENT, scorpion_view_apply(&view, &event, SIZE_MAX));
    FAILS(BAD_ENUM, scorpion_view_apply(&view, &unknown, 1));
    FAILS(BAD_ENUM, scorpion_view_format(&view, SCORPION_FORM_RECORD, INTO(out.text, NULL)));
    FAILS(BAD_ENUM, scorpion_game_deal(3, SCORPION_RULES_FROM_TEXT, &out.game));
    FAILS(BAD_EVENTS, scorpion_view_apply(&view, twice, 2));
    FAILS(BAD_COLUMN, scorpion_view_drop(&view, 4, 0, &out.move));
    FAILS(BAD_COLUMN, scorpion_view_drop(&view, 4, 8, &out.move));
    FAILS(BAD_SECRET, scorpion_game_from_secret(deck, 31, 0, &out.game));
    FAILS(BAD_DECK, scorpion_game_from_deck(deck, 51, 0, &out.game));
    FAILS(BAD_CARD, scorpion_card_parse("1X", &out.byte));
    FAILS(BAD_RULES, scorpion_rules_parse("spider", &out.rules));
    FAILS(BAD_DEAL_ID, scorpion_deck("three", INTO(out.bytes, NULL)));
    FAILS(BAD_DEAL_RANGE, scorpion_survey("2..1", 0, WINNABLE, 0, NULL, &out.tally));
    FAILS(BAD_DATE, scorpion_daily("2027-02-29", 0, EASY, NULL, &out.deal));
    FAILS(BAD_EXTRA, scorpion_game_set_extra(game, "seconds", "1"));
}

static void what_a_failure_leaves(void) {
    out.game = game;
    FAILS(BAD_TEXT, scorpion_game_parse("", 0, &out.game));
    CHECK(out.game == NULL);

    FAILS(BAD_TEXT, scorpion_game_play_list(game, "4C-5C\n  6H-7S"));
    const ScorpionErrorInfo *error = scorpion_last_error();
    CHECK(error->line == 2 && error->column == 3 && error->help[0] != '\0');
    SAME(error->name, "bad-text");

    // A text needs room for its NUL, and is never cut.
    OK(scorpion_move_format(legal, out.text, 6, NULL));
    FAILS(BUFFER_TOO_SMALL, scorpion_move_format(legal, out.text, 5, &out.length));
    CHECK(out.length == 5 && out.text[0] == '\0');
    FAILS(BUFFER_TOO_SMALL, scorpion_game_play(game, legal, out.events, 1, &out.length));
    CHECK(out.length == SCORPION_MAX_EVENTS);
}

// The thread's own memory may be gone by now.
static void fail_at_exit(void) {
    if (scorpion_game_view(NULL, NULL) == SCORPION_OK || scorpion_last_error()->message == NULL) {
        abort();
    }
}

int main(void) {
    CHECK(scorpion_last_error()->code == SCORPION_OK);
    CHECK(atexit(fail_at_exit) == 0);
    game = game_of("3");
    view = view_of(game);
    legal = move_of("4C-5C");
    OK(scorpion_deck("3", INTO(deck, NULL)));
    OK(scorpion_view_preview(&view, legal, INTO(out.events, NULL)));
    event = out.events[0];

    every_game_parameter(NULL);
    every_text_parameter(NULL, SCORPION_ERROR_NULL_POINTER);
    every_text_parameter("4\xC3(", SCORPION_ERROR_BAD_UTF8);
    every_move_parameter((ScorpionMove){0, 0, 0, 0}, SCORPION_ERROR_BAD_ENUM);
    every_move_parameter((ScorpionMove){99, 4, 5, 0}, SCORPION_ERROR_BAD_ENUM);
    every_move_parameter((ScorpionMove){SCORPION_MOVE_KIND_TO_EMPTY, 4, 0, 8},
                         SCORPION_ERROR_BAD_COLUMN);
    every_move_parameter((ScorpionMove){SCORPION_MOVE_KIND_DEAL, 4, 0, 0},
                         SCORPION_ERROR_BAD_ARGUMENT);
    every_move_parameter(move_of("6H-7S"), SCORPION_ERROR_WRONG_SUIT);
    every_rules_parameter(0x4);
    every_rules_parameter(0x400);
    every_rules_parameter(0x40000);
    every_card_parameter(0);
    every_card_parameter(53);
    every_other_enum(0);
    every_other_enum(-1);
    every_other_enum(257);
    every_buffer(NULL, SCORPION_ERROR_NULL_POINTER);
    void *one_byte = malloc(1);
    every_buffer(one_byte, SCORPION_ERROR_BUFFER_TOO_SMALL);
    free(one_byte);
    null_outputs_and_arrays();
    bad_views();
    damaged_structs();
    values_out_of_range();
    what_a_failure_leaves();

    ScorpionGame *fresh = game_of("3");
    CHECK(shows(game, &view) && shows(fresh, &view));
    scorpion_game_free(fresh);
    scorpion_game_free(game);
    return EXIT_SUCCESS;
}
