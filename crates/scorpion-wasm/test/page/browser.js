// Opens the example page in headless Chromium, and acts on it as a player does.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

import { init } from "../../example/scorpion/index.js";
import { findProgram } from "../programs.js";
import { PAGE } from "./site.js";

const browser = await chromium.launch({
  executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-background-networking"],
});
after(() => browser.close());
await init();

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 375 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const ANIMATED = { reducedMotion: "no-preference" };

/**
 * Runs a test in a browser profile of its own, in which no page may throw. Besides Playwright's
 * options, `stored` fills the storage and `before` is a script that runs ahead of the page's.
 */
export function pageTest(name, query, { stored, before, ...options }, body) {
  test(name, async (context) => {
    const localStorage = Object.entries(stored ?? {}).map(([name, value]) => ({ name, value }));
    const storageState = { cookies: [], origins: [{ origin: new URL(PAGE).origin, localStorage }] };
    const profile = await browser.newContext({
      reducedMotion: "reduce",
      locale: "en-GB",
      ...DESKTOP,
      ...(stored && { storageState }),
      ...options,
    });
    context.after(() => profile.close());
    const errors = [];
    profile.on("weberror", (error) => errors.push(error.error()));
    profile.setDefaultTimeout(60_000);
    if (before) await profile.addInitScript(before);
    await body(await visit(await profile.newPage(), query));
    assert.deepEqual(errors, []);
  });
}

export async function visit(page, query) {
  await page.goto(PAGE + query);
  await atRest(page);
  return page;
}

export const secondTab = async (page, query) => visit(await page.context().newPage(), query);
export const atRest = (page) => page.waitForSelector('#columns[aria-busy="false"]');
export const card = (page, name) => page.locator(`[data-card="${name}"]`);
export const column = (page, number) => page.locator(`.column[data-number="${number}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const offer = (page, name) => page.locator("#offers").getByRole("button", { name });
export const offers = (page) => page.locator("#offers button").allTextContents();
export const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.id);

export async function shows(page, selector, text) {
  try {
    await page.locator(selector).filter({ hasText: text }).waitFor({ state: "attached" });
  } catch {
    assert.fail(`${selector} has "${await page.textContent(selector)}" and not "${text}"`);
  }
}

export const reachesMove = (page, number) => shows(page, "#progress", `move ${number} `);

/** For what must not have happened. Input is handled at once, so there is nothing to wait for. */
export async function assertMove(page, number) {
  assert.match(await page.textContent("#progress"), new RegExp(`move ${number} `));
}

export async function assertTableShows(page, game) {
  await atRest(page);
  const shown = await page.$$eval(".column", (columns) =>
    columns.map((column) => [...column.children].map((child) => child.dataset.card ?? "XX")),
  );
  const expected = game
    .view()
    .columns.map(({ faceDown, faceUp }) => [...Array(faceDown).fill("XX"), ...faceUp]);
  assert.deepEqual(shown, expected);
}

/** A point near the top of an element, which shows even of a covered card. */
export async function topOf(locator) {
  const { x, y, width } = await locator.boundingBox();
  return [x + width / 2, y + 8];
}

export async function click(page, name) {
  await page.mouse.click(...(await topOf(card(page, name))));
}

export async function carry(page, name, point) {
  await page.mouse.move(...(await topOf(card(page, name))));
  await page.mouse.down();
  await page.mouse.move(...point, { steps: 2 });
}

export async function drag(page, name, number) {
  await carry(page, name, await topOf(column(page, number)));
  await page.mouse.up();
}

/** Plays moves on the page by dragging, and on `game` too. */
export async function play(page, game, moves) {
  for (const move of moves) {
    const [event] = game.play(move);
    if (move === "deal") await page.click("#reserve");
    else await drag(page, event.card, event.to);
    await atRest(page);
  }
}

/** A finger that goes through some points. Its times are given, so a slow machine changes nothing. */
export async function touch(page, [first, ...others], seconds = Date.now() / 1000) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
      timestamp: seconds,
    });
  await send("touchStart", [first]);
  for (const point of others) await send("touchMove", [point]);
  await send("touchEnd", []);
}
