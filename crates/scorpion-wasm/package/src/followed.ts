import { cardText, cardTexts, moveText, optionalRules } from "./arguments.js";
import { call } from "./call.js";
import { Game } from "./game.js";
import { viewText } from "./handle.js";
import type { KnowledgeLike } from "./knowledge.js";
import { RawGame } from "./raw.js";
import type { MoveLike, RulesLike } from "./types.js";
import type { Card, GameEvent, Knowledge, Move } from "./values.js";

/**
 * A game on another table, whose hidden cards are learnt as its moves show them. It is plain data
 * and needs no freeing. A method that throws changes nothing.
 */
export class FollowedGame {
  private record: string;

  /** Starts from what is known, or reads `toRecord`. `rules` are for a text that names none. */
  constructor(start: KnowledgeLike, rules?: RulesLike) {
    const known = start instanceof Game ? start.knowledge() : start;
    this.record = withRaw(viewText(known), (raw) => raw.record(), optionalRules(rules));
  }

  /** The game as text that every later release reads. */
  toRecord(): string {
    return this.record;
  }

  /** What `JSON.stringify` writes: the record. */
  toJSON(): string {
    return this.record;
  }

  /** What `String` gives: the record. */
  toString(): string {
    return this.record;
  }

  /** The whole game, to solve or review, or `null` while two or more cards are unknown. */
  toGame(): Game | null {
    const record = withRaw(this.record, (raw) => raw.whole_record());
    return record === undefined ? null : Game.fromRecord(record);
  }

  /** What is known now, to draw and to give to the hints. */
  knowledge(): Knowledge {
    return JSON.parse(withRaw(this.record, (raw) => raw.knowledge())) as Knowledge;
  }

  /** The moves played. */
  moves(): Move[] {
    return JSON.parse(withRaw(this.record, (raw) => raw.moves())) as Move[];
  }

  /** The moves that `redo` would play, in that order. */
  undone(): Move[] {
    return JSON.parse(withRaw(this.record, (raw) => raw.undone())) as Move[];
  }

  /**
   * Plays a move. The unknown cards that it shows are named in the order of its events, in its text
   * (`"deal=QH4D8D"`) or in `shown`. Throws `unnamed-card` with the `column` of the next to ask for.
   */
  play(move: MoveLike, shown: readonly Card[] = []): GameEvent[] {
    const [written, cards] = [moveText(move), cardTexts(shown, "the shown cards")];
    return JSON.parse(this.change((raw) => raw.play(written, cards))) as GameEvent[];
  }

  /** Takes the last move back, and still knows its cards. Returns `null` if there is none. */
  undo(): GameEvent[] | null {
    return JSON.parse(this.change((raw) => raw.undo())) as GameEvent[] | null;
  }

  /** Plays the last undone move again. Returns `null` if there is none. */
  redo(): GameEvent[] | null {
    return JSON.parse(this.change((raw) => raw.redo())) as GameEvent[] | null;
  }

  /** Undoes every move. They can be redone until another is played. */
  restart(): void {
    this.change((raw) => {
      raw.go_to(0);
    });
  }

  /**
   * Makes a hidden card and its twins unknown, and tells whether any was known. If so, the undone
   * moves are dropped. To correct a wrong name, undo the move that showed the card first.
   */
  forget(card: Card): boolean {
    return this.change((raw) => raw.forget(cardText(card)));
  }

  private change<T>(act: (raw: RawGame) => T): T {
    const [result, record] = withRaw(this.record, (raw) => [act(raw), raw.record()] as const);
    this.record = record;
    return result;
  }
}

function withRaw<T>(record: string, use: (raw: RawGame) => T, rules?: string): T {
  return call(() => {
    const raw = RawGame.follow(record, rules);
    try {
      return use(raw);
    } finally {
      raw.free();
    }
  });
}
