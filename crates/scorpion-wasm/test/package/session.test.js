// What a game keeps for its player, also when the work runs on a copy.

import assert from "node:assert/strict";
import { test } from "node:test";

import { computed, reactive } from "@vue/reactivity";

import { codeOf, errorOf, scorpion } from "./project.js";

const { Game, Searcher, hint, knot, playForgiving, solve, verdict, whyLost } = scorpion;
await scorpion.init();

function forgiving(id) {
  const game = Game.deal(id);
  game.makeForgiving();
  return game;
}

test("a hint that is asked of a game uses its memory", () => {
  const game = Game.deal(3).after("deal").at(0).after("4C");
  const rank = (known) => scorpion.rankMoves(known, { effort: 1 });
  assert.deepEqual(game.knowledge().reserve, ["TC", "QC", "2S"]);
  assert.deepEqual(rank(game), rank(game.knowledge()));
  assert.deepEqual(rank(game), rank(game.toRecord()));
  assert.deepEqual(hint(game), hint(game.toRecord()));
  assert.notDeepEqual(rank(game), rank(game.view()));
  assert.deepEqual(game.extras(), {});
});

test("a line and a knot count as seen in the game that was asked", async () => {
  const searcher = new Searcher();
  for (const [name, id] of [
    ["solve", 3],
    ["analyze", 2],
    ["whyLost", 2],
  ]) {
    const [here, there] = [Game.deal(id), Game.deal(id)];
    scorpion[name](here);
    const asked = searcher[name](there);
    there.setExtra("x-seconds", "5");
    await asked;
    assert.notEqual(here.knowledge().text, here.view().text, name);
    assert.deepEqual([there.knowledge(), there.extra("x-seconds")], [here.knowledge(), "5"]);
  }
  const freed = Game.deal(3);
  const solving = searcher.solve(freed);
  freed.free();
  assert.equal((await solving).verdict, "winnable");
  searcher.close();

  const game = Game.deal(2);
  assert.deepEqual([verdict(game), knot(game)], ["unwinnable", whyLost(game.copy())]);
  assert.equal(game.toRecord(), Game.deal(2).toRecord());
});

test("a view is the same object, and listeners rest, until the game changes", async () => {
  const [game, searcher, told] = [Game.deal(3), new Searcher(), []];
  const { subscribe, view } = game;
  const unsubscribe = subscribe(() => told.push(view()));
  for (const [changes, act] of [
    [false, () => game.undo()],
    [false, () => codeOf(() => game.play("KS-7"))],
    [false, () => searcher.hint(game, { effort: 0 })],
    [true, () => codeOf(() => game.playMoves("deal 6S-1"))],
    [true, () => game.play("4C")],
    [true, () => game.undo()],
    [true, () => game.setExtra("x-seconds", "5")],
    [false, () => game.setExtra("x-seconds", "5")],
    [true, () => searcher.solve(game)],
    [true, () => searcher.playForgiving(game, "4C")],
  ]) {
    const before = view();
    await act();
    assert.equal(game.view() !== before, changes, String(act));
    assert.deepEqual(
      told.splice(0).map((it) => it === view()),
      changes ? [true] : [],
    );
  }
  unsubscribe();
  game.undo();
  assert.deepEqual(told, []);
  assert.throws(() => view().columns[0].faceUp.pop(), TypeError);
  assert.throws(() => subscribe(), { code: "bad-argument" });
  searcher.close();
});

test("a listener that throws is reported, and stops neither the move nor the others", (t) => {
  const [game, reports] = [Game.deal(3), t.mock.method(globalThis, "queueMicrotask", () => {})];
  const other = t.mock.fn();
  game.subscribe(() => assert.fail("mine"));
  game.subscribe(other);
  assert.deepEqual([game.play("4C").length, other.mock.callCount()], [1, 1]);
  assert.throws(reports.mock.calls[0].arguments[0], /mine/);
});

