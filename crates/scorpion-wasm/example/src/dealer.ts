// Finds deals to play. It has a worker of its own, so advice never holds up or cancels a deal.

import { Game, type Grade, type Rules, Searcher, grades, isRare } from "../scorpion/index.js";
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
    const game = Game.deal(await this.#searcher.daily(new Date(), { rules, grade, signal }), rules);
    game.setExtra("x-grade", grade);
    game.setExtra("x-daily", dayInId(game) ?? "");
    return game;
  }

  /** The lines that `today` would have given a daily deal that came by its number. */
  async recognize(game: Game): Promise<Record<string, string> | null> {
    this.#recognition.abort();
    const { signal } = (this.#recognition = new AbortController());
    const [day, { rules }] = [dayInId(game), game.view()];
    if (day === null || isForgiving(game) || game.extra("x-grade") !== null) return null;
    // A daily deal has its grade without the solver.
    const grade = await this.#searcher.grade(game.at(0), { maxNodes: 1000, signal });
    if (grade === null) return null;
    const id = await this.#searcher.daily(day, { rules, grade, signal });
    return id === game.dealId() ? { "x-grade": grade, "x-daily": day } : null;
  }
}

/** The day of a daily deal, at noon. The id tells it, however a release wrote `x-daily`. */
export function dayOf(game: Game): Date | null {
  const day = game.extra("x-daily") === null ? null : dayInId(game);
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

/** A daily deal's id is its date and four more digits. */
function dayInId(game: Game): string | null {
  return (
    /^(\d{4})([01]\d)([0-3]\d)\d{4}$/
      .exec(game.dealId() ?? "")
      ?.slice(1)
      .join("-") ?? null
  );
}
