/** A rank. `T` is the ten. */
export type Rank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K";

/** Clubs, diamonds, hearts or spades. */
export type Suit = "C" | "D" | "H" | "S";

/** A card, such as `"TH"`. */
export type Card = `${Rank}${Suit}`;

/** A move: onto a card (`"6H-7H"`), to an empty column (`"KS-5"`), or `"deal"`. */
export type Move = `${Card}-${Card}` | `${Card}-${number}` | "deal";

/** A deal id such as `"3"` or `"pysol:123"`. A number must be a safe integer. */
export type DealId = string | bigint | number;

/** The name of a game. */
export type RuleName = "scorpion" | "scorpion-ii" | "wasp" | "wasp-ii";

/** A rule set: a name and any modifiers. */
export type Rules = `${RuleName}${"" | "+late-reserve"}${"" | "+keep-runs"}`;

/** One column as the player sees it. */
export interface Column {
  /** From 1 on the left. */
  number: number;
  /** How many face-down cards lie under the others. */
  faceDown: number;
  /** From the most buried card to the exposed one. */
  faceUp: Card[];
}

/** What the player sees. It holds no face-down or reserve card. */
export interface View {
  rules: Rules;
  columns: Column[];
  /** How many cards the reserve has. */
  reserve: number;
  /** The suits that have left the table. */
  cleared: Suit[];
  /** The cards that have a legal move. */
  movable: Card[];
  status: "playing" | "won" | "lost";
  /** From 0 to 100 for a win. */
  score: number;
  /** The view in the one-line notation. */
  text: string;
}

/** Something that can be said in words. */
export interface Described {
  /** The words, in English. They may change between releases. */
  text: string;
}

/**
 * One visible step of a move or an undo. Columns are numbered from 1, and each event concerns the
 * last cards of its column. Only an undo has `turned-down`, `undealt` and `restored`.
 */
export type GameEvent = Described &
  (
    | { type: "moved"; card: Card; count: number; from: number; to: number }
    | { type: "turned-up" | "turned-down" | "dealt" | "undealt"; card: Card; column: number }
    | { type: "cleared" | "restored"; suit: Suit; column: number }
  );

/** What a search may spend. */
export interface SearchOptions {
  /** The most positions that one search visits. The default is 20 million. */
  maxNodes?: number;
}

/** Whether a game can be won by a player who sees every card. */
export interface Solution {
  /** `unwinnable` is a proof; `unknown` means that the search reached a limit. */
  verdict: "winnable" | "unwinnable" | "unknown";
  /** A winning line, or nothing. */
  moves: Move[];
  /** How many positions the search visited. */
  nodes: number;
}

/** Where a game was lost. `number` counts the moves from 1. */
export type Review = Described &
  (
    | { type: "never-winnable" | "still-winnable" | "unknown" }
    | { type: "thrown-away"; number: number; played: Move; better: Move }
  );

/** How hard a hint looks. */
export interface HintOptions {
  /** From 0, a rule of thumb, to 1000. The default is 10. */
  effort?: number;
}

/** What a hinted move achieves. Later releases may add types. */
export type Reason = Described &
  (
    | { type: "wins" | "starts-column" | "deals-early" | "deals-last" }
    | { type: "clears-run"; suit: Suit }
    | { type: "turns-up" | "empties-column"; column: number }
    | { type: "uncovers"; card: Card; next: Card }
    | { type: "builds-run"; length: number }
  );

/** A move to suggest. */
export interface Hint {
  move: Move;
  /** The card to pick up, or `null` for the deal. */
  card: Card | null;
  reason: Reason;
}
