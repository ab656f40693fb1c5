// One line about the stored games of one kind.

import type { Game } from "../scorpion/index.js";
import { dayOf } from "./dealer.js";
import { isBegun, storedGames } from "./storage.js";
import { kindName, gameWords as words } from "./words/games.js";

/** Counts the games that have this one's rules, and that forgive if it does. */
export function statistics(like: Game): string {
  const kind = kindName(like);
  const games = storedGames().filter((game) => kindName(game) === kind && isBegun(game));
  const wins = games.filter((game) => game.bestWin() !== null);
  const counts = words().counts(games.length, wins.length);
  // A daily deal never forgives.
  return `${kind}: ${counts}${like.isForgiving() ? "" : ` · ${words().run(dailyRun(wins))}`}`;
}

/** The days in a row with a won daily deal. Today's may still be won, so it breaks no run. */
function dailyRun(wins: Game[]): number {
  const days = new Set(wins.map((game) => dayOf(game)?.toDateString()));
  const day = new Date();
  let run = Number(days.has(day.toDateString()));
  for (;;) {
    day.setDate(day.getDate() - 1);
    if (!days.has(day.toDateString())) return run;
    run++;
  }
}
