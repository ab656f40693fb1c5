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
import type { Notice } from "./notice.js";
import type { Change, Session } from "./session.js";
import { SUIT_NAMES, counted } from "./words.js";

const LIMITS = { maxNodes: 300_000 };

export class Ending {
  readonly #result = byId("result", HTMLElement);
  /** Set once the player has stopped or undone a finish, and so wants to play the game out. */
  #waitsToBeAsked = false;
  #hasFinished = false;

  constructor(
    private readonly session: Session,
    private readonly notice: Notice,
    private readonly searcher: Searcher,
  ) {}

  async follow(change: Change): Promise<void> {
    if (change === "opened") this.#waitsToBeAsked = this.#hasFinished = false;
    else if (change !== "finishing-move") this.#waitsToBeAsked ||= this.#hasFinished;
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
    this.notice.say("Every card is known, and the game can be won.", { label: "Finish", act });
  }

  async #playOut(moves: Move[]): Promise<void> {
    this.#hasFinished = true;
    const left = [...moves];
    const stop = (): void => {
      this.session.newQuestion();
      this.#offerToFinish(left);
    };
    this.notice.say("The rest is a formality…", { label: "Stop", act: stop });
    for (const move of moves) {
      const signal = this.session.newQuestion();
      await this.session.shown;
      if (signal.aborted || !this.session.play(move, "finishing-move")) return;
      left.shift();
    }
  }

  async #celebrate(): Promise<void> {
    const { game } = this.session;
    const signal = this.session.newQuestion();
    const moves = game.moves().length;
    const par = byId("par", HTMLElement);
    par.textContent = `${counted(moves, "move")}.`;
    this.notice.say(`You won in ${counted(moves, "move")}!`);
    await this.session.shown;
    signal.throwIfAborted();

    const kings = (Object.keys(SUIT_NAMES) as Suit[]).map((suit, place) => {
      const king = create("span", "card", drawFace(face(`K${suit}`, game.view().rules)));
      king.style.setProperty("--place", String(place));
      return king;
    });
    byId("kings", HTMLElement).replaceChildren(...kings);
    this.#result.hidden = false;
    byId("again", HTMLElement).focus();

    const shortest = await this.searcher.shortest(game.at(0), { ...LIMITS, signal });
    if (shortest.verdict !== "winnable") return;
    par.textContent = `${counted(moves, "move")}. ${parWords(moves, shortest)}`;
    this.notice.narrate([`Par is ${shortest.moves.length}`]);
  }

  #hideResult(): void {
    if (this.#result.contains(document.activeElement)) byId("undo", HTMLElement).focus();
    this.#result.hidden = true;
  }
}

function parWords(moves: number, { moves: { length: par }, proved }: ShortestLine): string {
  if (moves > par) return `Par is ${par}, for a player who sees every card.`;
  if (moves < par) return `Par is ${par}, and you beat it!`;
  return proved ? `Par is ${par}: there is no shorter win.` : `Par is ${par}, and you made it.`;
}
