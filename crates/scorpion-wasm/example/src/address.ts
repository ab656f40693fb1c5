// The part of the page's address that names a game: `?deal=3&rules=wasp`.

import { Game, type Rules, ScorpionError, parseRules } from "../scorpion/index.js";

type LinkPart = "deal" | "rules" | "position" | "forgiving";

/** What an address asks for. With a bad deal, rules or position, it names no game. */
export interface Link {
  game?: Game;
  rules?: Rules;
  forgiving: boolean;
  bad?: { part: LinkPart; text: string; error?: ScorpionError };
}

/** The same for a game from its first move to its last. */
export function queryOf(game: Game): string {
  const deal = game.originalDeal();
  const query = new URLSearchParams(
    deal === null ? { position: game.at(0).toPosition() } : { deal, rules: game.view().rules },
  );
  if (game.isForgiving()) query.set("forgiving", "1");
  return `?${query.toString()}`;
}

export function readLink(search = location.search): Link {
  const query = new URLSearchParams(search);
  const isPosition = query.has("position") && !query.has("deal");
  const forgiving = query.get("forgiving") ?? "0";
  // Forgiving changes the position, which would then no longer name its game.
  const link: Link = { forgiving: ["1", "true"].includes(forgiving) && !isPosition };
  function read<T>(part: LinkPart, parse: (text: string) => T): T | undefined {
    const text = query.get(part);
    try {
      return text === null ? undefined : parse(text);
    } catch (error) {
      if (!(error instanceof ScorpionError)) throw error;
      link.bad ??= { part, text: text ?? "", error };
      return undefined;
    }
  }

  // A `+` that nobody escaped arrives as a space.
  link.rules = read("rules", (text) => parseRules(text.replaceAll(" ", "+")).text);
  const game = isPosition
    ? read("position", (text) => wholeGame(text, link.rules))
    : read("deal", (text) => Game.deal(text, link.rules));
  if (!link.bad) link.game = game;
  if (link.forgiving) game?.makeForgiving();
  else if (!["0", "false"].includes(forgiving)) link.bad ??= { part: "forgiving", text: forgiving };
  return link;
}

/** The page does not follow another table, so it throws for a text with unknown cards. */
export function wholeGame(text: string, rules?: Rules): Game {
  const game = Game.fromRecord(text, rules);
  game.layout();
  return game;
}
