// Plays out a game that is a formality, and shows the win against par.

import {
  type Move,
  type Searcher,
  type ShortestLine,
  type Suit,
  face,
  hiddenCards,
} from "../scorpion/index.js";
import { drawFace } from "./art.js";
import { byId, create } from "./dom.js";
import type { Notice, Offer } from "./notice.js";
import type { Change, Session } from "./session.js";
import { cardWords } from "./words/cards.js";
import { playWords as words } from "./words/play.js";

const LIMITS = { maxNodes: 300_000 };
/** With no animation to wait for, there would be no time to press Stop. */
const LEAST_MS_PER_MOVE = 250;

export class Ending {
  readonly #result = byId("result", HTMLElement);
  /** Set once the player has stopped or undone a finish, and so wants to play the game out. */
  #waitsToBeAsked = false;
  #hasFinished = false;
  /** The button that finishes the game, while the rest is a formality and it is the player's turn. */
  offer: Offer | null = null;
  #isFinishing = false;

  constructor(
    private readonly session: Session,
    private readonly notice: Notice,
    private readonly searcher: Searcher,
  ) {}

  /** Whether the game is won or playing itself out, so that a hint would only be in the way. */
  get hasTakenOver(): boolean {
    return this.#isFinishing || this.session.game.view().status === "won";
  }

  async follow(change: Change): Promise<void> {
    if (change === "opened") this.#waitsToBeAsked = this.#hasFinished = false;
    else if (change !== "finishing-move") this.#waitsToBeAsked ||= this.#hasFinished;
    this.offer = null;
    this.#isFinishing = change === "finishing-move";
    const view = this.session.game.view();
    if (view.status === "won") return this.#celebrate();
    this.#hideResult();
    if (change === "finishing-move" || hiddenCards(view).length > 0) return;

    const signal = this.session.newQuestion();
    // Nobody asked, so a search that reaches its limit is not worth a word.
    const moves = await this.searcher.finish(view, { ...LIMITS, signal }).catch(() => null);
    if (!moves) return;
    if (change === "move" && !this.#waitsToBeAsked) return this.#playOut(moves);
    this.#offerToFinish(moves);
  }

  #offerToFinish(moves: Move[]): void {
    const act = (): void => void this.#playOut(moves);
    [this.offer, this.#isFinishing] = [{ label: words().finish, act }, false];
    this.#announce(words().canFinish, this.offer);
  }

  #announce(sentence: string, ...offers: Offer[]): void {
    this.notice.show({ sentence, offers, stays: true });
  }

  async #playOut(moves: Move[]): Promise<void> {
    this.#hasFinished = this.#isFinishing = true;
    const left = [...moves];
    const stop = (): void => {
      this.session.newQuestion();
      this.#offerToFinish(left);
    };
    this.#announce(words().finishing, { label: words().stop, act: stop });
    for (const move of moves) {
      const signal = this.session.newQuestion();
      const pause = new Promise((resolve) => setTimeout(resolve, LEAST_MS_PER_MOVE));
      await Promise.all([this.session.shown, pause]);
      if (signal.aborted || !this.session.play(move, "finishing-move")) return;
      left.shift();
    }
  }

  async #celebrate(): Promise<void> {
    const { game } = this.session;
    const signal = this.session.newQuestion();
    const moves = game.moves().length;
    const par = byId("par", HTMLElement);
    par.textContent = words().moves(moves);
    this.#announce(words().won(moves));
    await this.session.shown;
    signal.throwIfAborted();

    const kings = (Object.keys(cardWords().suits) as Suit[]).map((suit, place) => {
      const king = create("span", "card", drawFace(face(`K${suit}`, game.view().rules)));
      king.style.setProperty("--place", String(place));
      return king;
    });
    byId("kings", HTMLElement).replaceChildren(...kings);
    this.#result.hidden = false;
    // Kept runs lie behind the panel, where the focus must not go.
    byId("columns", HTMLElement).inert = true;
    byId("again", HTMLElement).focus();

    const shortest = await this.searcher.shortest(game.at(0), { ...LIMITS, signal });
    if (shortest.verdict !== "winnable") return;
    par.textContent = `${words().moves(moves)} ${parWords(moves, shortest)}`;
    this.notice.narrate([parWords(moves, shortest).slice(0, -1)]);
  }

  #hideResult(): void {
    if (this.#result.contains(document.activeElement)) byId("undo", HTMLElement).focus();
    this.#result.hidden = true;
    byId("columns", HTMLElement).inert = false;
  }
}

function parWords(moves: number, { moves: { length: par }, proved }: ShortestLine): string {
  if (moves > par) return words().overPar(par);
  if (moves < par) return words().underPar(par);
  return proved ? words().shortest(par) : words().atPar(par);
}
