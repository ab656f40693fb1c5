// Hints, reviews, stuck games and the win.

import assert from "node:assert/strict";

import { Game, fairReview, hint, knot, shortest, whyLost } from "../../example/scorpion/index.js";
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
  stored,
  visit,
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
  const { waits, summaryWaits } = knot(Game.deal(1));
  const steps = [waits.slice(0, summaryWaits), ...waits.slice(summaryWaits).map((it) => [it])];
  await page.click("#review");
  await offer(page, "Why?").click();
  for (const [at, told] of steps.entries()) {
    const named = told.flatMap(({ card, target, cover }) => [card, target, cover]).filter(Boolean);
    assert.deepEqual(await faces("#message"), named.sort());
    assert.deepEqual(await faces(".named-card"), [...new Set(named)]);
    const onward = at + 1 === steps.length ? ["Previous", "Done"] : ["Done", "Previous", "Next"];
    assert.deepEqual(await offers(page), at === 0 ? ["Done", "Next"] : onward);
    if (at + 1 < steps.length) await offer(page, "Next").click();
  }
  await offer(page, "Previous").click();
  await shows(page, "#message", steps.length > 2 ? `(${steps.length - 2} of` : "The purple cards");
  await offer(page, "Done").click();
  await shows(page, "#message", "Nobody could have won");
  assert.equal(await page.locator(".named-card, .back .index").count(), 0);
});

pageTest("Why? claims no knot where there is none", "?deal=196", {}, async (page) => {
  assert.equal(knot(Game.deal(196)), null);
  await page.click("#review");
  await offer(page, "Why?").click();
  await shows(page, "#message", "every way to play on ends stuck");
  assert.equal(await page.locator(".knotted").count(), 0);
});

const WASP_BY_HINTS = Game.deal(27, "wasp");
while (WASP_BY_HINTS.standing() === "playing") WASP_BY_HINTS.play(hint(WASP_BY_HINTS).move);

pageTest("Why? leads with the short reason", "", storing(WASP_BY_HINTS), async (page) => {
  await offer(page, "Why?").click();
  await shows(
    page,
    "#message",
    /^The purple cards .*King of clubs needs an empty column; .*no column can be emptied/,
  );
});

pageTest("without a knot, Why? tells what the move blocked", "?deal=27", {}, async (page) => {
  assert.equal(knot(played(27, "scorpion", ["deal"])), null);
  await page.click("#reserve");
  await page.click("#review");
  await offer(page, "Why?").click();
  await shows(
    page,
    "#message",
    /^Move 1, dealing the reserve, covered .* too late for Ace of diamonds onto 2 of/,
  );
  await offer(page, "Show the move").click();
  await assertTableShows(page, Game.deal(27));
});

pageTest(
  "a forgiving game is not lost by its unseen cards",
  "?deal=19&forgiving=1",
  {},
  async (page) => {
    for (const id of ["#reserve", "#undo"]) {
      await page.click(id);
      await page.click("#review");
      await shows(page, "#message", "Yes");
    }
  },
);

pageTest("the cards that Why? shows count as seen", "?deal=1", {}, async (page) => {
  await page.click("#reserve");
  await page.click("#review");
  await offer(page, "Why?").click();
  const game = played(1, "scorpion", ["deal"]);
  const unseen = game.knowledge().text;
  whyLost(game);
  assert.notEqual(game.knowledge().text, unseen);
  const record = await stored(page, "scorpion.game?deal=1&rules=scorpion");
  assert.equal(Game.fromRecord(record).knowledge().text, game.knowledge().text);
});

pageTest(
  "hints remember over a reload, and win deal 27 in three rounds",
  "?deal=27",
  {},
  async (page) => {
    const game = Game.deal(27);
    for (let round = 1; round <= 3; round++) {
      while (game.standing() === "playing") {
        await page.keyboard.press("h");
        await offer(page, "Play it").press("Enter");
        game.play(hint(game).move);
      }
      if (game.standing() !== "stuck") return shows(page, "#message", "You won");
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

const PUZZLE = "?deal=27&rules=scorpion%2Bdown-0000000%2Bno-reserve";

pageTest("an open game stays a puzzle", PUZZLE, {}, async (page) => {
  await click(page, "JC");
  assert.deepEqual([await page.textContent("#message"), await offers(page)], ["", []]);
  await page.click("#hint");
  await offer(page, "Play it").waitFor();
  assert.deepEqual(await offers(page), ["Play it"]);
  await assertMove(page, 1);
});

pageTest("a stopped finish stays stopped over a reload", linkTo(ENDGAME), {}, async (page) => {
  await page.clock.install();
  await play(page, Game.fromRecord(ENDGAME), TO_FORMALITY.slice(0, -1));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.click("#reserve");
  await offer(page, "Stop").click();
  await page.clock.resume();
  await page.click("#undo");
  await visit(page, linkTo(ENDGAME));
  await page.click("#reserve");
  assert.deepEqual(await offers(page), ["Finish"]);
});