test("a knot's summary is its first sentence, in the faces of its game", () => {
  for (const rules of ["scorpion", "scorpion+two-suits"]) {
    const knots = Array.from({ length: 60 }, (_, id) => whyLost(Game.deal(id, rules)));
    const long = knots.filter((it) => it?.text.includes(". Also,"));
    assert.ok(long.length > 0, rules);
    for (const { text, summary } of long) assert.equal(summary.text, text.split(". Also,")[0]);
  }
  const { text, parts } = knot("2").summary;
  assert.equal(parts.map((part) => part.card ?? part).join(""), text);
});

test("a record with a damaged memory opens, with a notice", () => {
  const record = `${Game.deal(3).after("4C")}x-seen: nonsense\n`;
  assert.deepEqual(Game.fromRecord(record).moves(), ["4C-5C"]);
  assert.equal(scorpion.notices(record)[0].type, "memory-damaged");
});

test("a forgiving game takes the order that its line needs", async () => {
  const searcher = new Searcher();
  const game = forgiving(2);
  game.playMoves((await searcher.solve(game)).moves.join(" "));
  assert.deepEqual([game.standing(), game.originalDeal(), game.dealId()], ["won", "2", null]);
  assert.equal(game.at(0).bestWin(), game.moves().length);
  searcher.close();
});

test("a forgiven move is told until the next change", () => {
  const game = Game.deal(19);
  assert.equal(playForgiving(game, "deal").forgiven, true);
  assert.deepEqual(
    [game.isForgiving(), game.originalDeal(), game.lastMoveForgiven()],
    [true, "19", true],
  );
  game.undo();
  assert.equal(game.lastMoveForgiven(), false);
  assert.equal(forgiving(19).playTyped("deal")[0].forgiven, true);
});

test("a searcher starts the games that `Game` starts", async () => {
  const searcher = new Searcher();
  const game = Game.graded(1, "easy");
  for (const [there, here] of [
    [searcher.graded(1, "easy"), game],
    [searcher.dailyGame("2027-01-31", "easy"), Game.daily("2027-01-31", "easy")],
    [searcher.nextGame(game, 2), game.nextGame(2)],
  ]) {
    assert.equal((await there).toRecord(), here.toRecord());
  }
  searcher.close();
});

test("a game's refusals name the cards as it draws them", () => {
  const game = Game.deal(3, "scorpion+one-suit");
  const { message } = errorOf(() => game.play("AD-4C"));
  assert.match(message, /^AS /);
  assert.equal(game.check("AD-4C").message, message);
  assert.doesNotMatch(errorOf(() => game.drop("AD", 3)).message, /\b[2-9ATJQK][CDH]\b/);
  game.setFaces(false);
  assert.match(game.check("AD-4C").message, /^AD /);
});

test("Vue sees what a refused list has shown", () => {
  const { game } = reactive({ game: Game.deal(3) });
  const reserve = computed(() => game.knowledge().reserve);
  assert.deepEqual(reserve.value, [null, null, null]);
  assert.throws(() => game.playMoves("deal 6S-1"), { code: "bad-text" });
  assert.deepEqual([game.moves(), reserve.value], [[], ["TC", "QC", "2S"]]);
});

test("a text with unknown cards is a game on another table", () => {
  const game = Game.fromRecord(Game.deal(3).view().text);
  assert.equal(
    codeOf(() => game.play("deal")),
    "unnamed-card",
  );
  assert.equal(game.play("deal=TCQC2S").length, 3);
  assert.deepEqual(hint(game, { effort: 0 }), hint(game.view(), { effort: 0 }));
  for (const name of ["toPosition", "toBoard", "layout", "makeForgiving"]) {
    assert.equal(
      codeOf(() => game[name]()),
      "hidden-cards",
      name,
    );
  }
  assert.equal(
    codeOf(() => solve(game)),
    "hidden-cards",
  );
});

test("bad arguments of a game's calls are refused", () => {
  const game = Game.deal(3);
  for (const act of [
    () => Game.graded(-1),
    () => game.nextGame(),
    () => game.goTo(1),
    () => game.knowledgeBefore(0),
    () => game.setFaces("no"),
    () => game.playTyped(3),
  ]) {
    assert.equal(codeOf(act), "bad-argument", String(act));
  }
});
