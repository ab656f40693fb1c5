// What needs neither a game nor a view.

import {
  cardText,
  dealId,
  fields,
  moveText,
  only,
  optionalRules,
  rulesText,
  text,
  wrong,
} from "./arguments.js";
import { callJson } from "./call.js";
import * as raw from "./raw.js";
import type { DealId, MoveLike, RulesLike } from "./types.js";
import type {
  BuildRule,
  Card,
  FoundMove,
  Grade,
  Modifier,
  Move,
  MoveParts,
  Notice,
  RuleName,
  Rules,
  RulesParts,
} from "./values.js";

/** The names of the games, for a menu. */
export function ruleNames(): RuleName[] {
  return callJson(raw.rule_names) as RuleName[];
}

/** The build rules, for a menu. The first is the default. */
export function buildRules(): BuildRule[] {
  return callJson(raw.build_rules) as BuildRule[];
}

/** Every modifier, with its words, for a menu. */
export function modifiers(): Modifier[] {
  return callJson(raw.modifiers) as Modifier[];
}

/** The grades, from easy to expert. */
export function grades(): Grade[] {
  return callJson(raw.grades) as Grade[];
}

/**
 * Whether the rules hardly have a grade, so that `pick` and `daily` are slow and may give up. It
 * takes no search, so a menu can use it to grey the grade out. A later release may refine it.
 */
export function isRare(grade: Grade, rules: RulesLike = "scorpion"): boolean {
  return callJson(() => raw.is_rare(text(grade, "the grade"), rulesText(rules))) as boolean;
}

/** Takes a rule set apart. */
export function parseRules(rules: RulesLike): RulesParts {
  return callJson(() => raw.parse_rules(rulesText(rules))) as RulesParts;
}

/** Puts a rule set together from a game, by default `"scorpion"`, and the names of modifiers. */
export function formatRules(parts: Partial<Pick<RulesParts, "name" | "modifiers">>): Rules {
  const { name, modifiers: listed = [], ...rest } = fields(parts, "the parts of the rules");
  if (!Array.isArray(listed)) throw wrong("the modifiers", "an array", listed);
  const names = listed.map((modifier) => text(modifier, "a modifier"));
  const made = parseRules([rulesText(name), ...names].join("+"));
  only(rest, Object.keys(made));
  // What `parseRules` gives may be passed back, and a change to its other fields would be lost.
  const parsed = name && typeof rest.text === "string" ? parseRules(rest.text) : made;
  for (const [field, given] of Object.entries(rest) as [keyof RulesParts, unknown][]) {
    const wasOption = ["build", "lateReserve", "keepRuns"].includes(field);
    const meant = (wasOption ? made : parsed)[field];
    if (JSON.stringify(given ?? meant) === JSON.stringify(meant)) continue;
    throw wrong(`\`${field}\``, "what `name` and `modifiers` make it", given);
  }
  return made.text;
}

/** Takes a move apart. It reads only the canonical form, which `check` gives for any other. */
export function parseMove(move: MoveLike): MoveParts {
  return callJson(() => raw.parse_move(moveText(move))) as MoveParts;
}

/** Writes a move in the notation. */
export function formatMove(move: MoveParts): Move {
  return moveText(parseMove(move)) as Move;
}

/** The moves that any text mentions, each with the `start` and `end` that `slice` takes. */
export function findMoves(prose: string): FoundMove[] {
  return callJson(() => raw.find_moves(text(prose, "a text"))) as FoundMove[];
}

/** For `sort`: clubs, diamonds, hearts and spades, each from Ace to King. */
export function compareCards(one: Card, other: Card): number {
  return callJson(() => raw.compare_cards(cardText(one), cardText(other))) as number;
}

/**
 * The card to draw in place of a card: a spade under `+any-suit`, a spade or a heart under
 * `+same-color`, and otherwise the card itself. Moves and records name the real card.
 */
export function face(card: Card, rules: RulesLike): Card {
  return callJson(() => raw.face(cardText(card), rulesText(rules))) as Card;
}

/** Whether a card may lie on a target in a run. */
export function fits(card: Card, target: Card, rules: RulesLike): boolean {
  return callJson(() => raw.fits(cardText(card), cardText(target), rulesText(rules))) as boolean;
}

/** The 52 cards of a deal, in the order that they are dealt. */
export function deck(id: DealId): Card[] {
  return callJson(() => raw.deck(dealId(id))) as Card[];
}

/** The day whose daily deals an id lies among, or `null`. `daily` tells whether it is one. */
export function dayOfDeal(id: DealId): string | null {
  return callJson(() => raw.day_of_deal(dealId(id))) as string | null;
}

/** What reading a text that a person wrote has to assume. Show it to them. */
export function notices(written: string, rules?: RulesLike): Notice[] {
  return callJson(() => raw.notices(text(written, "a text"), optionalRules(rules))) as Notice[];
}
