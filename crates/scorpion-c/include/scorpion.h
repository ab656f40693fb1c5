// Scorpion solitaire for C99 and C++11. `cargo xtask c` generates this file: do not edit it.
//
// Errors   A call returns SCORPION_OK or a SCORPION_ERROR_ code, and scorpion_last_error() has the
//          words. A call that fails changes no game and no view, except that the cards
//          which a refused list showed count as seen.
// Pointers Only `limits`, `length` and an array of no items may be NULL. What a call writes must
//          not overlap its other arguments. The library keeps no pointer of yours. Texts are UTF-8
//          and end in NUL.
// Buffers  A list or a text is written to `buffer`, which has room for `capacity` items. `length`
//          gets the number of items, even when the buffer is too small; a text needs room for one
//          more, its NUL. A NULL buffer with a capacity of 0 leaves the items out.
// Freeing  A parameter `T **` gets a new object, or NULL if the call fails. Free a game with
//          scorpion_game_free, a followed game with scorpion_followed_free, and every other with
//          scorpion_result_free. In such a result, an empty list is NULL.
// Threads  Any call may run on any thread, and at the same time as others. Only a game or a view
//          that a call changes (it is not const there) must not be in use by another.
// Growth   A struct that you allocate keeps its size. Start it as all zeros: later releases may
//          give its `reserved` fields a meaning. A struct that the library allocates may grow at
//          its end, so reach it only through its pointer. An enum may gain values, unless it is
//          called closed.

#ifndef SCORPION_H
#define SCORPION_H

#include <stddef.h>
#include <stdint.h>

// Declares an enum with the size of an integer type.
#ifdef __cplusplus
#define SCORPION_ENUM(name, integer) enum name : integer
#else
#define SCORPION_ENUM(name, integer) typedef integer name; enum name
#endif

// The card of a rank, from 1 for the Ace to 13 for the King, and a ScorpionSuit.
#define SCORPION_CARD(rank, suit) ((ScorpionCard)(13 * (suit) + (rank)))
#define SCORPION_CARD_RANK(card) (((card) - 1) % 13 + 1)
#define SCORPION_CARD_SUIT(card) (((card) - 1) / 13)
// Whether a ScorpionCardSet has a card.
#define SCORPION_CARD_SET_HAS(set, card) ((((set) >> (card)) & 1) != 0)
// The modifier `+down`: `depth` cards, up to 6, lie face down in each of `columns`, whose lowest bit
// is column 1. So `+down-4440000` is SCORPION_RULES_DOWN(4, 0x07), and `+down-0000000` is (0, 0).
#define SCORPION_RULES_DOWN(depth, columns) \
    ((((ScorpionRules)(depth) + 1) << 21) | ((ScorpionRules)(columns) << 24))

// How many cards a deck has.
#define SCORPION_DECK_SIZE 52

// The most columns that a table will ever have.
#define SCORPION_MAX_COLUMNS 12

// The capacity that a buffer for the events of one move needs.
#define SCORPION_MAX_EVENTS 32

// How many cards a finished run has.
#define SCORPION_RUN_SIZE 13

// How many bytes a secret has.
#define SCORPION_SECRET_SIZE 32

// The usual effort of a hint. 0 answers at once, more looks harder, and the most is 65535.
#define SCORPION_DEFAULT_EFFORT 10

// A classic mistake.
SCORPION_ENUM(ScorpionCautionKind, uint8_t) {
    // Only the text says.
    SCORPION_CAUTION_KIND_OTHER = 0,
    // The reserve is dealt while the move `instead` is left.
    SCORPION_CAUTION_KIND_EARLY_DEAL = 1,
    // The move buries a run of `run_length` cards.
    SCORPION_CAUTION_KIND_BURIES_RUN = 2,
    // A King that already heads its column goes to an empty one.
    SCORPION_CAUTION_KIND_IDLE_KING = 3,
    // The move `instead` would turn a card up in `column`.
    SCORPION_CAUTION_KIND_NEGLECTS_FACE_DOWN = 4,
};

// What became of a game's chance to win. Closed.
SCORPION_ENUM(ScorpionOutcome, uint8_t) {
    // A search stopped before it knew.
    SCORPION_OUTCOME_UNKNOWN = 0,
    SCORPION_OUTCOME_NEVER_WINNABLE = 1,
    SCORPION_OUTCOME_STILL_WINNABLE = 2,
    // One move lost a game that could be won.
    SCORPION_OUTCOME_THROWN_AWAY = 3,
};

// Whose fault a lost game was. Closed.
SCORPION_ENUM(ScorpionBlame, uint8_t) {
    // No move lost it, or the review does not judge.
    SCORPION_BLAME_NONE = 0,
    // The view showed a better move.
    SCORPION_BLAME_MISTAKE = 1,
    // It showed none.
    SCORPION_BLAME_BAD_LUCK = 2,
};

// What a move achieves.
SCORPION_ENUM(ScorpionReason, uint8_t) {
    // Only the text says.
    SCORPION_REASON_OTHER = 0,
    // It is idle: see `scorpion_view_is_idle`.
    SCORPION_REASON_IDLE = 1,
    // It takes a run apart for nothing.
    SCORPION_REASON_BREAKS_RUN = 2,
    // It wins the game.
    SCORPION_REASON_WINS = 3,
    // It finishes the run of one suit whose King is `card`.
    SCORPION_REASON_CLEARS_RUN = 4,
    // It turns a card up in `column`.
    SCORPION_REASON_TURNS_UP = 5,
    // It empties `column`.
    SCORPION_REASON_EMPTIES_COLUMN = 6,
    // It uncovers `card`, which `next` can go onto.
    SCORPION_REASON_UNCOVERS = 7,
    // It builds a run of `run_length` cards.
    SCORPION_REASON_BUILDS_RUN = 8,
    // It starts a column.
    SCORPION_REASON_STARTS_COLUMN = 9,
    // It deals the reserve while other moves are left.
    SCORPION_REASON_DEALS_EARLY = 10,
    // It deals the reserve, as nothing else helps.
    SCORPION_REASON_DEALS_LAST = 11,
    // It finishes the run of several suits whose King is `card`.
    SCORPION_REASON_CLEARS_MIXED_RUN = 12,
    // It shifts cards from one that they fit to another, for nothing.
    SCORPION_REASON_SHIFTS_RUN = 13,
    // It shifts a run or takes one apart, since a later move needs that.
    SCORPION_REASON_MAKES_WAY = 14,
    // It looks like progress, but the game is stuck. Never a hint.
    SCORPION_REASON_LEADS_NOWHERE = 15,
};

// How a game stands, by what the player can see. Closed.
SCORPION_ENUM(ScorpionStanding, uint8_t) {
    // There is something left to try. That does not mean that the game can be won.
    SCORPION_STANDING_PLAYING = 0,
    // No series of moves turns up a card or raises the score.
    SCORPION_STANDING_STUCK = 1,
    // No sensible move can lose, so you may finish the game unasked.
    SCORPION_STANDING_FORMALITY = 2,
    // All four runs are finished.
    SCORPION_STANDING_WON = 3,
};

// How hard a winnable deal is for a fixed model player. Closed.
SCORPION_ENUM(ScorpionGrade, int32_t) {
    SCORPION_GRADE_EASY = 1,
    SCORPION_GRADE_MEDIUM = 2,
    SCORPION_GRADE_HARD = 3,
    SCORPION_GRADE_EXPERT = 4,
};

// What holds the `cards` of a wait.
SCORPION_ENUM(ScorpionWaitKind, uint8_t) {
    // Only the text says.
    SCORPION_WAIT_KIND_OTHER = 0,
    // The card is face down under `cover`.
    SCORPION_WAIT_KIND_FACE_DOWN = 1,
    // The card needs `target`, which lies under `cover`.
    SCORPION_WAIT_KIND_TARGET_COVERED = 2,
    // The card needs `target`, which lies on it.
    SCORPION_WAIT_KIND_TARGET_ON_TOP = 3,
    // The cards need more targets than are free, and `target` lies under `cover`.
    SCORPION_WAIT_KIND_TARGET_SHARED = 4,
    // The card needs an empty column.
    SCORPION_WAIT_KIND_EMPTY_COLUMN = 5,
    // No column can be emptied.
    SCORPION_WAIT_KIND_NO_COLUMN_EMPTIES = 6,
};

