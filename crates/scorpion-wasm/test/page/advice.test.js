// Hints, reviews, stuck games and the win.

import assert from "node:assert/strict";

import {
  Game,
  fairReview,
  finish,
  hiddenCards,
  hint,
  isStuck,
  knot,
  shortest,
} from "../../example/scorpion/index.js";
import {
  ANIMATED,
  assertMove,
  assertTableShows,
  atRest,
  click,
  offer,
  offers,
  pageTest,
  play,
  reachesMove,
  shows,
} from "./browser.js";
import {
  ENDGAME,
  STUCK_BY_BAD_LUCK,
  STUCK_BY_MISTAKE,
  TO_FORMALITY,
  linkTo,
  played,
  storing,
} from "./games.js";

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
    await assertMarks(page, game, hint(game.knowledge()).move);
  },
);

const unlucky = STUCK_BY_BAD_LUCK;
const { outcome } = fairReview(unlucky);

pageTest(
  "going back names the better move",
  "",
  storing(unlucky.at(outcome.number)),
  async (page) => {
    await page.click("#review");
    await shows(page, "#message", `No. Move ${outcome.number}, `);
    await offer(page, "Go back there").click();
    const game = unlucky.at(outcome.number - 1);
    await assertMarks(page, game, outcome.better);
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
    while (await offer(page, "Next").count()) await offer(page, "Next").click();
    await offer(page, "Done").click();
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

pageTest("a hint says that the game is known to be lost", "?deal=1", {}, async (page) => {
  await page.click("#review");
  await shows(page, "#message", "Nobody could have won");
  await page.click("#hint");
  await offer(page, "Play it").click();
  await page.click("#hint");
  await shows(page, "#message", "This game cannot be won, but");
  assert.deepEqual(await offers(page), ["New game", "Play it"]);
});

pageTest("each step of Why? shows the cards that it names", "?deal=1", {}, async (page) => {
  const faces = (selector) =>
    page.$$eval(`${selector} .index`, (all) => all.map((it) => it.dataset.face).sort());
  const { waits } = knot(Game.deal(1));
  await page.click("#review");
  await offer(page, "Why?").click();
  for (const [at, { card, target, cover }] of waits.entries()) {
    const named = [card, target, cover].filter(Boolean).sort();
    assert.deepEqual([await faces("#message"), await faces(".named-card")], [named, named]);
    const [back, isLast] = [at > 0 ? ["Previous"] : [], at + 1 === waits.length];
    assert.deepEqual(await offers(page), isLast ? [...back, "Done"] : ["Done", ...back, "Next"]);
    if (!isLast) await offer(page, "Next").click();
  }
  await offer(page, "Previous").click();
  await shows(page, "#message", `(${waits.length - 1} of ${waits.length})`);
  await offer(page, "Next").click();
  await offer(page, "Done").click();
  await shows(page, "#message", "Nobody could have won");
  assert.equal(await page.locator(".named-card, .back .index").count(), 0);
});

pageTest("Why? claims no knot where there is none", "?deal=196", {}, async (page) => {
  assert.equal(knot(Game.deal(196)), null);
  await page.click("#review");
  await offer(page, "Why?").click();
  await shows(page, "#message", "No one group of cards is to blame");
  assert.equal(await page.locator(".knotted").count(), 0);
});

pageTest(
  "hints remember over a reload, and win deal 27 in three rounds",
  "?deal=27",
  {},
  async (page) => {
    const game = Game.deal(27);
    for (let round = 1; round <= 3; round++) {
      // Once no card is hidden, the page finishes by itself.
      while (!isStuck(game.view()) && !(hiddenCards(game).length === 0 && finish(game))) {
        await page.keyboard.press("h");
        await offer(page, "Play it").press("Enter");
        game.play(hint(game).move);
      }
      if (!isStuck(game.view())) return shows(page, "#message", "You won");
      await assertTableShows(page, game);
      await offer(page, "Go back there").click();
      const { number } = fairReview(game).outcome;
      while (game.moves().length >= number) game.undo();
      await page.reload();
      await assertTableShows(page, game);
    }
    assert.fail("three rounds were lost");
  },
);

const BEFORE_HINT = played(
  3,
  "wasp",
  "8C-9C 5H-6H 2D-3D QH-KH AD-2D TH-JH AH-2H 7D-8D 8D-9D JH-QH 4H-5H 4C-5C 9H-TH 7S-8S TS-JS 8S-9S 8H-9H".split(
    " ",
  ),
);

pageTest(
  "a tap sends the hinted card to the marked column",
  "",
  storing(BEFORE_HINT),
  async (page) => {
    const { card, move } = hint(BEFORE_HINT.knowledge());
    assert.notEqual(BEFORE_HINT.tap(card), move);
    await page.click("#hint");
    await offer(page, "Play it").waitFor();
    await click(page, card);
    await assertTableShows(page, BEFORE_HINT.after(move));
  },
);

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
