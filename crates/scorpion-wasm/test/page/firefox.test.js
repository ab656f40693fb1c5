// The page in Firefox, over WebDriver BiDi: Playwright drives only a Firefox build of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";

import { Game, init, solve } from "../../example/scorpion/index.js";
import { findProgram } from "../programs.js";
import { PAGE } from "./site.js";

test("Firefox gives a hint, keeps the game, and plays it to the win", async (context) => {
  await init();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      "intl.accept_languages": "en",
      "ui.prefersReducedMotion": 1,
      "network.dns.disabled": true,
    },
    timeout: 120_000,
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(60_000);
  const shows = (selector, text) =>
    page.waitForFunction(
      (selector, text) => document.querySelector(selector).textContent.includes(text),
      {},
      selector,
      text,
    );
  const topOf = (selector) =>
    page.$eval(selector, (element) => {
      const { x, y, width } = element.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + 8)];
    });

  await page.goto(`${PAGE}?deal=3`);
  await shows("#progress", "move 0 ");
  await page.click("#hint");
  await page.waitForSelector(".hinted");
  await page.mouse.click(...(await topOf('[data-card="8C"]')), { count: 2 });
  await page.reload();
  await shows("#progress", "move 1 ");
  await page.keyboard.press("u");

  const game = Game.deal(3);
  for (const [index, move] of solve(game).moves.entries()) {
    if (game.standing() === "formality") break;
    await shows("#progress", `move ${index} `);
    const [{ card, to }] = game.play(move);
    if (move === "deal") {
      await page.click("#reserve");
      continue;
    }
    await page.mouse.move(...(await topOf(`[data-card="${card}"]`)));
    await page.mouse.down();
    await page.mouse.move(...(await topOf(`[data-number="${to}"]`)));
    await page.mouse.up();
  }
  await shows("#par", "Par is");
  assert.deepEqual(errors, []);
});
