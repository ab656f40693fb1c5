// The first visit, and the dialog for a new game.

import assert from "node:assert/strict";

import { Game, daily, grade, grades, isRare, solve } from "../../example/scorpion/index.js";
import {
  assertTableShows,
  button,
  click,
  offer,
  pageTest,
  reachesMove,
  shows,
  visit,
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
  await page.click("#review");
  await shows(page, "#message", "Yes");
  assert.ok(page.workers().length > 0);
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
    await shows(
      page,
      "#summary",
      "Scorpion, 4 face down in columns 1, 2 and 3, no reserve · Deal 3",
    );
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

const silentWorker = () => {
  window.Worker = class extends Worker {
    postMessage(message, ...rest) {
      if (!window.isWorkerHeld) super.postMessage(message, ...rest);
      window.lastWorker = this;
    }
  };
};

async function startEndlessShuffle(page) {
  await page.click("#new");
  await button(page, "Deal").click();
  await shows(page, "#progress", "easy");
  await page.evaluate(() => (window.isWorkerHeld = true));
  await page.click("#new");
  await button(page, "Deal").click();
  await shows(page, "#new-problem", "Shuffling");
  await page.evaluate(() => (window.isWorkerHeld = false));
}

pageTest("a worker that dies is named", "?deal=3", { before: silentWorker }, async (page) => {
  await startEndlessShuffle(page);
  await page.evaluate(() => window.lastWorker.dispatchEvent(new ErrorEvent("error")));
  await shows(page, "#new-problem", "The browser ended the search");
});

const muteWorker = () => {
  window.Worker = class extends Worker {
    postMessage() {}
  };
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = () => timeout(300);
};

pageTest("a worker that never answers is named", "", { before: muteWorker }, async (page) => {
  assert.equal(grade(gameOf(page)), "easy");
  await page.click("#hint");
  await shows(page, "#faults", "gave no answer");
  assert.equal(await page.textContent("#message"), "");
  await page.click("#new");
  await button(page, "Deal").click();
  await shows(page, "#new-problem", "gave no answer");
});

pageTest("a choice ends the shuffle", "?deal=3", { before: silentWorker }, async (page) => {
  await startEndlessShuffle(page);
  await page.getByRole("radio", { name: "Hard" }).check();
  assert.equal(await page.textContent("#new-problem"), "");
  await button(page, "Deal").click();
  await shows(page, "#progress", "hard");
  assert.equal(grade(gameOf(page)), "hard");
});

pageTest("a grade that the rules hardly have is not offered", "?deal=3", {}, async (page) => {
  await page.click("#new");
  await page.getByRole("radio", { name: "Expert" }).check();
  await page.selectOption("select", "wasp");
  await page.getByRole("radio", { name: "One suit" }).check();
  const values = (state) => page.$$eval(`#grades :${state}`, (all) => all.map((it) => it.value));
  const rare = grades().filter((it) => isRare(it, "wasp+any-suit"));
  assert.ok(rare.includes("expert"));
  assert.deepEqual(await values("disabled"), rare);
  assert.ok(!rare.includes((await values("checked"))[0]));
  await page.selectOption("select", "scorpion");
  await page.getByRole("radio", { name: "Four suits" }).check();
  assert.deepEqual(await values("checked"), ["expert"]);
});

pageTest("a bad link names its bad part, and rules alone count", "?deal=3", {}, async (page) => {
  for (const [query, message, title] of [
    ["?deal=<b>3&rules=wasp", "deal “<b>3” is not a deal number", "Wasp ·"],
    ["?deal=3&rules=hornet", "rules “hornet” are not valid. There is no game of", "Wasp ·"],
    ["?position=KS/_", "position is incomplete or wrong", " · "],
    ["?deal=3&forgiving=ja", "“forgiving=ja” is ignored", "Scorpion · Deal 3"],
    ["?deal=3&forgiving=true", "Tap or drag", "Scorpion, forgiving · Deal 3"],
    ["?rules=wasp-ii", "Tap or drag", "Wasp II ·"],
  ]) {
    await visit(page, query);
    await shows(page, "#notice", message);
    await shows(page, "#summary", title);
  }
});

pageTest("New offers an open game", "?deal=3", {}, async (page) => {
  await deal(page, ["Open"]);
  await shows(page, "#summary", "Scorpion, open ·");
  assert.equal(await page.locator(".column [data-card]").count(), 52);
  await deal(page, ["Classic"]);
  assert.equal(gameOf(page).view().rules, "scorpion");
});

pageTest("a forgiving game saves a losing move, and stays itself", "?deal=3", {}, async (page) => {
  await page.click("#new");
  await page.getByRole("radio", { name: "Forgiving" }).check();
  await shows(page, "#mode-note", "change places");
  await page.getByLabel("Deal number").fill("19");
  await button(page, "Deal").click();
  await shows(page, "#summary", "Scorpion, forgiving · Deal 19");
  const address = page.url();
  await page.click("#reserve");
  await shows(page, "#message", "changed places");
  await page.reload();
  await reachesMove(page, 1);
  await shows(page, "#summary", "Scorpion, forgiving · Deal 19");
  assert.equal(page.url(), address);
  await page.click("#review");
  await shows(page, "#message", "Yes");

  await visit(page, "?deal=19");
  await page.click("#reserve");
  await page.click("#review");
  await offer(page, "Go back there").waitFor();
});

const TODAY = "2031-05-17";
const setClock = (page) => page.clock.setFixedTime(new Date(`${TODAY}T12:00`));

pageTest("today's deal is the medium one, or the one that was begun", "", {}, async (page) => {
  await setClock(page);
  await deal(page, ["Hard"]);
  await deal(page, [], "Today’s deal medium");
  await assertTableShows(page, Game.deal(daily(TODAY)));
  await shows(page, "#summary", "Deal of 17 May 2031 (medium)");

  await deal(page, ["Easy"], "Today’s deal easy");
  await shows(page, "#summary", "Deal of 17 May 2031 (easy)");
  // A deal that was only looked at is not begun.
  await deal(page, [], "Today’s deal medium");
  await deal(page, ["Easy"], "Today’s deal easy");
  await page.click("#reserve");
  await deal(page, ["Hard", "Two suits"]);
  await deal(page, [], "Today’s deal Scorpion, easy");
  await shows(page, "#summary", "Scorpion · Deal of 17 May 2031 (easy)");
  await reachesMove(page, 1);
});

pageTest("a daily deal that came by a link is known", "?deal=3", {}, async (page) => {
  await setClock(page);
  await visit(page, `?deal=${daily(TODAY, { grade: "hard" })}`);
  await shows(page, "#summary", "Deal of 17 May 2031 (hard)");
  await page.click("#reserve");
  await deal(page, []);
  await deal(page, [], "Today’s deal hard");
  await reachesMove(page, 1);
});

pageTest("New offers the suits", "?deal=3", {}, async (page) => {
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
