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
import { withDeadline } from "./deadline.js";

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export class Dealer {
  readonly #searcher = new Searcher();
  #recognition = new AbortController();

  /** Without a grade, it is any deal, whether it can be won or not. */
  async random(rules: Rules, grade: Grade | undefined, signal: AbortSignal): Promise<Game> {
    this.#recognition.abort();
    if (!grade) return Game.deal(randomSeed(), rules);
    return this.#searcher.graded(randomSeed(), grade, rules, { signal: withDeadline(signal) });
  }

  async today(rules: Rules, grade: Grade, signal: AbortSignal): Promise<Game> {
    this.#recognition.abort();
    return this.#searcher.dailyGame(new Date(), grade, rules, { signal: withDeadline(signal) });
  }

  /** The daily deal that a game is, if it came by its number and does not say so. */
  async recognize(game: Game): Promise<Game | null> {
    this.#recognition.abort();
    const { signal } = (this.#recognition = new AbortController());
    const deal = game.dealId();
    const day = deal === null ? null : dayOfDeal(deal);
    if (day === null || game.isForgiving() || game.grade() !== null) return null;
    // A daily deal has its grade without the solver.
    const grade = await this.#searcher.grade(game, { maxNodes: 1000, signal });
    if (grade === null) return null;
    const daily = await this.#searcher.dailyGame(day, grade, game.view().rules, { signal });
    return daily.dealId() === deal ? daily : null;
  }
}

/** The day of a daily deal, at noon. */
export function dayOf(game: Game): Date | null {
  const day = game.day();
  return day === null ? null : new Date(`${day}T12:00`);
}

/** The grade nearest to the wanted one of which the rules have enough deals. */
export function commonGrade(wanted: Grade, rules: Rules): Grade {
  const all = grades();
  const distance = (grade: Grade): number => Math.abs(all.indexOf(grade) - all.indexOf(wanted));
  const common = all.filter((grade) => !isRare(grade, rules));
  return common.sort((one, other) => distance(one) - distance(other))[0] ?? wanted;
}
