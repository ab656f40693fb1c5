// Each search as plain data, which this thread or a worker can run.

import {
  count,
  dateText,
  dealId,
  flag,
  moveText,
  rulesText,
  smallCount,
  text,
  wrong,
} from "./arguments.js";
import { callJson } from "./call.js";
import { ScorpionError } from "./error.js";
import { change, gameText, isGame, isLive, knownText, viewText } from "./handle.js";
import * as raw from "./raw.js";
import type { DealOptions, HintOptions, SearchOptions, SurveyOptions } from "./types.js";
import type { ForgivingMove } from "./values.js";

/** Named one by one, so that the worker's bundle leaves the rest of the module's glue out. */
const SHOWING = {
  solve: raw.solve,
  analyze: raw.analyze,
  shortest: raw.shortest,
  whyLost: raw.why_lost,
};
const ON_GAME = {
  verdict: raw.verdict,
  review: raw.review,
  fairReview: raw.fair_review,
  marks: raw.marks,
  grade: raw.grade,
};
const SEARCHES = {
  ...SHOWING,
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
  graded: raw.graded,
  nextGame: raw.next_game,
  daily: raw.daily,
  survey: raw.survey,
};
type Searches = typeof SEARCHES;

/** The name of a search, and its checked arguments. */
export type Job = {
  [Name in keyof Searches]: [Name, ...Parameters<Searches[Name]>];
}[keyof Searches];

/** The answer of a job that changes or starts a game: the game's record, and a value. */
export type WithRecord<T> = [record: string, value: T];

/** A job that works on a copy, and the function that gives its answer to the game itself. */
export type Changing<T> = [Job, (answer: WithRecord<T>) => T];

/** Runs a job on this thread, and reads its answer. */
export function run(job: Job): unknown {
  return callJson(() => runJob(job));
}

/** Runs a job on this thread. */
export function runJob([name, ...rest]: Job): string {
  return (SEARCHES[name] as (...values: unknown[]) => string)(...rest);
}

/** What a search may spend, as the JSON that the module reads. */
function budget(options?: SearchOptions, level?: number): string {
  const limit = (name: keyof SearchOptions): number | undefined =>
    options?.[name] === undefined ? undefined : count(options[name], name);
  return JSON.stringify([limit("maxNodes"), limit("maxMemory"), level]);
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
  return [name, gameText(game), budget(options)];
}

export function onView(name: "hint" | "rankMoves", view: unknown, options?: HintOptions): Job {
  return [name, ...knownText(view), budget(options, effort(options))];
}

export function caution(view: unknown, move: unknown, options?: HintOptions): Job {
  return ["caution", ...knownText(view), moveText(move), budget(options, effort(options))];
}

/** A search whose answer names hidden cards, which the player has then seen. */
export function showing<T>(
  name: keyof typeof SHOWING,
  game: unknown,
  options?: SearchOptions,
): Changing<T> {
  const before = gameText(game);
  const adopt = ([after, answer]: WithRecord<T>): T => {
    if (after === before || !isLive(game)) return answer;
    change(game, (held) => {
      held.learn_from(after);
    });
    return answer;
  };
  return [[name, before, budget(options)], adopt];
}

export function playForgiving(
  game: unknown,
  move: unknown,
  options?: SearchOptions,
): Changing<ForgivingMove> {
  if (!isGame(game)) throw wrong("the game", "a Game", game);
  const before = gameText(game);
  const adopt = ([after, played]: WithRecord<ForgivingMove>): ForgivingMove => {
    change(game, (held) => {
      held.adopt_move(before, after, played.forgiven);
    });
    return played;
  };
  return [["playForgiving", before, moveText(move), budget(options)], adopt];
}

export function markMove(game: unknown, number: unknown, options?: SearchOptions): Job {
  return ["markMove", gameText(game), smallCount(number, "a move's number"), budget(options)];
}

export function knot(game: unknown): Job {
  return ["knot", gameText(game)];
}

export function finish(view: unknown, options?: SearchOptions): Job {
  return ["finish", viewText(view), budget(options)];
}

export function winnable(
  name: "nextWinnable" | "findWinnable",
  from: unknown,
  rules: unknown,
  options?: SearchOptions,
): Job {
  return [name, dealId(from), rulesText(rules), budget(options)];
}

export function graded(seed: unknown, options?: DealOptions): Job {
  return ["graded", smallCount(seed, "a seed"), ...kindOfDeal(options)];
}

export function nextGame(game: unknown, seed: unknown): Job {
  return ["nextGame", gameText(game), smallCount(seed, "a seed")];
}

export function daily(date: unknown, options?: DealOptions): Job {
  return ["daily", dateText(date), ...kindOfDeal(options)];
}

function question(options: SurveyOptions): string {
  const asked = text(options.question ?? "winnable", "the question");
  if (!flag(options.forgiving ?? false, "`forgiving`")) return asked;
  if (asked === "hints") return "forgiven-hints";
  throw new ScorpionError("bad-argument", '`forgiving` needs the question "hints"');
}

export function survey(deals: unknown, options: SurveyOptions = {}): Job {
  requireOptions(options);
  const range = text(deals, "the deals", 'a range such as "1..1000"');
  const rules = rulesText(options.rules);
  return ["survey", range, rules, question(options), effort(options), budget(options)];
}
