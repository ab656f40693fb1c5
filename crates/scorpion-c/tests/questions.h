// Answers the questions of the recorded games, each in words with spaces between them.

#ifndef QUESTIONS_H
#define QUESTIONS_H

#include "check.h"

// A call that fails answers with the name of its code.
#define TRY(call) \
    if ((call) != SCORPION_OK) { \
        say(scorpion_last_error()->name); \
        return; \
    }
#define EACH(count) for (size_t i = 0; i < (count); i++)

typedef struct {
    const char *argument;
    // A copy of the game, and one that the question may make.
    ScorpionGame *game, *made;
    ScorpionView view;
    ScorpionCard hidden[SCORPION_DECK_SIZE];
    size_t hidden_count;
} Question;

static const char *const grades[] = {"-", "easy", "medium", "hard", "expert"};
static const char *const verdicts[] = {"unknown", "winnable", "unwinnable"};

static char word[512];
static const char *space;

static uint64_t number_in(const Question *q) { return strtoull(q->argument, NULL, 10); }

static int32_t grade_of(const char *name) {
    int32_t found = SCORPION_GRADE_EXPERT;
    while (found > 0 && strcmp(grades[found], name) != 0) found--;
    return found;
}

static void say(const char *words) {
    printf("%s%s", space, words);
    space = " ";
}

static void say_number(uint64_t number) {
    snprintf(word, sizeof word, "%llu", (unsigned long long)number);
    say(word);
}

static void say_card(ScorpionCard card) {
    OK(scorpion_card_format(card, INTO(word, NULL)));
    say(word);
}

static void say_move(ScorpionMove move) {
    OK(scorpion_move_format(move, INTO(word, NULL)));
    say(word);
}

static void say_position(const ScorpionGame *game) {
    OK(scorpion_game_format(game, SCORPION_FORM_POSITION, INTO(word, NULL)));
    say(word);
}

static void say_cautions(ScorpionCautions *found) {
    static const char *const kinds[] = {"other", "early-deal", "buries-run", "idle-king",
                                        "neglects-face-down"};
    EACH(found->count) say(kinds[found->items[i]->kind]);
    scorpion_result_free(found);
}

static void ask_resolve(Question *q) {
    ScorpionMove move;
    TRY(scorpion_view_resolve(&q->view, q->argument, &move));
    say_move(move);
}

static void ask_tap(Question *q) {
    ScorpionMove move;
    TRY(scorpion_view_tap(&q->view, card_of(q->argument), &move));
    say_move(move);
}

static void ask_drop_on(Question *q) {
    ScorpionMove move;
    TRY(scorpion_view_drop(&q->view, card_of(q->argument), 1, &move));
    say_move(move);
}

static void ask_is_idle(Question *q) {
    ScorpionMove move;
    uint8_t idle;
    TRY(scorpion_view_resolve(&q->view, q->argument, &move));
    OK(scorpion_view_is_idle(&q->view, move, &idle));
    say(idle ? "true" : "false");
}

static void ask_preview(Question *q) {
    ScorpionMove move;
    size_t count;
    TRY(scorpion_view_resolve(&q->view, q->argument, &move));
    OK(scorpion_view_preview(&q->view, move, NULL, 0, &count));
    say_number(count);
}

static void ask_cautions(Question *q) {
    ScorpionCautions *found;
    TRY(scorpion_view_cautions(&q->view, move_of(q->argument), &found));
    say_cautions(found);
}

static void ask_caution(Question *q) {
    ScorpionCautions *found;
    TRY(scorpion_caution(&q->view, move_of(q->argument), 1, NULL, &found));
    say_cautions(found);
}

static void ask_rank(Question *q) {
    ScorpionHints *found;
    TRY(scorpion_rank_moves(&q->view, 1, NULL, &found));
    EACH(found->count) say_move(found->items[i]->move);
    scorpion_result_free(found);
}

static void ask_rate(Question *q) {
    ScorpionHints *found;
    TRY(scorpion_rate_moves(&q->view, 1, NULL, &found));
    EACH(found->count) say_number(found->items[i]->safety->kept);
    scorpion_result_free(found);
}

