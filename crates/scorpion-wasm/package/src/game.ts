import {
  cardText,
  cardTexts,
  columnNumber,
  dealId,
  flag,
  jsonText,
  moveText,
  optionalRules,
  rulesText,
  smallCount,
  text,
  wrong,
} from "./arguments.js";
import { call, callJson } from "./call.js";
import { ScorpionError } from "./error.js";
import {
  askView,
  attach,
  change,
  checkMove,
  isGame,
  keptView,
  listen,
  rawGame,
  release,
  viewText,
} from "./handle.js";
import * as jobs from "./jobs.js";
import { RawGame } from "./raw.js";
import type { Check, DealId, MoveLike, RulesLike } from "./types.js";
import type {
  Card,
  ForgivingMove,
  GameEvent,
  Grade,
  Knowledge,
  Layout,
  Move,
  Standing,
  View,
} from "./values.js";

/** A game, or its text: a record, a deal id, a position or a board. */
export type GameLike = Game | string;

/** A view, its text, or a game, which stands for what its player sees now. */
export type ViewLike = View | Game | string;

function started(job: jobs.Job): Game {
  return Game.fromRecord((jobs.run(job) as jobs.WithRecord<string>)[0]);
}

/**
 * A game as a player has it: its moves, its kind and all that they have seen. A method that throws
 * plays nothing, but the cards that its refusal may give away count as seen.
 *
 * `structuredClone` and `postMessage` throw for a game, so give them its record.
 */
export class Game {
  /**
   * What the player sees now. It is frozen, and the same object until the game changes in any way.
   * It works apart from its game, so `useSyncExternalStore` takes it as it is.
   */
  readonly view: () => View;

  /**
   * Calls a listener after every change, also one that a `Searcher` makes, until the function that
   * it returns is called. It works apart from its game too.
   */
  readonly subscribe = (listener: () => void): (() => void) => listen(this, listener);

  private constructor(raw: unknown) {
    if (!(raw instanceof RawGame)) {
      throw new ScorpionError("bad-argument", "use `Game.deal` or `Game.fromRecord`");
    }
    attach(this, raw);
    // Vue sees a read only through its proxy, which is `this` where there is one.
    const viewOf = (caller: unknown): View => keptView(isGame(caller) ? caller : this);
    this.view = function (this: unknown) {
      return viewOf(this);
    };
  }

  /** Starts a game. */
  static deal(id: DealId, rules: RulesLike = "scorpion"): Game {
    return new Game(call(() => RawGame.deal(dealId(id), rulesText(rules))));
  }

  /** Starts a winnable deal of a grade, for a seed from 0 to 2³² − 1. */
  static graded(seed: number, grade: Grade = "medium", rules: RulesLike = "scorpion"): Game {
    return started(jobs.graded(seed, { grade, rules }));
  }

  /** Starts a day's deal, given `"YYYY-MM-DD"` or a `Date`, whose local day counts. */
  static daily(day: Date | string, grade: Grade = "medium", rules: RulesLike = "scorpion"): Game {
    return started(jobs.daily(day, { grade, rules }));
  }

  /**
   * Reads a record, or starts from a deal id, a position or a board. A text with an `XX` gives a game
   * on another table, in which a call that needs every card throws `hidden-cards`. `rules` are for a
   * text that names none. `notices` tells what had to be assumed.
   */
  static fromRecord(record: string, rules?: RulesLike): Game {
    return new Game(call(() => RawGame.read(text(record, "a record"), optionalRules(rules))));
  }

  /** The same as `fromRecord`. */
  static fromText(written: string, rules?: RulesLike): Game {
    return Game.fromRecord(written, rules);
  }

  /** Starts a game whose hidden cards nobody can work out, from 32 random bytes. */
  static fromSecret(secret: Uint8Array, rules: RulesLike = "scorpion"): Game {
    if (!ArrayBuffer.isView(secret)) throw wrong("a secret", "a Uint8Array", secret);
    const bytes = new Uint8Array(secret.buffer, secret.byteOffset, secret.byteLength);
    return new Game(call(() => RawGame.from_secret(bytes, rulesText(rules))));
  }

  /** Deals 52 cards row by row from the left. The last are the reserve. */
  static fromDeck(cards: readonly Card[], rules: RulesLike = "scorpion"): Game {
    return new Game(call(() => RawGame.from_deck(cardTexts(cards, "a deck"), rulesText(rules))));
  }

