// The table fits the window, and every card that matters can be read and hit.

import assert from "node:assert/strict";

import { Game, deck } from "../../example/scorpion/index.js";
import {
  DESKTOP,
  PHONE,
  PHONE_ON_ITS_SIDE,
  assertTableShows,
  card,
  pageTest,
  play,
  visit,
} from "./browser.js";
import { LONGEST_RUNS, STUCK_BY_MISTAKE, linkTo, longestColumn, storing } from "./games.js";

/** What is wrong with the way that the cards lie. */
function faults() {
  const found = [];
  const table = document.querySelector("#table").getBoundingClientRect();
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");
  for (const card of document.querySelectorAll(".column [data-card]")) {
    const name = card.dataset.card;
    const { left, right, top, bottom } = card.getBoundingClientRect();
    const isInside =
      left >= table.left - 1 &&
      right <= table.right + 1 &&
      top >= table.top - 1 &&
      bottom <= table.bottom + 1;
    if (!isInside) found.push(`${name} is off the table`);
    const isMovable = /can move|kann in/.test(card.ariaLabel);
    if (card.classList.contains("folded") && !isMovable) continue;
    const index = card.querySelector(".index").getBoundingClientRect().height;
    if (index < 15 || right - left < 34) found.push(`${name} is too small`);
    const needed = isMovable ? 24 : index;
    if (document.elementFromPoint(left + 10, top + needed - 1) !== card) {
      found.push(`${name} is covered`);
    }
  }
  for (const button of document.querySelectorAll("nav button")) {
    const { x, y, width, height } = button.getBoundingClientRect();
    if (!button.contains(document.elementFromPoint(x + width - 4, y + height / 2))) {
      found.push(`${button.id} is out of reach`);
    }
  }
  return found;
}

/** A late message or a turn of the phone changes the room, and the table follows in a frame. */
async function assertFits(page) {
  let found;
  for (let frame = 0; frame < 5 && found?.length !== 0; frame++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    found = await page.evaluate(faults);
  }
  assert.deepEqual(found, []);
}

for (const device of [PHONE, PHONE_ON_ITS_SIDE, DESKTOP]) {
  const { width, height } = device.viewport;
  pageTest(`the longest columns fit ${width}x${height}`, "?deal=3", device, async (page) => {
    await assertFits(page);
    // In Wasp, an empty column lets every card move.
    for (const position of [longestColumn("scorpion"), longestColumn("wasp"), LONGEST_RUNS]) {
      await visit(page, linkTo(position));
      await assertFits(page);
    }
    await page.setViewportSize({ width: height, height: width });
    await assertFits(page);
  });
}

pageTest(
  "only the middle of a run is folded, and the keys open it",
  linkTo(LONGEST_RUNS),
  PHONE,
  async (page) => {
    const open = await page.$$eval(".column .card:not(.folded)", (cards) =>
      cards.map((card) => card.dataset.card),
    );
    assert.equal(open.join(" "), "KC 2C KD 2D KH 2H KS 2S AC AD AH AS");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowDown");
    await card(page, "QC").and(page.locator(":focus:not(.folded)")).waitFor();
    await assertFits(page);
  },
);

const THREES = [..."CDHS"].flatMap((suit) =>
  ["KQJ", "T98", "765", "432"].map((ranks) => [suit, ranks]),
);
const SHORT_RUNS = THREES.reverse().flatMap(([suit, ranks]) =>
  [...ranks].map((rank) => rank + suit),
);

pageTest(
  "no card is folded alone",
  linkTo(`${SHORT_RUNS.join("")}ACADAHAS/_/_/_/_/_/_ _ scorpion`),
  PHONE,
  async (page) => {
    assert.ok(await page.isVisible(".wrapped"));
    assert.equal(await page.locator(".folded").count(), 0);
  },
);

/** The words and buttons around the table that are cut off, or off the screen. */
function overflowing() {
  return [...document.querySelectorAll("#summary span, header button, footer button, .track")]
    .filter(
      (it) => it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > innerWidth,
    )
    .map((it) => it.textContent);
}

for (const locale of ["en", "de"]) {
  const viewport = { width: 320, height: 568 };
  const options = { ...PHONE, viewport, locale, ...storing(STUCK_BY_MISTAKE) };
  pageTest(`nothing is cut off in ${locale} at a width of 320`, "", options, async (page) => {
    assert.deepEqual(await page.evaluate(overflowing), []);
    await page.click("#look-back");
    assert.deepEqual(await page.evaluate(overflowing), []);
    await visit(page, `?${new URLSearchParams({ deal: 123456789012, rules: "wasp+keep-runs" })}`);
    assert.deepEqual(await page.evaluate(overflowing), []);
  });
}

/** With the reserve in hand, so that the game does not finish itself. */
const wasp = `${deck(3).slice(3).join("")}/_/_/_/_/_/_ ${deck(3).slice(0, 3).join("")} wasp`;

pageTest("a card is dragged out of a later lane", linkTo(wasp), PHONE_ON_ITS_SIDE, async (page) => {
  const game = Game.fromRecord(wasp);
  await play(page, game, [`${game.view().columns[0].faceUp[30]}-4`]);
  await assertTableShows(page, game);
  await assertFits(page);
});