static void ask_knot(Question *q) {
    ScorpionKnot *found;
    if (scorpion_knot(q->game, &found) == SCORPION_ERROR_NOT_FOUND) return;
    EACH(SCORPION_DECK_SIZE + 1) {
        if (SCORPION_CARD_SET_HAS(found->cards, i)) say_card((ScorpionCard)i);
    }
    scorpion_result_free(found);
}

static void ask_shortest(Question *q) {
    ScorpionSolution *found;
    TRY(scorpion_shortest(q->game, NULL, &found));
    EACH(found->move_count) say_move(found->moves[i]);
    scorpion_result_free(found);
}

static void ask_finish(Question *q) {
    ScorpionFinish *found;
    ScorpionCode code = scorpion_finish(&q->view, NULL, &found);
    if (code == SCORPION_ERROR_HIDDEN_CARDS || code == SCORPION_ERROR_UNWINNABLE) return;
    TRY(code);
    EACH(found->move_count) say_move(found->moves[i]);
    scorpion_result_free(found);
}

static void ask_review(Question *q) {
    ScorpionReview *found;
    TRY(scorpion_review(q->game, NULL, &found));
    if (found->outcome == SCORPION_OUTCOME_THROWN_AWAY) {
        say_number(found->move_number);
        say_move(found->better);
    }
    scorpion_result_free(found);
}

static void say_mark(const ScorpionMarkedMove *marked) {
    static const char *const marks[] = {"other", "forced",  "best",     "good",
                                        "risky", "mistake", "bad-luck", "too-late"};
    say(marks[marked->mark]);
}

static void ask_marks(Question *q) {
    ScorpionMarks *found;
    TRY(scorpion_marks(q->game, NULL, &found));
    EACH(found->count) say_mark(found->items[i]);
    scorpion_result_free(found);
}

static void ask_mark_move(Question *q) {
    ScorpionMarkedMove *found;
    TRY(scorpion_mark_move(q->game, (uint32_t)number_in(q), NULL, &found));
    say_mark(found);
    scorpion_result_free(found);
}

static void ask_is_rare(Question *q) {
    ScorpionRules rules;
    uint8_t rare;
    TRY(scorpion_rules_parse(q->argument, &rules));
    TRY(scorpion_grade_is_rare(SCORPION_GRADE_EXPERT, rules, &rare));
    say(rare ? "true" : "false");
}

static void ask_next_winnable(Question *q) {
    uint64_t deal;
    TRY(scorpion_next_winnable(number_in(q), q->view.rules, NULL, &deal));
    say_number(deal);
}

static void ask_pick(Question *q) {
    uint64_t deal;
    TRY(scorpion_pick((uint32_t)number_in(q), q->view.rules, SCORPION_GRADE_EASY, NULL, &deal));
    say_number(deal);
}

static void ask_survey(Question *q) {
    ScorpionTally *found;
    TRY(scorpion_survey(q->argument, q->view.rules, SCORPION_QUESTION_WINNABLE, 0, NULL, &found));
    say_number(found->winnable);
    scorpion_result_free(found);
}

static void ask_game_at(Question *q) {
    TRY(scorpion_game_seek(q->game, (size_t)number_in(q)));
    say_position(q->game);
}

static void ask_game_from_deck(Question *q) {
    ScorpionCard deck[SCORPION_DECK_SIZE];
    OK(scorpion_deck(q->argument, INTO(deck, NULL)));
    TRY(scorpion_game_from_deck(deck, SCORPION_DECK_SIZE, q->view.rules, &q->made));
    say_position(q->made);
}

static void ask_layout(Question *q) {
    EACH(q->hidden_count) say_card(q->hidden[i]);
}

static void ask_game_from_view(Question *q) {
    ScorpionCard reversed[SCORPION_DECK_SIZE] = {0};
    EACH(q->hidden_count) reversed[i] = q->hidden[q->hidden_count - 1 - i];
    TRY(scorpion_game_from_view(&q->view, reversed, q->hidden_count, &q->made));
    say_position(q->made);
}

static void ask_settle(Question *q) {
    ScorpionView *view = &q->view;
    size_t count;
    EACH(view->face_up_count[0]) view->face_up[1][view->face_up_count[1]++] = view->face_up[0][i];
    view->face_up_count[0] = 0;
    TRY(scorpion_game_settle(view, q->hidden, q->hidden_count, &q->made, NULL, 0, &count));
    say_number(count);
    say_position(q->made);
}