  /** Starts from a view and an order of its hidden cards: each column's, then the reserve's. */
  static fromView(view: ViewLike, hidden: readonly Card[]): Game {
    return new Game(
      call(() => RawGame.from_view(viewText(view), cardTexts(hidden, "the hidden cards"))),
    );
  }

  /**
   * Starts from a `layout` that a move of your own has changed. It first turns up the exposed cards
   * and clears the finished runs, and gives the events of that.
   */
  static settle(layout: Layout): { game: Game; events: GameEvent[] } {
    if (Object(layout) !== layout) throw wrong("a layout", "an object", layout);
    const settled = callJson(() => RawGame.settle(jsonText(layout, "bad-layout")));
    const [position, events] = settled as [string, GameEvent[]];
    return { game: Game.fromRecord(position), events };
  }

  /** Starts another game with this one's rules, grade, faces and forgiving, from a random seed. */
  nextGame(seed: number): Game {
    return started(jobs.nextGame(this, seed));
  }

  /** The game as text that every later release reads. It gives away the hidden cards. */
  toRecord(): string {
    return rawGame(this).record();
  }

  /**
   * What `JSON.stringify` writes: the record, which `Game.fromRecord` takes after `JSON.parse`. It
   * gives away the hidden cards, so send a player the `view` instead.
   */
  toJSON(): string {
    return this.toRecord();
  }

  /** What `String` gives: the record. */
  toString(): string {
    return this.toRecord();
  }

  /** The position now, in one line. It gives away the hidden cards. */
  toPosition(): string {
    return call(() => rawGame(this).position());
  }

  /** The position now, with a line for each column. It gives away the hidden cards. */
  toBoard(): string {
    return call(() => rawGame(this).board());
  }

  /** The deal that the game started from, or `null` if it started from a position. */
  dealId(): string | null {
    return rawGame(this).deal_id() ?? null;
  }

  /** The deal that the game began as, even if forgiving has moved its cards since. */
  originalDeal(): string | null {
    return rawGame(this).original_deal() ?? null;
  }

  /** The grade that the deal was picked for, if it was. */
  grade(): Grade | null {
    return (rawGame(this).grade() ?? null) as Grade | null;
  }

  /** The day of a daily deal, as `"YYYY-MM-DD"`. */
  day(): string | null {
    return rawGame(this).day() ?? null;
  }

  /** The fewest moves in which the game was won. Undo and restart leave it as it is. */
  bestWin(): number | null {
    return rawGame(this).best_win() ?? null;
  }

  /** Whether the game forgives. */
  isForgiving(): boolean {
    return rawGame(this).is_forgiving();
  }

  /**
   * From now on, if a move would lose, the unseen cards first take an order that keeps the game
   * winnable, where there is one. It is not for contests or daily deals.
   */
  makeForgiving(): void {
    change(this, (raw) => {
      raw.make_forgiving();
    });
  }

  /** Whether the move just played was forgiven. Tell the player if so. Undo and redo reset it. */
  lastMoveForgiven(): boolean {
    return rawGame(this).last_move_forgiven();
  }

  /** Whether cards are said and typed by their faces: by default, under one or two suits. */
  hasFaces(): boolean {
    return rawGame(this).has_faces();
  }

  /** Chooses between faces and the real cards. Under other rules the two are the same. */
  setFaces(faces: boolean): void {
    change(this, (raw) => {
      raw.set_faces(flag(faces, "`faces`"));
    });
  }

  /** How the game stands, by what the player sees. It is quick enough to ask after every move. */
  standing(): Standing {
    return rawGame(this).standing() as Standing;
  }

  /** The moves played. */
  moves(): Move[] {
    return callJson(() => rawGame(this).moves()) as Move[];
  }

  /** The moves that `redo` would play, in that order. */
  undone(): Move[] {
    return callJson(() => rawGame(this).undone()) as Move[];
  }

  /** What the player knows now: the view, and every hidden card that they have seen. */
  knowledge(): Knowledge {
    return callJson(() => rawGame(this).knowledge()) as Knowledge;
  }

  /** What the player knew when they chose the move of a number, from 1. */
  knowledgeBefore(number: number): Knowledge {
    const counted = smallCount(number, "a move's number");
    return callJson(() => rawGame(this).knowledge_before(counted)) as Knowledge;
  }

