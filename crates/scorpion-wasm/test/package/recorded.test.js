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

function withoutWords({ text, parts, ...rest }) {
  if (parts) assert.equal(parts.map((part) => part.card ?? part).join(""), text);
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
    const { verdict, moves, knot } = analyze(game.copy());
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

function hidden(game) {
  const { columns, reserve } = game.layout();
  return [...columns.flatMap(({ faceDown }) => faceDown), ...reserve];
}

const rulesOf = (game) => game.view().rules;
const effort = { effort: 1 };

function advise(known) {
  const rated = scorpion.rankMoves(known, effort);
  return [
    hint(known, effort).move,
    rated.map(({ move }) => move),
    rated.map(({ safety }) => safety.kept),
    scorpion.caution(known, "deal", effort)?.type ?? [],
  ].flat();
}

function followOn(from, script) {
  const followed = new scorpion.FollowedGame(from);
  const said = [];
  for (const step of script) {
    try {
      if (["undo", "redo", "restart"].includes(step)) followed[step]();
      else if (step.startsWith("forget:")) said.push(followed.forget(step.slice(-2)));
      else followed.play(step);
    } catch (error) {
      const { code, column } = scorpion.ScorpionError.from(structuredClone(error));
      said.push(code, column ?? 0);
    }
  }
  const saved = new scorpion.FollowedGame(JSON.parse(JSON.stringify(followed)));
  said.push(saved.moves().length, saved.undone().length, saved.knowledge().text);
  return said.concat(saved.toGame()?.toPosition() ?? []);
}

const cardsIn = (parts = []) => ["/", ...parts.flatMap((part) => part.card ?? [])];

function faultWords({ type, card, target, cards, missing, choices, reason, ...rest }) {
  const numbers = [rest.column, rest.to, rest.number, rest.found, rest.expected];
  const moves = choices?.flatMap(({ move, from, to }) => [move, from, to]);
  const words = [type, card, target, cards, missing, numbers, moves, reason && faultWords(reason)];
  return words.flat().filter((word) => word !== undefined);
}

function orRefusal(act) {
  try {
    return act();
  } catch (error) {
    const { code, fault, parts } = scorpion.ScorpionError.from(structuredClone(error));
    return [code, ...faultWords(fault), ...cardsIn(parts)];
  }
}

function knownCount({ faceDown, reserve }) {
  return [...faceDown.flat(), ...reserve].filter(Boolean).length;
}

function runSession(rules, script) {
  let game = Game.deal(3, rules);
  const changes = {
    deal: (id) => (game = Game.deal(id, rules)),
    graded: (seed, level) => (game = Game.graded(Number(seed), level, rules)),
    daily: (day, level) => (game = Game.daily(day, level, rules)),
    next: (seed) => (game = game.nextGame(Number(seed))),
    forgive: () => game.makeForgiving(),
    real: () => game.setFaces(false),
    save: () => (game = Game.fromRecord(game.toRecord())),
    undo: () => game.undo(),
    go: (moves) => game.goTo(Number(moves)),
    typed: (text) => game.playTyped(text.replaceAll(";", " ")),
  };
  const asks = {
    play(move) {
      game.play(move);
      return game.lastMoveForgiven();
    },
    kind: () =>
      ["originalDeal", "grade", "day", "bestWin", "isForgiving", "hasFaces"]
        .map((name) => game[name]() ?? "-")
        .join(" "),
    known: (number) => knownCount(game.knowledgeBefore(Number(number))),
    standing: () => game.standing(),
    verdict: () => scorpion.verdict(game),
    "why-lost": () => scorpion.whyLost(game)?.cards.join(" ") ?? "-",
    hint() {
      const { move, reason } = hint(game);
      return `${move} ${reason.text}`;
    },
  };
  const answer = ([name, ...values]) => {
    try {
      if (name in asks) return asks[name](...values);
      changes[name](...values);
      return `${game.moves().length} ${game.undone().length} ${knownCount(game.knowledge())}`;
    } catch (error) {
      if (!(error instanceof scorpion.ScorpionError)) throw error;
      return error.code;
    }
  };
  return script
    .split(" ")
    .map((step) => answer(step.split(":")))
    .join(" / ");
}

const edges = {
  "solve-with-nodes": (game, most) => scorpion.verdict(game, { maxNodes: Number(most) }),
  "hint-with-nodes": (game, most) => hint(game, { maxNodes: Number(most) }).interruption ?? "-",
  "rank-with-nodes": (game, most) => [
    ...new Set(scorpion.rankMoves(game, { maxNodes: Number(most) }).map((it) => it.interruption)),
  ],
  "hint-with-effort": (game, level) => hint(game, { effort: Number(level) }).move,
  "rank-sample": (game) => scorpion.rankMoves(game, effort)[0].safety.sampleSize,
  finish: (game) => scorpion.finish(game) ?? "-",
  // Every column that exists refuses this card by a rule of the game.
  column(game, number) {
    const code = codeOf(() => game.drop("AD", Number(number)));
    return code === "bad-column" ? code : number;
  },
  sort: (_, cards) => cards.split("+").sort(scorpion.compareCards),
};

/** Each gives a word or a list of words. */
const questions = {
  resolve(game, move) {
    const checked = game.check(move);
    return checked.move ?? checked.code;
  },
  tap: (game, card) => game.tap(card),
  "drop-on": (game, card) => game.drop(card, 1),
  "is-idle": scorpion.isIdle,
  preview: (game, move) => preview(game, move).length,
  cautions: (game, move) => scorpion.cautions(game, move).map(({ type }) => type),
  caution: (game, move) => scorpion.caution(game, move, effort)?.type,
  rank: (game) => scorpion.rankMoves(game, effort).map(({ move }) => move),
  rate: (game) => scorpion.rankMoves(game, effort).map(({ safety }) => safety.kept),
  knot: (game) => scorpion.knot(game)?.cards,
  shortest: (game) => scorpion.shortest(game.copy()).moves,
  finish: (game) => scorpion.finish(game),
  review(game) {
    const { number, better } = scorpion.review(game);
    return number && [number, better];
  },
  marks: (game) => scorpion.marks(game).map(({ mark }) => mark),
  "mark-move": (game, number) => scorpion.markMove(game, Number(number)).mark,
  "is-rare": (_, rules) => String(scorpion.isRare("expert", rules)),
  "next-winnable": (game, from) => scorpion.findWinnable(from, rulesOf(game)),
  pick: (game, seed) => scorpion.pick(Number(seed), { rules: rulesOf(game), grade: "easy" }),
  survey: (game, deals) => scorpion.survey(deals, { rules: rulesOf(game) }).winnable,
  "game-at": (game, moves) => game.at(Number(moves)).toPosition(),
  "game-from-deck": (game, id) => Game.fromDeck(scorpion.deck(id), rulesOf(game)).toPosition(),
  layout: hidden,
  "game-from-view": (game) => Game.fromView(game, hidden(game).reverse()).toPosition(),
  settle(game) {
    const layout = game.layout();
    layout.columns[1].faceUp.push(...layout.columns[0].faceUp.splice(0));
    const settled = Game.settle(layout);
    return [settled.events.length, settled.game.toPosition()];
  },
  "read-view": (game, text) => scorpion.parseView(text, rulesOf(game)).text,
  notices: (game, text) => scorpion.notices(text, rulesOf(game)).length,
  modifiers: () => scorpion.modifiers().map(({ name }) => name),
  after: (game, move) => game.after(move).toPosition(),
  knowledge: (game) => game.knowledge().text,
  "restart-and-play": (game, move) =>
    Game.fromRecord(game.at(0).after(move).toRecord()).knowledge().text,
  session: (game, script) => runSession(rulesOf(game), script),
  "apply-knowing": (game) => scorpion.applyKnowing(game.view(), game.copy().undoAll()).text,
  "read-knowledge": (game, text) => scorpion.parseKnowledge(text, rulesOf(game)).text,
  advise: (_, text) => advise(scorpion.parseKnowledge(text)),
  "read-for-hint": (_, text) => advise(text),
  "play-followed": (game, script) => followOn(game.view(), script.split(" ")),
  "read-followed": (_, text) => followOn(text, []),
  "play-forgiving"(game, move) {
    const copy = game.copy();
    const { forgiven, events } = scorpion.playForgiving(copy, move);
    return [forgiven, events.length, copy.toPosition()];
  },
  "face-of"(game, real) {
    const { card, place, column, number } = scorpion.faceOf(game, real);
    return [card, place ?? "-", column ?? 0, number ?? 0];
  },
  "resolve-by-faces": (game, text) => orRefusal(() => scorpion.resolveByFaces(game, text)),
  "event-parts": (game, move) => cardsIn(scorpion.eventParts(preview(game, move)[0])),
  "knot-parts": (game) => cardsIn(scorpion.knot(game).parts),
  fault: (_, text) => orRefusal(() => scorpion.parseView(text.replaceAll(";", "\n"))),
  "notice-kinds": (_, text) => scorpion.notices(text).map(({ type }) => type),
  edge(game, argument) {
    const [name, value] = argument.split(":");
    return edges[name](game, value);
  },
  "find-moves"(_, argument) {
    const text = argument.replaceAll(";", ",");
    return scorpion.findMoves(text).map((it) => `${it.move} [${text.slice(it.start, it.end)}]`);
  },
  "survey-forgiving": (game, deals) =>
    scorpion.survey(deals, { rules: rulesOf(game), question: "hints", forgiving: true, effort: 0 })
      .wonByHints,
};

function take(game, call, step) {
  if (!("answer" in step)) return calls[call](game, step);
  const { argument } = step;
  try {
    return { argument, answer: [questions[call](game, argument) ?? []].flat().join(" ") };
  } catch (error) {
    if (!(error instanceof scorpion.ScorpionError)) throw error;
    return { argument, answer: error.code };
  }
}

for (const [index, { start: origin, steps, end }] of recorded.games.entries()) {
  test(`recorded game ${index + 1} has Rust's results`, () => {
    const game = start(origin);
    for (const { call, ...step } of steps) assert.deepEqual(take(game, call, step), step);
    assert.equal(game.toPosition(), end);
  });
}

test("daily deals are Rust's", () => {
  assert.ok(recorded.daily.length > 0);
  for (const { date, deal, ...options } of recorded.daily) assert.equal(daily(date, options), deal);
});