static void ask_read_view(Question *q) {
    TRY(scorpion_view_parse(q->argument, q->view.rules, &q->view));
    OK(scorpion_view_format(&q->view, SCORPION_FORM_POSITION, INTO(word, NULL)));
    say(word);
}

static void ask_notices(Question *q) {
    ScorpionNotices *found;
    TRY(scorpion_notices(q->argument, q->view.rules, &found));
    say_number(found->count);
    scorpion_result_free(found);
}

static void ask_modifiers(Question *q) {
    ScorpionModifiers *found;
    (void)q;
    TRY(scorpion_modifiers(&found));
    EACH(found->count) say(found->items[i]->name);
    scorpion_result_free(found);
}

static void say_knowledge(const ScorpionKnowledge *knowledge) {
    OK(scorpion_knowledge_format(knowledge, SCORPION_FORM_POSITION, INTO(word, NULL)));
    say(word);
}

static void ask_knowledge(Question *q) {
    ScorpionKnowledge knowledge;
    TRY(scorpion_game_knowledge(q->game, &knowledge));
    say_knowledge(&knowledge);
}

static void ask_restart_and_play(Question *q) {
    ScorpionKnowledge knowledge;
    ScorpionMove move;
    OK(scorpion_game_seek(q->game, 0));
    ScorpionView start = view_of(q->game);
    OK(scorpion_view_resolve(&start, q->argument, &move));
    OK(scorpion_game_play(q->game, move, NULL, 0, NULL));
    OK(scorpion_game_format(q->game, SCORPION_FORM_RECORD, INTO(word, NULL)));
    q->made = game_of(word);
    OK(scorpion_game_knowledge(q->made, &knowledge));
    say_knowledge(&knowledge);
}

static void ask_apply_knowing(Question *q) {
    ScorpionKnowledge knowledge = {.view = q->view};
    ScorpionEvent events[SCORPION_MAX_EVENTS];
    size_t count;
    FAILS(BUFFER_TOO_SMALL, scorpion_game_undo_all(q->game, events, 1, &count));
    OK(scorpion_game_undo_all(q->game, INTO(events, &count)));
    TRY(scorpion_knowledge_apply(&knowledge, events, count));
    say_knowledge(&knowledge);
}

static void ask_read_knowledge(Question *q) {
    ScorpionKnowledge knowledge;
    TRY(scorpion_knowledge_parse(q->argument, q->view.rules, &knowledge));
    say_knowledge(&knowledge);
}

static void advise(const ScorpionKnowledge *knowledge) {
    ScorpionHints *found;
    ScorpionCautions *cautions;
    ScorpionGame *known;
    OK(scorpion_game_from_knowledge(knowledge, &known));
    OK(scorpion_game_hint(known, 1, NULL, &found));
    EACH(found->count) say_move(found->items[i]->move);
    scorpion_result_free(found);
    OK(scorpion_game_rank_moves(known, 1, NULL, &found));
    EACH(found->count) say_move(found->items[i]->move);
    scorpion_result_free(found);
    OK(scorpion_game_rate_moves(known, 1, NULL, &found));
    EACH(found->count) say_number(found->items[i]->safety->kept);
    scorpion_result_free(found);
    OK(scorpion_game_caution(known, move_of("deal"), 1, NULL, &cautions));
    say_cautions(cautions);
    scorpion_game_free(known);
}

static void ask_advise(Question *q) {
    ScorpionKnowledge knowledge;
    TRY(scorpion_knowledge_parse(q->argument, q->view.rules, &knowledge));
    advise(&knowledge);
}

// No hint of C takes a text, so the caller chooses how to read one.
static void ask_read_for_hint(Question *q) {
    ScorpionKnowledge knowledge;
    TRY(scorpion_knowledge_parse(q->argument, q->view.rules, &knowledge));
    if (strstr(q->argument, "XX") == NULL) memset(knowledge.hidden, 0, sizeof knowledge.hidden);
    advise(&knowledge);
}

