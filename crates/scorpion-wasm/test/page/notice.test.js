// The notice: a message, its buttons and its marks stay together.

import assert from "node:assert/strict";

import { Game } from "../../example/scorpion/index.js";
import {
  PHONE,
  assertMove,
  button,
  click,
  offer,
  offers,
  pageTest,
  play,
  shows,
} from "./browser.js";
import { PAGE } from "./site.js";
import { ENDGAME, STUCK_BY_BAD_LUCK, TO_FORMALITY, linkTo, run, storing } from "./games.js";

pageTest("a refusal takes the hint's button and marks with it", "?deal=3", {}, async (page) => {
  await page.click("#hint");
  await offer(page, "Play it").waitFor();
  await click(page, "QH");
  await shows(page, "#message", "cannot go on");
  assert.deepEqual(await offers(page), []);
  assert.equal(await page.locator(".hinted, .target").count(), 0);
});

pageTest(
  "a fault stays until it is closed",
  "?deal=x",
  storing(STUCK_BY_BAD_LUCK),
  async (page) => {
    await offer(page, "Go back there").click();
    await offer(page, "Play it").click();
    await shows(page, "#faults", "is not a deal number");
    await page.click("#language");
    await shows(page, "#faults", "ist keine Spielnummer");
    await button(page, "OK").click();
    assert.equal(await page.textContent("#faults"), "");
  },
);

pageTest("Share leaves the stuck notice", "", storing(STUCK_BY_BAD_LUCK), async (page) => {
  await offer(page, "Go back there").waitFor();
  await page.click("#share");
  await shows(page, "#message", /this deal.* You are stuck/);
  assert.deepEqual(await offers(page), ["Go back there", "New game", "Why?"]);
});

pageTest(
  "a finish waits for Stop with reduced motion, and questions leave its buttons",
  linkTo(ENDGAME),
  {},
  async (page) => {
    await page.clock.install();
    await play(page, Game.fromRecord(ENDGAME), TO_FORMALITY.slice(0, -1));
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.click("#reserve");
    await offer(page, "Stop").waitFor();
    for (const id of ["#review", "#share", "#hint"]) {
      await page.click(id);
      assert.deepEqual(await offers(page), ["Stop"], id);
    }
    await offer(page, "Stop").click();
    await page.clock.resume();
    await page.clock.runFor(5_000);
    await assertMove(page, TO_FORMALITY.length);
    for (const id of ["#review", "#share"]) {
      await page.click(id);
      assert.deepEqual(await offers(page), ["Finish"], id);
    }
    await page.click("#hint");
    await offer(page, "Play it").waitFor();
    await offer(page, "Finish").click();
    await shows(page, "#par", "Par is");
  },
);

for (const locale of ["en", "de"]) {
  const options = { ...PHONE, locale, ...storing(STUCK_BY_BAD_LUCK) };
  pageTest(
    `in ${locale}, only the next step comes under the finger that asks why`,
    "",
    options,
    async (page) => {
      await offer(page, /back there|Dorthin/).waitFor();
      const { x, y, width, height } = await offer(page, /Why|Warum/).boundingBox();
      const point = [x + width - 20, y + height / 2];
      const under = () =>
        page.evaluate((at) => document.elementFromPoint(...at).textContent, point);
      await page.touchscreen.tap(...point);
      assert.match(await under(), /^(Next|Weiter)$/);
      while (await offer(page, /Next|Weiter/).count()) await page.touchscreen.tap(...point);
      assert.match(await under(), /^(Done|Fertig)$/);
    },
  );
}

pageTest(
  "the focus stays out of the runs behind the win",
  linkTo(
    `${[..."CDH"].map((suit) => `${run(suit)}A${suit}`).join("/")}/${run("S")}/AS/_/_ _ scorpion+keep-runs`,
  ),
  {},
  async (page) => {
    await click(page, "AS");
    await page.locator("#again:focus").waitFor();
    for (const key of ["Shift+Tab", "Shift+Tab", "ArrowLeft"]) {
      await page.keyboard.press(key);
      assert.equal(await page.locator("#columns :focus").count(), 0);
    }
  },
);

for (const file of ["dist/main.js", "dist/table.js", "scorpion/raw_bg.wasm"]) {
  pageTest(`the page says so if ${file} does not load`, "?deal=3", {}, async (page) => {
    assert.ok(await page.locator("#load-failed").isHidden());
    await page.route(PAGE + file, (route) => route.abort());
    await page.reload();
    await page.getByText("The game could not be loaded.").waitFor();
    assert.ok(await page.getByText("Shuffling…").isHidden());
    await page.unrouteAll();
    await page.getByRole("link", { name: "Try again" }).click();
    await shows(page, "#progress", "move 0 ");
  });
}