  /** Where every card lies now. It gives away the face-down cards and the reserve. */
  layout(): Layout {
    return callJson(() => rawGame(this).layout()) as Layout;
  }

  /** Every legal move. */
  legalMoves(): Move[] {
    return askView(this, (raw) => raw.legal_moves()) as Move[];
  }

  /** The numbers of the columns that a card can be dropped on. */
  destinations(card: Card): number[] {
    return askView(this, (raw) => raw.destinations(cardText(card))) as number[];
  }

  /** The move for a card dropped on a column, not yet played. Throws the rule against it. */
  drop(card: Card, column: number): Move {
    return askView(this, (raw) => raw.drop_on(cardText(card), columnNumber(column))) as Move;
  }

  /** The move for a tapped card, not yet played. Throws why the card cannot move. */
  tap(card: Card): Move {
    return askView(this, (raw) => raw.tap(cardText(card))) as Move;
  }

  /** Whether a move can be played, without throwing if it cannot. */
  check(move: MoveLike): Check {
    return checkMove(this, move);
  }

  /** Plays a move, and tells what happened. Cards that it names, as in `"AD-2D=2C"`, are checked. */
  play(move: MoveLike): GameEvent[] {
    return JSON.parse(change(this, (raw) => raw.play(moveText(move), []))) as GameEvent[];
  }

  /** Plays a list of moves such as `"4C-5C deal"`: all of them, or none. */
  playMoves(list: string): void {
    change(this, (raw) => {
      raw.play_moves(text(list, "a list of moves"));
    });
  }

  /** Plays a move or a list as a player types it, with the cards as they are drawn: all, or none. */
  playTyped(typed: string): ForgivingMove[] {
    const turns = change(this, (raw) => raw.play_typed(text(typed, "the typed moves")));
    return JSON.parse(turns) as ForgivingMove[];
  }

  /** Takes the last move back. Returns `null` if there is none. */
  undo(): GameEvent[] | null {
    return JSON.parse(change(this, (raw) => raw.undo())) as GameEvent[] | null;
  }

  /** Plays the last undone move again. Returns `null` if there is none. */
  redo(): GameEvent[] | null {
    return JSON.parse(change(this, (raw) => raw.redo())) as GameEvent[] | null;
  }

  /** Undoes or redoes until so many moves are played. */
  goTo(moves: number): void {
    change(this, (raw) => {
      raw.go_to(smallCount(moves, "the moves"));
    });
  }

  /** Undoes every move. They can be redone until another is played. */
  restart(): void {
    this.goTo(0);
  }

  /** As `restart`, with the events that a client needs to follow it. */
  undoAll(): GameEvent[] {
    return JSON.parse(change(this, (raw) => raw.undo_all())) as GameEvent[];
  }

  /** A copy that goes its own way. */
  copy(): Game {
    return new Game(rawGame(this).copy());
  }

  /** A copy with one more move played. */
  after(move: MoveLike): Game {
    const copy = this.copy();
    copy.play(move);
    return copy;
  }

  /** A copy, undone or redone until so many moves are played. */
  at(moves: number): Game {
    const copy = this.copy();
    copy.goTo(moves);
    return copy;
  }

  /** The `x-` keys of the record, in which a program keeps its own data, with their values. */
  extras(): Record<string, string> {
    return Object.fromEntries(callJson(() => rawGame(this).extras()) as [string, string][]);
  }

  /** The value of a key such as `"x-seconds"`, or `null` if it is not set. */
  extra(key: string): string | null {
    return rawGame(this).extra(text(key, "a key")) ?? null;
  }

  /** Sets a key that starts with `x-` to one line of text. */
  setExtra(key: string, value: string): void {
    change(this, (raw) => {
      raw.set_extra(text(key, "a key"), text(value, "a value"));
    });
  }

  /** Removes an `x-` key, if it is set. */
  removeExtra(key: string): void {
    change(this, (raw) => {
      raw.remove_extra(text(key, "a key"));
    });
  }

  /** Releases the game's memory now, and not when it is garbage-collected. */
  free(): void {
    release(this);
  }

  /** The same as `free`, for `using`. */
  [Symbol.dispose](): void {
    this.free();
  }
}
