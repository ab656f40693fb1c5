// Mouse, touch and keys.

import assert from "node:assert/strict";

import { Game, solve } from "../../example/scorpion/index.js";
import {
  ANIMATED,
  DESKTOP,
  PHONE,
  assertMove,
  assertTableShows,
  atRest,
  card,
  carry,
  click,
  column,
  drag,
  focused,
  offer,
  pageTest,
  play,
  reachesMove,
  shows,
  topOf,
  touch,
  visit,
} from "./browser.js";
import { ENDGAME, LAST_MOVE, SIX_MOVES, linkTo, played, storing } from "./games.js";

pageTest("a deal is won by dragging and clicking", "?deal=3", {}, async (page) => {
  const game = Game.deal(3);
  for (const [index, move] of solve(game).moves.entries()) {
    if (game.standing() === "formality") break;
    await assertTableShows(page, game);
    if (index % 2 === 1 && /-\w\w$/.test(move)) await click(page, game.play(move)[0].card);
    else await play(page, game, [move]);
  }
  await shows(page, "#message", "You won");
  assert.equal(await page.getByRole("img", { name: /: cleared/ }).count(), 4);
});

pageTest("a double click plays one move", "?deal=3", {}, async (page) => {
  await page.mouse.dblclick(...(await topOf(card(page, "8C"))));
  await assertTableShows(page, played(3, "scorpion", ["8C-9C"]));
  await page.dblclick("#reserve");
  await assertMove(page, 2);
  assert.equal(await page.textContent("#message"), "");
});

pageTest("a double tap plays one move, and a later tap another", "?deal=3", PHONE, async (page) => {
  const [point, now] = [await topOf(card(page, "8C")), Date.now() / 1000];
  await touch(page, [point], now);
  await touch(page, [point], now + 0.15);
  await assertMove(page, 1);
  await touch(page, [point], now + 2);
  await reachesMove(page, 2);
});

pageTest("a double tap may be slow, and its second touch off", "?deal=3", PHONE, async (page) => {
  const [x, y] = await topOf(card(page, "8C"));
  let now = Date.now() / 1000;
  for (const [right, down, delay] of [
    [0, 0, 0.45],
    [0, -16, 0.15],
    [16, 0, 0.15],
    [-20, 0, 0.38],
    [0, 40, 0.15],
  ]) {
    await touch(page, [[x, y]], (now += 1));
    await touch(page, [[x + right, y + down]], now + delay);
    await assertMove(page, 1);
    assert.equal(await page.textContent("#message"), "");
    await page.keyboard.press("u");
  }
});

const UNDONE = played(3, "scorpion", SIX_MOVES).at(0);

for (const device of [DESKTOP, PHONE]) {
  const options = { ...device, ...storing(UNDONE) };
  const name = device.hasTouch ? "tap" : "click";
  async function twice(page, point) {
    if (!device.hasTouch) return page.mouse.dblclick(...point);
    const now = Date.now() / 1000 + 1;
    await touch(page, [point], now);
    await touch(page, [point], now + 0.15);
  }

  pageTest(`a double ${name} on a row of Games leaves the table`, "", options, async (page) => {
    await page.click("#games");
    // Wherever the rows are, this one now lies over a card that can move.
    const [x, y] = await topOf(card(page, "8C"));
    const row = page.locator("#recent .open").first();
    const style = `position: fixed; z-index: 1; left: ${x - 20}px; top: ${y - 20}px`;
    await row.evaluate((row, style) => (row.style = style), style);
    await twice(page, [x, y]);
    await page.waitForSelector("dialog[open]", { state: "detached" });
    await assertTableShows(page, UNDONE);
    assert.equal(await page.getAttribute("#redo", "aria-disabled"), "false");
  });

  pageTest(`a double ${name} on "Why?" shows its first step`, "?deal=1", device, async (page) => {
    await page.click("#review");
    await offer(page, "Why?").click();
    const first = await page.textContent("#message");
    await visit(page, "?deal=1");
    await page.click("#review");
    await twice(page, await topOf(offer(page, "Why?")));
    await offer(page, "Why?").waitFor({ state: "detached" });
    assert.equal(await page.textContent("#message"), first);
  });

  pageTest(`both halves of a double ${name} on Redo count`, "", options, async (page) => {
    await twice(page, await topOf(page.locator("#redo")));
    await reachesMove(page, 2);
  });
}