static void take_followed_step(ScorpionFollowed *followed, const char *step) {
    if (strcmp(step, "undo") == 0) {
        OK(scorpion_followed_undo(followed, NULL, 0, NULL));
    } else if (strcmp(step, "redo") == 0) {
        OK(scorpion_followed_redo(followed, NULL, 0, NULL));
    } else if (strcmp(step, "restart") == 0) {
        OK(scorpion_followed_restart(followed));
    } else if (strncmp(step, "forget:", 7) == 0) {
        say(scorpion_followed_forget(followed, card_of(step + 7)) ? "false" : "true");
    } else if (scorpion_followed_play_text(followed, step, NULL, 0, NULL) != SCORPION_OK) {
        say(scorpion_last_error()->name);
        say_number(scorpion_last_error()->table_column);
    }
}

static void follow(Question *q, const char *start, const char *script) {
    ScorpionFollowed *followed;
    TRY(scorpion_followed_parse(start, SCORPION_RULES_FROM_TEXT, &followed));
    char step[32];
    for (int used; sscanf(script, "%31s%n", step, &used) == 1; script += used) {
        take_followed_step(followed, step);
    }
    OK(scorpion_followed_format(followed, INTO(word, NULL)));
    scorpion_followed_free(followed);
    OK(scorpion_followed_parse(word, SCORPION_RULES_FROM_TEXT, &followed));

    size_t count;
    OK(scorpion_followed_moves(followed, NULL, 0, &count));
    say_number(count);
    OK(scorpion_followed_undone(followed, NULL, 0, &count));
    say_number(count);
    ScorpionKnowledge knowledge;
    OK(scorpion_followed_knowledge(followed, &knowledge));
    say_knowledge(&knowledge);
    if (scorpion_followed_game(followed, &q->made) == SCORPION_OK) say_position(q->made);
    scorpion_followed_free(followed);
}

static void ask_play_followed(Question *q) {
    OK(scorpion_view_format(&q->view, SCORPION_FORM_POSITION, INTO(word, NULL)));
    follow(q, word, q->argument);
}

static void ask_read_followed(Question *q) { follow(q, q->argument, ""); }

// A struct names no cards, so a followed game that knows them all checks the names.
static void ask_after(Question *q) {
    ScorpionFollowed *followed;
    OK(scorpion_game_format(q->game, SCORPION_FORM_POSITION, INTO(word, NULL)));
    OK(scorpion_followed_parse(word, SCORPION_RULES_FROM_TEXT, &followed));
    ScorpionCode code = scorpion_followed_play_text(followed, q->argument, NULL, 0, NULL);
    scorpion_followed_free(followed);
    TRY(code);
    OK(scorpion_game_play_list(q->game, q->argument));
    say_position(q->game);
}

static void ask_play_forgiving(Question *q) {
    ScorpionMove move;
    uint8_t forgiven;
    size_t count;
    TRY(scorpion_view_resolve(&q->view, q->argument, &move));
    TRY(scorpion_game_play_forgiving(q->game, move, NULL, &forgiven, NULL, 0, &count));
    say(forgiven ? "true" : "false");
    say_number(count);
    say_position(q->game);
}

static void ask_survey_forgiving(Question *q) {
    ScorpionTally *found;
    int32_t question = SCORPION_QUESTION_FORGIVEN_HINTS;
    TRY(scorpion_survey(q->argument, q->view.rules, question, 0, NULL, &found));
    say_number(found->won_by_hints);
    scorpion_result_free(found);
}

static void say_cards_in(const ScorpionPart *part) {
    say("/");
    for (; part->text; part++) {
        if (part->card) say_card(part->card);
    }
}

static void say_set(ScorpionCardSet cards) {
    for (ScorpionCard card = 1; card <= SCORPION_DECK_SIZE; card++) {
        if (SCORPION_CARD_SET_HAS(cards, card)) say_card(card);
    }
}

static void say_refusal(void) {
    const ScorpionErrorInfo *error = scorpion_last_error();
    say(error->name);
    for (const ScorpionFault *fault = error->fault; fault; fault = fault->reason) {
        say(fault->kind);
        if (fault->card) say_card(fault->card);
        if (fault->target) say_card(fault->target);
        say_set(fault->cards);
        say_set(fault->missing);
        const size_t numbers[] = {fault->column, fault->to, fault->number, fault->found,
                                  fault->expected};
        EACH(sizeof numbers / sizeof numbers[0]) {
            if (numbers[i]) say_number(numbers[i]);
        }
        EACH(fault->choice_count) {
            say_move(fault->choices[i]->move);
            say_number(fault->choices[i]->from);
            say_number(fault->choices[i]->to);
        }
    }
    say_cards_in(error->parts);
}

