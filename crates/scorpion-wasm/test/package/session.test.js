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
