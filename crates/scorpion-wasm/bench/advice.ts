// `crates/scorpion-tests/benches/advice.rs` for a build of the package:
// `node advice.js PACKAGE WORK RULES`.

import type * as Package from "../package/src/index.js";

declare const process: {
  argv: [node: string, script: string, module: string, work: string, rules: Package.Rules];
  stdin: { setEncoding(encoding: "utf8"): AsyncIterable<string> };
  cpuUsage(): { user: number; system: number };
  getBuiltinModule(name: "node:url"): { pathToFileURL(path: string): URL };
};

const [, , module, work, rules] = process.argv;
const address = process.getBuiltinModule("node:url").pathToFileURL(module).href;
const { Game, ScorpionError, fairReview, hint, init, marks, pick } = (await import(
  address
)) as typeof Package;
await init();

const seconds: number[] = [];
let won = 0;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function timed<T>(call: () => T): T {
  const started = cpuSeconds();
  const answer = call();
  seconds.push(cpuSeconds() - started);
  return answer;
}

function readGame(job: string): Package.Game {
  const [deal = "", ...moves] = job.split(" ");
  const game = Game.deal(deal, rules);
  for (const move of moves) game.play(move);
  return game;
}

function playByHints(game: Package.Game): void {
  for (let next; (next = timed(() => hint(game)));) game.play(next.move);
  if (game.view().status === "won") won++;
}

function givesUp(seed: number): boolean {
  try {
    pick(seed, { rules, grade: "expert" });
    return false;
  } catch (error) {
    if (error instanceof ScorpionError && error.code === "grade-too-rare") return true;
    throw error;
  }
}

let input = "";
for await (const chunk of process.stdin.setEncoding("utf8")) input += chunk;
for (const job of input.split("\n")) {
  if (work === "hints") {
    playByHints(readGame(job));
  } else if (work === "marks") {
    const game = readGame(job);
    timed(() => [fairReview(game), marks(game)]);
  } else if (!timed(() => givesUp(Number(job)))) {
    throw new Error("the pick did not give up");
  }
}
console.log(JSON.stringify([won, seconds]));