// How good a move was, by what the player could see.
SCORPION_ENUM(ScorpionMark, uint8_t) {
    // None of the marks below.
    SCORPION_MARK_OTHER = 0,
    // It was the only legal move.
    SCORPION_MARK_FORCED = 1,
    // It was the default hint.
    SCORPION_MARK_BEST = 2,
    // No move was clearly safer.
    SCORPION_MARK_GOOD = 3,
    // Another move was clearly safer, but this one is not known to have lost the game.
    SCORPION_MARK_RISKY = 4,
    // It lost the game by a mistake.
    SCORPION_MARK_MISTAKE = 5,
    // It lost the game by bad luck.
    SCORPION_MARK_BAD_LUCK = 6,
    // The game was already lost, and the view gave no hope either.
    SCORPION_MARK_TOO_LATE = 7,
};

// Whether a player who sees every card can win. Closed.
SCORPION_ENUM(ScorpionVerdict, uint8_t) {
    // The search stopped before it knew.
    SCORPION_VERDICT_UNKNOWN = 0,
    SCORPION_VERDICT_WINNABLE = 1,
    // It is proved that no line wins.
    SCORPION_VERDICT_UNWINNABLE = 2,
};

// The cause of a failure. A code keeps its name, its number and its meaning for good, and later
// releases may add others. No code has the number 0, and those below 100 are refused moves.
SCORPION_ENUM(ScorpionError, int32_t) {
    // The card to move is face down, in the reserve or cleared.
    SCORPION_ERROR_NOT_FACE_UP = 1,
    // The two cards are of different suits.
    SCORPION_ERROR_WRONG_SUIT = 2,
    // The target is not one rank higher.
    SCORPION_ERROR_WRONG_RANK = 3,
    // The target is face down or in the reserve.
    SCORPION_ERROR_TARGET_NOT_FACE_UP = 4,
    // Another card lies on the target.
    SCORPION_ERROR_TARGET_COVERED = 5,
    // The card would stay in its own column.
    SCORPION_ERROR_SAME_COLUMN = 6,
    // The move is to an empty column, and this one has cards.
    SCORPION_ERROR_COLUMN_NOT_EMPTY = 7,
    // These rules let only a King start a column.
    SCORPION_ERROR_ONLY_KING = 8,
    // A King was tapped, and no column is empty.
    SCORPION_ERROR_NO_EMPTY_COLUMN = 9,
    // The reserve is dealt only once.
    SCORPION_ERROR_RESERVE_ALREADY_DEALT = 10,
    // Under `+late-reserve`, another move comes first.
    SCORPION_ERROR_RESERVE_TOO_EARLY = 11,
    // A won game has no legal move.
    SCORPION_ERROR_ALREADY_WON = 12,
    // The game has all the moves that a record can hold.
    SCORPION_ERROR_TOO_MANY_MOVES = 13,
    // Under `+same-color`, one card is red and the other black.
    SCORPION_ERROR_COLORS_DIFFER = 14,
    // Under `+alternate-color`, both cards are red or both are black.
    SCORPION_ERROR_COLORS_MATCH = 15,
    // A card that fits several was tapped, and can go onto none of them.
    SCORPION_ERROR_NO_TARGET = 16,
    // A typed move could mean more than one move.
    SCORPION_ERROR_AMBIGUOUS = 17,
    // A move names two columns, and no card of the first can go to the second.
    SCORPION_ERROR_NO_CARD_FITS = 18,
    // A card is given with a place, and no such card lies face up there.
    SCORPION_ERROR_NOT_THERE = 19,
    // An argument has the wrong type, or is out of its range.
    SCORPION_ERROR_BAD_ARGUMENT = 100,
    // A text or a number is not a card.
    SCORPION_ERROR_BAD_CARD = 101,
    // The table has no such column.
    SCORPION_ERROR_BAD_COLUMN = 102,
    // A text or a number is not a deal id.
    SCORPION_ERROR_BAD_DEAL_ID = 103,
    // A text is not a rule set.
    SCORPION_ERROR_BAD_RULES = 104,
    // A move, a list of moves, a position, a board or a record has a fault.
    SCORPION_ERROR_BAD_TEXT = 105,
    // The record is of a later version than this release knows.
    SCORPION_ERROR_NEWER_VERSION = 106,
    // A text has too many bytes or too many moves.
    SCORPION_ERROR_TOO_LARGE = 107,
    // The call needs every card, and some are hidden.
    SCORPION_ERROR_HIDDEN_CARDS = 108,
    // A text or two ids are not a range of deals.
    SCORPION_ERROR_BAD_DEAL_RANGE = 109,
    // Some cards are not one of each of the 52.
    SCORPION_ERROR_BAD_DECK = 110,
    // The cards lie as the rules never leave them.
    SCORPION_ERROR_BAD_LAYOUT = 111,
    // An `x-` key or its value cannot be stored in a record.
    SCORPION_ERROR_BAD_EXTRA = 112,
    // Events do not fit the view that they are applied to.
    SCORPION_ERROR_BAD_EVENTS = 113,
    // A secret does not have 32 bytes.
    SCORPION_ERROR_BAD_SECRET = 114,
    // A text or three numbers are not a day of the calendar.
    SCORPION_ERROR_BAD_DATE = 115,
    // A text is not a grade.
    SCORPION_ERROR_BAD_GRADE = 116,
    // A move shows an unknown card, and does not name it. The error has the card's column.
    SCORPION_ERROR_UNNAMED_CARD = 117,
    // A move names a card that cannot be in that place. The error has the place's column.
    SCORPION_ERROR_CANNOT_BE_THERE = 118,
    // A move names more cards than it shows.
    SCORPION_ERROR_NOT_SHOWN = 119,
    // The game changed while a forgiving move of it was being worked out.
    SCORPION_ERROR_GAME_CHANGED = 120,
    // No line wins.
    SCORPION_ERROR_UNWINNABLE = 200,
    // The search reached its limit of positions.
    SCORPION_ERROR_NODE_LIMIT = 201,
    // The search reached its limit of memory.
    SCORPION_ERROR_MEMORY_LIMIT = 202,
    // The caller cancelled the search.
    SCORPION_ERROR_CANCELLED = 203,
    // The series of deals ends before a winnable one.
    SCORPION_ERROR_SERIES_ENDED = 204,
    // The rules have hardly any deals of the grade.
    SCORPION_ERROR_GRADE_TOO_RARE = 205,
    // The library has a fault. Please report it.
    SCORPION_ERROR_INTERNAL = 300,
    // The object has been freed.
    SCORPION_ERROR_FREED = 301,
    // The WebAssembly module cannot be loaded.
    SCORPION_ERROR_LOAD_FAILED = 302,
    // The WebAssembly module has not been loaded yet.
    SCORPION_ERROR_NOT_INITIALIZED = 303,
    // The worker that ran a search has died.
    SCORPION_ERROR_WORKER_FAILED = 304,
    // A pointer that must not be null is.
    SCORPION_ERROR_NULL_POINTER = 400,
    // A buffer has no room for the result.
    SCORPION_ERROR_BUFFER_TOO_SMALL = 401,
    // A text is not UTF-8.
    SCORPION_ERROR_BAD_UTF8 = 402,
    // A number is none of its enum's values.
    SCORPION_ERROR_BAD_ENUM = 403,
    // There is nothing to give, such as a move to undo or the value of an `x-` key.
    SCORPION_ERROR_NOT_FOUND = 404,
};

