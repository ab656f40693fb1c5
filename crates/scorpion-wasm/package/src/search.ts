import { callJson, count, dealId, text } from "./call.js";
import { Game } from "./game.js";
import * as raw from "./raw.js";
import type {
  DealId,
  Hint,
  HintOptions,
  Review,
  Rules,
  SearchOptions,
  Solution,
  View,
} from "./types.js";

function record(game: Game | string): string {
  return game instanceof Game ? game.toRecord() : text(game, "a game");
}

function maxNodes(options?: SearchOptions): bigint | undefined {
  return options?.maxNodes === undefined ? undefined : BigInt(count(options.maxNodes, "maxNodes"));
}

/** Tells whether a game, or its record, can still be won, seeing every card. */
export function solve(game: Game | string, options?: SearchOptions): Solution {
  return callJson(() => raw.solve(record(game), maxNodes(options))) as Solution;
}

/** Finds the move after which a game, or its record, could no longer be won. */
export function review(game: Game | string, options?: SearchOptions): Review {
  return callJson(() => raw.review(record(game), maxNodes(options))) as Review;
}

/**
 * The first deal that is proved winnable, counting on from `from` itself. Returns `null` at the
 * end of the series, or after 100 deals that the limit left undecided.
 */
export function nextWinnable(
  from: DealId,
  rules: Rules | (string & {}) = "scorpion",
  options?: SearchOptions,
): string | null {
  return callJson(() =>
    raw.next_winnable(dealId(from), text(rules, "the rules"), maxNodes(options)),
  ) as string | null;
}

/**
 * The best move from what the player can see, given a view or its text. `null` means that no useful
 * move is left, and is no verdict on the game.
 */
export function hint(view: View | string, options?: HintOptions): Hint | null {
  const written = typeof view === "string" ? view : text((view as View | null)?.text, "a view");
  const effort = options?.effort === undefined ? undefined : count(options.effort, "effort", 1000);
  return callJson(() => raw.hint(written, effort)) as Hint | null;
}
