// Generated from scorpion-bindings by `UPDATE_EXPECT=1 cargo test -p scorpion-bindings`.

/** A card, such as `"TH"`. */
export type Card = `${Rank}${Suit}`;

/** A move: onto a card (`"6H-7H"`), to an empty column (`"KS-5"`), or `"deal"`. */
export type Move = `${Card}-${Card}` | `${Card}-${number}` | "deal";

/** A rule set: a name and any modifiers. */
export type Rules =
  `${RuleName}${"" | `+${Exclude<BuildRule, "same-suit">}`}${"" | "+late-reserve"}${"" | "+keep-runs"}${"" | `+down-${number}`}${"" | "+no-reserve"}`;

/** Something that can be said in words. */
export interface Described {
  /** The words, in English. They may change between releases. */
  text: string;
}

/** A rank. `T` is the ten. */
export type Rank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K";

/** Clubs, diamonds, hearts or spades. */
export type Suit = "C" | "D" | "H" | "S";

/** The name of a game. */
export type RuleName = "scorpion" | "scorpion-ii" | "wasp" | "wasp-ii";

/** What a reader assumed. */
export type NoticeType = "nothing-face-down" | "nothing-face-down-in-grid" | "short-rows" | "lower-case-is-face-down" | "lower-case-is-face-up" | "lines-are-columns" | "lines-are-rows" | "deck-dealt-by-rows" | "title-dropped" | "title-above-deal-number" | "read-as-faces" | "memory-damaged" | "moves-in-comment" | "columns-from-zero" | "other";

/** Which cards one rank higher a card fits. */
export type BuildRule = "same-suit" | "same-color" | "any-suit" | "alternate-color";

/** Whether a game is over. */
export type Status = "playing" | "won" | "lost";

/** How a game stands. In a `formality`, no sensible move can lose. */
export type Standing = "playing" | "stuck" | "formality" | "won";

/** Why a search stopped early. */
export type Interruption = "node-limit" | "memory-limit" | "cancelled";

/** How hard a winnable deal is for a fixed model player. */
export type Grade = "easy" | "medium" | "hard" | "expert";

/** Whether the move that lost a game was the player's fault. */
export type Blame = "mistake" | "bad-luck";

/** How good a move was. Later releases may add marks. */
export type Mark = "forced" | "best" | "good" | "risky" | "mistake" | "bad-luck" | "too-late";

/** The rule that a move breaks. */
export type IllegalMoveCode =
    /** The card to move is face down, in the reserve or cleared. */
    | "not-face-up"
    /** The two cards are of different suits. */
    | "wrong-suit"
    /** The target is not one rank higher. */
    | "wrong-rank"
    /** The target is face down or in the reserve. */
    | "target-not-face-up"
    /** Another card lies on the target. */
    | "target-covered"
    /** The card would stay in its own column. */
    | "same-column"
    /** The move is to an empty column, and this one has cards. */
    | "column-not-empty"
    /** These rules let only a King start a column. */
    | "only-king"
    /** A King was tapped, and no column is empty. */
    | "no-empty-column"
    /** The reserve is dealt only once. */
    | "reserve-already-dealt"
    /** Under `+late-reserve`, another move comes first. */
    | "reserve-too-early"
    /** A won game has no legal move. */
    | "already-won"
    /** The game has all the moves that a record can hold. */
    | "too-many-moves"
    /** Under `+same-color`, one card is red and the other black. */
    | "colors-differ"
    /** Under `+alternate-color`, both cards are red or both are black. */
    | "colors-match"
    /** A card that fits several was tapped, and can go onto none of them. */
    | "no-target"
    /** A typed move could mean more than one move. */
    | "ambiguous"
    /** A move names two columns, and no card of the first can go to the second. */
    | "no-card-fits"
    /** A card is given with a place, and no such card lies face up there. */
    | "not-there";