static void ask_face_of(Question *q) {
    ScorpionKnowledge knowledge = {.view = q->view};
    ScorpionFace *face;
    TRY(scorpion_face_of(&knowledge, card_of(q->argument), &face));
    say_card(face->card);
    say(*face->place ? face->place : "-");
    say_number(face->column);
    say_number(face->number);
    scorpion_result_free(face);
}

static void ask_resolve_by_faces(Question *q) {
    ScorpionMove move;
    if (scorpion_view_resolve_by_faces(&q->view, q->argument, &move) == SCORPION_OK) {
        say_move(move);
    } else {
        say_refusal();
    }
}

static void ask_event_parts(Question *q) {
    ScorpionMove move;
    ScorpionEvent events[SCORPION_MAX_EVENTS];
    ScorpionSentence *sentence;
    TRY(scorpion_view_resolve(&q->view, q->argument, &move));
    TRY(scorpion_view_preview(&q->view, move, INTO(events, NULL)));
    TRY(scorpion_event_parts(events, &sentence));
    say_cards_in(sentence->parts);
    scorpion_result_free(sentence);
}

static void ask_knot_parts(Question *q) {
    ScorpionKnot *knot;
    TRY(scorpion_knot(q->game, &knot));
    say_cards_in(knot->parts);
    scorpion_result_free(knot);
}

// A `;` stands for the end of a line.
static const char *lines_in(const Question *q) {
    snprintf(word, sizeof word, "%s", q->argument);
    for (char *mark; (mark = strchr(word, ';')) != NULL;) *mark = '\n';
    return word;
}

static void ask_fault(Question *q) {
    if (scorpion_view_parse(lines_in(q), SCORPION_RULES_FROM_TEXT, &q->view)) say_refusal();
}

static void ask_notice_kinds(Question *q) {
    ScorpionNotices *found;
    TRY(scorpion_notices(lines_in(q), SCORPION_RULES_FROM_TEXT, &found));
    EACH(found->count) say(found->items[i]->kind);
    scorpion_result_free(found);
}

static void ask_find_moves(Question *q) {
    char prose[256];
    ScorpionFoundMoves *found;
    snprintf(prose, sizeof prose, "%s", q->argument);
    for (char *mark; (mark = strchr(prose, ';')) != NULL;) *mark = ',';
    TRY(scorpion_find_moves(prose, &found));
    EACH(found->count) {
        const ScorpionFoundMove *item = found->items[i];
        say(item->text);
        printf(" [%.*s]", (int)(item->end - item->start), prose + item->start);
    }
    scorpion_result_free(found);
}

static void say_known_count(const ScorpionKnowledge *knowledge) {
    uint64_t known = 0;
    EACH(SCORPION_DECK_SIZE) known += knowledge->hidden[i] != 0;
    say_number(known);
}

static void say_kind(const ScorpionGame *asked) {
    ScorpionGameInfo *info;
    OK(scorpion_game_info(asked, &info));
    say(info->original_deal ? info->original_deal : "-");
    say(grades[info->grade]);
    say(info->day ? info->day : "-");
    if (info->best_win < 0) {
        say("-");
    } else {
        say_number((uint64_t)info->best_win);
    }
    say(info->forgiving ? "true" : "false");
    say(info->has_faces ? "true" : "false");
    scorpion_result_free(info);
}

#define IS(step) (strcmp(name, (step)) == 0)

