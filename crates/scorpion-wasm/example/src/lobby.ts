// Decides which game is on the table: the linked one, the last one played, or a new one.

import { Game, type Searcher } from "../scorpion/index.js";
import { linkedGame, queryOf } from "./address.js";
import type { Dealer } from "./dealer.js";
import type { Notice } from "./notice.js";
import type { Session } from "./session.js";
import { hasUnreadableRecord, loadGame, storeGame, storedGames } from "./storage.js";

const BAD_LINK = "The link names no game that this page knows, so here is another.";
const UNREADABLE =
  "A stored game cannot be opened, perhaps as a newer version of this page wrote it. It is kept as it is.";

/** The game to begin with, and anything that the player should know about the choice. */
export async function firstGame(dealer: Dealer): Promise<{ game: Game; remark: string }> {
  let remark = "";
  try {
    const game = linkedGame();
    if (game) return { game, remark: hasUnreadableRecord(game) ? UNREADABLE : "" };
  } catch {
    remark = BAD_LINK;
  }
  const { games, unreadable } = storedGames();
  if (games[0]) return { game: games[0], remark };
  const game = await dealer.random("scorpion", "easy");
  storeGame(game);
  return { game, remark: remark || (unreadable > 0 ? UNREADABLE : "") };
}

export class Lobby {
  constructor(
    private readonly session: Session,
    private readonly notice: Notice,
    private readonly searcher: Searcher,
  ) {
    addEventListener("popstate", () => {
      session.open(linkedGame() ?? session.game);
    });
    // A page that was frozen, or kept for the Back button, hears of no change to the storage.
    for (const type of ["storage", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => session.catchUp());
    }
  }

  /** Opens a game as a new entry of the browser's history. */
  switchTo(game: Game): void {
    const previous = this.session.game;
    if (queryOf(game) !== queryOf(previous)) history.pushState(null, "", queryOf(game));
    storeGame(loadGame(game) ?? game);
    this.session.open(game);
    this.offerWayBack(previous);
  }

  /** If the game on the table is fresh, offers another that is under way. */
  offerWayBack(previous: Game | undefined): void {
    if (!previous || this.session.game.moves().length > 0) return;
    if (previous.moves().length === 0 || previous.view().status === "won") return;
    const act = (): void => {
      this.switchTo(previous);
    };
    this.notice.say("This is another game.", { label: "Back to the last one", act });
  }

  /** Says whether the deal on the table can be won, as nothing picked it for that. */
  async checkDeal(): Promise<void> {
    const start = this.session.game.at(0);
    const [id, { rules }] = [start.dealId(), start.view()];
    if (id === null || this.session.game.moves().length > 0) return;
    const options = { maxNodes: 400_000, signal: this.session.newQuestion() };
    const { verdict } = await this.searcher.solve(start, options);
    if (verdict === "winnable") {
      this.notice.say(`Deal ${id} can be won.`);
      return;
    }
    const sentence =
      verdict === "unwinnable"
        ? `Deal ${id} cannot be won.`
        : `It is hard to say whether deal ${id} can be won.`;
    const next = await this.searcher.nextWinnable(id, rules, options);
    if (next === null) {
      this.notice.say(sentence);
      return;
    }
    const act = (): void => {
      this.switchTo(Game.deal(next, rules));
    };
    this.notice.say(`${sentence} Deal ${next} can.`, { label: `Play deal ${next}`, act });
  }
}