/** The cause of a failure. A code keeps its meaning, and later releases may add others. */
export type ErrorCode =
    | IllegalMoveCode
    /** An argument has the wrong type, or is out of its range. */
    | "bad-argument"
    /** A text or a number is not a card. */
    | "bad-card"
    /** The table has no such column. */
    | "bad-column"
    /** A text or a number is not a deal id. */
    | "bad-deal-id"
    /** A text is not a rule set. */
    | "bad-rules"
    /** A move, a list of moves, a position, a board or a record has a fault. */
    | "bad-text"
    /** The record is of a later version than this release knows. */
    | "newer-version"
    /** A text has too many bytes or too many moves. */
    | "too-large"
    /** The call needs every card, and some are hidden. */
    | "hidden-cards"
    /** A text or two ids are not a range of deals. */
    | "bad-deal-range"
    /** Some cards are not one of each of the 52. */
    | "bad-deck"
    /** The cards lie as the rules never leave them. */
    | "bad-layout"
    /** An `x-` key or its value cannot be stored in a record. */
    | "bad-extra"
    /** Events do not fit the view that they are applied to. */
    | "bad-events"
    /** A secret does not have 32 bytes. */
    | "bad-secret"
    /** A text or three numbers are not a day of the calendar. */
    | "bad-date"
    /** A text is not a grade. */
    | "bad-grade"
    /** A move shows an unknown card, and does not name it. The error has the card's column. */
    | "unnamed-card"
    /** A move names a card that cannot be in that place. The error has the place's column. */
    | "cannot-be-there"
    /** A move names more cards than it shows. */
    | "not-shown"
    /** The game changed while a forgiving move of it was being worked out. */
    | "game-changed"
    /** No line wins. */
    | "unwinnable"
    /** The search reached its limit of positions. */
    | "node-limit"
    /** The search reached its limit of memory. */
    | "memory-limit"
    /** The caller cancelled the search. */
    | "cancelled"
    /** The series of deals ends before a winnable one. */
    | "series-ended"
    /** The rules have hardly any deals of the grade. */
    | "grade-too-rare"
    /** The library has a fault. Please report it. */
    | "internal"
    /** The object has been freed. */
    | "freed"
    /** The WebAssembly module cannot be loaded. */
    | "load-failed"
    /** The WebAssembly module has not been loaded yet. */
    | "not-initialized"
    /** The worker that ran a search has died. */
    | "worker-failed";

