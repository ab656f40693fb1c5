// The calls that the recorded games leave out, and what they make of bad arguments.

import assert from "node:assert/strict";
import { test } from "node:test";

import { computed, reactive } from "@vue/reactivity";

import { codeOf, errorOf, scorpion } from "./project.js";

const { Game, ScorpionError } = scorpion;
await scorpion.init();

test("a game works behind a proxy, and Vue sees it change", () => {
  assert.equal(new Proxy(Game.deal(3), {}).play("4C").length, 1);
  assert.equal(Object.freeze(Game.deal(3)).play("4C").length, 1);

  const { game } = reactive({ game: Game.deal(3) });
  const moves = computed(() => game.moves());
  const view = computed(() => game.view().text);
  assert.deepEqual([moves.value, view.value], [[], Game.deal(3).view().text]);
  game.play("4C");
  assert.equal(view.value, Game.deal(3).after("4C").view().text);
  assert.deepEqual(moves.value, ["4C-5C"]);
  assert.equal(scorpion.solve(game).verdict, "winnable");
  assert.equal(scorpion.tap(reactive(game.view()), "8C"), "8C-9C");
  game[Symbol.dispose]();
  assert.equal(
    codeOf(() => game.view()),
    "freed",
  );
});

test("copies go their own way, with the keys of the record", () => {
  const game = Game.deal(3);
  game.setExtra("X-Seconds", "95");
  game.playMoves("4c-5c, deal");
  game.undo();
  const record = game.toRecord();

  const copy = game.copy();
  copy.removeExtra("x-seconds");
  assert.deepEqual([copy.extras(), copy.extra("x-seconds")], [{}, null]);
  assert.deepEqual(game.after("8C").moves(), ["4C-5C", "8C-9C"]);
  assert.deepEqual([game.at(0).undone(), game.at(2).moves()], Array(2).fill(["4C-5C", "deal"]));
  assert.deepEqual([game.at(0).extras(), game.extra("x-seconds")], [{ "x-seconds": "95" }, "95"]);
  assert.equal(
    codeOf(() => game.playMoves("8C-9C KS-7")),
    "bad-text",
  );
  assert.equal(game.toRecord(), record);
});

test("a game comes back whole from JSON", () => {
  const game = Game.deal(3, "wasp");
  game.playMoves("4C-5C deal");
  game.undo();
  game.setExtra("x-name", 'Zoë "Z"');
  const saved = JSON.parse(JSON.stringify(reactive({ game })));
  const back = Game.fromRecord(saved.game);
  assert.deepEqual(
    [back.view(), back.moves(), back.undone(), back.extras()],
    [game.view(), ["4C-5C"], ["deal"], { "x-name": 'Zoë "Z"' }],
  );
});

test("a game is its record as a string, and refuses to be cloned empty", () => {
  const game = Game.deal(3, "wasp").after("deal");
  const followed = new scorpion.FollowedGame(game.view());
  assert.deepEqual([`${game}`, `${followed}`], [game.toRecord(), followed.toRecord()]);
  assert.throws(() => structuredClone({ game }), { name: "DataCloneError" });
});

test("rules beside a text are used or refused", () => {
  assert.equal(Game.fromRecord("3", "wasp").view().rules, "wasp");
  assert.throws(() => Game.fromRecord(Game.deal(3).toRecord(), "wasp"), ScorpionError);
  for (const name of ["solve", "grade", "verdict", "knot", "hint", "finish", "review"]) {
    assert.throws(() => scorpion[name]("3", { rules: "wasp" }), /Game.deal\(id, rules\)/, name);
    assert.throws(() => scorpion[name]("3", "wasp"), { code: "bad-argument" }, name);
  }
});

