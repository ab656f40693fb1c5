// The searches, which block. A `Searcher` runs the same in a worker.

import type { Game, GameLike, ViewLike } from "./game.js";
import * as jobs from "./jobs.js";
import { run } from "./jobs.js";
import type { KnowledgeLike } from "./knowledge.js";
import type {
  DealId,
  DealOptions,
  HintOptions,
  MoveLike,
  RulesLike,
  SearchOptions,
  SurveyOptions,
} from "./types.js";
import type {
  Analysis,
  Caution,
  FairReview,
  ForgivingMove,
  Grade,
  Hint,
  Knot,
  MarkedMove,
  Move,
  RatedHint,
  Review,
  ShortestLine,
  Solution,
  Tally,
  Verdict,
} from "./values.js";

function runChanging<T>([job, adopt]: jobs.Changing<T>): T {
  return adopt(run(job) as jobs.WithRecord<T>);
}

/**
 * The best move from what the player sees or knows. `null` means that no useful move is left, and
 * is no verdict on the game.
 */
export function hint(view: KnowledgeLike, options?: HintOptions): Hint | null {
  return run(jobs.onView("hint", view, options)) as Hint | null;
}

/** Every legal move from best to worst, with how safe it is. The first is the hint, if useful. */
export function rankMoves(view: KnowledgeLike, options?: HintOptions): RatedHint[] {
  return run(jobs.onView("rankMoves", view, options)) as RatedHint[];
}

/** The first of a legal move's `cautions`, unless the move is the hint all the same. */
export function caution(
  view: KnowledgeLike,
  move: MoveLike,
  options?: HintOptions,
): Caution | null {
  return run(jobs.caution(view, move, options)) as Caution | null;
}

/** Makes a game forgiving, as `game.makeForgiving` does, and plays a move. */
export function playForgiving(game: Game, move: MoveLike, options?: SearchOptions): ForgivingMove {
  return runChanging(jobs.playForgiving(game, move, options));
}

/**
 * Whether a game can still be won, seeing every card and naming none. A forgiving game is lost only
 * if no order of its unseen cards is found that saves it, and throws if a limit stops that search.
 */
export function verdict(game: GameLike, options?: SearchOptions): Verdict {
  return run(jobs.onGame("verdict", game, options)) as Verdict;
}

/**
 * The `verdict` with a winning line. The cards that the line names then count as seen in the game,
 * and a forgiving game takes the order in which it wins.
 */
export function solve(game: GameLike, options?: SearchOptions): Solution {
  return runChanging(jobs.showing("solve", game, options));
}

/** As `solve`, and also tells why the verdict is `unknown` or `unwinnable`. */
export function analyze(game: GameLike, options?: SearchOptions): Analysis {
  return runChanging(jobs.showing("analyze", game, options));
}

/** As `solve`, and goes on for a shorter line until it is proved shortest or a limit is reached. */
export function shortest(game: GameLike, options?: SearchOptions): ShortestLine {
  return runChanging(jobs.showing("shortest", game, options));
}

/** A few cards that prove a game lost, which then count as seen in it. `null` proves nothing. */
export function whyLost(game: GameLike, options?: SearchOptions): Knot | null {
  return runChanging(jobs.showing("whyLost", game, options));
}

/** The same cards for a program that does not show them: the game stays as it is. */
export function knot(game: GameLike, noOptions?: never): Knot | null {
  return run(jobs.knot(game, noOptions)) as Knot | null;
}

/** Finds the move after which a game could no longer be won, seeing every card. */
export function review(game: GameLike, options?: SearchOptions): Review {
  return run(jobs.onGame("review", game, options)) as Review;
}

/** As `review`, and tells a mistake from bad luck by what the player could see. */
export function fairReview(game: GameLike, options?: SearchOptions): FairReview {
  return run(jobs.onGame("fairReview", game, options)) as FairReview;
}

/** Marks every move of a game. To show each mark as it is found, use `markMove`. */
export function marks(game: GameLike, options?: SearchOptions): MarkedMove[] {
  return run(jobs.onGame("marks", game, options)) as MarkedMove[];
}

/** Marks the move of a number, from 1, as `marks` would. It takes about as long as `rankMoves`. */
export function markMove(game: GameLike, number: number, options?: SearchOptions): MarkedMove {
  return run(jobs.markMove(game, number, options)) as MarkedMove;
}

/**
 * The moves that win a game whose rest is a formality. Returns `null` at once while a card is
 * hidden, and if no line wins. Throws if a limit stops the search.
 */
export function finish(view: ViewLike, options?: SearchOptions): Move[] | null {
  return run(jobs.finish(view, options)) as Move[] | null;
}

/**
 * How hard a game is from its start, or `null` if it never could be won. Throws if a limit stops
 * the search.
 */
export function grade(game: GameLike, options?: SearchOptions): Grade | null {
  return run(jobs.onGame("grade", game, options)) as Grade | null;
}

/**
 * The first deal that is proved winnable, counting on from `from` itself. Returns `null` at the
 * end of the series, or after 100 deals that the limit left undecided.
 */
export function nextWinnable(
  from: DealId,
  rules: RulesLike = "scorpion",
  options?: SearchOptions,
): string | null {
  return run(jobs.winnable("nextWinnable", from, rules, options)) as string | null;
}

/** As `nextWinnable`, but throws why there is no deal: `series-ended`, or the limit's code. */
export function findWinnable(
  from: DealId,
  rules: RulesLike = "scorpion",
  options?: SearchOptions,
): string {
  return run(jobs.winnable("findWinnable", from, rules, options)) as string;
}

/** The id of a winnable deal of a grade, for a seed from 0 to 2³² − 1. */
export function pick(seed: number, options?: DealOptions): string {
  return (run(jobs.graded(seed, options)) as jobs.WithRecord<string>)[1];
}

/** The id of a day's deal, given `"YYYY-MM-DD"` or a `Date`, whose local day counts. */
export function daily(date: Date | string, options?: DealOptions): string {
  return (run(jobs.daily(date, options)) as jobs.WithRecord<string>)[1];
}

/** Counts the winnable deals of a range such as `"1..1000"`. */
export function survey(deals: string, options?: SurveyOptions): Tally {
  return run(jobs.survey(deals, options)) as Tally;
}