/** Why a move or a text is refused. Later releases may add types. */
export type Fault =
    | { type: "not-face-up"; card: Card }
    | { type: "wrong-suit"; card: Card; target: Card }
    | { type: "wrong-rank"; card: Card; target: Card }
    | { type: "target-not-face-up"; card: Card; target: Card }
    | { type: "target-covered"; card: Card; target: Card }
    | { type: "same-column"; card: Card; column: number }
    | { type: "column-not-empty"; column: number }
    | { type: "only-king"; card: Card }
    | { type: "no-empty-column"; card: Card }
    | { type: "reserve-already-dealt" }
    | { type: "reserve-too-early"; waiting: Move }
    | { type: "already-won" }
    | { type: "too-many-moves" }
    | { type: "colors-differ"; card: Card; target: Card }
    | { type: "colors-match"; card: Card; target: Card }
    | { type: "no-target"; card: Card }
    | { type: "ambiguous"; cards: Card[] }
    | { type: "ambiguous-to-column"; cards: Card[]; to: number }
    | { type: "no-card-fits"; column: number; to: number }
    | { type: "not-there"; card: Card; column: number }
    | { type: "already-on-target"; card: Card; target: Card }
    | { type: "target-in-same-column"; card: Card; target: Card; column: number }
    | { type: "already-in-column"; card: Card; column: number }
    | { type: "no-reserve" }
    | { type: "unnamed-card"; column: number }
    | { type: "cannot-be-there"; card: Card; column: number }
    | { type: "not-shown"; card: Card }
    | { type: "empty" }
    | { type: "too-large" }
    | { type: "list-too-long" }
    | { type: "binary" }
    | { type: "encoding" }
    | { type: "unrecognized" }
    | { type: "picture" }
    | { type: "not-a-record" }
    | { type: "not-a-table" }
    | { type: "trailing-text" }
    | { type: "ambiguous-title" }
    | { type: "bad-card" }
    | { type: "bad-suit" }
    | { type: "bad-move" }
    | { type: "bad-destination" }
    | { type: "card-alone" }
    | { type: "open-comment" }
    | { type: "bad-place" }
    | { type: "move-number" }
    | { type: "variation" }
    | { type: "column-from-zero" }
    | { type: "illegal-move"; number: number; reason: Fault }
    | { type: "shown-card"; number: number; reason: Fault }
    | { type: "bad-deal-id" }
    | { type: "rules-conflict"; rules: Rules; expectedRules: Rules }
    | { type: "blank" }
    | { type: "face-down-on-face-up" }
    | { type: "bracket" }
    | { type: "missing-column"; column: number }
    | { type: "missing-reserve" }
    | { type: "missing-key" }
    | { type: "unknown-key" }
    | { type: "repeated-key" }
    | { type: "missing-origin" }
    | { type: "two-origins" }
    | { type: "bad-version" }
    | { type: "newer-version" }
    | { type: "other-game" }
    | { type: "pysol-title" }
    | { type: "json" }
    | { type: "suit-first" }
    | { type: "bad-mark" }
    | { type: "rows-or-columns" }
    | { type: "misaligned" }
    | { type: "gap" }
    | { type: "deck-size"; found: number }
    | { type: "deck-order" }
    | { type: "bad-names" }
    | { type: "faces-of-other-rules"; rules: Rules }
    | { type: "too-many-twins"; card: Card; expected: number }
    | { type: "unknown-rules" }
    | { type: "unknown-modifier" }
    | { type: "two-build-rules" }
    | { type: "bad-face-down-pattern" }
    | { type: "two-face-down-patterns" }
    | { type: "two-reserve-rules" }
    | { type: "column-count"; found: number; expected: number }
    | { type: "wrong-cards"; cards: Card[]; missing: Card[] }
    | { type: "hidden-count"; found: number; missing: Card[] }
    | { type: "too-many-face-down"; column: number; found: number; expected: number }
    | { type: "ends-face-down"; column: number }
    | { type: "uncleared-run"; column: number; suit: Suit }
    | { type: "reserve-size"; found: number; expected: number }
    | { type: "cleared-suit-on-table"; suit: Suit }
    | { type: "cleared-under-keep-runs" }
    | { type: "ambiguous-cleared" }
    | { type: "unknown-cards" }
    | { type: "cleared-card-on-table"; card: Card }
    | { type: "cleared-cards-not-runs"; cards: Card[] }
    | { type: "cleared-cards-unknown" }
    | { type: "ambiguous-faces"; choices: Choice[] }
    | { type: "other" };

/** One of the moves that a text could mean. */
export interface Choice {
    /** The move, with its real cards. */
    move: Move;
    /** The column that it leaves. */
    from: number;
    /** The column that it goes to. */
    to: number;
}

/** A move that a text mentions, and where. The indices are those of the language's own strings. */
export interface FoundMove {
    /** The move as we would write it, which any call that plays a move takes. */
    move: string;
    /** Where it starts. */
    start: number;
    /** Just after its end. */
    end: number;
}

/** How many deals have each grade. */
export interface GradeCounts {
    easy: number;
    medium: number;
    hard: number;
    expert: number;
}

/**
 * A modifier is one of the build rules, a pattern of face-down cards, or a switch that is on or
 * off. Later releases may add types.
 */
export type ModifierType = "build" | "down" | "switch";

/** A move as an object. A card takes along the cards that lie on it. */
export type MoveParts = { type: "onto-card"; card: Card; target: Card } | { type: "to-empty"; card: Card; column: number } | { type: "deal" };