test("an option that a call cannot use is refused", () => {
  const { formatRules, parseRules, survey } = scorpion;
  const { signal } = new AbortController();
  for (const act of [
    () => scorpion.solve("3", { effort: 1 }),
    () => scorpion.solve("3", { signal }),
    () => scorpion.hint("3", [1]),
    () => scorpion.hint("3", { effort: "1" }),
    () => scorpion.pick(1, { maxNodes: 1 }),
    () => survey("1..2", { effort: 1 }),
    () => survey("1..2", { question: "hints", effort: 65536 }),
    () => new scorpion.Searcher({ workers: false }),
    () => formatRules({ modifier: ["keep-runs"] }),
    () => formatRules({ text: "wasp" }),
    () => formatRules({ ...parseRules("wasp"), reserveColumns: [] }),
  ]) {
    assert.equal(codeOf(act), "bad-argument", String(act));
  }
  assert.equal(formatRules({ ...parseRules("scorpion"), name: "wasp" }), "wasp");
});

test("positions, boards and decks are written and read", () => {
  const game = Game.deal(3, "wasp");
  for (const copy of [
    Game.fromRecord(game.toPosition()),
    Game.fromRecord(game.toBoard()),
    Game.fromText("3", "wasp"),
    Game.fromDeck(scorpion.deck(3), "wasp"),
  ]) {
    assert.equal(copy.toPosition(), game.toPosition());
  }
  assert.match(scorpion.board(game.view()), /1: XX XX XX AD/);
  assert.deepEqual(scorpion.parseView(scorpion.board(game)), game.view());
  assert.deepEqual(scorpion.notices(game.toBoard()), []);
  assert.match(scorpion.notices(game.toBoard().replace(/[()]/g, ""))[0].text, /face down/);
});

test("rules and moves are taken apart and put together", () => {
  const { buildRules, face, fits, formatMove, formatRules, parseMove, parseRules } = scorpion;
  assert.deepEqual(
    buildRules().map((build) => face("6D", formatRules({ modifiers: [build] }))),
    ["6D", "6H", "6S", "6D"],
  );
  assert.deepEqual(
    buildRules().map((build) => fits("6D", "7S", `wasp+${build}`)),
    [false, false, true, true],
  );
  const parts = parseRules("Wasp-II + keep-runs + two-suits");
  assert.deepEqual([parts.name, parts.build, parts.columnCount], ["wasp-ii", "same-color", 7]);
  assert.equal(formatRules(parts), "wasp-ii+same-color+keep-runs");
  assert.deepEqual(scorpion.grades(), ["easy", "medium", "hard", "expert"]);

  assert.deepEqual(parseMove("KS-5"), { type: "to-empty", card: "KS", column: 5 });
  for (const move of ["4C-5C", "KS-5", "deal"]) assert.equal(formatMove(parseMove(move)), move);
  assert.equal(Game.deal(3).play(parseMove("4C-5C"))[0].card, "4C");
});

test("a view answers by itself", () => {
  const game = Game.deal(3).after("4C");
  const view = structuredClone(game.view());
  assert.deepEqual(scorpion.legalMoves(view.text), game.legalMoves());
  assert.deepEqual(
    [scorpion.destinations(view, "8C"), scorpion.drop(view, "8C", 3)],
    [[3], "8C-9C"],
  );
  assert.deepEqual(scorpion.check(view, "8c"), { legal: true, move: "8C-9C" });
  assert.deepEqual(scorpion.check(view, "4C"), {
    legal: false,
    code: "same-column",
    message: "4C already lies on 5C",
    fault: { type: "already-on-target", card: "4C", target: "5C" },
    parts: [{ card: "4C" }, " already lies on ", { card: "5C" }],
  });
  assert.deepEqual(scorpion.builtCards(view), ["4C"]);
  assert.deepEqual([scorpion.hiddenCards(view).length, scorpion.clearedCards(view)], [15, []]);
  assert.equal(scorpion.isIdle(view, "8C"), false);
  assert.equal(scorpion.cautions(view, "deal")[0].type, "early-deal");
  assert.equal(scorpion.caution(view, "deal", { effort: 0 }).type, "early-deal");
});

