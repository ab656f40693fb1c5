// Plays on the example page in headless Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

import { Game, init, solve } from "../example/scorpion/index.js";

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
const executablePath =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync);
assert.ok(executablePath, "put Chromium on the PATH, or name it in CHROMIUM");
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-background-networking"],
});
after(() => browser.close());
await init();

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const INDEX = { position: { x: 12, y: 8 } };

/** Runs a test on a page of its own, which must not throw. */
function pageTest(name, query, options, body) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(20_000);
    await page.goto(process.env.SCORPION_PAGE + query);
    await page.waitForSelector(".column .card");
    await body(page);
    assert.deepEqual(errors, []);
    await page.close();
  });
}

const card = (page, name) => page.locator(`[data-card="${name}"]`);
const shows = (page, id, text) => page.locator(id).filter({ hasText: text }).waitFor();
const columnsOf = (page) =>
  page.$$eval(".column", (columns) =>
    columns.map((column) => [...column.children].map((child) => child.dataset.card ?? "XX")),
  );

async function drag(page, name, column) {
  await card(page, name).hover(INDEX);
  await page.mouse.down();
  const box = await page
    .locator(".column")
    .nth(column - 1)
    .boundingBox();
  await page.mouse.move(box.x + INDEX.position.x, box.y + 40, { steps: 4 });
  await page.mouse.up();
}

pageTest("a deal is played to the win by dragging and tapping", "?deal=3", {}, async (page) => {
  const game = Game.deal(3);
  for (const [index, move] of solve(game).moves.entries()) {
    const [name] = move.split("-");
    const [event] = game.play(move);
    if (move === "deal") await page.click("#reserve");
    else if (index % 2 === 0 || /-\d$/.test(move)) await drag(page, name, event.to);
    else await card(page, name).click(INDEX);
    await shows(page, "#summary", `move ${index + 1} `);

    const expected = game
      .view()
      .columns.map(({ faceDown, faceUp }) => [...Array(faceDown).fill("XX"), ...faceUp]);
    await page.waitForSelector('#columns[aria-busy="false"]');
    assert.deepEqual(await columnsOf(page), expected);
  }
  await shows(page, "#message", "You won!");
  assert.equal(await page.getByRole("img", { name: /: cleared/ }).count(), 4);
});

pageTest("the keyboard plays, and cards have labels", "?deal=3", {}, async (page) => {
  await page.focus("#reserve");
  for (const key of ["Tab", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowDown"])
    await page.keyboard.press(key);
  assert.equal(
    await page.locator(":focus").getAttribute("aria-label"),
    "4 of clubs, column 5, can move",
  );
  await page.keyboard.press("2");
  await shows(page, "#message", "the suits differ");
  await page.keyboard.press("Enter");
  await shows(page, "#narration", "4 of clubs and 5 more move from column 5 to 1");
  assert.equal(await page.locator(":focus").getAttribute("data-card"), "4C");
  for (const [key, move] of [
    ["d", 2],
    ["u", 1],
    ["u", 0],
    ["r", 1],
  ]) {
    await page.keyboard.press(key);
    await shows(page, "#summary", `move ${move} `);
  }
});

pageTest(
  "a phone fits the table, and a reload keeps the game",
  "?deal=3&rules=wasp+keep-runs",
  PHONE,
  async (page) => {
    await card(page, "4C").tap(INDEX);
    await page.tap("#reserve");
    await page.tap("#undo");
    await page.reload();
    await shows(page, "#summary", "Deal 3 · wasp+keep-runs · move 1 ");
    assert.ok(await page.isEnabled("#redo"));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  },
);

pageTest("the first game is winnable, and searches run in a worker", "", {}, async (page) => {
  const deal = new URL(page.url()).searchParams.get("deal");
  assert.equal(solve(deal).verdict, "winnable");
  await page.click("#review");
  await shows(page, "#message", "Yes");
  await page.click("#hint");
  await page.getByRole("button", { name: "Play it" }).click();
  await shows(page, "#summary", "move 1 ");
  assert.equal(page.workers().length, 1);

  await page.click("#new");
  await page.selectOption("select", "wasp-ii");
  await page.getByRole("button", { name: "Deal", exact: true }).click();
  await shows(page, "#summary", "wasp-ii · move 0 ");
  await page.getByRole("button", { name: "Back to the last one" }).click();
  await shows(page, "#summary", `Deal ${deal} · scorpion · move 1 `);
});

pageTest("a bad link and a damaged game get a message, as text", "?deal=<b>3", {}, async (page) => {
  await shows(page, "#message", "The link cannot be opened");
  const damaged = "deal: 3\n<i>key</i>: 1";
  await page.evaluate((record) => localStorage.setItem("scorpion.game", record), damaged);
  await page.reload();
  await shows(page, "#message", "The stored game cannot be opened: `<i>key</i>` is not a key");
  assert.equal(await page.locator("#message *").count(), 0);
  assert.equal(await page.evaluate(() => localStorage.getItem("scorpion.unreadable")), damaged);
});
