// Looking back over a game.

import assert from "node:assert/strict";

import { Game, marks } from "../../example/scorpion/index.js";
import {
  ANIMATED,
  PHONE,
  assertMove,
  assertTableShows,
  button,
  click,
  focused,
  offer,
  pageTest,
  shows,
  touch,
} from "./browser.js";
import {
  LAST_MOVE,
  SIX_MOVES,
  STUCK_BY_BAD_LUCK,
  STUCK_BY_MISTAKE,
  linkTo,
  played,
  storing,
} from "./games.js";

const SIX = played(3, "scorpion", SIX_MOVES);
const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const ticks = (page) => page.$$eval("[data-mark]", (all) => all.map((it) => it.dataset.mark));

pageTest(
  "the keys step, and nothing changes",
  "",
  { ...ANIMATED, ...storing(SIX) },
  async (page) => {
    const before = await storage(page);
    await page.locator("#look-back").press("Enter");
    await shows(page, "#message", "Move 1 of 6: 4 of clubs onto 5 of clubs.");
    await click(page, "4C");
    await page.click("#reserve");
    for (const [key, moves] of [
      ["ArrowLeft", 0],
      ["ArrowRight", 1],
      ["u", 1],
      ["d", 1],
      ["End", 6],
      ["ArrowRight", 6],
      ["ArrowLeft", 5],
      ["Home", 0],
    ]) {
      await page.keyboard.press(key);
      await assertTableShows(page, SIX.at(moves));
    }
    await page.click("#language");
    await shows(page, "#message", "Zug 1 von 6");
    await page.keyboard.press("Escape");
    await assertTableShows(page, SIX);
    assert.equal(await focused(page), "look-back");
    assert.deepEqual(await storage(page), { ...before, "scorpion.language": "de" });
  },
);

pageTest("a finger steps and scrubs", "", { ...PHONE, ...storing(SIX) }, async (page) => {
  await page.click("#look-back");
  await button(page, "Next move").tap();
  await button(page, "Next move").tap();
  await shows(page, "#message", "Move 3 of 6");
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  const along = [2, 3, 4, 5].map((moves) => [x + 8 + ((width - 16) * moves) / 6, y + height / 2]);
  await touch(page, along);
  await shows(page, "#message", "Move 6 of 6");
  await assertTableShows(page, SIX.at(5));
  await button(page, "Previous move").tap();
  await offer(page, "Play on from here").click();
  await assertMove(page, 4);
  await page.click("#redo");
  await assertTableShows(page, SIX.at(5));
});

for (const [game, mark, words] of [
  [STUCK_BY_MISTAKE, "mistake", "A mistake"],
  [STUCK_BY_BAD_LUCK, "bad-luck", "by bad luck"],
]) {
  pageTest(`the better move is played after ${mark}`, "", storing(game), async (page) => {
    const expected = marks(game);
    await page.click("#look-back");
    await page
      .locator("[data-mark]")
      .nth(expected.length - 1)
      .waitFor();
    assert.deepEqual(
      await ticks(page),
      expected.map(({ mark }) => mark),
    );
    const at = expected.findIndex((marked) => marked.mark === mark);
    for (let step = 0; step < at; step++) await page.keyboard.press("ArrowRight");
    await shows(page, "#message", words);
    const better = game.at(at);
    const [{ card }] = better.play(expected[at].better);
    assert.equal(await page.getAttribute(".hinted", "data-card"), card);
    await offer(page, "Play the better move").click();
    await assertTableShows(page, better);
    await assertMove(page, at + 1);
  });
}

pageTest("a won game gets its panel back", linkTo(LAST_MOVE), {}, async (page) => {
  await click(page, "AS");
  await page.locator("#result").getByRole("button", { name: "Look back" }).click();
  await assertTableShows(page, Game.fromRecord(LAST_MOVE));
  assert.ok(await page.isHidden("#result"));
  await page.click("#timeline .primary");
  await page.waitForSelector("#result");
  await shows(page, "#message", "You won");
});

function withFailingMarks() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order) {
    if (order.job?.[0] !== "markMove") return postMessage.call(this, order);
    this.dispatchEvent(new MessageEvent("message", { data: "started" }));
    this.dispatchEvent(new ErrorEvent("error"));
  };
}

const FAILING = { before: withFailingMarks, ...storing(SIX) };

pageTest("a mark that cannot be found is said to be missing", "", FAILING, async (page) => {
  await page.click("#look-back");
  await shows(page, "#message", "The search for its mark failed.");
});
