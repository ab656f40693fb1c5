// The part of the page's address that names a game: `?deal=3&rules=wasp`.

import { Game, type Rules, ScorpionError, parseRules } from "../scorpion/index.js";

/** What an address asks for. With a part that is bad, it names no game. */
export interface Link {
  game?: Game;
  rules?: Rules;
  forgiving: boolean;
  bad?: { part: "deal" | "rules" | "position"; text: string; error: ScorpionError };
}

/** Forgiveness moves cards, which costs a game its deal id. So the id is kept beside the mark. */
export function makeForgiving(game: Game): Game {
  game.setExtra("x-forgiving", game.dealId() ?? "");
  return game;
}

export const isForgiving = (game: Game): boolean => game.extra("x-forgiving") !== null;

/** The deal that a game began as. */
export const dealOf = (game: Game): string | null => game.extra("x-forgiving") ?? game.dealId();

/** The same for a game from its first move to its last. */
export function queryOf(game: Game): string {
  const deal = dealOf(game);
  const query = new URLSearchParams(
    deal === null ? { position: game.at(0).toPosition() } : { deal, rules: game.view().rules },
  );
  if (isForgiving(game)) query.set("forgiving", "1");
  return `?${query.toString()}`;
}

export function readLink(search = location.search): Link {
  const query = new URLSearchParams(search);
  const link: Link = { forgiving: query.get("forgiving") === "1" };
  function read<T>(part: "deal" | "rules" | "position", parse: (text: string) => T): T | undefined {
    const text = query.get(part);
    try {
      return text === null ? undefined : parse(text);
    } catch (error) {
      if (!(error instanceof ScorpionError)) throw error;
      link.bad ??= { part, text: text ?? "", error };
      return undefined;
    }
  }

  if (!query.has("deal")) link.game = read("position", wholeGame);
  if (link.game) return link;
  // A `+` that nobody escaped arrives as a space.
  link.rules = read("rules", (text) => parseRules(text.replaceAll(" ", "+")).text);
  const dealt = read("deal", (text) => Game.deal(text, link.rules));
  if (dealt && !link.bad) link.game = link.forgiving ? makeForgiving(dealt) : dealt;
  return link;
}

/** The page does not follow another table, so it throws for a text with unknown cards. */
function wholeGame(text: string): Game {
  const game = Game.fromRecord(text);
  game.layout();
  return game;
}