// What an event does to the last `count` cards of `column`.
SCORPION_ENUM(ScorpionEventKind, uint8_t) {
    // They go to the end of the column `to`.
    SCORPION_EVENT_KIND_MOVED = 1,
    // The card turns face up.
    SCORPION_EVENT_KIND_TURNED_UP = 2,
    // The card lands there from the reserve.
    SCORPION_EVENT_KIND_DEALT = 3,
    // They are a finished run, and leave the table.
    SCORPION_EVENT_KIND_CLEARED = 4,
    // In an undo, the card turns face down again.
    SCORPION_EVENT_KIND_TURNED_DOWN = 5,
    // In an undo, the card goes back to the reserve.
    SCORPION_EVENT_KIND_UNDEALT = 6,
    // In an undo, the cards of `run` come back there.
    SCORPION_EVENT_KIND_RESTORED = 7,
};

// A way to write a game. A view has the first two.
SCORPION_ENUM(ScorpionForm, int32_t) {
    // The table in one line.
    SCORPION_FORM_POSITION = 1,
    // The table in several lines, for people.
    SCORPION_FORM_BOARD = 2,
    // All of a game, to save it.
    SCORPION_FORM_RECORD = 3,
    // The id of the deal. Fails with `SCORPION_ERROR_NOT_FOUND` for a game that has none.
    SCORPION_FORM_DEAL_ID = 4,
};

// What a move does. A card takes along the cards that lie on it.
SCORPION_ENUM(ScorpionMoveKind, uint8_t) {
    // No move, where a result has none to give.
    SCORPION_MOVE_KIND_NONE = 0,
    // `card` goes onto `target`.
    SCORPION_MOVE_KIND_ONTO_CARD = 1,
    // `card` goes to `column`, which is empty.
    SCORPION_MOVE_KIND_TO_EMPTY = 2,
    // The reserve is dealt.
    SCORPION_MOVE_KIND_DEAL = 3,
};

// What a survey asks of each deal.
SCORPION_ENUM(ScorpionQuestion, int32_t) {
    // Whether it can be won.
    SCORPION_QUESTION_WINNABLE = 1,
    // That, and its grade.
    SCORPION_QUESTION_GRADES = 2,
    // That, and whether following the hints wins it.
    SCORPION_QUESTION_HINTS = 3,
    // That, and whether following the hints wins its forgiving game.
    SCORPION_QUESTION_FORGIVEN_HINTS = 4,
};

// Whether a game is over. Closed.
SCORPION_ENUM(ScorpionStatus, uint8_t) {
    // The reserve or a move is left. That does not mean that the game can be won.
    SCORPION_STATUS_PLAYING = 0,
    // All four runs are finished.
    SCORPION_STATUS_WON = 1,
    // The reserve is dealt, and only idle moves are left.
    SCORPION_STATUS_LOST = 2,
};

// The suit of a card. Closed.
SCORPION_ENUM(ScorpionSuit, uint8_t) {
    SCORPION_SUIT_CLUBS = 0,
    SCORPION_SUIT_DIAMONDS = 1,
    SCORPION_SUIT_HEARTS = 2,
    SCORPION_SUIT_SPADES = 3,
};

// A game on another table, whose hidden cards are learnt as its moves show them.
typedef struct ScorpionFollowed ScorpionFollowed;

// A game as a player has it: its cards, its moves, what they have seen, its kind and its `x-` keys.
typedef struct ScorpionGame ScorpionGame;

// `SCORPION_OK`, or a `ScorpionError`.
typedef int32_t ScorpionCode;

// A card, from 1 to 52: clubs from Ace to King, then diamonds, hearts and spades. 0 is no card.
typedef uint8_t ScorpionCard;

// Cards as bits: bit `n` stands for card `n`.
typedef uint64_t ScorpionCardSet;

// A rule set: one game, one build rule and any modifiers of the `SCORPION_RULES_`, joined by `|`.
typedef uint32_t ScorpionRules;

// What the player sees. It has no hidden card and no pointer, so it can be copied and sent.
//
// A call that takes a view checks it, and does not read the fields from `status` on, which follow
// from the others. Column `n` has the index `n - 1`.
typedef struct ScorpionView {
    // The cards that have left the table.
    ScorpionCardSet cleared_cards;
    ScorpionRules rules;
    // The Kings of the runs that have left the table, by suit.
    ScorpionCard cleared[4];
    // How many face-down cards each column has, under its face-up ones.
    uint8_t face_down_count[SCORPION_MAX_COLUMNS];
    // How many face-up cards each column has.
    uint8_t face_up_count[SCORPION_MAX_COLUMNS];
    // The face-up cards of each column, from the most buried to the exposed one.
    ScorpionCard face_up[SCORPION_MAX_COLUMNS][SCORPION_DECK_SIZE];
    uint8_t column_count;
    // How many cards the reserve has.
    uint8_t reserve_count;
    // How many runs have left the table.
    uint8_t cleared_count;
    // A `ScorpionStatus`.
    uint8_t status;
    // From 0 to 100 for a win.
    uint32_t score;
    // The cards that have a legal move.
    ScorpionCardSet movable_cards;
    // The cards that lie on a face-up card that they fit.
    ScorpionCardSet built_cards;
    // The cards that are face down or in the reserve.
    ScorpionCardSet hidden_cards;
    uint64_t reserved[9];
} ScorpionView;

// A column, from 1 on the left, as in the notation. 0 is no column.
typedef uint8_t ScorpionColumn;

// A move. The fields that its kind does not name must be 0.
typedef struct ScorpionMove {
    // A `ScorpionMoveKind`.
    uint8_t kind;
    ScorpionCard card;
    ScorpionCard target;
    ScorpionColumn column;
} ScorpionMove;

// What a search may spend. A field that is 0 has its default, and a NULL pointer to limits
// stands for all the defaults.
typedef struct ScorpionLimits {
    // The most positions that each search of a call visits.
    uint64_t max_nodes;
    // The most bytes that a search holds.
    uint64_t max_memory;
    // Asked often during the call, on the calling thread: anything but 0 cancels the search. It
    // must return, and must not change or free the call's arguments.
    int32_t (*should_cancel)(void *context);
    // Passed to `should_cancel`.
    void *context;
    // Must be zeros.
    uint64_t reserved[4];
} ScorpionLimits;

// A piece of an English sentence: some words, or a card for you to name or draw. `parts` points to
// an array of them, which ends in one whose `text` is NULL. This struct never grows.
typedef struct ScorpionPart {
    // The words, or the real name of the card.
    const char *text;
    // 0 for words.
    ScorpionCard card;
} ScorpionPart;

// A warning of a legal move, which is now and then the best all the same. The details that its
// kind does not name are 0.
typedef struct ScorpionCaution {
    const char *text;
    struct ScorpionMove instead;
    ScorpionCautionKind kind;
    ScorpionColumn column;
    uint8_t run_length;
    // The text, with its cards set apart.
    const struct ScorpionPart *parts;
} ScorpionCaution;

// The result of `scorpion_game_caution`, `scorpion_caution` and `scorpion_view_cautions`.
typedef struct ScorpionCautions {
    const struct ScorpionCaution *const *items;
    size_t count;
} ScorpionCautions;

// One visible step of a move or an undo, to animate from.
typedef struct ScorpionEvent {
    // A `ScorpionEventKind`.
    uint8_t kind;
    // The card, or the first of the cards: for a run, its King.
    ScorpionCard card;
    // How many cards the event concerns.
    uint8_t count;
    ScorpionColumn column;
    // Where moved cards go. Otherwise 0.
    ScorpionColumn to;
    // A restored run from King to Ace, in which a build rule may mix suits. Otherwise zeros.
    ScorpionCard run[SCORPION_RUN_SIZE];
    uint8_t reserved[6];
} ScorpionEvent;

// The result of `scorpion_event_parts`.
typedef struct ScorpionSentence {
    const struct ScorpionPart *parts;
} ScorpionSentence;

// What the player knows: the view, and those of its hidden cards that they have seen. It has no
// pointer, so it can be copied and sent. A view with zeros after it knows no hidden card.
typedef struct ScorpionKnowledge {
    struct ScorpionView view;
    // The face-down cards, column by column and from the most buried, and then the reserve. An
    // unknown card is 0, and so is the rest of the array.
    ScorpionCard hidden[SCORPION_DECK_SIZE];
    uint8_t reserved[28];
} ScorpionKnowledge;

