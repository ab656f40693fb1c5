// Decides which game is on the table: the linked one, the last one played, or a new one.

import { Game, type Searcher } from "../scorpion/index.js";
import { queryOf, readLink } from "./address.js";
import { type Dealer, commonGrade, randomSeed } from "./dealer.js";
import type { Notice, Offer } from "./notice.js";
import type { Session } from "./session.js";
import { remove } from "./shelf.js";
import {
  deleteGame,
  hasLostMemory,
  isLossToTell,
  loadGame,
  noteLossesTold,
  storeGame,
  storedGames,
  unreadableKeys,
} from "./storage.js";
import { gameWords as words } from "./words/games.js";

export function firstGame(notice: Notice): Game {
  const { game: linked, rules, forgiving, bad } = readLink();
  if (bad) notice.warn("link", () => words().badLink(bad));
  if (linked) return linked;
  const wanted = rules ?? "scorpion";
  const suits = (game: Game): boolean =>
    game.view().rules === wanted && game.isForgiving() === forgiving;
  const last = storedGames().find((game) => (rules || forgiving ? suits(game) : true));
  if (last) return last;
  // There is no table yet that this could hold up, and a worker might fail.
  const game = Game.graded(randomSeed(), commonGrade("easy", wanted), wanted);
  if (forgiving) game.makeForgiving();
  storeGame(game, new Date());
  return game;
}

export class Lobby {
  constructor(
    private readonly session: Session,
    private readonly notice: Notice,
    private readonly searcher: Searcher,
    private readonly dealer: Dealer,
  ) {
    addEventListener("popstate", () => {
      this.open(readLink().game ?? session.game);
    });
    // A page that was frozen, or kept for the Back button, hears of no change to the storage.
    for (const type of ["storage", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => session.catchUp());
    }
  }

  /** Puts a game on the table. If it is fresh and `previous` is under way, offers the way back. */
  open(game: Game, previous?: Game): void {
    const { session, notice } = this;
    session.open(game);
    session.checkStorage();
    if (previous) this.#offerWayBack(previous);
    if (isLossToTell(game)) notice.warn("unreadable", () => words().unreadable, noteLossesTold);
    if (hasLostMemory(game)) notice.warn("memory", () => words().lostMemory);
    if (session.game.standing() === "won") notice.remark(() => words().wonBefore);
    // Nobody asked, so a number that only looks like a date is not worth a word.
    this.#nameDaily().catch(() => undefined);
  }

  /** Opens a game as a new entry of the browser's history. */
  switchTo(game: Game): void {
    const previous = this.session.game;
    if (queryOf(game) !== queryOf(previous)) history.pushState(null, "", queryOf(game));
    this.notice.mended("link");
    this.open(game, previous);
    // A game that is only opened keeps its date.
    if (!loadGame(game)) this.session.store(new Date());
  }

  /** Takes a game, or the key of what cannot be read. The deal on the table stays there, as new. */
  delete(game: Game | string): void {
    if (typeof game === "string") remove(game);
    else deleteGame(game);
    if (unreadableKeys().length === 0) this.notice.mended("unreadable");
    const query = queryOf(this.session.game);
    if (typeof game !== "string" && queryOf(game) === query) {
      this.open(readLink(query).game ?? game.at(0));
    }
    this.session.checkStorage();
  }

  /** Says whether the deal on the table can be won, as nothing picked it for that. */
  async checkDeal(): Promise<void> {
    const { game } = this.session;
    const [id, { rules }] = [game.dealId(), game.view()];
    // A forgiving game need not keep the cards that would be judged.
    if (id === null || game.moves().length > 0 || game.isForgiving()) return;
    const options = { maxNodes: 400_000, signal: this.session.newSearch() };
    const verdict = await this.searcher.verdict(game, options);
    const next = verdict !== "winnable" && (await this.searcher.nextWinnable(id, rules, options));
    this.notice.show(() => {
      const sentence = words()[verdict](id);
      if (!next) return { sentence };
      const offers = [this.#offer(words().play(next), Game.deal(next, rules))];
      return { sentence: `${sentence} ${words().nextCan(next)}`, offers };
    });
  }

  #offerWayBack(previous: Game): void {
    if (this.session.game.moves().length > 0) return;
    if (previous.moves().length === 0 || previous.standing() === "won") return;
    this.notice.show(() => ({
      sentence: words().anotherGame,
      offers: [this.#offer(words().backToLast, previous)],
    }));
  }

  #offer(label: string, game: Game): Offer {
    return { label, act: this.switchTo.bind(this, game) };
  }

  async #nameDaily(): Promise<void> {
    const daily = await this.dealer.recognize(this.session.game);
    if (!daily || queryOf(daily) !== queryOf(this.session.game)) return;
    this.session.amend((game) => {
      for (const [key, value] of Object.entries(daily.extras())) game.setExtra(key, value);
    });
  }
}
