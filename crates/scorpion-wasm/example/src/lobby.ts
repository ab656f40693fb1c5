// Decides which game is on the table: the linked one, the last one played, or a new one.

import { Game, type Searcher } from "../scorpion/index.js";
import { isForgiving, makeForgiving, queryOf, readLink } from "./address.js";
import { type Dealer, commonGrade } from "./dealer.js";
import type { Notice } from "./notice.js";
import type { Session } from "./session.js";
import { deleteGame, isLost, loadGame, storeGame, storedGames, takeNewsOfLoss } from "./storage.js";
import { gameWords as words } from "./words/games.js";

interface FirstGame {
  game: Game;
  /** The game that was played last. */
  previous?: Game;
  /** Anything that the player should know about the choice. */
  remark?: string;
}

export async function firstGame(dealer: Dealer): Promise<FirstGame> {
  const { game: linked, rules, forgiving, bad } = readLink();
  const stored = storedGames();
  const [previous] = stored;
  if (linked) return { game: linked, previous };
  const remark = bad ? words().badLink(bad) : takeNewsOfLoss() ? words().unreadable : "";
  const suits = (game: Game): boolean =>
    game.view().rules === (rules ?? "scorpion") && isForgiving(game) === forgiving;
  const last = rules || forgiving ? stored.find(suits) : previous;
  if (last) return { game: last, previous, remark };
  const game = await dealer.random(rules ?? "scorpion", commonGrade("easy", rules ?? "scorpion"));
  storeGame(forgiving ? makeForgiving(game) : game);
  return { game, remark };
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
  open(game: Game, previous?: Game, remark = ""): void {
    this.session.open(game);
    if (previous) this.#offerWayBack(previous);
    const remarks = [
      remark,
      isLost(game) ? words().unreadable : "",
      this.session.game.view().status === "won" ? words().wonBefore : "",
    ].filter(Boolean);
    if (remarks.length > 0) this.notice.remark(remarks.join(" "));
    // Nobody asked, so a number that only looks like a date is not worth a word.
    this.#nameDaily().catch(() => undefined);
  }

  /** Opens a game as a new entry of the browser's history. */
  switchTo(game: Game): void {
    const previous = this.session.game;
    if (queryOf(game) !== queryOf(previous)) history.pushState(null, "", queryOf(game));
    const remark = isLost(game) ? words().unreadable : "";
    storeGame(loadGame(game) ?? game);
    this.open(game, previous, remark);
  }

  /** If the game is on the table, its deal stays there, as new. */
  delete(game: Game): void {
    deleteGame(game);
    const query = queryOf(game);
    if (query === queryOf(this.session.game)) this.open(readLink(query).game ?? game.at(0));
  }

  /** Says whether the deal on the table can be won, as nothing picked it for that. */
  async checkDeal(): Promise<void> {
    const { game } = this.session;
    const [id, { rules }] = [game.dealId(), game.view()];
    // A forgiving game need not keep the cards that would be judged.
    if (id === null || game.moves().length > 0 || isForgiving(game)) return;
    const options = { maxNodes: 400_000, signal: this.session.newQuestion() };
    const verdict = await this.searcher.verdict(game, options);
    if (verdict === "winnable") {
      this.notice.say(words().winnable(id));
      return;
    }
    const sentence = verdict === "unwinnable" ? words().unwinnable(id) : words().undecided(id);
    const next = await this.searcher.nextWinnable(id, rules, options);
    if (next === null) {
      this.notice.say(sentence);
      return;
    }
    const act = (): void => {
      this.switchTo(Game.deal(next, rules));
    };
    this.notice.say(`${sentence} ${words().nextCan(next)}`, { label: words().play(next), act });
  }

  #offerWayBack(previous: Game): void {
    if (this.session.game.moves().length > 0) return;
    if (previous.moves().length === 0 || previous.view().status === "won") return;
    const act = (): void => {
      this.switchTo(previous);
    };
    this.notice.say(words().anotherGame, { label: words().backToLast, act });
  }

  async #nameDaily(): Promise<void> {
    const query = queryOf(this.session.game);
    const extras = await this.dealer.recognize(this.session.game);
    if (extras && query === queryOf(this.session.game)) this.session.label(extras);
  }
}