// A step that starts a game leaves it in `q->made`.
static void change_session(Question *q, const char *name, char *first, const char *second) {
    uint32_t number = (uint32_t)strtoul(first, NULL, 10);
    ScorpionRules rules = q->view.rules;
    if (IS("deal")) {
        TRY(scorpion_game_deal(number, rules, &q->made));
    } else if (IS("graded")) {
        TRY(scorpion_game_graded(number, rules, grade_of(second), NULL, &q->made));
    } else if (IS("daily")) {
        TRY(scorpion_game_daily(first, rules, grade_of(second), NULL, &q->made));
    } else if (IS("next")) {
        TRY(scorpion_game_next(q->game, number, NULL, &q->made));
    } else if (IS("forgive")) {
        TRY(scorpion_game_make_forgiving(q->game));
    } else if (IS("real")) {
        TRY(scorpion_game_set_faces(q->game, 0));
    } else if (IS("save")) {
        OK(scorpion_game_format(q->game, SCORPION_FORM_RECORD, INTO(word, NULL)));
        q->made = game_of(word);
    } else if (IS("undo")) {
        TRY(scorpion_game_undo(q->game, NULL, 0, NULL));
    } else if (IS("go")) {
        TRY(scorpion_game_seek(q->game, number));
    } else {
        ScorpionPlayed *played;
        CHECK(IS("typed"));
        for (char *mark; (mark = strchr(first, ';')) != NULL;) *mark = ' ';
        TRY(scorpion_game_play_typed(q->game, first, &played));
        scorpion_result_free(played);
    }
    if (q->made) {
        scorpion_game_free(q->game);
        q->game = q->made;
        q->made = NULL;
    }
    size_t count;
    ScorpionKnowledge knowledge;
    OK(scorpion_game_moves(q->game, NULL, 0, &count));
    say_number(count);
    OK(scorpion_game_undone(q->game, NULL, 0, &count));
    say_number(count);
    OK(scorpion_game_knowledge(q->game, &knowledge));
    say_known_count(&knowledge);
}

static void take_session_step(Question *q, const char *name, char *first, const char *second) {
    if (IS("play")) {
        ScorpionMove move;
        ScorpionGameInfo *info;
        q->view = view_of(q->game);
        TRY(scorpion_view_resolve(&q->view, first, &move));
        TRY(scorpion_game_play(q->game, move, NULL, 0, NULL));
        OK(scorpion_game_info(q->game, &info));
        say(info->last_move_forgiven ? "true" : "false");
        scorpion_result_free(info);
    } else if (IS("kind")) {
        say_kind(q->game);
    } else if (IS("known")) {
        ScorpionKnowledge knowledge;
        TRY(scorpion_game_knowledge_before(q->game, (uint32_t)atoi(first), &knowledge));
        say_known_count(&knowledge);
    } else if (IS("standing")) {
        static const char *const standings[] = {"playing", "stuck", "formality", "won"};
        ScorpionStanding standing;
        TRY(scorpion_game_standing(q->game, &standing));
        say(standings[standing]);
    } else if (IS("verdict")) {
        ScorpionVerdict verdict;
        TRY(scorpion_verdict(q->game, NULL, &verdict));
        say(verdicts[verdict]);
    } else if (IS("why-lost")) {
        ScorpionKnot *knot;
        if (scorpion_why_lost(q->game, NULL, &knot) == SCORPION_ERROR_NOT_FOUND) say("-");
        if (knot) say_set(knot->cards);
        scorpion_result_free(knot);
    } else if (IS("hint")) {
        ScorpionHints *hints;
        TRY(scorpion_game_hint(q->game, SCORPION_DEFAULT_EFFORT, NULL, &hints));
        say_move(hints->items[0]->move);
        say(hints->items[0]->text);
        scorpion_result_free(hints);
    } else {
        change_session(q, name, first, second);
    }
}

static void ask_session(Question *q) {
    const char *script = q->argument;
    char step[64];
    scorpion_game_free(q->game);
    OK(scorpion_game_deal(3, q->view.rules, &q->game));
    for (int used; sscanf(script, "%63s%n", step, &used) == 1; script += used) {
        char name[64] = "", first[64] = "", second[64] = "";
        sscanf(step, "%63[^:]:%63[^:]:%63s", name, first, second);
        if (script != q->argument) say("/");
        take_session_step(q, name, first, second);
    }
}

static void say_sorted(char *names) {
    ScorpionCardSet cards = 0;
    for (const char *name = strtok(names, "+"); name; name = strtok(NULL, "+")) {
        ScorpionCard card;
        TRY(scorpion_card_parse(name, &card));
        cards |= (ScorpionCardSet)1 << card;
    }
    say_set(cards);
}

