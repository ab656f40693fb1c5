// Finds deals to play. It has a worker of its own, so advice never holds up or cancels a deal.

import { Game, type Grade, type Rules, Searcher } from "../scorpion/index.js";

export class Dealer {
  readonly #searcher = new Searcher();

  /** Without a grade, it is any deal, whether it can be won or not. */
  async random(rules: Rules, grade?: Grade, signal?: AbortSignal): Promise<Game> {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (!grade) return Game.deal(seed, rules);
    const game = Game.deal(await this.#searcher.pick(seed, { rules, grade, signal }), rules);
    game.setExtra("x-grade", grade);
    return game;
  }

  async today(rules: Rules, grade: Grade, signal: AbortSignal): Promise<Game> {
    const now = new Date();
    const game = Game.deal(await this.#searcher.daily(now, { rules, grade, signal }), rules);
    game.setExtra("x-grade", grade);
    game.setExtra("x-daily", now.toLocaleDateString("en-GB", { dateStyle: "medium" }));
    return game;
  }
}
