// The game being played. Every change to it comes through here, and is shown, told and stored.

import {
  type Card,
  type Game,
  type GameEvent,
  type Move,
  ScorpionError,
  type View,
  keptRuns,
} from "../scorpion/index.js";
import { queryOf } from "./address.js";
import { byId } from "./dom.js";
import { withDeadline } from "./deadline.js";
import { LANGUAGE_CHANGED } from "./language.js";
import type { Notice } from "./notice.js";
import { type Trouble, storageTrouble } from "./shelf.js";
import { latest, loadGame, storeGame } from "./storage.js";
import type { Table } from "./table.js";
import { gameTitle, gameWords, progressWords } from "./words/games.js";
import { playWords as words } from "./words/play.js";
import { tableWords } from "./words/table.js";

/** What changed the game. A step through its `history` may also be another tab's move. */
export type Change = "move" | "finishing-move" | "history" | "opened";

export class Session {
  onChange: (change: Change) => void = () => undefined;
  /** Settles when the table shows the last change. */
  shown = Promise.resolve();
  #game: Game;
  /** The stored record as this tab last saw it. Any other is another tab's. */
  #lastStored: string | undefined;
  #toldTrouble: Trouble | null = null;
  #question = new AbortController();

  constructor(
    game: Game,
    private readonly table: Table,
    private readonly notice: Notice,
  ) {
    this.#game = game;
    document.addEventListener(LANGUAGE_CHANGED, () => {
      showSummary(this.#game);
      notice.narrate([gameTitle(this.#game)]);
    });
  }

  get game(): Game {
    return this.#game;
  }

  /** Shows the stored game with this one's start, or else this one. */
  open(game: Game): void {
    this.#game = latest(game);
    this.#lastStored = loadGame(game)?.toRecord();
    history.replaceState(null, "", queryOf(game));
    this.refresh("opened");
    this.notice.narrate([gameTitle(this.#game)]);
  }

  /** Shows the game anew, without an animation. */
  refresh(change: Change = "history"): void {
    this.table.show(this.#game.view());
    this.#changed(change);
  }

  /** Takes over what another tab has played or deleted, and tells whether the table changed. */
  catchUp(): boolean {
    const [before, stored] = [this.#game, loadGame(this.#game)?.toRecord()];
    if (stored === this.#lastStored) return false;
    [this.#game, this.#lastStored] = [latest(before), stored];
    if (movesOf(before) === movesOf(this.#game)) return false;
    this.refresh();
    this.notice.remark(() => (stored ? words().otherTab : words().deletedInOtherTab));
    return true;
  }

  /** Changes the game in a way that is no move, and so keeps its date. */
  amend<T>(act: (game: Game) => T): T {
    this.catchUp();
    const result = act(this.#game);
    if (this.#lastStored) this.store();
    showSummary(this.#game);
    return result;
  }

  store(played?: Date): void {
    storeGame(this.#game, played);
    this.#lastStored = loadGame(this.#game)?.toRecord();
    this.checkStorage();
  }

  /** Tells once that the storage takes no games, and takes that back when it does again. */
  checkStorage(): void {
    const trouble = storageTrouble();
    if (trouble === this.#toldTrouble) return;
    this.#toldTrouble = trouble;
    if (trouble) this.notice.warn("storage", () => gameWords().trouble[trouble]);
    else this.notice.mended("storage");
  }

  /** Drops the last question about the game. The signal ends with the next one, or a change. */
  newQuestion(): AbortSignal {
    this.#question.abort();
    this.#question = new AbortController();
    return this.#question.signal;
  }

  /** A new question for a worker, which may never answer. */
  newSearch(): AbortSignal {
    return withDeadline(this.newQuestion());
  }

  /** A hinted card goes to the column that is marked for it. */
  tap(card: Card): void {
    const { hinted, targets = [] } = this.notice.shown.marks ?? {};
    if (hinted === card && targets[0]) this.drop(card, targets[0]);
    else this.#play("move", (game) => game.tap(card));
  }

  drop(card: Card, column: number): void {
    this.#play("move", (game) => game.drop(card, column));
  }

  play(move: Move, change: Change = "move"): boolean {
    return this.#play(change, () => move);
  }

  undo(): void {
    if (this.#game.moves().length > 0) this.#change("history", words().undo, (game) => game.undo());
  }

  redo(): void {
    if (this.#game.undone().length > 0)
      this.#change("history", words().redo, (game) => game.redo());
  }

  restart(): void {
    this.goBack(0, words().restart);
  }

  /** Undoes all but so many moves, and tells whether it did. */
  goBack(moves: number, announcement = words().backTo(moves + 1)): boolean {
    return this.#change("history", announcement, (game) => {
      game.goTo(moves);
      return null;
    });
  }

  #play(change: Change, moveOf: (game: Game) => Move): boolean {
    const isPlayed = this.#change(change, null, (game) => game.play(moveOf(game)));
    if (isPlayed && this.#game.lastMoveForgiven()) this.notice.remark(() => words().forgiven);
    return isPlayed;
  }

  #change(change: Change, name: string | null, act: (game: Game) => GameEvent[] | null): boolean {
    // What the player asked for was meant for a table that is out of date.
    if (this.catchUp()) return false;
    const before = this.#game.view();
    let events;
    try {
      events = act(this.#game);
    } catch (error) {
      if (!(error instanceof ScorpionError)) throw error;
      if (this.table.columns.querySelector(".lifted")) this.table.dropBack();
      this.notice.remark(() => words().refusal(error.fault));
      return false;
    }
    this.store(new Date());

    const view = this.#game.view();
    if (events) this.shown = this.table.animate(events, view);
    else this.table.show(view);
    this.#changed(change);
    const happenings = (events ?? []).map((event) => words().event(event));
    const results = [...emptied(before, view), ...finished(before, view)];
    this.notice.narrate([...(name ? [name] : []), ...happenings, ...results]);
    return true;
  }

  #changed(change: Change): void {
    const game = this.#game;
    this.notice.known = game.view();
    this.newQuestion();
    document.body.dataset.status = game.view().status;
    showSummary(game);
    // A button that is `disabled` would drop the focus.
    const isAtStart = game.moves().length === 0;
    for (const id of ["undo", "look-back"]) byId(id, HTMLElement).ariaDisabled = String(isAtStart);
    byId("redo", HTMLElement).ariaDisabled = String(game.undone().length === 0);
    if (change !== "finishing-move") this.notice.say(() => (isAtStart ? words().opening : ""));
    this.onChange(change);
  }
}

function showSummary(game: Game): void {
  document.title = words().title;
  byId("deal-name", HTMLElement).textContent = gameTitle(game);
  byId("progress", HTMLElement).textContent = progressWords(game);
}

/** With the position, since the same moves can leave a forgiving game's cards elsewhere. */
function movesOf(game: Game): string {
  return [game.moves(), game.undone(), game.toPosition()].join(" | ");
}

function emptied(before: View, after: View): string[] {
  return after.columns
    .filter(({ faceUp }, at) => faceUp.length === 0 && before.columns[at]?.faceUp.length !== 0)
    .map(({ number }) => words().emptied(number));
}

/** A run that stays on the table has no event. */
function finished(before: View, after: View): string[] {
  const kingOf = (view: View, number: number): unknown => view.columns[number - 1]?.faceUp[0];
  const kings = keptRuns(before).map((number) => kingOf(before, number));
  return keptRuns(after)
    .filter((number) => !kings.includes(kingOf(after, number)))
    .map((number) => tableWords().runKept(number));
}
