// The calls that take no search.

#include "check.h"

static char text[1024];
static size_t length;

// Programs have these compiled in, so they can never change.
static void layouts(void) {
    CHECK(sizeof(ScorpionMove) == 4 && sizeof(ScorpionEvent) == 24);
    CHECK(sizeof(ScorpionRulesInfo) == 32 && sizeof(ScorpionShare) == 24);
    CHECK(sizeof(ScorpionLimits) == 48 + 2 * sizeof(void *));
    CHECK(sizeof(ScorpionView) == 768 && offsetof(ScorpionView, face_up) == 40);
    CHECK(offsetof(ScorpionView, status) == 667 && offsetof(ScorpionView, movable_cards) == 672);
    CHECK(strchr(scorpion_version(), '.') != NULL);
}

static void cards_and_rules(void) {
    ScorpionCard ten = card_of("10h"), face;
    CHECK(ten == SCORPION_CARD(10, SCORPION_SUIT_HEARTS));
    CHECK(SCORPION_CARD_RANK(ten) == 10 && SCORPION_CARD_SUIT(ten) == SCORPION_SUIT_HEARTS);
    OK(scorpion_card_format(52, INTO(text, NULL)));
    SAME(text, "KS");

    ScorpionRules rules = SCORPION_RULES_SCORPION_II | SCORPION_RULES_LATE_RESERVE;
    OK(scorpion_rules_format(rules, INTO(text, NULL)));
    SAME(text, "scorpion-ii+late-reserve");
    OK(scorpion_rules_parse("wasp+any-suit+keep-runs", &rules));
    CHECK(rules == (SCORPION_RULES_WASP | SCORPION_RULES_ANY_SUIT | SCORPION_RULES_KEEP_RUNS));

    ScorpionRulesInfo info;
    OK(scorpion_rules_info(rules, &info));
    CHECK(info.column_count == 7 && info.empty_takes_any && info.reserve_count == 3);
    CHECK(info.reserve_columns[0] == 1 && info.reserve_columns[2] == 3);

    uint8_t fits;
    OK(scorpion_rules_face(rules, ten, &face));
    CHECK(face == card_of("TS"));
    OK(scorpion_rules_fits(rules, ten, card_of("JC"), &fits));
    CHECK(fits == 1);
    OK(scorpion_rules_fits(SCORPION_RULES_SAME_COLOR, ten, card_of("JC"), &fits));
    CHECK(fits == 0);
}

static void ways_to_start(void) {
    ScorpionGame *game = game_of("3"), *other;
    ScorpionView view = view_of(game), parsed;
    ScorpionCard deck[SCORPION_DECK_SIZE], hidden[15];
    char position[256];
    OK(scorpion_game_format(game, SCORPION_FORM_POSITION, INTO(position, NULL)));
    OK(scorpion_game_format(game, SCORPION_FORM_DEAL_ID, INTO(text, NULL)));
    SAME(text, "3");

    OK(scorpion_deck("3", INTO(deck, &length)));
    OK(scorpion_game_from_deck(deck, length, SCORPION_RULES_SCORPION, &other));
    CHECK(shows(other, &view));
    FAILS(NOT_FOUND, scorpion_game_format(other, SCORPION_FORM_DEAL_ID, INTO(text, NULL)));
    scorpion_game_free(other);

    const char *names = "KD4HJHAC7CQS5S5D3S7HQD2CTCQC2S";
    for (size_t i = 0; i < sizeof hidden; i++) {
        const char name[] = {names[2 * i], names[2 * i + 1], '\0'};
        hidden[i] = card_of(name);
        CHECK(SCORPION_CARD_SET_HAS(view.hidden_cards, hidden[i]));
    }
    OK(scorpion_game_from_view(&view, hidden, sizeof hidden, &other));
    OK(scorpion_game_format(other, SCORPION_FORM_POSITION, INTO(text, NULL)));
    SAME(text, position);
    scorpion_game_free(other);

    OK(scorpion_game_format(game, SCORPION_FORM_BOARD, INTO(text, NULL)));
    other = game_of(text);
    CHECK(shows(other, &view));
    scorpion_game_free(other);

    OK(scorpion_view_format(&view, SCORPION_FORM_BOARD, INTO(text, NULL)));
    OK(scorpion_view_parse(text, SCORPION_RULES_FROM_TEXT, &parsed));
    CHECK(shows(game, &parsed));
    scorpion_game_free(game);
}

