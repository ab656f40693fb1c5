// Plays out a game that is a formality, and shows the win against par.

import { type Searcher, type ShortestLine, type Suit, face } from "../scorpion/index.js";
import { drawFace } from "./art.js";
import { byId, create } from "./dom.js";
import { LANGUAGE_CHANGED } from "./language.js";
import type { Notice, Offer } from "./notice.js";
import type { Change, Session } from "./session.js";
import { statistics } from "./statistics.js";
import { claimFinish } from "./storage.js";
import { cardWords } from "./words/cards.js";
import { playWords as words } from "./words/play.js";

const LIMITS = { maxNodes: 300_000 };
/** With no animation to wait for, there would be no time to press Stop. */
const LEAST_MS_PER_MOVE = 250;

export class Ending {
  readonly #result = byId("result", HTMLElement);
  #isFinishing = false;
  #shortest: ShortestLine | null = null;

  constructor(
    private readonly session: Session,
    private readonly notice: Notice,
    private readonly searcher: Searcher,
  ) {
    document.addEventListener(LANGUAGE_CHANGED, () => {
      if (!this.#result.hidden) this.#writeResult();
    });
  }

  /** Whether the game is won or playing itself out, so that a hint would only be in the way. */
  get hasTakenOver(): boolean {
    return this.#isFinishing || this.session.game.standing() === "won";
  }

  /** The button that finishes the game, while the rest is a formality. */
  readonly offers = (): Offer[] => {
    if (this.session.game.standing() !== "formality") return [];
    return [
      {
        label: words().finish,
        act: () => {
          this.notice.watch(this.#playOut());
        },
      },
    ];
  };

  async follow(change: Change): Promise<void> {
    const { game } = this.session;
    if (game.standing() === "won") return this.#celebrate();
    if (change === "finishing-move") return;
    this.stepAside();
    if (game.standing() !== "formality") return;
    // A player who is here again has stopped or undone a finish, and wants to play the game out.
    if (change === "move" && claimFinish(game)) return this.#playOut();
    this.#offerToFinish();
  }

  /** Stops a finish, and takes the win off the table. */
  stepAside(): void {
    this.session.newQuestion();
    this.#isFinishing = false;
    if (this.#result.contains(document.activeElement)) byId("undo", HTMLElement).focus();
    this.#result.hidden = true;
    byId("columns", HTMLElement).inert = false;
  }

  #offerToFinish(): void {
    this.stepAside();
    this.notice.show(() => ({ sentence: words().canFinish, offers: this.offers(), stays: true }));
  }

  async #playOut(): Promise<void> {
    const { session } = this;
    claimFinish(session.game);
    const search = { signal: session.newSearch() };
    const moves = (await this.searcher.finish(session.game, search)) ?? [];
    this.#isFinishing = true;
    this.notice.show(() => {
      const offers = [{ label: words().stop, act: this.#offerToFinish.bind(this) }];
      return { sentence: words().finishing, offers, stays: true };
    });
    for (const move of moves) {
      const signal = session.newQuestion();
      const pause = new Promise((resolve) => setTimeout(resolve, LEAST_MS_PER_MOVE));
      await Promise.all([session.shown, pause]);
      if (signal.aborted || !session.play(move, "finishing-move")) return;
    }
  }

  async #celebrate(): Promise<void> {
    const { game } = this.session;
    const signal = this.session.newQuestion();
    this.#shortest = null;
    this.notice.show(() => ({ sentence: words().won(game.moves().length), stays: true }));
    await this.session.shown;
    signal.throwIfAborted();

    const kings = (Object.keys(cardWords().suits) as Suit[]).map((suit, place) => {
      const king = create("span", "card", drawFace(face(`K${suit}`, game.view().rules)));
      king.style.setProperty("--place", String(place));
      return king;
    });
    byId("kings", HTMLElement).replaceChildren(...kings);
    this.#writeResult();
    this.#result.hidden = false;
    // Kept runs lie behind the panel, where the focus must not go.
    byId("columns", HTMLElement).inert = true;
    byId("again", HTMLElement).focus();

    const options = { ...LIMITS, signal: this.session.newSearch() };
    const shortest = await this.searcher.shortest(game.at(0), options);
    if (shortest.verdict !== "winnable") return;
    this.#shortest = shortest;
    this.#writeResult();
    this.notice.narrate([parWords(game.moves().length, shortest).slice(0, -1)]);
  }

  #writeResult(): void {
    const moves = this.session.game.moves().length;
    const par = this.#shortest ? ` ${parWords(moves, this.#shortest)}` : "";
    byId("par", HTMLElement).textContent = words().moves(moves) + par;
    byId("result-statistics", HTMLElement).textContent = statistics(this.session.game);
  }
}

function parWords(moves: number, { moves: { length: par }, proved }: ShortestLine): string {
  if (moves > par) return words().overPar(par);
  if (moves < par) return words().underPar(par);
  return proved ? words().shortest(par) : words().atPar(par);
}
