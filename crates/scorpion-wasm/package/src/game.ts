import { call, callJson, count, dealId, text } from "./call.js";
import { ScorpionError } from "./error.js";
import { RawGame, rule_names } from "./raw.js";
import type { Card, DealId, GameEvent, Move, RuleName, Rules, View } from "./types.js";

/** The names of the games, for a menu. */
export function ruleNames(): RuleName[] {
  return callJson(rule_names) as RuleName[];
}

/** A game in progress, with undo and redo. A method that throws changes nothing. */
export class Game {
  #held: RawGame | null;

  private constructor(raw: unknown) {
    if (!(raw instanceof RawGame)) {
      throw new ScorpionError("bad-argument", "use `Game.deal` or `Game.fromRecord`");
    }
    this.#held = raw;
  }

  get #raw(): RawGame {
    if (this.#held === null) throw new ScorpionError("freed", "this game has been freed");
    return this.#held;
  }

  /** Starts a game. The rules may be text from outside, such as a link's: they are checked. */
  static deal(id: DealId, rules: Rules | (string & {}) = "scorpion"): Game {
    return new Game(call(() => RawGame.deal(dealId(id), text(rules, "the rules"))));
  }

  /** Reads a record, or starts from a deal id, a position or a board. */
  static fromRecord(record: string): Game {
    return new Game(call(() => RawGame.read(text(record, "a record"))));
  }

  /** The game as text that every later release reads. It gives away the hidden cards. */
  toRecord(): string {
    return this.#raw.record();
  }

  /** The deal that the game started from, or `null` if it started from a position. */
  dealId(): string | null {
    return this.#raw.deal_id() ?? null;
  }

  /** The moves played. */
  moves(): Move[] {
    return callJson(() => this.#raw.moves()) as Move[];
  }

  /** The moves that `redo` would play, in that order. */
  undone(): Move[] {
    return callJson(() => this.#raw.undone()) as Move[];
  }

  /** What the player sees now. */
  view(): View {
    return callJson(() => this.#raw.view()) as View;
  }

  /** Every legal move. */
  legalMoves(): Move[] {
    return callJson(() => this.#raw.legal_moves()) as Move[];
  }

  /** The numbers of the columns that a card can be dropped on. */
  destinations(card: Card): number[] {
    return callJson(() => this.#raw.destinations(text(card, "a card"))) as number[];
  }

  /** The move for a card dropped on a column, not yet played. Throws the rule against it. */
  drop(card: Card, column: number): Move {
    return callJson(() =>
      this.#raw.drop_on(text(card, "a card"), count(column, "a column", 0xffff)),
    ) as Move;
  }

  /** The move for a tapped card, not yet played. Throws why the card cannot move. */
  tap(card: Card): Move {
    return callJson(() => this.#raw.tap(text(card, "a card"))) as Move;
  }

  /** Plays a move, in any spelling that a player might type, and tells what happened. */
  play(move: Move | (string & {})): GameEvent[] {
    return callJson(() => this.#raw.play(text(move, "a move"))) as GameEvent[];
  }

  /** Takes the last move back. Returns `null` if there is none. */
  undo(): GameEvent[] | null {
    return callJson(() => this.#raw.undo()) as GameEvent[] | null;
  }

  /** Plays the last undone move again. Returns `null` if there is none. */
  redo(): GameEvent[] | null {
    return callJson(() => this.#raw.redo()) as GameEvent[] | null;
  }

  /** Undoes every move. They can be redone until another is played. */
  restart(): void {
    this.#raw.restart();
  }

  /** Releases the game's memory now, and not when it is garbage-collected. */
  free(): void {
    this.#held?.free();
    this.#held = null;
  }
}