// The result of `scorpion_face_of`: a card as it is drawn, and what tells it from its twins.
typedef struct ScorpionFace {
    // All of it in English, such as `9S (column 3)`.
    const char *text;
    // `column`, `row`, `reserve`, `hidden` or `cleared`. Empty if no twin could be taken for it.
    const char *place;
    // The card as it is drawn.
    ScorpionCard card;
    // Its column, for the places `column` and `row`. Otherwise 0.
    ScorpionColumn column;
    // Its row, counting face-down cards, or its turn in the reserve, both from 1. Otherwise 0.
    uint8_t number;
} ScorpionFace;

// How often a move keeps the game winnable, in a sample of the orders of the hidden cards that
// were winnable before it.
typedef struct ScorpionSafety {
    // The share of the sample that is proved to stay winnable, from 0 to 1. NaN without a sample.
    double share;
    // How many orders the sample has.
    uint32_t sample_size;
    // How many of them are proved winnable after the move.
    uint32_t kept;
    // How many are proved lost.
    uint32_t lost;
    // How many a search left undecided.
    uint32_t undecided;
    // How many orders are not in the sample, as they were undecided before the move.
    uint32_t left_out;
    // 1 if every order was tried and decided, and 0 if the share is an estimate.
    uint8_t exact;
} ScorpionSafety;

// The result of `scorpion_review` and `scorpion_fair_review`.
typedef struct ScorpionReview {
    // All of it in a sentence.
    const char *text;
    // In a fair review, the safety of `played` if a card was hidden then. Otherwise NULL.
    const struct ScorpionSafety *played_safety;
    // The safety of `better`, likewise.
    const struct ScorpionSafety *better_safety;
    // The number of the move that threw the game away, from 1. Otherwise 0.
    uint32_t move_number;
    // That move, or none.
    struct ScorpionMove played;
    // What to play in its place, or none.
    struct ScorpionMove better;
    // In a fair review, the fewest moves after which the game is proved lost, even if the outcome
    // is unknown. Otherwise -1.
    int32_t lost_by;
    // Why the outcome is unknown: the code of a limit or of cancelling. Otherwise `SCORPION_OK`.
    ScorpionCode interruption;
    ScorpionOutcome outcome;
    ScorpionBlame blame;
    // The text, with its cards set apart.
    const struct ScorpionPart *parts;
} ScorpionReview;

// A move that a text mentions, and where.
typedef struct ScorpionFoundMove {
    // The move as the library writes it, for `scorpion_view_resolve`.
    const char *text;
    // The offset of its first byte.
    size_t start;
    // The offset just after its last byte.
    size_t end;
} ScorpionFoundMove;

// The result of `scorpion_find_moves`.
typedef struct ScorpionFoundMoves {
    const struct ScorpionFoundMove *const *items;
    size_t count;
} ScorpionFoundMoves;

// The result of `scorpion_finish`.
typedef struct ScorpionFinish {
    const struct ScorpionMove *moves;
    size_t move_count;
} ScorpionFinish;

// A legal move and what it achieves. The details that its reason does not name are 0.
typedef struct ScorpionHint {
    // The reason, in words that follow the move.
    const char *text;
    // How safe the move is. NULL, unless the hint is from a ranking.
    const struct ScorpionSafety *safety;
    struct ScorpionMove move;
    ScorpionReason reason;
    // 1 if the move makes progress, and otherwise 0.
    uint8_t useful;
    ScorpionCard card;
    ScorpionCard next;
    ScorpionColumn column;
    uint8_t run_length;
    // The text, with its cards set apart.
    const struct ScorpionPart *parts;
} ScorpionHint;

// The result of a hint or a ranking.
typedef struct ScorpionHints {
    // The best comes first.
    const struct ScorpionHint *const *items;
    size_t count;
    // The code of the limit or the cancelling that cut the effort short, or `SCORPION_OK`. The
    // hints are then the best so far.
    ScorpionCode interruption;
} ScorpionHints;

// The result of `scorpion_game_info`.
typedef struct ScorpionGameInfo {
    // The id of the deal that the game began as, even if forgiving has moved its cards. Or NULL.
    const char *original_deal;
    // The day whose deal it is, such as `2027-01-31`, or NULL.
    const char *day;
    // The fewest moves in which it was won, or -1. Undo and restart leave that as it is.
    int32_t best_win;
    // The `ScorpionGrade` that the deal was picked for, or 0.
    int32_t grade;
    // 1 if the game forgives, and otherwise 0.
    uint8_t forgiving;
    // 1 if its texts name cards by their faces, and otherwise 0.
    uint8_t has_faces;
    // 1 after a move that was forgiven, which you should tell the player. 0 after any other move,
    // an undo, a redo or a seek.
    uint8_t last_move_forgiven;
} ScorpionGameInfo;

// The result of `scorpion_game_play_typed`.
typedef struct ScorpionPlayed {
    // The events of all the moves, in order.
    const struct ScorpionEvent *events;
    size_t event_count;
} ScorpionPlayed;

// One link of a knot. The fields that its kind does not name are 0.
typedef struct ScorpionWait {
    // The card or the cards that wait.
    ScorpionCardSet cards;
    const char *text;
    ScorpionWaitKind kind;
    ScorpionCard target;
    ScorpionCard cover;
    // The text, with its cards set apart.
    const struct ScorpionPart *parts;
} ScorpionWait;

// A few cards that wait for each other. It names hidden cards.
typedef struct ScorpionKnot {
    ScorpionCardSet cards;
    // A sentence that a player can check on the table.
    const char *text;
    // What the cards wait for, in the order of the sentence.
    const struct ScorpionWait *const *waits;
    size_t wait_count;
    // The text, with its cards set apart.
    const struct ScorpionPart *parts;
} ScorpionKnot;

// One of the moves that a text could mean, and its columns.
typedef struct ScorpionChoice {
    struct ScorpionMove move;
    ScorpionColumn from;
    ScorpionColumn to;
} ScorpionChoice;

// Why a move or a text is refused, more closely than a code tells. The page on translating lists
// the fields of each kind, and the others are 0 or NULL.
typedef struct ScorpionFault {
    // The permanent name of the kind, such as `already-on-target`.
    const char *kind;
    // Why the move with the `number` is refused.
    const struct ScorpionFault *reason;
    // The rules that a text names, and those that it should name, as text.
    const char *rules;
    const char *expected_rules;
    const struct ScorpionChoice *const *choices;
    size_t choice_count;
    size_t number;
    size_t found;
    size_t expected;
    ScorpionCardSet cards;
    ScorpionCardSet missing;
    struct ScorpionMove waiting;
    ScorpionCard card;
    ScorpionCard target;
    // The King of the suit.
    ScorpionCard suit;
    ScorpionColumn column;
    ScorpionColumn to;
} ScorpionFault;

// Why a call failed. None of the texts is NULL.
typedef struct ScorpionErrorInfo {
    // The permanent name of the code, such as `wrong-suit`.
    const char *name;
    // The cause in words. Those for a refused move are fit to show to a player.
    const char *message;
    // For a fault in a text, what would be right. Otherwise empty.
    const char *help;
    // For a fault in a text, its line, from 1. Otherwise 0.
    size_t line;
    // The character of that line, from 1.
    size_t column;
    // What the call returned.
    ScorpionCode code;
    // The column whose card a move left unnamed, or named wrongly. Otherwise 0.
    ScorpionColumn table_column;
    // For a refused move or a fault in a text, the cause as data. Otherwise NULL.
    const struct ScorpionFault *fault;
    // For a refused move, the message with its cards set apart. Otherwise it has only its end.
    const struct ScorpionPart *parts;
} ScorpionErrorInfo;

