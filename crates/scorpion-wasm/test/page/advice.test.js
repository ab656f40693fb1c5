// Hints, reviews, stuck games and the win.

import assert from "node:assert/strict";

import { Game, fairReview, hint, knot, shortest } from "../../example/scorpion/index.js";
import {
  ANIMATED,
  assertMove,
  assertTableShows,
  atRest,
  click,
  offer,
  pageTest,
  play,
  reachesMove,
  shows,
} from "./browser.js";
import { ENDGAME, STUCK_BY_BAD_LUCK, STUCK_BY_MISTAKE, linkTo, played, storing } from "./games.js";

async function assertMarks(page, game, move) {
  const [{ card, to }] = game.copy().play(move);
  const hinted = page.locator(".hinted");
  if (move === "deal") return assert.equal(await hinted.getAttribute("id"), "reserve");
  assert.equal(await hinted.getAttribute("data-card"), card);
  assert.equal(await page.locator(".target").getAttribute("data-number"), String(to));
}

pageTest(
  "a hint marks its card and target, through an animation",
  "?deal=3",
  ANIMATED,
  async (page) => {
    await page.evaluate(() => {
      document.querySelector("#reserve").click();
      for (const animation of document.getAnimations()) animation.pause();
    });
    await page.click("#hint");
    await offer(page, "Play it").waitFor();
    assert.equal(await page.getAttribute("#columns", "aria-busy"), "true");
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await atRest(page);
    const game = played(3, "scorpion", ["deal"]);
    await assertMarks(page, game, hint(game.view()).move);
  },
);

const unlucky = STUCK_BY_BAD_LUCK;
const { outcome } = fairReview(unlucky);

pageTest(
  "going back names the better move, and so does Hint",
  "",
  storing(unlucky.at(outcome.number)),
  async (page) => {
    await page.click("#review");
    await shows(page, "#message", `No. Move ${outcome.number}, `);
    await offer(page, "Go back there").click();
    const game = unlucky.at(outcome.number - 1);
    await assertMarks(page, game, outcome.better);

    await page.click("#redo");
    await page.click("#undo");
    await page.click("#hint");
    await shows(page, "#message", "keeps the game winnable");
    await offer(page, "Play it").click();
    await assertTableShows(page, game.after(outcome.better));
  },
);

pageTest(
  "a stuck game tells of bad luck, and shows the knot",
  "",
  storing(unlucky),
  async (page) => {
    await shows(page, "#message", /^You are stuck.* bad luck/);
    assert.equal(await page.locator(".knotted").count(), knot(unlucky).cards.length);
    assert.equal(await page.locator(".back .index").count(), 0);

    await offer(page, "Why?").click();
    const marked = await page.$$eval(".knotted .index", (all) =>
      all.map((index) => index.dataset.face),
    );
    assert.deepEqual(marked.sort(), knot(unlucky).cards.sort());
    assert.ok((await page.locator(".back.knotted").count()) > 0);
    await offer(page, "Next").click();
    await shows(page, "#message", "wait for each other (2 of ");
    await offer(page, "Go back there").click();
    assert.equal(await page.locator(".knotted, .back .index").count(), 0);
  },
);

pageTest("a stuck game tells of a mistake", "", storing(STUCK_BY_MISTAKE), async (page) => {
  await shows(page, "#message", /^You are stuck.* was a mistake/);
  await offer(page, "New game").click();
  await page.waitForSelector("#new-dialog");
});

pageTest("a deal that nobody can win blames no move", "?deal=1", {}, async (page) => {
  await page.click("#review");
  await shows(page, "#message", "No. Nobody could have won this deal.");
  assert.equal(await page.locator(".knotted").count(), 0);
  await offer(page, "Why?").click();
  assert.ok((await page.locator(".knotted").count()) > 0);
});

const TO_FORMALITY = ["KH-2", "KH-5", "5H-6H", "QH-KH", "QS-KS", "deal"];

pageTest(
  "a formality finishes itself, and the win is set against par",
  linkTo(ENDGAME),
  ANIMATED,
  async (page) => {
    const par = shortest(ENDGAME).moves.length;
    await play(page, Game.fromRecord(ENDGAME), TO_FORMALITY);
    await shows(page, "#par", `8 moves. Par is ${par},`);

    // A player who undoes the finish wants to play it out.
    await page.click("#undo");
    await page.click("#undo");
    await atRest(page);
    await click(page, "2H");
    await offer(page, "Finish").waitFor();
    await assertMove(page, 7);
    await offer(page, "Finish").click();
    await reachesMove(page, 8);
  },
);
