// The part of the page's address that names a game: `?deal=3&rules=wasp`.

import { Game } from "../scorpion/index.js";

/** The same for all games with one start and one rule set. */
export function queryOf(game: Game): string {
  const deal = game.dealId();
  const start: Record<string, string> =
    deal === null ? { position: game.at(0).toPosition() } : { deal, rules: game.view().rules };
  return `?${new URLSearchParams(start).toString()}`;
}

/** A new game of the start that the address names, if it names one. Throws if the link is bad. */
export function linkedGame(): Game | null {
  const query = new URLSearchParams(location.search);
  const [deal, position] = [query.get("deal"), query.get("position")];
  // A `+` that nobody escaped arrives as a space.
  if (deal !== null) return Game.deal(deal, query.get("rules")?.replaceAll(" ", "+"));
  return position === null ? null : Game.fromRecord(position);
}