pageTest("a held Enter presses nothing that appears", linkTo(LAST_MOVE), {}, async (page) => {
  await card(page, "AS").focus();
  await page.keyboard.down("Enter");
  await page.locator("#again:focus").waitFor();
  await page.keyboard.down("Enter");
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

const WASP = ENDGAME.replace("scorpion", "wasp");

pageTest("an empty column takes the card that is picked next", linkTo(WASP), {}, async (page) => {
  const game = Game.fromRecord(WASP);
  const highlighted = await page.$$eval(".movable", (all) => all.map((it) => it.dataset.card));
  assert.deepEqual(highlighted, ["QH", "5H", "KH"]);
  await column(page, 6).click();
  assert.equal(await page.getAttribute(".target", "data-number"), "6");
  await click(page, "5H");
  await assertTableShows(page, game.after("5H-6"));

  await page.keyboard.press("u");
  await column(page, 5).click();
  await page.keyboard.press("Escape");
  await click(page, "5H");
  await assertTableShows(page, game.after("5H-6H"));

  await page.keyboard.press("u");
  await card(page, "5H").focus();
  for (const key of ["ArrowLeft", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await assertTableShows(page, game.after("5H-2"));
});

for (const device of [DESKTOP, { viewport: { width: 800, height: 1100 } }]) {
  const name = `a drop beside an outer column counts at a width of ${device.viewport.width}`;
  pageTest(name, "?deal=3", device, async (page) => {
    const [first, last] = [
      await column(page, 1).boundingBox(),
      await column(page, 7).boundingBox(),
    ];
    await carry(page, "4C", [first.x - 18, first.y + 40]);
    await page.mouse.up();
    await carry(page, "5H", [last.x + last.width + 18, last.y + 40]);
    await page.mouse.up();
    await assertTableShows(page, played(3, "scorpion", ["4C-5C", "5H-6H"]));
  });
}

pageTest("quick taps on different cards both count", "?deal=3", PHONE, async (page) => {
  const now = Date.now() / 1000;
  await touch(page, [await topOf(card(page, "8C"))], now);
  await touch(page, [await topOf(card(page, "4C"))], now + 0.15);
  await assertTableShows(page, played(3, "scorpion", ["8C-9C", "4C-5C"]));
});

pageTest("a long press opens no menu, and the drag goes on", "?deal=3", PHONE, async (page) => {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  await send("touchStart", await topOf(card(page, "4C")));
  const opens = await card(page, "4C").evaluate((card) =>
    card.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
  );
  assert.equal(opens, false);
  await send("touchMove", await topOf(column(page, 1)));
  await send("touchEnd");
  await assertTableShows(page, played(3, "scorpion", ["4C-5C"]));
});

pageTest("what is not a move gets an answer", linkTo(ENDGAME), {}, async (page) => {
  await page.keyboard.press("2");
  await shows(page, "#message", "Pick a card with the arrow keys");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await shows(page, "#message", "Column 2 is empty");
  for (const [selector, answer] of [
    ["#cleared .slot >> nth=2", "leaves the table by itself"],
    ["#reserve", "No card goes on the reserve"],
  ]) {
    await carry(page, "5H", await topOf(page.locator(selector)));
    await page.mouse.up();
    await shows(page, "#message", answer);
  }
  await page.click(".column .back", { position: { x: 20, y: 3 } });
  await shows(page, "#message", "A face-down card turns up by itself");
  await column(page, 4).click();
  await shows(page, "#message", "Column 4 is empty");
  await assertMove(page, 0);
});

pageTest("a held key plays once, but goes on undoing", "?deal=3", {}, async (page) => {
  const hold = async (key) => {
    for (let times = 0; times < 3; times++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  for (const [selector, key] of [
    ['[data-card="4C"]', "1"],
    ["#reserve", "Enter"],
    ["#hint", "d"],
  ]) {
    await page.focus(selector);
    await hold(key);
    await assertMove(page, 1);
    assert.equal(await page.textContent("#message"), "");
    await page.keyboard.press("u");
  }
  await play(page, Game.deal(3), ["4C-5C", "deal"]);
  await hold("u");
  await assertMove(page, 0);
});

pageTest("a tap may wobble, and a swipe plays nothing", "?deal=3", PHONE, async (page) => {
  const [x, y] = await topOf(card(page, "4C"));
  await touch(page, [
    [x, y],
    [x - 5, y + 60],
    [x - 20, y + 150],
  ]);
  await assertMove(page, 0);
  await touch(page, [
    [x, y],
    [x + 8, y],
  ]);
  await reachesMove(page, 1);

  const [left, top] = await topOf(card(page, "8C"));
  await carry(page, "8C", [left, top - 9]);
  await page.mouse.up();
  await assertMove(page, 2);

  await touch(page, [await topOf(card(page, "5H")), await topOf(column(page, 7))]);
  await reachesMove(page, 3);
});

pageTest("any face-up card lifts, and a bad drop says why", "?deal=3", {}, async (page) => {
  await click(page, "QH");
  await shows(
    page,
    "#message",
    "Queen of hearts cannot go on King of hearts, which is in the same column",
  );
  await carry(page, "KS", await topOf(column(page, 1)));
  assert.equal(await page.locator(".lifted").count(), 4);
  assert.doesNotMatch(await page.textContent("#message"), /Queen/);
  await page.mouse.up();
  await shows(page, "#message", "King of spades cannot go on");
  assert.equal(await page.locator(".lifted").count(), 0);
});

pageTest("Escape, or a drop off the table, cancels a drag", "?deal=3", {}, async (page) => {
  const [x, y] = await topOf(column(page, 1));
  for (const point of [
    [x, 10],
    [x, 790],
  ]) {
    await carry(page, "4C", point);
    await page.mouse.up();
  }
  await carry(page, "4C", [x, y]);
  assert.equal(await page.locator(".target").getAttribute("data-number"), "1");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".lifted").count(), 0);
  await page.mouse.up();
  await assertMove(page, 0);

  await carry(page, "4C", [x + 30, y]);
  await page.keyboard.press("d");
  await page.mouse.up();
  await assertTableShows(page, played(3, "scorpion", ["deal"]));
});

pageTest("the reserve deals up to its right edge", "?deal=3", {}, async (page) => {
  const { x, y, width } = await page.locator("#reserve .card").last().boundingBox();
  await page.mouse.click(x + width - 3, y + 20);
  await assertMove(page, 1);
});

pageTest(
  "a card that is caught as it slides back goes where it is dropped",
  "?deal=3",
  ANIMATED,
  async (page) => {
    await page.evaluate(() => {
      const pauseHalfWay = () => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = 60;
        }
      };
      addEventListener(
        "pointerdown",
        () => addEventListener("pointerup", pauseHalfWay, { once: true }),
        { once: true },
      );
    });
    await drag(page, "4C", 2);
    const [[caught], [home]] = [await topOf(card(page, "4C")), await topOf(column(page, 5))];
    assert.ok(caught < home - 100);
    await drag(page, "4C", 1);
    await assertTableShows(page, played(3, "scorpion", ["4C-5C"]));
  },
);

pageTest(
  "animations end in the game's position, even when cut short",
  linkTo(ENDGAME),
  ANIMATED,
  async (page) => {
    const game = Game.fromRecord(ENDGAME);
    await play(page, game, ["KH-5", "5H-6H", "QH-KH", "QS-KS"]);
    await page.evaluate(() => {
      for (const id of ["reserve", "undo", "undo", "redo"]) document.getElementById(id).click();
    });
    await assertTableShows(page, game);
  },
);

pageTest(
  "reduced motion moves nothing, and no text can be selected",
  "?deal=3",
  {},
  async (page) => {
    const animations = await page.evaluate(() => {
      document.querySelector('[data-card="4C"]').click();
      return document.getAnimations().length;
    });
    assert.equal(animations, 0);
    await assertMove(page, 1);
    const styles = await page.evaluate(async () => (await fetch("css/table.css")).text());
    assert.match(styles, /-webkit-user-select: none/);
  },
);

pageTest("the keys play from a fresh page", "?deal=3", {}, async (page) => {
  for (const key of ["ArrowRight", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowDown"]) {
    await page.keyboard.press(key);
  }
  assert.equal(await focused(page), "4 of clubs, column 5, can move to column 1");
  await page.keyboard.press("2");
  await shows(page, "#message", "the suits differ");
  await page.keyboard.press("Enter");
  await atRest(page);
  assert.equal(await focused(page), "4 of clubs, column 1");
  for (const [key, move] of Object.entries({ d: 2, u: 1, "Control+z": 0, r: 1 })) {
    await page.keyboard.press(key);
    await assertMove(page, move);
  }
});

pageTest("the arrows stop at an empty column", linkTo(ENDGAME), {}, async (page) => {
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.equal(await focused(page), "Column 2, empty");
  await page.keyboard.press("ArrowRight");
  assert.match(await focused(page), /^5 of hearts, column 3/);
});

const MIXED = "KSQHJSTH9S8H7S6H5S4H3S2H/KHQSJHTS9H8S7H6S5H4S3H2S/AS/AH/_/_/_ _ scorpion+any-suit";

pageTest(
  "a run of mixed suits is cleared, and comes back whole",
  linkTo(MIXED),
  ANIMATED,
  async (page) => {
    await page.evaluate(() => {
      for (const selector of ['[data-card="AH"]', "#undo"])
        document.querySelector(selector).click();
    });
    await assertTableShows(page, Game.fromRecord(MIXED));
    await page.click("#redo");
    await assertTableShows(page, Game.fromRecord(MIXED).after("AH-2H"));
  },
);

pageTest("a finish can be stopped", linkTo(MIXED), ANIMATED, async (page) => {
  await page.evaluate(() => {
    document.querySelector('[data-card="AH"]').click();
    for (const animation of document.getAnimations()) animation.pause();
  });
  await offer(page, "Stop").click();
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await atRest(page);
  await assertMove(page, 1);
  await offer(page, "Finish").click();
  await shows(page, "#par", "2 moves. Par is 2");
});
