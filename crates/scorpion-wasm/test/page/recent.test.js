// The list of games.

import assert from "node:assert/strict";

import { Game, solve } from "../../example/scorpion/index.js";
import { assertMove, button, pageTest, reachesMove, shows, visit } from "./browser.js";
import { played } from "./games.js";

function entry(game, day) {
  game.setExtra("x-played", `${day}T12:00:00.000Z`);
  const kind = game.view().rules + (game.isForgiving() ? "&forgiving=1" : "");
  return [`scorpion.game?deal=${game.originalDeal()}&rules=${kind}`, game.toRecord()];
}

const WIN = solve(Game.deal(3)).moves;
const UNTOUCHED = Array.from({ length: 30 }, (_, at) => entry(Game.deal(100 + at), "2027-01-03"));
const stored = Object.fromEntries([
  entry(played(5, "scorpion", ["deal"]), "2027-01-01"),
  entry(played(3, "scorpion", WIN), "2027-01-02"),
  ...UNTOUCHED,
]);

const listed = (page) => page.locator("#recent .open").allTextContents();
const only = (page, name) => page.getByRole("radio", { name, exact: true }).check();

pageTest("every game is listed, by date and state", "", { stored }, async (page) => {
  await page.click("#games");
  assert.equal((await listed(page)).length, 32);
  const days = await page.locator("#recent h3").allTextContents();
  assert.deepEqual(days, ["3 Jan 2027", "2 Jan 2027", "1 Jan 2027"]);
  for (const [state, count, first] of [
    ["Untouched", 30, /Move 0/],
    ["Won", 1, /Deal 3 /],
    ["Unfinished", 1, /Deal 5 /],
  ]) {
    await only(page, state);
    const games = await listed(page);
    assert.equal(games.length, count);
    assert.match(games[0], first);
  }
  await page.click("#recent .open");
  await reachesMove(page, 1);
});

pageTest("a won deal says so, and Restart keeps the win", "?deal=3", { stored }, async (page) => {
  await shows(page, "#message", "You won this deal before");
  await page.click("#restart");
  await page.click("#reserve");
  await visit(page, "");
  await page.click("#games");
  await only(page, "Won");
  await shows(page, "#recent", `best win in ${WIN.length} moves`);
});

const twice = { ...stored, "scorpion.game": played(5, "scorpion", ["deal"]).toRecord() };

pageTest("a deleted game stays deleted", "?deal=5", { stored: twice }, async (page) => {
  const title = "Scorpion · Deal 5";
  await page.click("#games");
  await button(page, `Delete: ${title}`).click();
  await button(page, `Keep: ${title}`).click();
  assert.equal((await listed(page)).length, 32);
  await button(page, `Delete: ${title}`).click();
  await button(page, "Delete").click();
  assert.equal((await listed(page)).length, 31);
  await assertMove(page, 0);
  await visit(page, "?deal=5");
  await assertMove(page, 0);
});

pageTest("a game that is only opened keeps its date", "", { stored }, async (page) => {
  await page.clock.setFixedTime(new Date("2031-05-17T12:00"));
  const days = () => page.locator("#recent h3").allTextContents();
  await page.click("#games");
  await page.getByRole("button", { name: /^Scorpion · Deal 5/ }).click();
  await page.click("#review");
  await page.getByRole("button", { name: "Why?" }).click();
  await page.click("#games");
  assert.deepEqual(await days(), ["3 Jan 2027", "2 Jan 2027", "1 Jan 2027"]);
  await page.keyboard.press("Escape");
  await page.click("#undo");
  await page.click("#games");
  assert.deepEqual(await days(), ["17 May 2031", "3 Jan 2027", "2 Jan 2027"]);
});

function wonDaily(day, grade = "easy") {
  const game = Game.daily(day, grade);
  game.playMoves(solve(game).moves.join(" "));
  return entry(game, day);
}

const forgiving = Game.deal(19);
forgiving.makeForgiving();
forgiving.play("deal");
const counted = {
  ...stored,
  ...Object.fromEntries([
    ...["2031-04-28", "2031-04-30", "2031-05-01"].map((day) => wonDaily(day)),
    wonDaily("2031-05-01", "medium"),
    entry(played(3, "wasp", ["deal"]), "2027-01-01"),
    entry(forgiving, "2027-01-01"),
  ]),
};

pageTest("the statistics count one kind of game", "", { stored: counted }, async (page) => {
  for (const [today, query, line] of [
    ["05-01", "?deal=5", "Scorpion: 6 games · 5 won · 2 daily deals in a row"],
    ["05-02", "?deal=5", "Scorpion: 6 games · 5 won · 2 daily deals in a row"],
    ["05-03", "?deal=5", "Scorpion: 6 games · 5 won · 0 daily deals in a row"],
    ["05-01", "?deal=5&rules=wasp", "Wasp: 1 game · 0 won · 0 daily deals in a row"],
    ["05-01", "?deal=5&forgiving=1", "Scorpion, forgiving: 1 game · 0 won"],
  ]) {
    await page.clock.setFixedTime(new Date(`2031-${today}T12:00`));
    await visit(page, query);
    await page.click("#games");
    assert.equal(await page.textContent("#statistics"), line);
  }
  await visit(page, "?deal=3");
  await shows(page, "#result", "Scorpion: 6 games · 5 won");
});