// A move of a game with its mark, and the result of `scorpion_mark_move`.
typedef struct ScorpionMarkedMove {
    struct ScorpionMove move;
    // What to play in place of a risky move or of the one that lost the game. Otherwise none.
    struct ScorpionMove better;
    ScorpionMark mark;
} ScorpionMarkedMove;

// The result of `scorpion_marks`.
typedef struct ScorpionMarks {
    // One for each move that is played, from the first.
    const struct ScorpionMarkedMove *const *items;
    size_t count;
} ScorpionMarks;

// A change to a game's rules.
typedef struct ScorpionModifier {
    // What follows a `+` in a rule set's text. That of `down` has an example of a pattern.
    const char *name;
    // What it changes, in words.
    const char *text;
    // Its bits of a `ScorpionRules`.
    ScorpionRules rules;
} ScorpionModifier;

// The result of `scorpion_modifiers`.
typedef struct ScorpionModifiers {
    const struct ScorpionModifier *const *items;
    size_t count;
} ScorpionModifiers;

// Something that the reader of a text had to assume, and that its writer may not have meant.
typedef struct ScorpionNotice {
    // What was assumed.
    const char *text;
    // What to write if that is wrong.
    const char *help;
    // The permanent name of its kind, such as `short-rows`.
    const char *kind;
} ScorpionNotice;

// The result of `scorpion_notices`.
typedef struct ScorpionNotices {
    const struct ScorpionNotice *const *items;
    size_t count;
} ScorpionNotices;

// What to lay a table out by.
typedef struct ScorpionRulesInfo {
    // How many columns the table has.
    uint8_t column_count;
    // 1 if an empty column takes any face-up card, and 0 if it takes only a King.
    uint8_t empty_takes_any;
    // How many cards the reserve starts with.
    uint8_t reserve_count;
    // The columns that they land on, in order.
    ScorpionColumn reserve_columns[SCORPION_MAX_COLUMNS];
    // How many cards of each column are dealt face down.
    uint8_t face_down_dealt[SCORPION_MAX_COLUMNS];
    uint8_t reserved[5];
} ScorpionRulesInfo;

// The result of `scorpion_solve` and `scorpion_shortest`.
typedef struct ScorpionSolution {
    // How many positions the search visited.
    uint64_t nodes;
    // A winning line, which is empty under any other verdict.
    const struct ScorpionMove *moves;
    size_t move_count;
    // Why the verdict is unknown: the code of a limit or of cancelling. Otherwise `SCORPION_OK`.
    ScorpionCode interruption;
    ScorpionVerdict verdict;
    // 1 if `scorpion_shortest` proved that no shorter line wins, and otherwise 0.
    uint8_t proved_shortest;
} ScorpionSolution;

// A share from 0 to 1, with its 95% interval. It never grows.
typedef struct ScorpionShare {
    double estimate;
    double low;
    double high;
} ScorpionShare;

// The result of `scorpion_survey`. What was not asked is 0.
typedef struct ScorpionTally {
    uint64_t deals;
    uint64_t winnable;
    uint64_t unwinnable;
    // How many deals the limits left undecided.
    uint64_t unknown;
    // How many positions the solver visited in all.
    uint64_t nodes;
    uint64_t easy;
    uint64_t medium;
    uint64_t hard;
    uint64_t expert;
    uint64_t won_by_hints;
    // The share of all deals that can be won.
    struct ScorpionShare winnable_share;
    // The share of all deals that the hints win.
    struct ScorpionShare won_share;
} ScorpionTally;

// The code of a call that succeeded.
#define SCORPION_OK 0

// The game `scorpion`: only a King starts a column.
#define SCORPION_RULES_SCORPION 0

// The game `scorpion-ii`: face-down cards in three columns, not four.
#define SCORPION_RULES_SCORPION_II 1

// The game `wasp`: any card starts a column.
#define SCORPION_RULES_WASP 2

// The game `wasp-ii`: both changes.
#define SCORPION_RULES_WASP_II 3

// The bits that hold the game.
#define SCORPION_RULES_GAME_MASK 255

// The build rule by which a card fits its own suit.
#define SCORPION_RULES_SAME_SUIT 0

// The build rule by which a card fits its own colour.
#define SCORPION_RULES_SAME_COLOR 256

// The build rule by which a card fits every suit.
#define SCORPION_RULES_ANY_SUIT 512

// The build rule by which a card fits the other colour.
#define SCORPION_RULES_ALTERNATE_COLOR 768

// The bits that hold the build rule.
#define SCORPION_RULES_BUILD_MASK 65280

// The modifier by which the reserve waits while another move is left.
#define SCORPION_RULES_LATE_RESERVE 65536

// The modifier by which finished runs stay on the table.
#define SCORPION_RULES_KEEP_RUNS 131072

// The modifier by which the last three cards lie face up from the start. It cannot be joined with
// `SCORPION_RULES_LATE_RESERVE`.
#define SCORPION_RULES_NO_RESERVE 524288

// The bits that hold a `SCORPION_RULES_DOWN`. They are 0 for the game's own face-down cards.
#define SCORPION_RULES_DOWN_MASK 2145386496

// For reading a text: the rules that it names, or `scorpion` if it names none.
#define SCORPION_RULES_FROM_TEXT 2147483647

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Writes a card, such as `TH`.
ScorpionCode scorpion_card_format(ScorpionCard card, char *buffer, size_t capacity, size_t *length);

// Reads a card, such as `TH` or `10h`.
ScorpionCode scorpion_card_parse(const char *text, ScorpionCard *card);

// Like `scorpion_game_caution`, from a view alone.
ScorpionCode scorpion_caution(const struct ScorpionView *view,
                              struct ScorpionMove move,
                              int32_t effort,
                              const struct ScorpionLimits *limits,
                              struct ScorpionCautions **cautions);

// Like `scorpion_pick`, for a day such as `2027-01-31`.
ScorpionCode scorpion_daily(const char *date,
                            ScorpionRules rules,
                            int32_t grade,
                            const struct ScorpionLimits *limits,
                            uint64_t *deal);

// Lists the `SCORPION_DECK_SIZE` cards of a deal id, such as `3` or `pysol:123`, as they are dealt.
ScorpionCode scorpion_deck(const char *deal_id,
                           ScorpionCard *buffer,
                           size_t capacity,
                           size_t *length);