/** A piece of an English sentence: some words, or a card for the caller to name or draw. */
export type Part = string | { card: Card };

/** Where a text is at fault, and what would be right. */
export interface Place {
    /** The line, from 1. */
    line: number;
    /** The character of that line, from 1. */
    column: number;
    /** What would be right, in words. */
    help: string;
}

/** A solution with the reasons for its verdict. Later releases may add fields. */
export interface Analysis extends Solution {
    /** Why the verdict is `unknown`, if it is. */
    interruption: Interruption | null;
    /** Why the verdict is `unwinnable`, if it is and a knot shows it. */
    knot: Knot | null;
}

/** One column as the player sees it. */
export interface Column {
    /** From 1 on the left. */
    number: number;
    /** How many face-down cards lie under the others. */
    faceDown: number;
    /** From the most buried card to the exposed one. */
    faceUp: Card[];
}

/** All the cards of one column. */
export interface ColumnLayout {
    /** The face-down cards, from the most buried. */
    faceDown: Card[];
    /** The face-up cards that lie on them, ending with the exposed one. */
    faceUp: Card[];
}

/** A card as it is drawn, and what tells it from its twins: the cards that are drawn the same. */
export interface Face {
    /** The card as it is drawn. */
    card: Card;
    /** What tells it apart, if a twin could be taken for it. Later releases may add places. */
    place: "column" | "row" | "reserve" | "hidden" | "cleared" | "other" | null;
    /** Its column, for the places `column` and `row`. */
    column: number | null;
    /** Its row, counting face-down cards, or its turn in the reserve. Both are from 1. */
    number: number | null;
    /** All of it in English, such as `9S (column 3)`. */
    text: string;
}

/**
 * A review that tells a mistake from bad luck, by what the player could see. Later releases may
 * add fields.
 */
export interface FairReview {
    /** Where the game was lost. After a mistake, its better move is one that the view showed. */
    outcome: Review;
    /** Whose fault that was, if a move threw the game away. */
    blame: Blame | null;
    /**
     * The fewest moves after which the game is proved lost: 0 if it never was winnable. A game
     * that is plainly lost has this even when the outcome is unknown.
     */
    lostBy: number | null;
    /** The safety of the move that threw the game away, if a card was unknown then. */
    playedSafety: Safety | null;
    /** The safety of the better move, likewise. */
    betterSafety: Safety | null;
    /** Why the outcome is unknown, if it is. */
    interruption: Interruption | null;
    /** All of it in a sentence. */
    text: string;
    /** The words, with their cards set apart. */
    parts: Part[];
}

/** What happened in a move of a forgiving game. */
export interface ForgivingMove {
    /** The events of the move. */
    events: GameEvent[];
    /** Whether unseen cards changed places to keep the game winnable. Tell the player if so. */
    forgiven: boolean;
}

/** A move to suggest. */
export interface Hint {
    /** The move. */
    move: Move;
    /** The card to pick up. The deal has none. */
    card: Card | null;
    /** What the move achieves, in words that follow it. */
    reason: Reason;
    /** The limit or the cancelling that cut its search short, so that it is only the best so far. */
    interruption: Interruption | null;
}

/** A few cards that wait for each other, so that the game cannot be won. It names hidden cards. */
export interface Knot {
    /** The cards that wait. */
    cards: Card[];
    /** What each waits for, in the order of the sentence. */
    waits: Wait[];
    /** A sentence that a player can check on the table. */
    text: string;
    /** The words, with their cards set apart. */
    parts: Part[];
    /** The short first sentence alone, of about 100 characters. */
    summary: Described & { parts: Part[] };
    /** How many of the waits, from the first, that sentence tells. */
    summaryWaits: number;
}

/** What the player knows: the view, and those of its hidden cards that they have seen. */
export interface Knowledge {
    /** What the player sees now. */
    view: View;
    /** Each column's face-down cards, from the most buried. An unknown one is `null`. */
    faceDown: (Card | null)[][];
    /** The reserve, in the order that it is dealt. An unknown card is `null`. */
    reserve: (Card | null)[];
    /** The one-line notation, with `XX` for each unknown card. */
    text: string;
}