test("moves are marked one at a time as they are all at once", () => {
  const game = Game.deal(3).after("4C-5C").after("deal");
  assert.deepEqual([scorpion.markMove(game, 1), scorpion.markMove(game, 2)], scorpion.marks(game));
  for (const number of [0, 3, -1, 1.5, 2 ** 32 + 1, "1", undefined]) {
    assert.throws(() => scorpion.markMove(game, number), { code: "bad-argument" });
  }
});

test("a menu can tell which grades are rare", () => {
  assert.equal(scorpion.isRare("expert", "wasp+any-suit"), true);
  assert.equal(scorpion.isRare("easy"), false);
  assert.throws(() => scorpion.isRare("harsh"), { code: "bad-grade" });
  assert.throws(() => scorpion.isRare("easy", "hornet"), { code: "bad-rules" });
});

test("searches tell why, and keep to their limits", () => {
  const { analyze, finish, marks, rankMoves, solve, survey } = scorpion;
  const game = Game.deal(3);
  assert.equal(analyze(game, { maxNodes: 1 }).interruption, "node-limit");
  assert.equal(analyze(game, { maxMemory: 1 }).interruption, "memory-limit");
  assert.equal(scorpion.knot("2").text, analyze("2").knot.text);

  const { moves: fewest } = scorpion.shortest(game, { maxNodes: 20_000 });
  assert.ok(fewest.length <= solve(game).moves.length);
  const nearlyWon = Game.deal(3);
  nearlyWon.playMoves(fewest.slice(0, -2).join(" "));
  const { moves, proved } = scorpion.shortest(nearlyWon);
  assert.deepEqual([moves.length, proved], [2, true]);

  const ranked = rankMoves(game.view(), { effort: 1 });
  assert.deepEqual(ranked.map(({ move }) => move).sort(), game.legalMoves().sort());
  assert.ok(ranked[0].useful && ranked[0].safety.share > 0.5);
  assert.equal(marks(game.after("deal"))[0].mark, "mistake");

  assert.equal(finish(game), null);
  for (const move of solve(game).moves) {
    if (scorpion.hiddenCards(game).length > 0) game.play(move);
  }
  game.playMoves(finish(game.view()).join(" "));
  assert.equal(game.view().status, "won");

  const tally = survey("1..20", { question: "grades" });
  assert.deepEqual([tally.deals, tally.winnable, tally.winnableShare.estimate], [20, 4, 0.2]);
  assert.equal(
    Object.values(tally.grades).reduce((sum, deals) => sum + deals),
    4,
  );
  assert.equal(scorpion.grade(scorpion.pick(1, { grade: "easy" })), "easy");
  assert.equal(scorpion.daily(new Date(2027, 0, 1, 23, 59)), scorpion.daily("2027-01-01"));
});