static void ask_edge(Question *q) {
    char name[64] = "", value[64] = "";
    sscanf(q->argument, "%63[^:]:%63s", name, value);
    const int32_t number = atoi(value);
    const ScorpionLimits limits = {.max_nodes = (uint64_t)number};
    ScorpionHints *hints = NULL;
    if (IS("solve-with-nodes")) {
        ScorpionVerdict verdict;
        TRY(scorpion_verdict(q->game, &limits, &verdict));
        say(verdicts[verdict]);
    } else if (IS("hint-with-nodes") || IS("rank-with-nodes")) {
        if (IS("hint-with-nodes")) {
            TRY(scorpion_game_hint(q->game, SCORPION_DEFAULT_EFFORT, &limits, &hints));
        } else {
            TRY(scorpion_game_rank_moves(q->game, SCORPION_DEFAULT_EFFORT, &limits, &hints));
        }
        CHECK(hints->count > 0);
        if (hints->interruption == SCORPION_OK) say("-");
        if (hints->interruption == SCORPION_ERROR_NODE_LIMIT) say("node-limit");
    } else if (IS("hint-with-effort")) {
        TRY(scorpion_game_hint(q->game, number, NULL, &hints));
        say_move(hints->items[0]->move);
    } else if (IS("rank-sample")) {
        TRY(scorpion_game_rank_moves(q->game, 1, NULL, &hints));
        say_number(hints->items[0]->safety->sample_size);
    } else if (IS("finish")) {
        ask_finish(q);
        if (*space == '\0') say("-");
    } else if (IS("column")) {
        ScorpionMove move = {SCORPION_MOVE_KIND_TO_EMPTY, 13, 0, (ScorpionColumn)number};
        TRY(scorpion_move_format(move, INTO(word, NULL)));
        say(strchr(word, '-') + 1);
    } else {
        CHECK(IS("sort"));
        say_sorted(value);
    }
    scorpion_result_free(hints);
}

static const struct {
    const char *call;
    void (*answer)(Question *);
} questions[] = {
    {"resolve", ask_resolve},
    {"tap", ask_tap},
    {"drop-on", ask_drop_on},
    {"is-idle", ask_is_idle},
    {"preview", ask_preview},
    {"cautions", ask_cautions},
    {"caution", ask_caution},
    {"rank", ask_rank},
    {"rate", ask_rate},
    {"knot", ask_knot},
    {"shortest", ask_shortest},
    {"finish", ask_finish},
    {"review", ask_review},
    {"marks", ask_marks},
    {"mark-move", ask_mark_move},
    {"is-rare", ask_is_rare},
    {"next-winnable", ask_next_winnable},
    {"pick", ask_pick},
    {"survey", ask_survey},
    {"game-at", ask_game_at},
    {"game-from-deck", ask_game_from_deck},
    {"layout", ask_layout},
    {"game-from-view", ask_game_from_view},
    {"settle", ask_settle},
    {"read-view", ask_read_view},
    {"notices", ask_notices},
    {"modifiers", ask_modifiers},
    {"knowledge", ask_knowledge},
    {"restart-and-play", ask_restart_and_play},
    {"apply-knowing", ask_apply_knowing},
    {"read-knowledge", ask_read_knowledge},
    {"advise", ask_advise},
    {"read-for-hint", ask_read_for_hint},
    {"play-followed", ask_play_followed},
    {"read-followed", ask_read_followed},
    {"after", ask_after},
    {"play-forgiving", ask_play_forgiving},
    {"survey-forgiving", ask_survey_forgiving},
    {"face-of", ask_face_of},
    {"resolve-by-faces", ask_resolve_by_faces},
    {"event-parts", ask_event_parts},
    {"knot-parts", ask_knot_parts},
    {"fault", ask_fault},
    {"notice-kinds", ask_notice_kinds},
    {"session", ask_session},
    {"edge", ask_edge},
    {"find-moves", ask_find_moves},
};

// Prints no answer to a call that C lacks, which fails the comparison.
static void ask(const ScorpionGame *game, const char *call, const char *argument) {
    Question q = {.argument = argument, .view = view_of(game)};
    OK(scorpion_game_copy(game, &q.game));
    OK(scorpion_game_hidden(game, INTO(q.hidden, &q.hidden_count)));
    EACH(sizeof questions / sizeof questions[0]) {
        if (strcmp(questions[i].call, call) != 0) continue;
        space = "";
        printf("\"answer\":\"");
        questions[i].answer(&q);
        printf("\"");
    }
    scorpion_game_free(q.game);
    scorpion_game_free(q.made);
}

#endif