/** Where every card lies, the hidden ones too. The cards that are absent have been cleared. */
export interface Layout {
    /** The rules of the game. */
    rules: Rules;
    /** The columns, from the left. */
    columns: ColumnLayout[];
    /** The reserve, in the order that it is dealt. */
    reserve: Card[];
}

/** A move of a game, and how good it was. Later releases may add fields. */
export interface MarkedMove {
    /** The move. */
    move: Move;
    /** How good it was, by what the player could see. */
    mark: Mark;
    /** What to play instead of a risky move, or of the one that lost the game. */
    better: Move | null;
}

/** A change to a game's rules. Later releases may add fields. */
export interface Modifier {
    /** What follows a `+` in a rule set. That of the type `down` has an example of a pattern. */
    name: string;
    /** How a menu offers it. */
    type: ModifierType;
    /** What it changes, in English. The words may change between releases. */
    text: string;
}

/** Something that the reader of a text had to assume, and that its writer may not have meant. */
export interface Notice {
    /** The permanent name of its kind. Later releases may add others. */
    type: NoticeType;
    /** What was assumed, in words. */
    text: string;
    /** What to write if that is wrong. */
    help: string;
}

/** A legal move, what it does, and how safe it is. Later releases may add fields. */
export interface RatedHint extends Hint {
    /** Whether the move makes progress, and so can be a hint. */
    useful: boolean;
    /** How often it keeps the game winnable. */
    safety: Safety;
}

/**
 * How often a move keeps the game winnable, in a sample of the orders of the hidden cards that
 * were winnable before it. Later releases may add fields.
 */
export interface Safety {
    /** The share of the sample that is proved to stay winnable, from 0 to 1, if there is a sample. */
    share: number | null;
    /** How many orders the sample has. */
    sampleSize: number;
    /** How many of them are proved winnable after the move. */
    kept: number;
    /** How many are proved lost. */
    lost: number;
    /** How many a search left undecided. */
    undecided: number;
    /** How many orders are not in the sample, as they were undecided before the move. */
    leftOut: number;
    /** Whether the share is no estimate: every order was tried and decided. */
    exact: boolean;
}

/** A share from 0 to 1, with its 95% interval. */
export interface Share {
    /** The share among the deals that were counted. */
    estimate: number;
    /** The lower end of the interval. */
    low: number;
    /** The upper end. */
    high: number;
}

/** The shortest winning line that the limits let a search find. Later releases may add fields. */
export interface ShortestLine extends Solution {
    /** Whether no line is shorter. */
    proved: boolean;
    /** Why the verdict is `unknown`, if it is. */
    interruption: Interruption | null;
}

/** Whether a game can be won by a player who sees every card. */
export interface Solution {
    /** `unwinnable` is a proof; `unknown` means that the search stopped early. */
    verdict: Verdict;
    /** A winning line, or nothing. */
    moves: Move[];
    /** How many positions the search visited. */
    nodes: number;
}

/** The counts of a survey. Later releases may add fields. */
export interface Tally {
    /** How many deals were counted. */
    deals: number;
    /** How many can be won. */
    winnable: number;
    /** How many cannot. */
    unwinnable: number;
    /** How many the limits left undecided. */
    unknown: number;
    /** How many positions the solver visited in all. */
    nodes: number;
    /** The share of all deals that can be won. */
    winnableShare: Share;
    /** How many have each grade, if that was the question. */
    grades: GradeCounts | null;
    /** How many the hints won, if that was the question. */
    wonByHints: number | null;
    /** The share of all deals that the hints win, likewise. */
    wonShare: Share | null;
}

/** `unwinnable` is a proof; `unknown` means that the search stopped early. */
export type Verdict = "winnable" | "unwinnable" | "unknown";

