import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";

import { installed, scorpion } from "./project.js";

const { Game, ScorpionError, Searcher } = scorpion;
const ENDLESS = "1..1000000000000";

test("a searcher loads the module by itself", async () => {
  assert.equal(await new Searcher().nextWinnable(5), "17");
});

for (const [where, worker] of [
  ["its own worker", undefined],
  ["the exported worker", () => new Worker(join(installed, "dist/worker.js"))],
  ["the calling thread", false],
]) {
  test(`each search in ${where} is the function of its name`, async () => {
    const searcher = new Proxy(new Searcher({ worker }), {});
    const [game, lost] = [Game.deal(3), Game.deal(3).after("deal")];
    const calls = {
      hint: [game.view(), { effort: 1 }],
      rankMoves: [game, { effort: 1 }],
      caution: [game, "deal", { effort: 0 }],
      verdict: [game],
      whyLost: [lost],
      solve: [game],
      analyze: [game, { maxNodes: 1 }],
      shortest: [game, { maxNodes: 2000 }],
      knot: [lost],
      review: [lost],
      fairReview: [lost],
      marks: [lost],
      markMove: [lost, 1],
      finish: [game],
      grade: [game],
      nextWinnable: [1, "wasp"],
      findWinnable: [1, "wasp"],
      pick: [1, { grade: "easy" }],
      daily: ["2027-01-01"],
      survey: ["1..20"],
    };
    for (const name of Object.getOwnPropertyNames(Searcher.prototype)) {
      if (!Object.hasOwn(scorpion, name) || name === "playForgiving") continue;
      assert.deepEqual(await searcher[name](...calls[name]), scorpion[name](...calls[name]), name);
      const given = calls[name].filter((it) => it.constructor !== Object || "text" in it);
      assert.throws(() => scorpion[name](...given, { limit: 1 }), /no option `limit`/, name);
      await assert.rejects(searcher[name](...given, { limit: 1 }), /no option `limit`/, name);
    }
    const [here, there] = [game.copy(), game.copy()];
    assert.deepEqual(
      await searcher.playForgiving(there, "deal"),
      scorpion.playForgiving(here, "deal"),
    );
    assert.equal(there.toRecord(), here.toRecord());
    await assert.rejects(
      searcher.solve("deal: 3\nmoves: KS-9"),
      (error) => error instanceof ScorpionError && error.place.line === 2,
    );
    await assert.rejects(searcher.solve(game, AbortSignal.abort()), /{ signal }/);
    await assert.rejects(searcher.nextGame(game, 1, { grade: "easy" }), /no option `grade`/);
    await assert.rejects(searcher.solve(7), { code: "bad-argument" });
    searcher.close();
  });
}

test("a forgiving move that is aborted or overtaken changes nothing", async () => {
  const [searcher, game, stop] = [new Searcher(), Game.deal(3), new AbortController()];
  const aborted = searcher.playForgiving(game, "deal", { signal: stop.signal });
  stop.abort();
  await assert.rejects(aborted, { name: "AbortError" });
  const overtaken = searcher.playForgiving(game, "deal");
  game.play("4C");
  await assert.rejects(overtaken, { code: "game-changed" });
  assert.equal(game.toRecord(), Game.deal(3).after("4C").toRecord());
  searcher.close();
});

test("an abort stops its own search, running or waiting, and no other", async () => {
  const searcher = new Searcher();
  const [first, second] = [new AbortController(), new AbortController()];
  const game = Game.deal(3);
  const running = searcher.survey(ENDLESS, { signal: first.signal });
  const waiting = searcher.survey(ENDLESS, { signal: second.signal });
  const kept = searcher.solve(game);
  game.play("deal");

  await setTimeout(300);
  second.abort(new Error("my reason"));
  await assert.rejects(waiting, /my reason/);
  first.abort();
  await assert.rejects(running, { name: "AbortError" });
  assert.equal((await kept).verdict, "winnable");
  await assert.rejects(searcher.solve(game, { signal: first.signal }), { name: "AbortError" });
  assert.equal((await searcher.solve(game)).verdict, "unwinnable");
});

test("closing rejects what is pending and what comes later", async () => {
  const searcher = new Searcher();
  const pending = searcher.survey(ENDLESS);
  await setTimeout(100);
  searcher[Symbol.dispose]();
  await assert.rejects(pending, { code: "freed" });
  await assert.rejects(searcher.solve("3"), { code: "freed" });
});

test("a worker that fails rejects with a code, and the next call starts another", async () => {
  const scripts = ["absent.js", "dist/worker.js"];
  const searcher = new Searcher({ worker: () => new Worker(join(installed, scripts.shift())) });
  await assert.rejects(searcher.solve("3"), { code: "worker-failed" });
  assert.equal((await searcher.solve("3")).verdict, "winnable");
});