// Writes an event in words, such as `4C moves from column 1 to 5`.
ScorpionCode scorpion_event_format(const struct ScorpionEvent *event,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

// The words of an event, with their cards set apart.
ScorpionCode scorpion_event_parts(const struct ScorpionEvent *event,
                                  struct ScorpionSentence **sentence);

// A card as it is drawn, and what tells it from the twins whose places the player knows.
ScorpionCode scorpion_face_of(const struct ScorpionKnowledge *knowledge,
                              ScorpionCard card,
                              struct ScorpionFace **face);

// Like `scorpion_review`, and tells a mistake from bad luck by what the player could see.
ScorpionCode scorpion_fair_review(const struct ScorpionGame *game,
                                  const struct ScorpionLimits *limits,
                                  struct ScorpionReview **review);

// Finds the moves in any text, such as a post in a forum.
ScorpionCode scorpion_find_moves(const char *text, struct ScorpionFoundMoves **found);

// The moves that win a game in which no card is hidden any more. Fails with
// `SCORPION_ERROR_HIDDEN_CARDS`, `SCORPION_ERROR_UNWINNABLE` or what cut the search short.
ScorpionCode scorpion_finish(const struct ScorpionView *view,
                             const struct ScorpionLimits *limits,
                             struct ScorpionFinish **finish);

// Makes a hidden card unknown, with those that have its face, and drops the undone moves. To correct
// a wrong name, undo the move that showed the card first. Fails with `SCORPION_ERROR_NOT_FOUND`
// unless one is hidden and known.
ScorpionCode scorpion_followed_forget(struct ScorpionFollowed *followed,
                                      ScorpionCard card);

// Writes all of a followed game, to save it.
ScorpionCode scorpion_followed_format(const struct ScorpionFollowed *followed,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

// Frees a followed game. NULL is ignored.
void scorpion_followed_free(struct ScorpionFollowed *followed);

// The whole game, to solve or review. Fails with `SCORPION_ERROR_HIDDEN_CARDS` while two or more
// cards are unknown.
ScorpionCode scorpion_followed_game(const struct ScorpionFollowed *followed,
                                    struct ScorpionGame **game);

// What is known now, to draw and to give to `scorpion_game_from_knowledge` for hints.
ScorpionCode scorpion_followed_knowledge(const struct ScorpionFollowed *followed,
                                         struct ScorpionKnowledge *knowledge);

// Lists the moves that are played, from the first.
ScorpionCode scorpion_followed_moves(const struct ScorpionFollowed *followed,
                                     struct ScorpionMove *buffer,
                                     size_t capacity,
                                     size_t *length);

// Starts to follow a game from a view or a board with some cards as `XX`, or reads what
// `scorpion_followed_format` wrote.
ScorpionCode scorpion_followed_parse(const char *text,
                                     ScorpionRules rules,
                                     struct ScorpionFollowed **followed);

// Like `scorpion_game_play`. `shown` names the cards that the move shows, in the order of its
// events; known ones may be left off its end. After `SCORPION_ERROR_UNNAMED_CARD`, the error's
// `table_column` tells which card to ask for next.
ScorpionCode scorpion_followed_play(struct ScorpionFollowed *followed,
                                    struct ScorpionMove move,
                                    const ScorpionCard *shown,
                                    size_t shown_count,
                                    struct ScorpionEvent *buffer,
                                    size_t capacity,
                                    size_t *length);

// Like `scorpion_followed_play`, for a typed move that names its cards, such as `deal=QH4D8D`.
ScorpionCode scorpion_followed_play_text(struct ScorpionFollowed *followed,
                                         const char *text,
                                         struct ScorpionEvent *buffer,
                                         size_t capacity,
                                         size_t *length);

// Like `scorpion_game_redo`.
ScorpionCode scorpion_followed_redo(struct ScorpionFollowed *followed,
                                    struct ScorpionEvent *buffer,
                                    size_t capacity,
                                    size_t *length);

// Undoes every move. They can be redone until another is played.
ScorpionCode scorpion_followed_restart(struct ScorpionFollowed *followed);

// Like `scorpion_game_undo`. The cards that the move showed stay known.
ScorpionCode scorpion_followed_undo(struct ScorpionFollowed *followed,
                                    struct ScorpionEvent *buffer,
                                    size_t capacity,
                                    size_t *length);

// Lists the undone moves, in the order that they would be redone.
ScorpionCode scorpion_followed_undone(const struct ScorpionFollowed *followed,
                                      struct ScorpionMove *buffer,
                                      size_t capacity,
                                      size_t *length);

// The caution to show for a legal move: its first, or none if the move is the hint of this effort.
ScorpionCode scorpion_game_caution(const struct ScorpionGame *game,
                                   struct ScorpionMove move,
                                   int32_t effort,
                                   const struct ScorpionLimits *limits,
                                   struct ScorpionCautions **cautions);

// Copies a game, to try a move on or to hand to another thread.
ScorpionCode scorpion_game_copy(const struct ScorpionGame *game, struct ScorpionGame **copy);

// Starts the deal that `scorpion_daily` gives, as a game that keeps its grade and its day.
ScorpionCode scorpion_game_daily(const char *date,
                                 ScorpionRules rules,
                                 int32_t grade,
                                 const struct ScorpionLimits *limits,
                                 struct ScorpionGame **game);

// Deals a game. A number gives the same cards for ever.
ScorpionCode scorpion_game_deal(uint64_t deal, ScorpionRules rules, struct ScorpionGame **game);

// Writes the value of an `x-` key, or fails with `SCORPION_ERROR_NOT_FOUND`.
ScorpionCode scorpion_game_extra(const struct ScorpionGame *game,
                                 const char *key,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length);

// Writes the `x-` key with an index, from 0. Fails with `SCORPION_ERROR_NOT_FOUND` after the last.
ScorpionCode scorpion_game_extra_key(const struct ScorpionGame *game,
                                     size_t index,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

// Writes a game in a `ScorpionForm`. Each gives the hidden cards away.
ScorpionCode scorpion_game_format(const struct ScorpionGame *game,
                                  int32_t form,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

// Frees a game. NULL is ignored.
void scorpion_game_free(struct ScorpionGame *game);

// Deals a game from a deck of your own, in the order of `scorpion_deck`.
ScorpionCode scorpion_game_from_deck(const ScorpionCard *cards,
                                     size_t card_count,
                                     ScorpionRules rules,
                                     struct ScorpionGame **game);

// Starts a game on another table from what a player knows, for a client to ask hints of.
ScorpionCode scorpion_game_from_knowledge(const struct ScorpionKnowledge *knowledge,
                                          struct ScorpionGame **game);

// Deals a game from `SCORPION_SECRET_SIZE` random bytes. Use it when players must not work out
// the hidden cards: a deal number that can be guessed is found from the view.
ScorpionCode scorpion_game_from_secret(const uint8_t *secret,
                                       size_t secret_size,
                                       ScorpionRules rules,
                                       struct ScorpionGame **game);

// Starts a game from a view and its hidden cards: the face-down ones, column by column and from
// the most buried, and then the reserve. `hidden` may be NULL if there are none.
ScorpionCode scorpion_game_from_view(const struct ScorpionView *view,
                                     const ScorpionCard *hidden,
                                     size_t hidden_count,
                                     struct ScorpionGame **game);

// Starts the winnable deal that `scorpion_pick` gives, as a game that keeps its grade.
ScorpionCode scorpion_game_graded(uint32_t seed,
                                  ScorpionRules rules,
                                  int32_t grade,
                                  const struct ScorpionLimits *limits,
                                  struct ScorpionGame **game);

// Lists the cards that the player cannot see, in the order that `scorpion_game_from_view` takes.
ScorpionCode scorpion_game_hidden(const struct ScorpionGame *game,
                                  ScorpionCard *buffer,
                                  size_t capacity,
                                  size_t *length);

// The move to suggest, from all that the player has seen: one hint, or none if no move makes
// progress.
ScorpionCode scorpion_game_hint(const struct ScorpionGame *game,
                                int32_t effort,
                                const struct ScorpionLimits *limits,
                                struct ScorpionHints **hints);

// What kind of game it is.
ScorpionCode scorpion_game_info(const struct ScorpionGame *game, struct ScorpionGameInfo **info);

// What the player knows now: all that they have seen, through undo, redo and restart.
ScorpionCode scorpion_game_knowledge(const struct ScorpionGame *game,
                                     struct ScorpionKnowledge *knowledge);

// What the player knew when they chose the move of a number, from 1. Fails with
// `SCORPION_ERROR_BAD_ARGUMENT` if no such move is played.
ScorpionCode scorpion_game_knowledge_before(const struct ScorpionGame *game,
                                            uint32_t number,
                                            struct ScorpionKnowledge *knowledge);

// Counts as seen what solving or explaining a copy of the game has shown, as if it had been asked
// of the game itself. The game may have been played on since. Any other game teaches it nothing.
ScorpionCode scorpion_game_learn_from(struct ScorpionGame *game, const struct ScorpionGame *copy);

// Lists the legal moves, faster than by way of a view.
ScorpionCode scorpion_game_legal_moves(const struct ScorpionGame *game,
                                       struct ScorpionMove *buffer,
                                       size_t capacity,
                                       size_t *length);

// Makes a game forgiving: if a move would lose, the unseen cards first take an order that keeps the
// game winnable, where one is found. It is not for contests or daily deals. Fails with
// `SCORPION_ERROR_HIDDEN_CARDS` for a game on another table.
ScorpionCode scorpion_game_make_forgiving(struct ScorpionGame *game);

// Lists the moves that are played, from the first.
ScorpionCode scorpion_game_moves(const struct ScorpionGame *game,
                                 struct ScorpionMove *buffer,
                                 size_t capacity,
                                 size_t *length);

// Starts another game from a random seed, with this one's rules, grade, faces and forgiving.
ScorpionCode scorpion_game_next(const struct ScorpionGame *game,
                                uint32_t seed,
                                const struct ScorpionLimits *limits,
                                struct ScorpionGame **next);

// Reads a record, a deal id such as `pysol:123`, a position or a board. A text that names rules
// must name these, unless they are `SCORPION_RULES_FROM_TEXT`. With an `XX`, the game follows
// another table, and a call that needs its unknown cards fails with `SCORPION_ERROR_HIDDEN_CARDS`.
ScorpionCode scorpion_game_parse(const char *text, ScorpionRules rules, struct ScorpionGame **game);

// Plays a move and lists its events, or fails with the rule that it breaks. Unless the buffer is
// NULL, its capacity must be at least `SCORPION_MAX_EVENTS`. A forgiving game may search first.
ScorpionCode scorpion_game_play(struct ScorpionGame *game,
                                struct ScorpionMove move,
                                struct ScorpionEvent *buffer,
                                size_t capacity,
                                size_t *length);

// Does `scorpion_game_make_forgiving` and `scorpion_game_play`, within limits. `forgiven` gets 1 if
// the unseen cards took another order, and you should tell the player; otherwise 0.
ScorpionCode scorpion_game_play_forgiving(struct ScorpionGame *game,
                                          struct ScorpionMove move,
                                          const struct ScorpionLimits *limits,
                                          uint8_t *forgiven,
                                          struct ScorpionEvent *buffer,
                                          size_t capacity,
                                          size_t *length);

// Plays a list of moves, such as `4C-5C 8C-9C deal`: all of it, or nothing. An illegal move is a
// fault in the text, and the cards that the list showed before it count as seen.
ScorpionCode scorpion_game_play_list(struct ScorpionGame *game, const char *text);

// Like `scorpion_game_play_list`, for what a player types: a move such as `4c` or `4c on 5c`, or a
// list, with the cards as they are drawn.
ScorpionCode scorpion_game_play_typed(struct ScorpionGame *game,
                                      const char *text,
                                      struct ScorpionPlayed **played);

// Every legal move with its reason and its safety.
ScorpionCode scorpion_game_rank_moves(const struct ScorpionGame *game,
                                      int32_t effort,
                                      const struct ScorpionLimits *limits,
                                      struct ScorpionHints **hints);

// The same as `scorpion_game_rank_moves`.
ScorpionCode scorpion_game_rate_moves(const struct ScorpionGame *game,
                                      int32_t effort,
                                      const struct ScorpionLimits *limits,
                                      struct ScorpionHints **hints);

// Plays the last undone move again, with events as in `scorpion_game_play`. Fails with
// `SCORPION_ERROR_NOT_FOUND` if there is none.
ScorpionCode scorpion_game_redo(struct ScorpionGame *game,
                                struct ScorpionEvent *buffer,
                                size_t capacity,
                                size_t *length);

// Removes an `x-` key, if the game has it.
ScorpionCode scorpion_game_remove_extra(struct ScorpionGame *game, const char *key);

// Undoes or redoes until so many moves are played. 0 restarts the game.
ScorpionCode scorpion_game_seek(struct ScorpionGame *game, size_t move_count);

// Keeps a value of your own in the game's record, under a key such as `x-seconds`.
ScorpionCode scorpion_game_set_extra(struct ScorpionGame *game, const char *key, const char *value);

// With 0, the game's texts name the real cards. With anything else they name faces under
// `+one-suit` and `+two-suits`, as they do at first.
ScorpionCode scorpion_game_set_faces(struct ScorpionGame *game, uint8_t faces);

// Like `scorpion_game_from_view`, for a view whose cards you have moved yourself: it first turns
// up the exposed cards and clears the finished runs, with events as in `scorpion_game_play`. The
// cards that are absent count as cleared.
ScorpionCode scorpion_game_settle(const struct ScorpionView *view,
                                  const ScorpionCard *hidden,
                                  size_t hidden_count,
                                  struct ScorpionGame **game,
                                  struct ScorpionEvent *buffer,
                                  size_t capacity,
                                  size_t *length);

// How a game stands. It is quick enough to ask after every move.
ScorpionCode scorpion_game_standing(const struct ScorpionGame *game, ScorpionStanding *standing);

// Takes the last move back, with events as in `scorpion_game_play`. Fails with
// `SCORPION_ERROR_NOT_FOUND` at the start of the game.
ScorpionCode scorpion_game_undo(struct ScorpionGame *game,
                                struct ScorpionEvent *buffer,
                                size_t capacity,
                                size_t *length);

// Restarts the game, and lists the events that a client needs to follow that. There are at most
// `SCORPION_MAX_EVENTS` for each move. A NULL buffer does not keep the game from restarting.
ScorpionCode scorpion_game_undo_all(struct ScorpionGame *game,
                                    struct ScorpionEvent *buffer,
                                    size_t capacity,
                                    size_t *length);

// Lists the undone moves, in the order that they would be redone.
ScorpionCode scorpion_game_undone(const struct ScorpionGame *game,
                                  struct ScorpionMove *buffer,
                                  size_t capacity,
                                  size_t *length);

// What the player sees now.
ScorpionCode scorpion_game_view(const struct ScorpionGame *game, struct ScorpionView *view);

// Grades the start of a game. Fails with `SCORPION_ERROR_UNWINNABLE` or what cut the search short.
ScorpionCode scorpion_grade(const struct ScorpionGame *game,
                            const struct ScorpionLimits *limits,
                            ScorpionGrade *grade);

// Whether the rules hardly have a `ScorpionGrade`, so that a pick is slow and may give up. It
// takes no search, so a menu can use it to grey the grade out. A later release may refine it.
ScorpionCode scorpion_grade_is_rare(int32_t grade, ScorpionRules rules, uint8_t *rare);

// Like `scorpion_game_hint`, from a view alone.
ScorpionCode scorpion_hint(const struct ScorpionView *view,
                           int32_t effort,
                           const struct ScorpionLimits *limits,
                           struct ScorpionHints **hints);

// `scorpion_why_lost` with the default limits.
ScorpionCode scorpion_knot(const struct ScorpionGame *game, struct ScorpionKnot **knot);

// Like `scorpion_view_apply`, and remembers the cards that an undo or a restart hides again.
ScorpionCode scorpion_knowledge_apply(struct ScorpionKnowledge *knowledge,
                                      const struct ScorpionEvent *events,
                                      size_t event_count);

// Writes knowledge as `SCORPION_FORM_POSITION` or `SCORPION_FORM_BOARD`, with `XX` for each
// unknown card.
ScorpionCode scorpion_knowledge_format(const struct ScorpionKnowledge *knowledge,
                                       int32_t form,
                                       char *buffer,
                                       size_t capacity,
                                       size_t *length);

// Reads what `scorpion_knowledge_format` writes, or what a record remembers. Every card that a
// position or a board names is known, even if it has no `XX`.
ScorpionCode scorpion_knowledge_parse(const char *text,
                                      ScorpionRules rules,
                                      struct ScorpionKnowledge *knowledge);

// Why the last call that failed on this thread did so. It is never NULL: before any failure, its
// code is `SCORPION_OK`. The library owns it, until the thread's next failure or its end.
const struct ScorpionErrorInfo *scorpion_last_error(void);

// Marks the move of a number, from 1, as `scorpion_marks` would. Fails with
// `SCORPION_ERROR_BAD_ARGUMENT` if no such move is played, or with what cut a search short.
ScorpionCode scorpion_mark_move(const struct ScorpionGame *game,
                                uint32_t number,
                                const struct ScorpionLimits *limits,
                                struct ScorpionMarkedMove **marked);

// Marks every move of a game. Fails with what cut a search short.
ScorpionCode scorpion_marks(const struct ScorpionGame *game,
                            const struct ScorpionLimits *limits,
                            struct ScorpionMarks **marks);

// Every modifier, to fill a menu from.
ScorpionCode scorpion_modifiers(struct ScorpionModifiers **modifiers);

// Writes a move, such as `4C-5C`, `KD-3` or `deal`.
ScorpionCode scorpion_move_format(struct ScorpionMove move,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

// Reads a move as `scorpion_move_format` writes it. For what a player types, there is
// `scorpion_view_resolve`.
ScorpionCode scorpion_move_parse(const char *text, struct ScorpionMove *move);

// The number of the first deal, from `from` on, that is proved winnable.
ScorpionCode scorpion_next_winnable(uint64_t from,
                                    ScorpionRules rules,
                                    const struct ScorpionLimits *limits,
                                    uint64_t *deal);

// What `scorpion_game_parse` and `scorpion_view_parse` assume of a text, to show to its writer.
ScorpionCode scorpion_notices(const char *text,
                              ScorpionRules rules,
                              struct ScorpionNotices **notices);

// The number of a deal of a `ScorpionGrade`, the same for a seed on every platform. Fails with
// `SCORPION_ERROR_GRADE_TOO_RARE` if the rules have hardly any.
ScorpionCode scorpion_pick(uint32_t seed,
                           ScorpionRules rules,
                           int32_t grade,
                           const struct ScorpionLimits *limits,
                           uint64_t *deal);

// Like `scorpion_game_rank_moves`, from a view alone.
ScorpionCode scorpion_rank_moves(const struct ScorpionView *view,
                                 int32_t effort,
                                 const struct ScorpionLimits *limits,
                                 struct ScorpionHints **hints);

// The same as `scorpion_rank_moves`.
ScorpionCode scorpion_rate_moves(const struct ScorpionView *view,
                                 int32_t effort,
                                 const struct ScorpionLimits *limits,
                                 struct ScorpionHints **hints);

// Frees a result, such as a solution, a hint or a review, with all that it points to. It must be
// the very pointer that a call gave, and not a game. NULL is ignored.
void scorpion_result_free(void *result);

// Finds the move that lost a game, seeing every card.
ScorpionCode scorpion_review(const struct ScorpionGame *game,
                             const struct ScorpionLimits *limits,
                             struct ScorpionReview **review);

// The card to draw for a card, so that a game shows only as many suits as its build rule tells
// apart. Moves name the real card.
ScorpionCode scorpion_rules_face(ScorpionRules rules, ScorpionCard card, ScorpionCard *face);

// Gives 1 if the build rule lets a card lie on a target, and otherwise 0.
ScorpionCode scorpion_rules_fits(ScorpionRules rules,
                                 ScorpionCard card,
                                 ScorpionCard target,
                                 uint8_t *fits);

// Writes a rule set.
ScorpionCode scorpion_rules_format(ScorpionRules rules,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

// Describes the table of a rule set.
ScorpionCode scorpion_rules_info(ScorpionRules rules, struct ScorpionRulesInfo *info);

// Reads a rule set, such as `wasp+any-suit`.
ScorpionCode scorpion_rules_parse(const char *text, ScorpionRules *rules);

// Like `scorpion_solve`, with the shortest line that it finds within the limits.
ScorpionCode scorpion_shortest(const struct ScorpionGame *game,
                               const struct ScorpionLimits *limits,
                               struct ScorpionSolution **solution);

// Like `scorpion_verdict`, with a winning line. The hidden cards that the line names then count as
// seen, and a forgiving game takes the order in which it wins.
ScorpionCode scorpion_solve(const struct ScorpionGame *game,
                            const struct ScorpionLimits *limits,
                            struct ScorpionSolution **solution);

// Asks a `ScorpionQuestion` of each deal of a range, such as `1..1000`. Only hints use the effort.
ScorpionCode scorpion_survey(const char *deals,
                             ScorpionRules rules,
                             int32_t question,
                             int32_t effort,
                             const struct ScorpionLimits *limits,
                             struct ScorpionTally **tally);

// Decides whether a game can be won from where it stands, seeing every card and naming none. A
// search that is cut short succeeds, with an unknown verdict.
ScorpionCode scorpion_verdict(const struct ScorpionGame *game,
                              const struct ScorpionLimits *limits,
                              ScorpionVerdict *verdict);

// The version of the library, as `major.minor.patch`. The text is static.
const char *scorpion_version(void);

// Changes a view by the events of one or more whole moves, undos or redos, so that a client
// arrives at the server's view. Fails with `SCORPION_ERROR_BAD_EVENTS` if they do not fit.
ScorpionCode scorpion_view_apply(struct ScorpionView *view,
                                 const struct ScorpionEvent *events,
                                 size_t event_count);

// Every classic mistake that a legal move makes. It takes no search.
ScorpionCode scorpion_view_cautions(const struct ScorpionView *view,
                                    struct ScorpionMove move,
                                    struct ScorpionCautions **cautions);

// Succeeds if a move is legal, and otherwise fails with the rule that it breaks.
ScorpionCode scorpion_view_check(const struct ScorpionView *view, struct ScorpionMove move);

// Lists the columns that a card can move to.
ScorpionCode scorpion_view_destinations(const struct ScorpionView *view,
                                        ScorpionCard card,
                                        ScorpionColumn *buffer,
                                        size_t capacity,
                                        size_t *length);

// The move for a card that is dropped on a column. Fails with the rule that keeps it from there.
ScorpionCode scorpion_view_drop(const struct ScorpionView *view,
                                ScorpionCard card,
                                ScorpionColumn column,
                                struct ScorpionMove *move);

// Writes a view as `SCORPION_FORM_POSITION` or `SCORPION_FORM_BOARD`.
ScorpionCode scorpion_view_format(const struct ScorpionView *view,
                                  int32_t form,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

// Gives 1 if a legal move only takes a whole column to an empty one, and otherwise 0.
ScorpionCode scorpion_view_is_idle(const struct ScorpionView *view,
                                   struct ScorpionMove move,
                                   uint8_t *idle);

// Gives 1 if the reserve is dealt, the game is not won, and no series of moves turns up a card or
// raises the score. Otherwise 0.
ScorpionCode scorpion_view_is_stuck(const struct ScorpionView *view, uint8_t *stuck);

// Lists the legal moves.
ScorpionCode scorpion_view_legal_moves(const struct ScorpionView *view,
                                       struct ScorpionMove *buffer,
                                       size_t capacity,
                                       size_t *length);

// Reads a view, or what the player sees of any text that `scorpion_game_parse` takes.
ScorpionCode scorpion_view_parse(const char *text, ScorpionRules rules, struct ScorpionView *view);

// Lists the events that a move starts with, up to the first that shows a hidden card, so that a
// client can show its own move before the server answers. `capacity` is as for
// `scorpion_game_play`.
ScorpionCode scorpion_view_preview(const struct ScorpionView *view,
                                   struct ScorpionMove move,
                                   struct ScorpionEvent *buffer,
                                   size_t capacity,
                                   size_t *length);

// The legal move that a player's text means, such as `4c` or `4c on 5c`.
ScorpionCode scorpion_view_resolve(const struct ScorpionView *view,
                                   const char *text,
                                   struct ScorpionMove *move);

// Like `scorpion_view_resolve`, for a player who types cards as they are drawn. If several moves
// match, it fails with `SCORPION_ERROR_AMBIGUOUS`, and the error's fault lists them.
ScorpionCode scorpion_view_resolve_by_faces(const struct ScorpionView *view,
                                            const char *text,
                                            struct ScorpionMove *move);

// The move for a tapped card. Fails with the reason why the card cannot move.
ScorpionCode scorpion_view_tap(const struct ScorpionView *view,
                               ScorpionCard card,
                               struct ScorpionMove *move);

// Shows why a game is lost, and the hidden cards that it names then count as seen. Only a forgiving
// game takes a search. Fails with `SCORPION_ERROR_NOT_FOUND` if there is no knot, as in every
// winnable game and a few lost ones.
ScorpionCode scorpion_why_lost(const struct ScorpionGame *game,
                               const struct ScorpionLimits *limits,
                               struct ScorpionKnot **knot);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SCORPION_H */
