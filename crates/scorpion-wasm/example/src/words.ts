// Puts the library's values into a player's words.

import {
  type BuildRule,
  type Card,
  type Game,
  type Hint,
  type Move,
  type Part,
  type Suit,
  parseMove,
  parseRules,
} from "../scorpion/index.js";
import { rankOf, suitOf } from "./art.js";

export const SUIT_NAMES: Record<Suit, string> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

/** From the easiest to the hardest. */
export const BUILD_NAMES: Record<BuildRule, string> = {
  "any-suit": "one suit",
  "same-color": "two suits",
  "alternate-color": "alternating colours",
  "same-suit": "four suits",
};

const RANK_NAMES: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };

/** Words, or words and cards for `notice.ts` to draw or spell out. */
export type Sentence = string | Part[];

/** A template whose cards stay apart from its words. */
export function said(words: TemplateStringsArray, ...gaps: (Sentence | Part | number)[]): Part[] {
  const parts = words.flatMap((before, at) => [before, gaps[at] ?? ""].flat());
  return parts.map((part) => (typeof part === "number" ? String(part) : part)).filter(Boolean);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function cardName(face: Card): string {
  return `${RANK_NAMES[rankOf(face)] ?? rankOf(face)} of ${SUIT_NAMES[suitOf(face)]}`;
}

export function moveWords(move: Move): Sentence {
  const parts = parseMove(move);
  if (parts.type === "deal") return "dealing the reserve";
  if (parts.type === "onto-card")
    return said`${{ card: parts.card }} onto ${{ card: parts.target }}`;
  return said`${{ card: parts.card }} to column ${parts.column}`;
}

export function hintWords({ move, reason }: Hint): Sentence {
  // The library names the suit of a run, which need not be the one that is drawn.
  const achievement = reason.type === "clears-run" ? "finishes a run" : reason.parts;
  return said`${move === "deal" ? "Dealing" : moveWords(move)} ${achievement}.`;
}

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
