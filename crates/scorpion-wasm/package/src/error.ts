/** The rule that a move breaks. */
export type IllegalMoveCode =
  | "not-face-up"
  | "wrong-suit"
  | "wrong-rank"
  | "target-not-face-up"
  | "target-covered"
  | "same-column"
  | "column-not-empty"
  | "only-king"
  | "no-empty-column"
  | "reserve-already-dealt"
  | "reserve-too-early"
  | "already-won"
  | "too-many-moves";

/** The cause of a failure. A code keeps its meaning for good, and later releases may add others. */
export type ErrorCode =
  | IllegalMoveCode
  | "bad-argument"
  | "bad-card"
  | "bad-column"
  | "bad-deal-id"
  | "bad-rules"
  | "bad-text"
  | "newer-version"
  | "too-large"
  | "hidden-cards"
  | "freed"
  | "load-failed"
  | "not-initialized";

/** Where a text is at fault, counted from 1, and what would be right. */
export interface Place {
  line: number;
  column: number;
  help: string;
}

/** The only error that this package throws. Its `message` is fit to show to a player. */
export class ScorpionError extends Error {
  override readonly name = "ScorpionError";

  constructor(
    /** The cause, to branch on. */
    readonly code: ErrorCode,
    message: string,
    /** Set for a fault in a text. */
    readonly place?: Place,
  ) {
    super(message);
  }
}
