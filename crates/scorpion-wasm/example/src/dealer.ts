// Finds deals to play. It has a worker of its own, so advice never holds up or cancels a deal.

import {
  Game,
  type Grade,
  type Rules,
  Searcher,
  dayOfDeal,
  grades,
  isRare,
} from "../scorpion/index.js";
import { isForgiving } from "./address.js";

export class Dealer {
  readonly #searcher = new Searcher();
  #recognition = new AbortController();

  /** Without a grade, it is any deal, whether it can be won or not. */
  async random(rules: Rules, grade?: Grade, signal?: AbortSignal): Promise<Game> {
    this.#recognition.abort();
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (!grade) return Game.deal(seed, rules);
    const game = Game.deal(await this.#searcher.pick(seed, { rules, grade, signal }), rules);
    game.setExtra("x-grade", grade);
    return game;
  }

  async today(rules: Rules, grade: Grade, signal: AbortSignal): Promise<Game> {
    this.#recognition.abort();
    return this.#searcher.dailyGame(new Date(), grade, rules, { signal });
  }

  /** The lines that `today` would have given a daily deal that came by its number. */
  async recognize(game: Game): Promise<Record<string, string> | null> {
    this.#recognition.abort();
    const { signal } = (this.#recognition = new AbortController());
    const [deal, { rules }] = [game.dealId(), game.view()];
    const day = deal === null ? null : dayOfDeal(deal);
    if (day === null || isForgiving(game) || game.extra("x-grade") !== null) return null;
    // A daily deal has its grade without the solver.
    const grade = await this.#searcher.grade(game.at(0), { maxNodes: 1000, signal });
    if (grade === null) return null;
    const id = await this.#searcher.daily(day, { rules, grade, signal });
    return id === deal ? { "x-grade": grade, "x-daily": day } : null;
  }
}

/** The day of a daily deal, at noon. */
export function dayOf(game: Game): Date | null {
  const day = game.day();
  return day === null ? null : new Date(`${day}T12:00`);
}

export const gradeOf = (game: Game): Grade | undefined =>
  grades().find((grade) => grade === game.extra("x-grade"));

/** The grade nearest to the wanted one of which the rules have enough deals. */
export function commonGrade(wanted: Grade, rules: Rules): Grade {
  const all = grades();
  const distance = (grade: Grade): number => Math.abs(all.indexOf(grade) - all.indexOf(wanted));
  const common = all.filter((grade) => !isRare(grade, rules));
  return common.sort((one, other) => distance(one) - distance(other))[0] ?? wanted;
}
