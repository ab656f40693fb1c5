// What the first release did, which every later one does too.

import assert from "node:assert/strict";
import { test } from "node:test";

import { codeOf, run, scorpion } from "./project.js";

const { Game, fairReview, hint, init, nextWinnable, review, ruleNames, solve } = scorpion;
const native = (...args) => JSON.parse(run(process.env.SCORPION_BINARY, ...args, "--json"));

test("nothing works before init, which can be tried again", async () => {
  assert.equal(
    codeOf(() => Game.deal(3)),
    "not-initialized",
  );
  await assert.rejects(init(new Uint8Array(4)), { code: "load-failed" });
  await Promise.all([init(), init()]);
});

test("deals, verdicts, reviews and hints are those of the native build", () => {
  const ids = [
    "0",
    "3",
    "19",
    "1044",
    "18446744073709551615",
    "pysol:ms617",
    "pysol:80567108240766533632",
  ];
  for (const rules of [...ruleNames(), "wasp-ii+late-reserve+keep-runs"]) {
    for (const id of ids) {
      const game = Game.deal(id, rules);
      const args = [id, "--rules", rules];
      const shown = native("show", ...args);
      assert.deepEqual([game.view().text, game.legalMoves().sort()], [shown.view, shown.legal]);
      const { verdict, moves, nodes } = native("solve", ...args);
      assert.deepEqual(solve(game.copy()), { verdict, moves, nodes });

      const [ours, theirs] = [
        hint(game.view(), { effort: 1 }),
        native("hint", ...args, "--effort", "1"),
      ];
      assert.deepEqual([ours.move, ours.reason.text], [theirs.move, theirs.reason]);

      const move = game.legalMoves().at(-1);
      game.play(move);
      const [reviewed, expected] = [review(game.toRecord()), native("review", ...args, move)];
      assert.deepEqual(
        // The command's better move is that of the fair review, which the player could have found.
        [reviewed.type, fairReview(game).outcome.better ?? null],
        [expected.outcome, expected.better],
      );
    }
  }
  assert.equal(hint(Game.deal(3).view().text).move, native("hint", "3").move);
  assert.equal(nextWinnable(5n), "17");
});

test("a game is played, undone and saved in plain values", () => {
  const game = Game.deal(3);
  assert.deepEqual(
    [game.tap("4C"), game.drop("4C", 1), game.destinations("4C")],
    ["4C-5C", "4C-5C", [1]],
  );
  const text = "4C and 5 more move from column 5 to 1";
  assert.deepEqual(game.play("4c on 5c"), [
    { type: "moved", card: "4C", count: 6, from: 5, to: 1, text },
  ]);
  game.play("deal");
  assert.deepEqual(
    game.undo().map((event) => event.type),
    ["undealt", "undealt", "undealt"],
  );

  const copy = Game.fromRecord(`${game.toRecord()}x-name: Mine\n`);
  assert.deepEqual(
    [copy.view(), copy.moves(), copy.undone(), copy.dealId()],
    [game.view(), ["4C-5C"], ["deal"], "3"],
  );
  assert.deepEqual([copy.redo().length, copy.redo()], [3, null]);
  assert.match(copy.toRecord(), /x-name: Mine/);
  assert.deepEqual(solve(copy, { maxNodes: 1 }), { verdict: "unknown", moves: [], nodes: 1 });
});

test("errors have codes, and the game stays usable", () => {
  const game = Game.deal(3);
  const before = game.toRecord();
  const cases = [
    ["wrong-suit", () => game.play("6H-7S")],
    ["not-face-up", () => game.tap("KD")],
    ["same-column", () => game.drop("4C", 5)],
    ["bad-column", () => game.drop("4C", 8)],
    ["bad-argument", () => game.drop("4C", 1.5)],
    ["bad-argument", () => game.play(undefined)],
    ["bad-argument", () => hint(null)],
    ["bad-argument", () => solve(game, { maxNodes: -1 })],
    ["bad-argument", () => new Game()],
    ["bad-card", () => game.tap("1X")],
    ["bad-text", () => game.play("\uD800 nonsense")],
    ["bad-deal-id", () => Game.deal(2 ** 60)],
    ["bad-deal-id", () => Game.deal(-1)],
    ["bad-rules", () => Game.deal(3, "spider")],
    ["newer-version", () => Game.fromRecord("scorpion-record 2")],
    ["too-large", () => Game.fromRecord(" ".repeat(2 ** 21))],
    ["hidden-cards", () => solve(game.view().text)],
  ];
  for (const [code, act] of cases) assert.equal(codeOf(act), code, String(act));
  assert.throws(
    () => Game.fromRecord("deal: 3\nmoves: KS-9"),
    ({ place }) => place.line === 2 && place.column === 11,
  );

  for (let round = 0; round < 50_000; round++) codeOf(() => game.play("6H-7S"));
  assert.equal(game.toRecord(), before);
  assert.equal(game.play("4C-5C").length, 1);
  game.free();
  assert.equal(
    codeOf(() => game.view()),
    "freed",
  );
});
