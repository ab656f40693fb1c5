// The game being played, and what the player can do with it.

import { type Card, Game, type GameEvent } from "../scorpion/index.js";
import { byId, messageOf } from "./dom.js";
import type { Player } from "./input.js";
import { narrate, say } from "./notice.js";
import type { Searcher } from "./searcher.js";
import { linkTo, storeGame } from "./storage.js";
import type { Table } from "./table.js";

const OUTCOMES = {
  playing: "",
  won: "You won!",
  lost: "No useful move is left. Undo, or start a new game.",
};

export class Session implements Player {
  constructor(
    private game: Game,
    private readonly table: Table,
    private readonly searcher: Searcher,
  ) {
    this.switchTo(game);
  }

  get rules(): string {
    return this.game.view().rules;
  }

  /** Shows another game, and offers the way back to one that is under way. */
  switchTo(game: Game): void {
    const previous = this.game;
    this.game = game;
    history.replaceState(null, "", linkTo(game));
    this.table.show(game.view());
    this.#changed();
    if (previous !== game && previous.moves().length > 0 && previous.view().status === "playing") {
      say("This is another game.", {
        label: "Back to the last one",
        act: () => {
          this.switchTo(previous);
        },
      });
    }
  }

  destinations(card: Card): number[] {
    return this.game.destinations(card);
  }

  tap(card: Card): void {
    this.#attempt(() => this.game.play(this.game.tap(card)));
  }

  drop(card: Card, column: number): void {
    this.#attempt(() => this.game.play(this.game.drop(card, column)));
  }

  deal(): void {
    this.#attempt(() => this.game.play("deal"));
  }

  undo(): void {
    this.#attempt(() => this.game.undo());
  }

  redo(): void {
    this.#attempt(() => this.game.redo());
  }

  restart(): void {
    this.game.restart();
    this.switchTo(this.game);
  }

  async hint(): Promise<void> {
    say("Thinking…");
    const hint = await this.searcher.ask("hint", this.game.view().text);
    if (!hint) {
      say(OUTCOMES[this.game.view().status] || "No useful move is left.");
      return;
    }
    (hint.card ? this.table.face(hint.card) : this.table.reserve).classList.add("hinted");
    const act = (): void => {
      this.#attempt(() => this.game.play(hint.move));
    };
    const move = hint.card
      ? hint.move.replace(/-(\d)$/, " to column $1").replace("-", " on ")
      : "This";
    say(`${move} ${hint.reason.text}.`, { label: "Play it", act });
  }

  async review(): Promise<void> {
    say("Looking at every card…");
    const review = await this.searcher.ask("review", this.game.toRecord());
    if (review.type === "thrown-away") {
      const act = (): void => {
        while (this.game.moves().length >= review.number) this.game.undo();
        this.switchTo(this.game);
      };
      say(`No: move ${review.number}, ${review.played}, lost the game.`, {
        label: "Go back there",
        act,
      });
    } else {
      const verdict = { "still-winnable": "Yes", "never-winnable": "No", unknown: "Hard to say" };
      say(`${verdict[review.type]}: ${review.text}.`);
    }
  }

  async share(): Promise<void> {
    const link = linkTo(this.game);
    try {
      await navigator.clipboard.writeText(link);
      say(`Copied the link to this deal: ${link}`);
    } catch {
      say(`The link to this deal: ${link}`);
    }
  }

  #attempt(change: () => GameEvent[] | null): void {
    try {
      const events = change();
      if (!events) return;
      void this.table.animate(events, this.game.view());
      narrate(events.map((event) => event.text));
      this.#changed();
    } catch (error) {
      this.table.dropBack();
      say(`${messageOf(error)}.`);
    }
  }

  #changed(): void {
    const { status, score, rules } = this.game.view();
    const moves = this.game.moves().length;
    this.searcher.cancel();
    document.body.dataset.status = status;
    byId("summary", HTMLElement).textContent =
      `Deal ${this.game.dealId() ?? "by hand"} · ${rules} · move ${moves} · score ${score}`;
    byId("undo", HTMLButtonElement).disabled = moves === 0;
    byId("redo", HTMLButtonElement).disabled = this.game.undone().length === 0;
    const isStored = storeGame(this.game);
    const opening = moves === 0 ? "Tap or drag a highlighted card." : "";
    say(
      OUTCOMES[status] ||
        (isStored ? opening : "This browser will not keep the game over a reload."),
    );
  }
}
