// Screen readers, the focus and forced colours.

import assert from "node:assert/strict";
import axe from "axe-core";

import {
  DESKTOP,
  PHONE,
  PHONE_ON_ITS_SIDE,
  button,
  card,
  click,
  drag,
  focused,
  offer,
  pageTest,
  shows,
  visit,
} from "./browser.js";
import { ENDGAME, LAST_MOVE, STUCK_BY_BAD_LUCK, linkTo, longestColumn, storing } from "./games.js";

async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
  assert.deepEqual(found, []);
}

const SETTINGS = [DESKTOP, PHONE, PHONE_ON_ITS_SIDE].flatMap((device) => [
  [device, "en"],
  [device, "de"],
]);

for (const [device, locale] of SETTINGS) {
  const options = { ...device, locale, ...storing(STUCK_BY_BAD_LUCK) };
  pageTest(
    `axe finds nothing in ${locale} at a width of ${device.viewport.width}`,
    "",
    options,
    async (page) => {
      await offer(page, /Why|Warum/).click();
      await assertAccessible(page);
      await page.click("#look-back");
      await page.waitForSelector("[data-mark]");
      await assertAccessible(page);
      await page.keyboard.press("Escape");
      for (const dialog of ["#new", "#games", "#help"]) {
        await page.click(dialog);
        await assertAccessible(page);
        await page.keyboard.press("Escape");
      }
      await visit(page, linkTo(longestColumn("wasp")));
      await assertAccessible(page);
      await visit(page, linkTo(LAST_MOVE));
      await click(page, "AS");
      await shows(page, "#par", "Par is");
      await assertAccessible(page);
    },
  );
}

pageTest("the focus never falls to the body", linkTo(LAST_MOVE), {}, async (page) => {
  await card(page, "AS").press("Enter");
  await page.locator("#again:focus").waitFor();
  await page.keyboard.press("u");
  assert.equal(await focused(page), "undo");

  await visit(page, "?deal=3");
  await page.click("#hint");
  await offer(page, "Play it").press("Enter");
  assert.equal(await focused(page), "hint");
  for (const name of ["Undo", "Redo"]) {
    await button(page, name).press("Enter");
    assert.ok(await button(page, name).isDisabled());
    assert.equal(await focused(page), name.toLowerCase());
  }
  await card(page, "KS").focus();
  await page.keyboard.press("u");
  assert.match(await focused(page), /^King of spades/);
});

pageTest("a screen reader is told what happens", linkTo(ENDGAME), {}, async (page) => {
  await drag(page, "5H", 1);
  await shows(
    page,
    "#narration",
    "5 of hearts and 14 more move from column 3 to 1. Column 3 is empty.",
  );
  await page.click("#undo");
  await shows(page, "#narration", /^Undo\. 5 of hearts/);
  await page.click("#redo");
  await shows(page, "#narration", /^Redo\. /);
  await page.click("#restart");
  await shows(page, "#narration", /^Restart/);
});

pageTest(
  "forced colours keep the highlights",
  "?deal=3",
  { forcedColors: "active" },
  async (page) => {
    const outline = (name) =>
      card(page, name).evaluate((card) => getComputedStyle(card).outlineStyle);
    assert.deepEqual([await outline("4C"), await outline("9D")], ["solid", "none"]);
    await page.click("#hint");
    const ring = (selector) =>
      page.locator(selector).evaluate((card) => getComputedStyle(card, "::before").borderTopStyle);
    assert.equal(await ring(".hinted"), "solid");
    assert.equal(await ring(".target .card:last-child"), "dashed");
    assert.equal(await ring('[data-card="9D"]'), "none");
  },
);