static void notices_of_a_text(void) {
    ScorpionNotices *notices;
    OK(scorpion_notices("3", SCORPION_RULES_FROM_TEXT, &notices));
    CHECK(notices->count == 0 && notices->items == NULL);
    scorpion_result_free(notices);

    const char *nothing_face_down =
        "1: KD 4H JH AD 3H 4D 5C\n2: AC 7C QS KS 4S 6S JS\n3: 5S 5D 3S 3C TS TD 9C\n"
        "4: 7H QD 2C KC AS 8H 9S\n5: TH 4C 9D 7D JD 6D 2H\n6: 7S JC 9H 8S 8C 3D 5H\n"
        "7: 6C KH 2D QH 8D AH 6H\nreserve: TC QC 2S\n";
    OK(scorpion_notices(nothing_face_down, SCORPION_RULES_FROM_TEXT, &notices));
    CHECK(notices->count > 0 && notices->items[0]->text[0] && notices->items[0]->help[0]);
    scorpion_result_free(notices);
}

static void a_view_alone(void) {
    ScorpionView view;
    ScorpionMove move;
    ScorpionColumn columns[SCORPION_MAX_COLUMNS];
    ScorpionEvent events[SCORPION_MAX_EVENTS];
    uint8_t idle;
    OK(scorpion_view_parse("3", SCORPION_RULES_SCORPION, &view));
    OK(scorpion_view_destinations(&view, card_of("4C"), INTO(columns, &length)));
    CHECK(length == 1 && columns[0] == 1);
    OK(scorpion_view_drop(&view, card_of("4C"), 1, &move));
    CHECK(is_move(move, "4C-5C"));
    OK(scorpion_view_tap(&view, card_of("8C"), &move));
    CHECK(is_move(move, "8C-9C"));
    OK(scorpion_view_check(&view, move));
    OK(scorpion_view_is_idle(&view, move, &idle));
    CHECK(idle == 0);

    OK(scorpion_view_preview(&view, move, INTO(events, &length)));
    OK(scorpion_event_format(&events[0], INTO(text, NULL)));
    SAME(text, "8C and 2 more move from column 6 to 3");
    CHECK(!SCORPION_CARD_SET_HAS(view.built_cards, move.card));
    OK(scorpion_view_apply(&view, events, length));
    CHECK(SCORPION_CARD_SET_HAS(view.built_cards, move.card));
    OK(scorpion_view_preview(&view, move_of("deal"), INTO(events, &length)));
    CHECK(length == 0);

    OK(scorpion_view_parse("KCQCJCTC9C8C7C6C5C4C3C2C/AC/_/_/_/_/_ _ scorpion", 0, &view));
    OK(scorpion_view_is_idle(&view, move_of("KC-3"), &idle));
    CHECK(idle == 1);
}

static void history_and_records(void) {
    ScorpionGame *game = game_of("3"), *copy;
    ScorpionMove moves[8];
    OK(scorpion_game_play_list(game, "4C-5C 8C-9C deal"));
    OK(scorpion_game_seek(game, 1));
    OK(scorpion_game_set_extra(game, "x-name", "Zo\xC3\xAB"));
    OK(scorpion_game_copy(game, &copy));
    OK(scorpion_game_remove_extra(game, "x-name"));
    FAILS(NOT_FOUND, scorpion_game_extra(game, "x-name", INTO(text, NULL)));
    scorpion_game_free(game);

    OK(scorpion_game_format(copy, SCORPION_FORM_RECORD, NULL, 0, &length));
    char *record = malloc(length + 1);
    OK(scorpion_game_format(copy, SCORPION_FORM_RECORD, record, length + 1, NULL));
    scorpion_game_free(copy);
    game = game_of(record);
    free(record);

    OK(scorpion_game_moves(game, INTO(moves, &length)));
    CHECK(length == 1 && is_move(moves[0], "4C-5C"));
    OK(scorpion_game_undone(game, INTO(moves, &length)));
    CHECK(length == 2 && is_move(moves[0], "8C-9C") && is_move(moves[1], "deal"));
    OK(scorpion_game_extra_key(game, 0, INTO(text, NULL)));
    SAME(text, "x-name");
    FAILS(NOT_FOUND, scorpion_game_extra_key(game, 1, INTO(text, NULL)));
    OK(scorpion_game_extra(game, "x-name", INTO(text, &length)));
    CHECK(length == 4);
    SAME(text, "Zo\xC3\xAB");
    scorpion_game_free(game);
}