/** What the player sees. It holds no face-down or reserve card. */
export interface View {
    /** The rules of the game. */
    rules: Rules;
    /** The columns, from the left. */
    columns: Column[];
    /** How many cards the reserve has. */
    reserve: number;
    /** The runs that have left the table, each by the suit of its King. */
    cleared: Suit[];
    /** The cards that have a legal move. */
    movable: Card[];
    /** Whether the game is over. */
    status: Status;
    /** From 0 to 100 for a win. */
    score: number;
    /** The view in the one-line notation. */
    text: string;
}

/** A rule set taken apart, to fill a menu from and to lay a table out by. */
export interface RulesParts {
    /** The whole rule set, as the library writes it. */
    text: Rules;
    /** The game, without modifiers. */
    name: RuleName;
    /** The name of each modifier that `text` has. */
    modifiers: string[];
    /** Which cards a card fits. */
    build: BuildRule;
    /** Whether the reserve waits while another move is left. */
    lateReserve: boolean;
    /** Whether finished runs stay on the table. */
    keepRuns: boolean;
    /** Whether an empty column takes every face-up card, and not only a King. */
    emptyTakesAny: boolean;
    /** How many columns the table has. */
    columnCount: number;
    /** How many cards of each column are dealt face down. */
    faceDownDealt: number[];
    /** The columns that the reserve lands on, in its order. There are none under `+no-reserve`. */
    reserveColumns: number[];
}

/** A classic mistake. The move is legal, and now and then the best. Later releases may add types. */
export type Caution = Described & { parts: Part[] } & (
    | { type: "early-deal"; instead: Move }
    | { type: "buries-run"; length: number }
    | { type: "idle-king" }
    | { type: "neglects-face-down"; instead: Move; column: number }
    | { type: "other" }
);

/**
 * One visible step of a move or an undo. Columns are numbered from 1, and each event concerns the
 * last cards of its column. Only an undo has `turned-down`, `undealt` and `restored`.
 */
export type GameEvent = Described & (
    | { type: "moved"; card: Card; count: number; from: number; to: number }
    | { type: "turned-up"; card: Card; column: number }
    | { type: "dealt"; card: Card; column: number }
    | { type: "cleared"; suit: Suit; column: number }
    | { type: "turned-down"; card: Card; column: number }
    | { type: "undealt"; card: Card; column: number }
    | { type: "restored"; suit: Suit; column: number; cards?: Card[] }
);

/** What a move achieves. Later releases may add types. */
export type Reason = Described & { parts: Part[] } & (
    | { type: "idle" }
    | { type: "breaks-run" }
    | { type: "wins" }
    | { type: "clears-run"; suit: Suit }
    | { type: "turns-up"; column: number }
    | { type: "empties-column"; column: number }
    | { type: "uncovers"; card: Card; next: Card }
    | { type: "builds-run"; length: number }
    | { type: "starts-column" }
    | { type: "deals-early" }
    | { type: "deals-last" }
    | { type: "clears-mixed-run"; king: Card }
    | { type: "shifts-run" }
    | { type: "makes-way" }
    | { type: "leads-nowhere" }
    | { type: "other" }
);

/** Where a game was lost. `number` counts the moves from 1. */
export type Review = Described & { parts: Part[] } & (
    | { type: "never-winnable" }
    | { type: "still-winnable" }
    | { type: "thrown-away"; number: number; played: Move; better: Move }
    | { type: "unknown" }
);

/**
 * What holds a card of a knot. `cover` lies on the card or its target. Later releases may add
 * types.
 */
export type Wait = Described & { parts: Part[] } & (
    | { type: "face-down"; card: Card; cover: Card }
    | { type: "target-covered"; card: Card; target: Card; cover: Card }
    | { type: "target-on-top"; card: Card; target: Card }
    | { type: "target-shared"; cards: Card[]; target: Card; cover: Card }
    | { type: "empty-column"; card: Card }
    | { type: "no-column-empties" }
    | { type: "other" }
);
