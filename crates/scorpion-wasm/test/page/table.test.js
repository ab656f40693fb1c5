// What the table shows, and what it calls its parts.

import assert from "node:assert/strict";

import {
  DESKTOP,
  PHONE,
  card,
  carry,
  click,
  column,
  offer,
  pageTest,
  shows,
  topOf,
} from "./browser.js";
import { LONGEST_RUNS, linkTo, longestColumn, run } from "./games.js";

const facesIn = (page, selector) =>
  page.$$eval(`${selector} .index`, (all) => [...new Set(all.map((it) => it.dataset.face))].sort());

pageTest("each card that a step names shows its index", "?deal=1", PHONE, async (page) => {
  await page.click("#review");
  await offer(page, "Why?").click();
  const labels = [];
  for (;;) {
    assert.deepEqual(await facesIn(page, ".named-card"), await facesIn(page, "#message"));
    labels.push(...(await page.$$eval(".named-card", (all) => all.map((it) => it.ariaLabel))));
    if ((await offer(page, "Next").count()) === 0) break;
    await offer(page, "Next").click();
  }
  assert.match(
    labels.join("\n"),
    /^5 of clubs, column \d, row \d, face down.*named in this step$/m,
  );
});

pageTest("the cards of a knot are purple, as the words say", "?deal=1", {}, async (page) => {
  await page.click("#review");
  await offer(page, "Why?").click();
  const papers = await page.$$eval(".card:is(.knotted, .named-card)", (all) =>
    all.map((it) => getComputedStyle(it).getPropertyValue("--paper")),
  );
  assert.ok(papers.length > 0);
  for (const paper of papers) {
    const [red, green, blue] = paper.match(/\w\w/g).map((hex) => parseInt(hex, 16));
    assert.ok(blue > red && red > green, paper);
  }
});

pageTest("German cards show B and D", "?deal=3", {}, async (page) => {
  const letters = () =>
    page.$$eval(':is([data-face^="J"], [data-face^="Q"]) .rank use', (all) => {
      const drawn = all.filter((it) => it.getBoundingClientRect().width > 0);
      return [...new Set(drawn.map((it) => it.getAttribute("href").at(-1)))].sort().join("");
    });
  assert.equal(await letters(), "JQ");
  await page.click("#language");
  assert.equal(await letters(), "BD");
});

const OPEN = `?${new URLSearchParams({ deal: 3, rules: "scorpion+down-0000000+no-reserve" })}`;

pageTest("a page that has loaded needs no network", OPEN, {}, async (page) => {
  await page.waitForLoadState("networkidle");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.context().setOffline(true);
  await page.click("#new");
  await page.locator("#modes input").first().check();
  await page.fill('[name="deal"]', "3");
  await page.click('[value="deal"]');
  await page.waitForSelector(".column .back");
  await page.click("#reserve");
  await page.click("#language");
  await page.click("#hint");
  await page.waitForSelector(".hinted");
  await page.click("#look-back");
  await page.waitForSelector('[data-mark]:not([data-mark="failed"])');
  const widths = await page.$$eval(".column .index .suit use", (all) =>
    all.map((it) => it.getBBox().width),
  );
  assert.ok(widths.length > 0 && !widths.includes(0));
  // The browser asks for the icon of the tab whenever the address changes.
  assert.deepEqual(
    requests.filter((url) => !/^blob:|favicon/.test(url)),
    [],
  );
});

const opacityOf = (locator) => locator.evaluate((it) => getComputedStyle(it).opacity);

for (const device of [DESKTOP, PHONE]) {
  const name = `a pile from several lanes is dragged as one at a width of ${device.viewport.width}`;
  pageTest(name, linkTo(longestColumn("wasp")), device, async (page) => {
    const cards = column(page, 1).locator(".card");
    const boxes = (selector) =>
      page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    assert.ok(new Set((await boxes(".column .card")).map(({ x }) => x)).size > 1);
    const [x, y] = await topOf(column(page, 4));
    await carry(page, await cards.nth(8).getAttribute("data-card"), [x + 15, y + 40]);
    const pile = await boxes(".lifted");
    assert.equal(pile.length, 44);
    for (const [at, { x, y, height }] of pile.slice(1).entries()) {
      assert.deepEqual([x, height], [pile[at].x, pile[at].height]);
      assert.ok(y > pile[at].y);
    }
    assert.equal(await opacityOf(cards.nth(7).locator(".picture")), "1");
  });
}

pageTest(
  "a folded card shows when its pile is lifted",
  linkTo(LONGEST_RUNS),
  PHONE,
  async (page) => {
    assert.equal(await opacityOf(card(page, "3C").locator(".front")), "0");
    await carry(page, "2C", await topOf(column(page, 4)));
    for (const part of [".front", ".picture"]) {
      assert.equal(await opacityOf(card(page, "3C").locator(part)), "1");
    }
  },
);

pageTest("columns show numbers, and the keys' card its targets", "?deal=3", {}, async (page) => {
  const numbers = await page.$$eval(".column", (all) =>
    all.map((it) => getComputedStyle(it, "::after").content.at(1)),
  );
  assert.equal(numbers.join(""), "1234567");
  const target = (number) => column(page, number).and(page.locator(".target")).waitFor();
  await page.keyboard.press("ArrowDown");
  await card(page, "4C").focus();
  await target(1);
  await page.keyboard.press("Tab");
  await page.waitForSelector(".target", { state: "detached" });
  await page.keyboard.press("h");
  await page.waitForSelector(".hinted");
  await card(page, "5H").focus();
  await target(7);
});

const KEPT = `${run("S")}/AS/${run("H")}/${run("D")}/${run("C")}/_/_ ACADAH scorpion+keep-runs`;

pageTest("a run that is kept fills its slot, and is announced", linkTo(KEPT), {}, async (page) => {
  const finished = page.getByRole("img", { name: "King of spades: finished" });
  await click(page, "AS");
  await shows(page, "#narration", "Column 1 is a finished run");
  assert.equal(await finished.count(), 1);
  assert.deepEqual(await facesIn(page, "#cleared"), ["KS"]);
  const paper = (name) => card(page, name).evaluate((it) => getComputedStyle(it).backgroundColor);
  assert.notEqual(await paper("5S"), await paper("5H"));
  await page.click("#undo");
  assert.deepEqual(await facesIn(page, "#cleared"), []);
});

const labelsIn = (page) =>
  page.$$eval("#table [aria-label]", (all) => all.map((it) => it.ariaLabel));

pageTest("no two labels are alike", linkTo(longestColumn("wasp+any-suit")), {}, async (page) => {
  const labels = await labelsIn(page);
  assert.ok(labels.length > 52);
  assert.deepEqual(labels, [...new Set(labels)]);
});

pageTest("every label follows the language", "?deal=3", {}, async (page) => {
  const english = await labelsIn(page);
  await page.click("#language");
  const german = await labelsIn(page);
  assert.deepEqual(
    german.filter((label) => english.includes(label)),
    [],
  );
  assert.ok(german.includes("Kreuz-4, Spalte 5, kann in Spalte 1"));
});
