// Takes the steps of the recorded games, each a line of words between tabs, and answers each with a
// line of JSON that is made from the structs.

#include "check.h"
#include "questions.h"

static ScorpionGame *game;
// Kept up by events alone.
static ScorpionView client;
static char text[512];

static const char *comma(size_t index) { return index == 0 ? "" : ","; }

static char suit_of(ScorpionCard card) { return "CDHS"[SCORPION_CARD_SUIT(card)]; }

static void print_card(const char *before, ScorpionCard card) {
    OK(scorpion_card_format(card, INTO(text, NULL)));
    printf("%s\"%s\"", before, text);
}

static void print_cards(const char *before, const ScorpionCard *cards, size_t count) {
    printf("%s[", before);
    for (size_t i = 0; i < count; i++) {
        print_card(comma(i), cards[i]);
    }
    printf("]");
}

static void print_set(const char *before, ScorpionCardSet set) {
    ScorpionCard cards[SCORPION_DECK_SIZE] = {0};
    size_t count = 0;
    for (ScorpionCard card = 1; card <= SCORPION_DECK_SIZE; card++) {
        if (SCORPION_CARD_SET_HAS(set, card)) {
            cards[count++] = card;
        }
    }
    print_cards(before, cards, count);
}

static void print_move(const char *before, ScorpionMove move) {
    OK(scorpion_move_format(move, INTO(text, NULL)));
    printf("%s\"%s\"", before, text);
}

static void print_view_text(const char *before) {
    CHECK(shows(game, &client));
    OK(scorpion_view_format(&client, SCORPION_FORM_POSITION, INTO(text, NULL)));
    printf("%s\"%s\"", before, text);
}

static void print_event(const ScorpionEvent *event) {
    static const char *const kinds[] = {"",        "moved",       "turned-up", "dealt",
                                        "cleared", "turned-down", "undealt",   "restored"};
    printf("{\"type\":\"%s\"", kinds[event->kind]);
    if (event->kind == SCORPION_EVENT_KIND_MOVED) {
        printf(",\"count\":%d,\"from\":%d,\"to\":%d", event->count, event->column, event->to);
    } else {
        printf(",\"column\":%d", event->column);
    }
    if (event->kind == SCORPION_EVENT_KIND_CLEARED || event->kind == SCORPION_EVENT_KIND_RESTORED) {
        printf(",\"suit\":\"%c\"", suit_of(event->card));
    } else {
        print_card(",\"card\":", event->card);
    }
    for (size_t i = 0; event->kind == SCORPION_EVENT_KIND_RESTORED && i < SCORPION_RUN_SIZE; i++) {
        if (suit_of(event->run[i]) != suit_of(event->card)) {
            print_cards(",\"cards\":", event->run, SCORPION_RUN_SIZE);
            break;
        }
    }
    printf("}");
}

static void change(const char *call, const char *move_text) {
    ScorpionEvent events[SCORPION_MAX_EVENTS];
    ScorpionMove move;
    size_t count = 0;
    ScorpionCode code;
    if (strcmp(call, "undo") == 0) {
        code = scorpion_game_undo(game, INTO(events, &count));
    } else if (strcmp(call, "redo") == 0) {
        code = scorpion_game_redo(game, INTO(events, &count));
    } else if (scorpion_view_resolve(&client, move_text, &move) == SCORPION_OK) {
        code = scorpion_game_play(game, move, INTO(events, &count));
    } else {
        printf("\"error\":\"%s\"", scorpion_last_error()->name);
        return;
    }
    if (code == SCORPION_ERROR_NOT_FOUND) {
        print_view_text("\"events\":null,\"view\":");
        return;
    }
    OK(code);
    OK(scorpion_view_apply(&client, events, count));
    printf("\"events\":[");
    for (size_t i = 0; i < count; i++) {
        printf("%s", comma(i));
        print_event(&events[i]);
    }
    print_view_text("],\"view\":");
}

static void show(void) {
    static const char *const statuses[] = {"playing", "won", "lost"};
    ScorpionMove moves[256];
    size_t count;
    uint8_t stuck;
    OK(scorpion_view_legal_moves(&client, INTO(moves, &count)));
    printf("\"legal\":[");
    for (size_t i = 0; i < count; i++) {
        print_move(comma(i), moves[i]);
    }
    OK(scorpion_view_is_stuck(&client, &stuck));
    printf("],\"stuck\":%s,\"view\":{\"cleared\":[", stuck ? "true" : "false");
    for (size_t i = 0; i < client.cleared_count; i++) {
        printf("%s\"%c\"", comma(i), suit_of(client.cleared[i]));
    }
    printf("],\"columns\":[");
    for (size_t i = 0; i < client.column_count; i++) {
        printf("%s{\"number\":%zu,\"faceDown\":%d", comma(i), i + 1, client.face_down_count[i]);
        print_cards(",\"faceUp\":", client.face_up[i], client.face_up_count[i]);
        printf("}");
    }
    print_set("],\"movable\":", client.movable_cards);
    OK(scorpion_rules_format(client.rules, INTO(text, NULL)));
    printf(",\"rules\":\"%s\",\"reserve\":%d", text, client.reserve_count);
    printf(",\"score\":%d,\"status\":\"%s\"", (int)client.score, statuses[client.status]);
    print_view_text(",\"text\":");
    printf("}");
}

