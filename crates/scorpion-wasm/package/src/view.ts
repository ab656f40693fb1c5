// The rules on a view alone, for a client whose server keeps the game.

import { cardText, columnNumber, eventTexts, moveText, optionalRules, text } from "./arguments.js";
import type { ViewLike } from "./game.js";
import { askView, checkMove } from "./handle.js";
import type { Check, MoveLike, RulesLike } from "./types.js";
import type { Card, Caution, GameEvent, Move, View } from "./values.js";

/** Reads a view, or what the player sees in any other text. `rules` are for one that names none. */
export function parseView(written: string, rules?: RulesLike): View {
  return askView(text(written, "a text"), (raw) => raw.plain(), optionalRules(rules)) as View;
}

/** The view as a board: a line for each column, with `XX` for each hidden card. */
export function board(view: ViewLike): string {
  return askView(view, (raw) => raw.board()) as string;
}

/** Every legal move. */
export function legalMoves(view: ViewLike): Move[] {
  return askView(view, (raw) => raw.legal_moves()) as Move[];
}

/** The numbers of the columns that a card can be dropped on. */
export function destinations(view: ViewLike, card: Card): number[] {
  return askView(view, (raw) => raw.destinations(cardText(card))) as number[];
}

/** The move for a card dropped on a column. Throws the rule against it. */
export function drop(view: ViewLike, card: Card, column: number): Move {
  return askView(view, (raw) => raw.drop_on(cardText(card), columnNumber(column))) as Move;
}

/** The move for a tapped card. Throws why the card cannot move. */
export function tap(view: ViewLike, card: Card): Move {
  return askView(view, (raw) => raw.tap(cardText(card))) as Move;
}

/**
 * Whether a move can be played, without throwing if it cannot. A card alone is a tap, and `"4C-2"`
 * is a drop.
 */
export function check(view: ViewLike, move: MoveLike): Check {
  return checkMove(view, move);
}

/** Whether a legal move only shifts a whole column to an empty one. */
export function isIdle(view: ViewLike, move: MoveLike): boolean {
  return askView(view, (raw) => raw.is_idle(moveText(move))) as boolean;
}

/** The classic mistakes that a legal move makes. `caution` leaves out those of a hinted move. */
export function cautions(view: ViewLike, move: MoveLike): Caution[] {
  return askView(view, (raw) => raw.cautions(moveText(move))) as Caution[];
}

/**
 * The first events of a move, up to one that shows a hidden card. A client can animate them while
 * it waits for the server, whose events start with the same.
 */
export function preview(view: ViewLike, move: MoveLike): GameEvent[] {
  return askView(view, (raw) => raw.preview(moveText(move))) as GameEvent[];
}

/** The view after the events of one or more whole moves, undos or redos. */
export function apply(view: ViewLike, events: readonly GameEvent[]): View {
  const texts = eventTexts(events);
  return askView(view, (raw) => raw.apply(texts)) as View;
}

/** The cards that lie on a face-up card that they fit. */
export function builtCards(view: ViewLike): Card[] {
  return askView(view, (raw) => raw.built_cards()) as Card[];
}

/** The numbers of the columns that are one finished run each, which takes `+keep-runs`. */
export function keptRuns(view: ViewLike): number[] {
  return askView(view, (raw) => raw.kept_runs()) as number[];
}

/** The cards that are face down or in the reserve, sorted. */
export function hiddenCards(view: ViewLike): Card[] {
  return askView(view, (raw) => raw.hidden_cards()) as Card[];
}

/** The cards that have left the table. */
export function clearedCards(view: ViewLike): Card[] {
  return askView(view, (raw) => raw.cleared_cards()) as Card[];
}

/** Whether the game is over in all but name: no series of moves turns up a card or gains score. */
export function isStuck(view: ViewLike): boolean {
  return askView(view, (raw) => raw.is_stuck()) as boolean;
}