test("a bad argument is named, with what it is and what it must be", () => {
  const game = Game.deal(3);
  const events = game.copy().play("deal");
  for (const [code, words, act] of [
    ["bad-argument", /a Game or its record, not a view/, () => scorpion.solve(game.view())],
    ["bad-argument", /a View, its text or a Game, not 3/, () => scorpion.hint(3)],
    ["bad-argument", /a string, a number or a bigint, not null/, () => Game.deal(null)],
    ["bad-argument", /`await` missing/, () => Game.deal(Promise.resolve(3))],
    ["bad-argument", /`.move` missing/, () => game.play(scorpion.hint(game, { effort: 0 }))],
    ["bad-argument", /a column must be its number/, () => game.drop("4C", "1")],
    ["bad-argument", /options must be an object/, () => scorpion.daily("2027-01-01", "wasp")],
    ["bad-argument", /no move 1/, () => game.at(1)],
    ["bad-argument", /a Uint8Array, not a string/, () => Game.fromSecret("secret")],
    ["bad-argument", /a survey asks/, () => scorpion.survey("1..2", { question: "why" })],
    ["bad-deal-id", /whole number, not 1.5/, () => Game.deal(1.5)],
    ["bad-secret", /32 bytes, not 3/, () => Game.fromSecret(new Uint8Array(3))],
    ["bad-deck", /missing/, () => Game.fromDeck(["AS"])],
    ["bad-extra", /x-/, () => game.setExtra("seconds", "95")],
    ["bad-date", /no such day/, () => scorpion.daily("2027-02-29")],
    ["bad-date", /invalid/, () => scorpion.daily(new Date(NaN))],
    ["bad-grade", /easy/, () => scorpion.pick(1, { grade: "evil" })],
    ["bad-deal-range", /./, () => scorpion.survey("9..1")],
    ["bad-events", /event 4 does not fit/, () => scorpion.apply(game, [...events, ...events])],
    ["bad-events", /event 2/, () => scorpion.apply(game, [events[0], { type: "moved" }])],
  ]) {
    const error = errorOf(act);
    assert.equal(error.code, code, String(act));
    assert.match(error.message, words);
  }
});

test("an error keeps its code through a structured clone and through JSON", () => {
  const error = errorOf(() => Game.fromRecord("deal: 3\nmoves: KS-9"));
  assert.equal(structuredClone(error).cause.code, "bad-text");
  for (const copy of [structuredClone(error), JSON.parse(JSON.stringify(error))]) {
    const { code, message, place } = ScorpionError.from(copy);
    assert.deepEqual([code, message, place], ["bad-text", error.message, error.place]);
  }
  for (const other of [new Error("no"), null, { code: "ENOENT", message: "no" }]) {
    assert.equal(ScorpionError.from(other), null);
  }
});

test("a rule set's parts carry every modifier, and a field that disagrees is refused", () => {
  const { formatRules, parseRules } = scorpion;
  const parts = parseRules("wasp+any-suit+keep-runs+down-4440000+no-reserve");
  assert.deepEqual([parts.faceDownDealt, parts.reserveColumns], [[4, 4, 4, 0, 0, 0, 0], []]);
  assert.equal(formatRules(parts), parts.text);
  assert.equal(formatRules({ name: "wasp", modifiers: ["no-reserve"] }), "wasp+no-reserve");
  for (const change of [{ build: "same-suit" }, { keepRuns: false }, { lateReserve: true }]) {
    assert.equal(
      codeOf(() => formatRules({ ...parts, ...change })),
      "bad-argument",
    );
  }
});

test("a view tells its kept runs, and a deal id its day", () => {
  const { daily, dayOfDeal, keptRuns } = scorpion;
  const run = (suit) => [..."KQJT98765432"].map((rank) => rank + suit).join("");
  const columns = `${run("C")}/${run("D")}AD/AC/${run("H")}AH/${run("S")}/AS/_`;
  assert.deepEqual(keptRuns(`${columns} _ scorpion+keep-runs`), [2, 4]);
  assert.deepEqual(keptRuns(Game.deal(3)), []);
  const ids = [daily("2027-01-01"), 3, 202702310000, "pysol:202701010000"];
  assert.deepEqual(ids.map(dayOfDeal), ["2027-01-01", null, null, null]);
});

test("`nextWinnable` gives null where `findWinnable` throws the cause", () => {
  const call = ["1", "scorpion+any-suit", { maxNodes: 1 }];
  assert.equal(scorpion.nextWinnable(...call), null);
  assert.equal(
    codeOf(() => scorpion.findWinnable(...call)),
    "node-limit",
  );
});

test("a layout that settling cannot mend is refused", () => {
  const layout = Game.deal(3).layout();
  for (const change of [{ reserve: [] }, { columns: 7 }, { reserve: [1n] }, { rules: "spider" }]) {
    assert.equal(
      codeOf(() => Game.settle({ ...layout, ...change })),
      "bad-layout",
    );
  }
});
