// English and German.

import assert from "node:assert/strict";

import { button, click, offer, offers, pageTest, shows, visit } from "./browser.js";
import { LAST_MOVE, linkTo } from "./games.js";

const language = (page) => page.getAttribute("html", "lang");

pageTest(
  "the browser chooses, and the switch outlasts a reload",
  "?deal=3",
  { locale: "de-AT" },
  async (page) => {
    await shows(page, "#message", "Tippe auf");
    await button(page, "English").click();
    await shows(page, "#message", "Tap or drag");
    await visit(page, "?deal=3");
    assert.equal(await language(page), "en");
    await button(page, "Deutsch").click();
    assert.equal(await page.title(), "Scorpion-Patience");
  },
);

pageTest("any other language gets English", "?deal=3", { locale: "fr-FR" }, async (page) => {
  assert.equal(await language(page), "en");
});

pageTest(
  "the German page has no English, for the eye or the ear",
  "?deal=1",
  { locale: "de" },
  async (page) => {
    const english = /\b(the|of|and|column|card|cards|deal|move|game|face|score|rules|suits?)\b/i;
    const assertGerman = async () => {
      const spoken = await page.locator("body").ariaSnapshot();
      assert.doesNotMatch(`${spoken} ${await page.innerText("body")}`, english);
    };
    await click(page, "4C");
    await assertGerman();
    await page.click("#hint");
    await offer(page, "Ausführen").waitFor();
    await assertGerman();
    await offer(page, "Ausführen").click();
    await page.click("#review");
    await offer(page, "Warum?").click();
    await assertGerman();
    for (const dialog of ["#new", "#games", "#help"]) {
      await page.click(dialog);
      await page.$$eval("details", (all) => all.forEach((it) => (it.open = true)));
      await assertGerman();
      await page.keyboard.press("Escape");
    }
  },
);

pageTest(
  "a sentence tells twins apart",
  "?deal=3&rules=scorpion%2Bany-suit",
  { locale: "de" },
  async (page) => {
    await page.click("#hint");
    await shows(page, "#message", /^Pik-Ass \(Spalte 1\) auf Pik-2 \(Spalte \d[^)]*\) deckt/);
  },
);

pageTest("advice outlasts a switch of the language", "?deal=1", {}, async (page) => {
  async function switches(english, german) {
    await shows(page, "#message", english);
    const marked = () => page.locator(".hinted, .knotted").count();
    const before = [await marked(), (await offers(page)).length];
    await page.click("#language");
    await shows(page, "#message", german);
    assert.deepEqual([await marked(), (await offers(page)).length], before);
    await page.click("#language");
  }
  await page.click("#hint");
  await switches(" onto ", " auf ");
  await page.click("#review");
  await switches("Nobody could have won", "hätte niemand gewinnen");
  await offer(page, "Why?").click();
  await offer(page, "Next").click();
  await switches("Also (1 of", "Außerdem (1 von");
  await visit(page, linkTo(LAST_MOVE));
  await click(page, "AS");
  await shows(page, "#par", "Par is 1");
  await switches("You won", "gewonnen");
  await page.click("#language");
  await shows(page, "#par", "1 Zug. Par ist 1");
});

const HOUSE = "?deal=3&rules=scorpion+two-suits+down-4440000";

pageTest("German names suits and a house layout plainly", HOUSE, { locale: "de" }, async (page) => {
  await shows(page, "#summary", "Scorpion, Pik und Herz, 4 verdeckt in den Spalten 1, 2 und 3");
  await page.click("#new");
  assert.doesNotMatch(await page.textContent("body"), /Farbe/);
});

const NARROW = { locale: "de-DE", viewport: { width: 320, height: 568 } };

pageTest("the German dialogs fit a narrow phone", "?deal=3", NARROW, async (page) => {
  for (const name of ["new", "games", "help"]) {
    await page.click(`#${name}`);
    if (name === "new") await page.click("#more-rules summary");
    const overflow = await page.$eval("dialog[open]", (it) => it.scrollWidth - it.clientWidth);
    assert.equal(overflow, 0, name);
    await page.keyboard.press("Escape");
  }
});
