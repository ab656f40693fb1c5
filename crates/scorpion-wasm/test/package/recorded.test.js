// Replays the games that every binding must play as Rust does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { codeOf, scorpion } from "./project.js";

const { Game, analyze, apply, daily, fairReview, grade, hint, isStuck, preview } = scorpion;
await scorpion.init();

const file = new URL("../../../scorpion-bindings/tests/recorded-games.json", import.meta.url);
const recorded = JSON.parse(readFileSync(file, "utf8"));

function start({ deal, position, secret, rules }) {
  if (secret) return Game.fromSecret(Uint8Array.from(secret), rules);
  return deal ? Game.deal(deal, rules) : Game.fromRecord(position);
}

function withoutWords({ text, ...rest }) {
  assert.ok(text.length > 0);
  return rest;
}

/** Makes a change, which a client with only the view must be able to follow. */
function follow(game, change) {
  const before = game.view();
  const events = change();
  assert.deepEqual(apply(before, JSON.parse(JSON.stringify(events ?? []))), game.view());
  return { events: events?.map(withoutWords) ?? null, view: game.view().text };
}

const calls = {
  play(game, { move }) {
    const checked = game.check(move);
    if (!checked.legal) {
      assert.equal(
        codeOf(() => game.play(move)),
        checked.code,
      );
      return { move, error: checked.code };
    }
    const previewed = preview(game.view(), move).map(withoutWords);
    const played = follow(game, () => game.play(move));
    assert.deepEqual(played.events.slice(0, previewed.length), previewed);
    return { move, ...played };
  },
  undo: (game) => follow(game, () => game.undo()),
  redo: (game) => follow(game, () => game.redo()),
  view: (game) => ({ view: game.view(), legal: game.legalMoves(), stuck: isStuck(game.view()) }),
  solve(game) {
    const { verdict, moves, knot } = analyze(game);
    const end = moves.reduce((played, move) => played.after(move), game);
    assert.equal(end.view().status === "won", verdict === "winnable");
    return { verdict, knot: knot?.cards ?? null };
  },
  hint(game, { effort }) {
    const { move, reason } = hint(game.view(), { effort });
    return { effort, move, reason: reason.type };
  },
  grade: (game) => ({ grade: grade(game) }),
  "fair-review"(game) {
    const { outcome, blame, lostBy } = fairReview(game);
    return { outcome: withoutWords(outcome), blame, lostBy };
  },
};

for (const [index, { start: origin, steps, end }] of recorded.games.entries()) {
  test(`recorded game ${index + 1} has Rust's results`, () => {
    const game = start(origin);
    for (const { call, ...step } of steps) assert.deepEqual(calls[call](game, step), step);
    assert.equal(game.toPosition(), end);
  });
}

test("daily deals are Rust's", () => {
  assert.ok(recorded.daily.length > 0);
  for (const { date, deal, ...options } of recorded.daily) assert.equal(daily(date, options), deal);
});
