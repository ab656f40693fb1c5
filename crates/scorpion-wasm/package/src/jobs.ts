// Each search as plain data, which this thread or a worker can run.

import { count, dateText, dealId, moveText, rulesText, text, wrong } from "./arguments.js";
import { ScorpionError } from "./error.js";
import { change, gameText, isGame, knownText, viewText } from "./handle.js";
import * as raw from "./raw.js";
import type { DealOptions, HintOptions, SearchOptions, SurveyOptions } from "./types.js";
import type { ForgivingMove } from "./values.js";

/** Named one by one, so that the worker's bundle leaves the rest of the module's glue out. */
const ON_GAME = {
  solve: raw.solve,
  analyze: raw.analyze,
  shortest: raw.shortest,
  review: raw.review,
  fairReview: raw.fair_review,
  marks: raw.marks,
  grade: raw.grade,
};
const SEARCHES = {
  ...ON_GAME,
  hint: raw.hint,
  rankMoves: raw.rate,
  caution: raw.caution,
  playForgiving: raw.play_forgiving,
  markMove: raw.mark_move,
  knot: raw.knot,
  finish: raw.finish,
  nextWinnable: raw.next_winnable,
  findWinnable: raw.find_winnable,
  pick: raw.pick,
  daily: raw.daily,
  survey: raw.survey,
};
type Searches = typeof SEARCHES;

/** The name of a search, and its checked arguments. */
export type Job = {
  [Name in keyof Searches]: [Name, ...Parameters<Searches[Name]>];
}[keyof Searches];

/** Runs a job on this thread. */
export function runJob([name, ...rest]: Job): string {
  return (SEARCHES[name] as (...values: unknown[]) => string)(...rest);
}

function limits(options?: SearchOptions): [bigint | undefined, bigint | undefined] {
  const limit = (name: keyof SearchOptions): bigint | undefined =>
    options?.[name] === undefined ? undefined : BigInt(count(options[name], name));
  return [limit("maxNodes"), limit("maxMemory")];
}

function effort(options?: HintOptions): number | undefined {
  return options?.effort === undefined ? undefined : count(options.effort, "effort", 1000);
}

function kindOfDeal(options: DealOptions = {}): [string, string] {
  requireOptions(options);
  return [rulesText(options.rules), text(options.grade ?? "medium", "the grade")];
}

/** Or `daily(date, "wasp")` would quietly give a deal of Scorpion. */
function requireOptions(options: unknown): void {
  if (Object(options) !== options) throw wrong("the options", "an object", options);
}

export function onGame(name: keyof typeof ON_GAME, game: unknown, options?: SearchOptions): Job {
  return [name, gameText(game), ...limits(options)];
}

export function onView(name: "hint" | "rankMoves", view: unknown, options?: HintOptions): Job {
  return [name, ...knownText(view), effort(options), ...limits(options)];
}

export function caution(view: unknown, move: unknown, options?: HintOptions): Job {
  return ["caution", ...knownText(view), moveText(move), effort(options), ...limits(options)];
}

/** The job plays on a copy. The function gives its answer to the game itself. */
export function playForgiving(
  game: unknown,
  move: unknown,
  options?: SearchOptions,
): [Job, (answer: unknown) => ForgivingMove] {
  if (!isGame(game)) throw wrong("the game", "a Game", game);
  const before = gameText(game);
  const adopt = (answer: unknown): ForgivingMove => {
    const [after, played] = answer as [string, ForgivingMove];
    change(game, (held) => {
      held.adopt_forgiving(before, after);
    });
    return played;
  };
  return [["playForgiving", before, moveText(move), ...limits(options)], adopt];
}

export function markMove(game: unknown, number: unknown, options?: SearchOptions): Job {
  const counted = count(number, "a move's number", 0xffffffff);
  return ["markMove", gameText(game), counted, ...limits(options)];
}

export function knot(game: unknown): Job {
  return ["knot", gameText(game)];
}

export function finish(view: unknown, options?: SearchOptions): Job {
  return ["finish", viewText(view), ...limits(options)];
}

export function winnable(
  name: "nextWinnable" | "findWinnable",
  from: unknown,
  rules: unknown,
  options?: SearchOptions,
): Job {
  return [name, dealId(from), rulesText(rules), ...limits(options)];
}

export function pick(seed: unknown, options?: DealOptions): Job {
  return ["pick", count(seed, "a seed", 0xffffffff), ...kindOfDeal(options)];
}

export function daily(date: unknown, options?: DealOptions): Job {
  return ["daily", dateText(date), ...kindOfDeal(options)];
}

function question(options: SurveyOptions): string {
  const asked = text(options.question ?? "winnable", "the question");
  const forgiving: unknown = options.forgiving ?? false;
  if (typeof forgiving !== "boolean") throw wrong("`forgiving`", "true or false", forgiving);
  if (!forgiving) return asked;
  if (asked === "hints") return "forgiven-hints";
  throw new ScorpionError("bad-argument", '`forgiving` needs the question "hints"');
}

export function survey(deals: unknown, options: SurveyOptions = {}): Job {
  requireOptions(options);
  const range = text(deals, "the deals", 'a range such as "1..1000"');
  return [
    "survey",
    range,
    rulesText(options.rules),
    question(options),
    effort(options),
    ...limits(options),
  ];
}