static void solve(void) {
    ScorpionSolution *solution;
    ScorpionKnot *knot;
    // On a copy, since the cards that these name count as seen.
    ScorpionGame *copy;
    OK(scorpion_game_copy(game, &copy));
    OK(scorpion_solve(copy, NULL, &solution));
    printf("\"verdict\":\"%s\",\"knot\":", verdicts[solution->verdict]);
    if (scorpion_knot(copy, &knot) == SCORPION_OK) {
        print_set("", knot->cards);
    } else {
        printf("null");
    }
    scorpion_game_free(copy);
    scorpion_result_free(knot);
    scorpion_result_free(solution);
}

static void hint(const char *effort) {
    static const char *const reasons[] = {
        "other",       "idle",           "breaks-run",       "wins",       "clears-run",
        "turns-up",    "empties-column", "uncovers",         "builds-run", "starts-column",
        "deals-early", "deals-last",     "clears-mixed-run", "shifts-run", "makes-way"};
    ScorpionHints *hints;
    OK(scorpion_hint(&client, atoi(effort), NULL, &hints));
    CHECK(hints->count == 1);
    print_move("\"move\":", hints->items[0]->move);
    printf(",\"reason\":\"%s\"", reasons[hints->items[0]->reason]);
    scorpion_result_free(hints);
}

static void grade(void) {
    ScorpionGrade found;
    if (scorpion_grade(game, NULL, &found) == SCORPION_OK) {
        printf("\"grade\":\"%s\"", grades[found]);
    } else {
        CHECK(scorpion_last_error()->code == SCORPION_ERROR_UNWINNABLE);
        printf("\"grade\":null");
    }
}

static void fair_review(void) {
    static const char *const blames[] = {"null", "\"mistake\"", "\"bad-luck\""};
    static const char *const outcomes[] = {"unknown", "never-winnable", "still-winnable",
                                           "thrown-away"};
    ScorpionReview *review;
    OK(scorpion_fair_review(game, NULL, &review));
    printf("\"outcome\":{\"type\":\"%s\"", outcomes[review->outcome]);
    if (review->outcome == SCORPION_OUTCOME_THROWN_AWAY) {
        printf(",\"number\":%d", (int)review->move_number);
        print_move(",\"played\":", review->played);
        print_move(",\"better\":", review->better);
    }
    printf("},\"blame\":%s,\"lostBy\":", blames[review->blame]);
    if (review->lost_by < 0) {
        printf("null");
    } else {
        printf("%d", (int)review->lost_by);
    }
    scorpion_result_free(review);
}

static ScorpionRules rules_of(const char *name) {
    ScorpionRules rules = SCORPION_RULES_FROM_TEXT;
    if (name != NULL) {
        OK(scorpion_rules_parse(name, &rules));
    }
    return rules;
}

static void daily(const char *date, ScorpionRules rules, const char *grade_name) {
    uint64_t deal;
    OK(scorpion_daily(date, rules, grade_of(grade_name), NULL, &deal));
    printf("\"deal\":\"%llu\"", (unsigned long long)deal);
}

// `numbers` is a JSON array.
static void start_from_secret(char *numbers, ScorpionRules rules) {
    uint8_t secret[SCORPION_SECRET_SIZE];
    for (size_t i = 0; i < sizeof secret; i++) {
        secret[i] = (uint8_t)strtol(numbers + 1, &numbers, 10);
    }
    OK(scorpion_game_from_secret(secret, sizeof secret, rules, &game));
}

static void end(void) {
    OK(scorpion_game_format(game, SCORPION_FORM_POSITION, INTO(text, NULL)));
    printf("\"end\":\"%s\"", text);
    scorpion_game_free(game);
}

static void take_step(char *line) {
    const char *call = strtok(line, "\t\n");
    char *first = strtok(NULL, "\t\n");
    const char *second = strtok(NULL, "\t\n"), *third = strtok(NULL, "\t\n");
    if (strcmp(call, "start") == 0) {
        OK(scorpion_game_parse(first, rules_of(second), &game));
        client = view_of(game);
    } else if (strcmp(call, "secret") == 0) {
        start_from_secret(first, rules_of(second));
        client = view_of(game);
    } else if (strcmp(call, "view") == 0) {
        show();
    } else if (strcmp(call, "solve") == 0) {
        solve();
    } else if (strcmp(call, "hint") == 0) {
        hint(first);
    } else if (strcmp(call, "grade") == 0) {
        grade();
    } else if (strcmp(call, "fair-review") == 0) {
        fair_review();
    } else if (strcmp(call, "daily") == 0) {
        daily(first, rules_of(second), third);
    } else if (strcmp(call, "end") == 0) {
        end();
    } else if (strcmp(call, "play") == 0 || strcmp(call, "undo") == 0 || strcmp(call, "redo") == 0) {
        change(call, first);
    } else {
        ask(game, call, first);
    }
}

int main(void) {
    char line[512];
    while (fgets(line, sizeof line, stdin) != NULL) {
        printf("{");
        take_step(line);
        printf("}\n");
    }
    return EXIT_SUCCESS;
}
