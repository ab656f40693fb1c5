// The names of games.

import { type BuildRule, type Game, parseRules } from "../../scorpion/index.js";
import { capitalized } from "../sentence.js";

/** From the easiest to the hardest. */
export const BUILD_NAMES: Record<BuildRule, string> = {
  "any-suit": "one suit",
  "same-color": "two suits",
  "alternate-color": "alternating colours",
  "same-suit": "four suits",
};

export function gameName(name: string): string {
  return capitalized(name).replace("-ii", " II");
}

function modifierName(name: string): string {
  const names: Record<string, string> = { ...BUILD_NAMES, "keep-runs": "runs kept" };
  return names[name] ?? name.replaceAll("-", " ");
}

/** Such as "Wasp, two suits · Deal 3". */
export function gameTitle(game: Game): string {
  const { name, modifiers } = parseRules(game.view().rules);
  const rules = [gameName(name), ...modifiers.map(modifierName)];
  const day = game.extra("x-daily");
  return `${rules.join(", ")} · Deal ${day ? `of ${day}` : (game.dealId() ?? "by hand")}`;
}

/** Such as "easy · move 5 · score 12". */
export function progressWords(game: Game): string {
  const { status, score } = game.view();
  const result = status === "won" ? "won" : `score ${score}`;
  return [game.extra("x-grade"), `move ${game.moves().length}`, result].filter(Boolean).join(" · ");
}
