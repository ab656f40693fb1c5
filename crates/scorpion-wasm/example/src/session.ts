// The game being played. Every change to it comes through here, and is shown, told and stored.

import {
  type Card,
  type Game,
  type GameEvent,
  type Move,
  ScorpionError,
  type View,
  eventParts,
} from "../scorpion/index.js";
import { queryOf } from "./address.js";
import { byId } from "./dom.js";
import type { Notice } from "./notice.js";
import { loadGame, storeGame } from "./storage.js";
import type { Table } from "./table.js";
import { type Sentence, gameTitle, progressWords, said } from "./words.js";

/** What changed the game. A step through its `history` may also be another tab's move. */
export type Change = "move" | "finishing-move" | "history" | "opened";

export class Session {
  onChange: (change: Change) => void = () => undefined;
  /** Settles when the table shows the last change. */
  shown = Promise.resolve();
  #game: Game;
  /** The stored moves as this tab last saw them. Any others are another tab's. */
  #lastStored = "";
  #question = new AbortController();

  constructor(
    game: Game,
    private readonly table: Table,
    private readonly notice: Notice,
  ) {
    this.#game = game;
  }

  get game(): Game {
    return this.#game;
  }

  /** Shows the stored game with this one's start, or else this one. */
  open(game: Game): void {
    const stored = loadGame(game);
    this.#game = stored ?? game;
    this.#lastStored = movesOf(stored);
    const view = this.#game.view();
    this.notice.rules = view.rules;
    history.replaceState(null, "", queryOf(game));
    this.table.show(view);
    this.notice.narrate([gameTitle(this.#game)]);
    this.#changed("opened");
  }

  /** Takes over what another tab has played, and tells whether there was anything. */
  catchUp(): boolean {
    const stored = loadGame(this.#game);
    if (!stored || movesOf(stored) === this.#lastStored) return false;
    this.#lastStored = movesOf(stored);
    if (movesOf(stored) === movesOf(this.#game)) return false;
    this.#game = stored;
    this.table.show(stored.view());
    this.notice.narrate(["The game went on in another tab"]);
    this.#changed("history", "The game went on in another tab.");
    return true;
  }

  /** Drops the last question about the game. The signal ends with the next one, or a change. */
  newQuestion(): AbortSignal {
    this.#question.abort();
    this.#question = new AbortController();
    return this.#question.signal;
  }

  /** The numbers of the columns that take a card which the player has picked up. */
  lift(card: Card): number[] {
    this.notice.withdrawRefusal();
    return this.#game.destinations(card);
  }

  tap(card: Card): void {
    this.#change("move", null, (game) => game.play(game.tap(card)));
  }

  drop(card: Card, column: number): void {
    this.#change("move", null, (game) => game.play(game.drop(card, column)));
  }

  play(move: Move, change: Change = "move"): boolean {
    return this.#change(change, null, (game) => game.play(move));
  }

  undo(): void {
    if (this.#game.moves().length > 0) this.#change("history", "Undo", (game) => game.undo());
  }

  redo(): void {
    if (this.#game.undone().length > 0) this.#change("history", "Redo", (game) => game.redo());
  }

  restart(): void {
    this.goBack(0, "Restart: the cards lie as they were dealt");
  }

  /** Undoes all but so many moves, and tells whether it did. */
  goBack(moves: number, announcement = `Back to before move ${moves + 1}`): boolean {
    return this.#change("history", announcement, (game) => {
      while (game.moves().length > moves) game.undo();
      return null;
    });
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
      this.notice.refuse(refusalWords(error));
      return false;
    }
    const isStored = storeGame(this.#game);
    if (isStored) this.#lastStored = movesOf(this.#game);

    const view = this.#game.view();
    if (events) this.shown = this.table.animate(events, view);
    else this.table.show(view);
    const happenings = (events ?? []).map(eventParts);
    this.notice.narrate([...(name ? [name] : []), ...happenings, ...emptied(before, view)]);
    this.#changed(change, isStored ? "" : "This browser will not keep the game over a reload.");
    return true;
  }

  #changed(change: Change, remark = ""): void {
    const game = this.#game;
    this.newQuestion();
    document.body.dataset.status = game.view().status;
    byId("deal-name", HTMLElement).textContent = gameTitle(game);
    byId("progress", HTMLElement).textContent = progressWords(game);
    // A button that is `disabled` would drop the focus.
    byId("undo", HTMLElement).ariaDisabled = String(game.moves().length === 0);
    byId("redo", HTMLElement).ariaDisabled = String(game.undone().length === 0);
    const opening = game.moves().length === 0 ? "Tap or drag a highlighted card." : "";
    if (change !== "finishing-move") this.notice.say(remark || opening);
    this.onChange(change);
  }
}

function movesOf(game: Game | null): string {
  return game ? `${game.moves().join(" ")} | ${game.undone().join(" ")}` : "";
}

function emptied(before: View, after: View): string[] {
  return after.columns
    .filter(({ faceUp }, at) => faceUp.length === 0 && before.columns[at]?.faceUp.length !== 0)
    .map(({ number }) => `Column ${number} is empty`);
}

function refusalWords({ code, message, parts }: ScorpionError): Sentence {
  // The library's own sentence names the rule and a move in notation.
  const tooEarly =
    "By these rules, the reserve waits until you have played the moves that are left.";
  return code === "reserve-too-early" ? tooEarly : said`${parts ?? message}.`;
}
