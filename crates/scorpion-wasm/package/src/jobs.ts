// Each search as plain data, which this thread or a worker can run.

import {
  count,
  dateText,
  dealId,
  flag,
  moveText,
  only,
  rulesText,
  smallCount,
  text,
  wrong,
} from "./arguments.js";
import { callJson } from "./call.js";
import { ScorpionError } from "./error.js";
import { change, gameText, isGame, isLive, knownText, viewText } from "./handle.js";
import * as raw from "./raw.js";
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

const LIMITS = ["maxNodes", "maxMemory"];
const HINTING = [...LIMITS, "effort"];

/** What a search may spend, as the JSON that the module reads. */
function budget(options: unknown, names = LIMITS): string {
  const given = only(options, names);
  const limit = (name: string): unknown =>
    given[name] === undefined ? null : count(given[name], name);
  // The module knows the range of an effort.
  const { effort } = given;
  if (effort !== undefined && !Number.isSafeInteger(effort)) {
    throw wrong("effort", "a whole number", effort);
  }
  return JSON.stringify([...LIMITS.map(limit), effort]);
}

function kindOfDeal(options: unknown): [string, string] {
  const { rules, grade = "medium" } = only(options, ["rules", "grade"]);
  return [rulesText(rules), text(grade, "the grade")];
}

export function onGame(name: keyof typeof ON_GAME, game: unknown, options: unknown): Job {
  return [name, gameText(game), budget(options)];
}

export function onView(name: "hint" | "rankMoves", view: unknown, options: unknown): Job {
  return [name, ...knownText(view), budget(options, HINTING)];
}

export function caution(view: unknown, move: unknown, options: unknown): Job {
  return ["caution", ...knownText(view), moveText(move), budget(options, HINTING)];
}

/** A search whose answer names hidden cards, which the player has then seen. */
export function showing<T>(
  name: keyof typeof SHOWING,
  game: unknown,
  options: unknown,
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
  options: unknown,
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

export function markMove(game: unknown, number: unknown, options: unknown): Job {
  return ["markMove", gameText(game), smallCount(number, "a move's number"), budget(options)];
}

export function knot(game: unknown, options: unknown): Job {
  only(options, []);
  return ["knot", gameText(game)];
}

export function finish(view: unknown, options: unknown): Job {
  return ["finish", viewText(view), budget(options)];
}

export function winnable(
  name: "nextWinnable" | "findWinnable",
  from: unknown,
  rules: unknown,
  options: unknown,
): Job {
  return [name, dealId(from), rulesText(rules), budget(options)];
}

export function graded(seed: unknown, options: unknown): Job {
  return ["graded", smallCount(seed, "a seed"), ...kindOfDeal(options)];
}

export function nextGame(game: unknown, seed: unknown): Job {
  return ["nextGame", gameText(game), smallCount(seed, "a seed")];
}

export function daily(date: unknown, options: unknown): Job {
  return ["daily", dateText(date), ...kindOfDeal(options)];
}

export function survey(deals: unknown, options: unknown): Job {
  const names = [...HINTING, "rules", "question", "forgiving"];
  const { rules, question = "winnable", forgiving = false, effort } = only(options, names);
  const forgives = flag(forgiving, "`forgiving`");
  if (question !== "hints" && (forgives || effort !== undefined)) {
    throw new ScorpionError("bad-argument", '`effort` and `forgiving` need the question "hints"');
  }
  const range = text(deals, "the deals", 'a range such as "1..1000"');
  const asked = forgives ? "forgiven-hints" : text(question, "the question");
  return ["survey", range, rulesText(rules), asked, budget(options, names)];
}
