// A search that nobody waits for uses no core, and a process that has nothing to do exits.

import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";

import { installed, run, scorpion, write } from "./project.js";

const { Game, Searcher } = scorpion;
await scorpion.init();

const game = Game.deal(3);
const searches = {
  solve: [game],
  rankMoves: [game],
  grade: [game],
  survey: ["1..20"],
  pick: [1],
  daily: ["2027-01-01"],
};

for (const [name, args] of Object.entries(searches)) {
  test(`${name} stops in a worker that cannot be ended, as in Deno`, async (t) => {
    const worker = new Worker(join(installed, "dist/worker.js"));
    t.after(() => worker.terminate());
    const orders = [];
    const held = { postMessage: (order) => orders.push(order), on() {}, terminate() {} };
    const searcher = new Searcher({ worker: () => held });
    const pending = searcher[name](...args);
    while (orders.length < 2) await setTimeout(1);
    searcher.close();
    await assert.rejects(pending, { code: "freed" });

    // The orders arrive only now, so that no search can be over before it is stopped.
    worker.postMessage(orders[0]);
    await once(worker, "message");
    worker.postMessage(orders[1]);
    const [report] = await once(worker, "message");
    if (report.thrown) assert.equal(JSON.parse(report.thrown).code, "cancelled");
    else assert.notDeepEqual(JSON.parse(report.json), scorpion[name](...args));
  });
}

write(
  "exits.js",
  `import { Searcher } from "scorpion-solitaire";
  const [idle, aborted, closed] = [new Searcher(), new Searcher(), new Searcher()];
  for (const searcher of [idle, aborted, closed]) await searcher.nextWinnable(5);
  const signal = AbortSignal.timeout(300);
  signal.addEventListener("abort", () => closed.close());
  const endless = "1..1000000000000";
  const ends = await Promise.allSettled([aborted.survey(endless, { signal }), closed.survey(endless)]);
  console.log(ends[0].reason.name, ends[1].reason.code, await aborted.nextWinnable(5));`,
);
write(
  "like-deno.js",
  `globalThis.Deno = {};
  globalThis.Worker = function () {
    console.log("a web worker, which has no unref");
  };`,
);

const others = process.env.SCORPION_RUNTIMES?.split(",") ?? [];

for (const command of ["node", "node --import ./like-deno.js", ...others]) {
  test(`\`${command}\` exits with idle, aborted and closed searchers`, () => {
    assert.equal(run(...command.split(" "), "exits.js"), "TimeoutError freed 17\n");
  });
}
