// The first visit, and the dialog for a new game.

import assert from "node:assert/strict";

import { Game, daily, grade, solve } from "../../example/scorpion/index.js";
import {
  PAGE,
  assertTableShows,
  button,
  click,
  offer,
  pageTest,
  reachesMove,
  shows,
} from "./browser.js";

function gameOf(page) {
  const query = new URL(page.url()).searchParams;
  return Game.deal(query.get("deal"), query.get("rules"));
}

async function deal(page, choices, submit = "Deal") {
  await page.click("#new");
  for (const name of choices) await page.getByRole("radio", { name }).check();
  await button(page, submit).click();
  await page.waitForSelector("#new-dialog", { state: "hidden" });
}

const facesOn = (page) =>
  page.$$eval(".column .front", (fronts) =>
    [...new Set(fronts.map((front) => front.dataset.face[1]))].sort().join(""),
  );

pageTest("a first visit is an easy deal, and searches run in workers", "", {}, async (page) => {
  assert.equal(grade(gameOf(page)), "easy");
  await shows(page, "#progress", "easy");
  assert.ok(page.workers().length > 0);
  await page.click("#review");
  await shows(page, "#message", "Yes");
});

pageTest(
  "the menu deals a house layout, and refuses rules that clash",
  "?deal=3",
  {},
  async (page) => {
    await page.click("#new");
    await page.click("#more-rules summary");
    await page.fill("[name=deal]", "3");
    await page.fill("[name=down]", "4440000");
    await page.check("[name=no-reserve]");
    await page.check("[name=late-reserve]");
    await button(page, "Deal").click();
    await shows(page, "#new-problem", "reserve");
    await page.uncheck("[name=late-reserve]");
    await button(page, "Deal").click();
    await shows(page, "#summary", "Scorpion, down 4440000, no reserve · Deal 3");
    await assertTableShows(page, Game.deal(3, "scorpion+down-4440000+no-reserve"));
    assert.ok(await page.isHidden("#reserve"));
    await page.click("#new");
    assert.equal(await page.inputValue("[name=down]"), "4440000");
  },
);

const brokenWorker = () => {
  window.Worker = class extends Worker {
    constructor() {
      super("missing.js");
    }
  };
};

pageTest(
  "the page plays when its worker fails to load",
  "",
  { before: brokenWorker },
  async (page) => {
    assert.equal(grade(gameOf(page)), "easy");
    await page.click("#hint");
    await offer(page, "Play it").click();
    await reachesMove(page, 1);
  },
);

pageTest("a failed load and a bad link get plain words", "?deal=<b>3", {}, async (page) => {
  await shows(
    page,
    "#message",
    /^The link names no game that this page knows, so here is another.$/,
  );
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(PAGE);
  await shows(page, "#message", /^The game could not be loaded.$/);
  await page.unroute("**/*.wasm");
  await offer(page, "Try again").click();
  await reachesMove(page, 0);
});

pageTest("New offers the grade, the suits and today's deal", "?deal=3", {}, async (page) => {
  await deal(page, ["Hard"]);
  assert.equal(grade(gameOf(page)), "hard");
  await page.clock.setFixedTime(new Date(2031, 4, 17, 12));
  await deal(page, ["Medium"], "Today’s deal");
  await assertTableShows(page, Game.deal(daily("2031-05-17")));
  await shows(page, "#summary", "Deal of 17 May 2031");

  for (const [name, rules, faces] of [
    ["One suit", "scorpion+any-suit", "S"],
    ["Two suits", "scorpion+same-color", "HS"],
    ["Alternating colours", "scorpion+alternate-color", "CDHS"],
  ]) {
    await deal(page, [name, "Any"]);
    assert.equal(gameOf(page).view().rules, rules);
    assert.equal(await facesOn(page), faces);
  }
});

pageTest(
  "with one suit, a player reads and hears of spades alone",
  "?deal=3&rules=scorpion+any-suit+late-reserve",
  {},
  async (page) => {
    const assertPlain = async () => {
      const words = await page.locator("body").ariaSnapshot();
      assert.doesNotMatch(words, /clubs|diamonds|hearts|\b[2-9TJQKA][CDHS]\b|`|\+|-reserve/);
    };
    await click(page, "KH");
    await shows(page, "#message", "King of spades");
    await assertPlain();
    await page.click("#reserve");
    await shows(page, "#message", "the reserve waits");
    await assertPlain();
    await page.click("#hint");
    await offer(page, "Play it").waitFor();
    await assertPlain();
    await offer(page, "Play it").click();
    await shows(page, "#narration", "of spades");
    await assertPlain();
  },
);

pageTest("a mistyped number keeps the dialog and its choices", "?deal=3", {}, async (page) => {
  await page.click("#new");
  await page.selectOption("select", "scorpion-ii");
  await page.getByLabel("Deal number").fill("12x");
  await page.keyboard.press("Enter");
  await shows(page, "#new-problem", "That is not a deal number");
  await page.getByLabel("Deal number").fill("12");
  await page.keyboard.press("Enter");
  await shows(page, "#summary", "Scorpion II · Deal 12");
});

pageTest("a typed deal that cannot be won says so", "?deal=5", {}, async (page) => {
  await page.click("#new");
  await page.getByLabel("Deal number").fill("1");
  await shows(page, "#grade-note", "whatever its difficulty");
  await button(page, "Deal").click();
  await shows(page, "#message", "Deal 1 cannot be won");
  await offer(page, "Play deal").click();
  assert.equal(solve(gameOf(page)).verdict, "winnable");
});

pageTest("Hint during the shuffle does not cancel the new game", "?deal=3", {}, async (page) => {
  await page.click("#new");
  const waiting = await page.evaluate(() => {
    document.querySelector('#new-form [value="deal"]').click();
    document.querySelector("#hint").click();
    return document.querySelector("#new-problem").textContent;
  });
  assert.equal(waiting, "Shuffling…");
  await shows(page, "#progress", "easy");
});