// A client that has only the events keeps up with a game to its win, and then with its undoing.
static void a_client_follows(ScorpionRules rules) {
    const ScorpionLimits brief = {.max_nodes = 2000};
    ScorpionGame *game;
    ScorpionSolution *solution;
    ScorpionMove of_game[256], of_view[256];
    ScorpionEvent events[SCORPION_MAX_EVENTS];
    uint64_t deal;
    OK(scorpion_next_winnable(rules, rules, &brief, &deal));
    OK(scorpion_game_deal(deal, rules, &game));
    OK(scorpion_solve(game, NULL, &solution));
    ScorpionView client = view_of(game);
    for (size_t i = 0; i < solution->move_count; i++) {
        size_t count;
        OK(scorpion_game_legal_moves(game, INTO(of_game, &count)));
        OK(scorpion_view_legal_moves(&client, INTO(of_view, &length)));
        CHECK(length == count && memcmp(of_game, of_view, count * sizeof of_game[0]) == 0);
        OK(scorpion_game_play(game, solution->moves[i], INTO(events, &length)));
        OK(scorpion_view_apply(&client, events, length));
        CHECK(shows(game, &client));
    }
    CHECK(client.status == SCORPION_STATUS_WON);
    while (scorpion_game_undo(game, INTO(events, &length)) == SCORPION_OK) {
        OK(scorpion_view_apply(&client, events, length));
        CHECK(shows(game, &client));
    }
    CHECK(client.reserve_count == 3);
    scorpion_result_free(solution);
    scorpion_game_free(game);
}

static void house_layouts(void) {
    ScorpionRules rules;
    ScorpionRulesInfo info;
    OK(scorpion_rules_parse("wasp+down-0002222+no-reserve", &rules));
    CHECK(rules == (SCORPION_RULES_WASP | SCORPION_RULES_DOWN(2, 0x78) | SCORPION_RULES_NO_RESERVE));
    OK(scorpion_rules_info(rules, &info));
    CHECK(info.reserve_count == 0 && info.face_down_dealt[2] == 0 && info.face_down_dealt[3] == 2);
    FAILS(BAD_RULES, scorpion_rules_info(rules | SCORPION_RULES_LATE_RESERVE, &info));
    FAILS(BAD_RULES, scorpion_rules_info(SCORPION_RULES_DOWN(4, 0x0F), &info));
    OK(scorpion_rules_parse("scorpion+down-0000000", &rules));
    CHECK(rules == SCORPION_RULES_DOWN(0, 0));

    ScorpionGame *dealt = game_of("3"), *settled;
    ScorpionView view = view_of(dealt);
    FAILS(BAD_LAYOUT, scorpion_game_settle(&view, NULL, 0, &settled, NULL, 0, NULL));
    scorpion_game_free(dealt);
}

static int32_t always(void *context) {
    (void)context;
    return 1;
}

static void what_a_player_knows(void) {
    ScorpionGame *game = game_of("3");
    ScorpionKnowledge knowledge = {.view = view_of(game)};
    ScorpionLimits cancelled = {.should_cancel = always};
    ScorpionMove deal = move_of("deal");
    uint8_t forgiven;
    FAILS(CANCELLED, scorpion_game_play_forgiving(game, deal, &cancelled, &forgiven, NULL, 0, NULL));
    FAILS(NULL_POINTER, scorpion_game_play_forgiving(game, deal, NULL, NULL, NULL, 0, NULL));
    CHECK(shows(game, &knowledge.view));
    scorpion_game_free(game);

    FAILS(NULL_POINTER, scorpion_knowledge_apply(NULL, NULL, 0));
    knowledge.hidden[0] = 53;
    FAILS(BAD_CARD, scorpion_knowledge_apply(&knowledge, NULL, 0));
    knowledge.hidden[0] = card_of("4C");
    FAILS(BAD_LAYOUT, scorpion_knowledge_apply(&knowledge, NULL, 0));
    knowledge.hidden[0] = 0;
    knowledge.hidden[15] = card_of("KD");
    FAILS(BAD_LAYOUT, scorpion_knowledge_apply(&knowledge, NULL, 0));
}

int main(void) {
    what_a_player_knows();
    house_layouts();
    layouts();
    cards_and_rules();
    ways_to_start();
    notices_of_a_text();
    a_view_alone();
    history_and_records();
    for (ScorpionRules each = 0; each < 64; each++) {
        a_client_follows((each % 4) | (each / 4 % 4) << 8 | (each / 16) << 16);
    }
    return EXIT_SUCCESS;
}
