// The game in the browser's storage, and its deal in the address.

import { Game } from "../scorpion/index.js";

const KEY = "scorpion.game";
/** Keeps a stored game that cannot be read, which a newer release may have written. */
const UNREADABLE_KEY = "scorpion.unreadable";

/** The stored game, if there is one. Throws if it is damaged. */
export function loadGame(): Game | null {
  const record = localStorage.getItem(KEY);
  try {
    return record === null ? null : Game.fromRecord(record);
  } catch (error) {
    localStorage.setItem(UNREADABLE_KEY, record ?? "");
    throw error;
  }
}

/** Tells whether the browser took the game. */
export function storeGame(game: Game): boolean {
  try {
    localStorage.setItem(KEY, game.toRecord());
    return true;
  } catch {
    return false;
  }
}

/** A new game of the deal in the address, if it names one. Throws if the link is bad. */
export function linkedGame(): Game | null {
  const query = new URLSearchParams(location.search);
  const deal = query.get("deal");
  // A `+` that nobody escaped arrives as a space.
  return deal === null ? null : Game.deal(deal, query.get("rules")?.replaceAll(" ", "+"));
}

export function linkTo(game: Game): string {
  const deal = game.dealId();
  const query =
    deal === null ? "" : `?${new URLSearchParams({ deal, rules: game.view().rules }).toString()}`;
  return location.origin + location.pathname + query;
}
