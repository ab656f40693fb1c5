// No game is lost: not to another tab, another deal or another release.

import assert from "node:assert/strict";

import { Game } from "../../example/scorpion/index.js";
import {
  assertMove,
  assertTableShows,
  atRest,
  button,
  click,
  offer,
  pageTest,
  play,
  reachesMove,
  secondTab,
  shows,
  stored,
  visit,
} from "./browser.js";
import { SIX_MOVES, played } from "./games.js";

const KEY = "scorpion.game?deal=3&rules=scorpion";
const RELEASED = "scorpion-record 1\nrules: wasp\ndeal: 3\nmoves: 4C-5C AH-2H\nundone: 5H-6H\n";
const NEWER = "scorpion-record 2\nrules: scorpion\ndeal: 3\nmoves: 4C-5C\n";

pageTest(
  "another deal, in a second tab or this one, loses no game",
  "?deal=3",
  {},
  async (page) => {
    const game = Game.deal(3);
    await play(page, game, SIX_MOVES);
    const other = await secondTab(page, "?deal=5");
    await other.click("#reserve");
    await page.reload();
    await assertTableShows(page, game);

    await visit(page, "?deal=3&rules=wasp");
    await assertMove(page, 0);
    await page.goBack();
    await reachesMove(page, 6);

    await page.click("#games");
    assert.deepEqual(
      (await page.locator("#recent .open").allTextContents()).map(
        (text) => text.split(" · score")[0],
      ),
      ["Scorpion · Deal 5 Move 1", "Scorpion · Deal 3 Move 6"],
    );
    await page.getByRole("button", { name: /^Scorpion · Deal 5/ }).click();
    await reachesMove(page, 1);
    await page.goBack();
    await reachesMove(page, 6);

    await visit(page, "?deal=7");
    await offer(page, "Back to the last one").click();
    await shows(page, "#summary", "Deal 5");
  },
);

pageTest("two tabs with one game follow each other", "?deal=3", {}, async (page) => {
  const other = await secondTab(page, "?deal=3");
  const game = Game.deal(3);
  await play(page, game, SIX_MOVES);
  await reachesMove(other, 6);
  await assertTableShows(other, game);
  await other.click("#undo");
  await reachesMove(page, 5);
  await page.click("#redo");
  await reachesMove(other, 6);
});

const deaf = () => {
  for (const type of ["storage", "visibilitychange"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  }
};

pageTest("an Undo in a stale tab overwrites nothing", "?deal=3", { before: deaf }, async (page) => {
  const game = Game.deal(3);
  await play(page, game, SIX_MOVES.slice(0, 1));
  await play(await secondTab(page, "?deal=3"), game, SIX_MOVES.slice(1));
  await assertMove(page, 1);
  await page.click("#undo");
  await shows(page, "#message", "another tab");
  await assertTableShows(page, game);
  assert.deepEqual(Game.fromRecord(await stored(page, KEY)).moves(), SIX_MOVES);
});

pageTest(
  "the first release's game opens whole",
  "",
  { stored: { "scorpion.game": RELEASED } },
  async (page) => {
    await assertTableShows(page, Game.fromRecord(RELEASED));
    await page.click("#redo");
    await visit(page, "?deal=3&rules=wasp");
    await assertTableShows(page, played(3, "wasp", SIX_MOVES.slice(0, 3)));
    assert.equal(await stored(page, "scorpion.game"), RELEASED);
  },
);

const SECOND_RELEASE = {
  "scorpion.game?deal=3&rules=wasp": `${RELEASED}x-grade: easy\nx-daily: 1 Jan 2027\nx-played: 2027-01-01T10:00:00.000Z\n`,
  [KEY]: NEWER,
  [`${KEY}#2`]:
    "scorpion-record 1\nrules: scorpion\ndeal: 3\nmoves: 8C-9C\nx-played: 2026-12-31T10:00:00.000Z\n",
};

pageTest("the second release's games open whole", "", { stored: SECOND_RELEASE }, async (page) => {
  await assertTableShows(page, Game.fromRecord(RELEASED));
  await shows(page, "#summary", "Deal of 1 Jan 2027");
  await page.click("#redo");
  await assertTableShows(page, played(3, "wasp", SIX_MOVES.slice(0, 3)));
  await page.click("#games");
  await shows(page, "#recent", "(easy) Move 3");
  await visit(page, "?deal=3");
  await assertTableShows(page, played(3, "scorpion", ["8C-9C"]));
});

const FORGIVEN = `scorpion-record 1
rules: scorpion
position: 6C3C4S:8DTD2C7D/JS2H8S:5S9C4D9D/JC6D5C:ASKHKDTC/TSTH7S:3H2DKS5H/QS3S2SAH7H3DQD/4C9HAC8H4H7C9S/KCADQC6HJD6S8C 5DQHJH scorpion
moves: deal
x-forgiving: 19
x-played: 2027-01-03T10:00:00.000Z
`;
const RESERVE_SEEN = `scorpion-record 1
rules: scorpion
deal: 3
moves: 4C-5C
x-seen: XXXXXX:AD3H4D5C/XXXXXX:KS4S6SJS/XXXXXX:3CTSTD9C/XXXXXX:KCAS8H9S/TH4C9D7DJD6D2H/7SJC9H8S8C3D5H/6CKH2DQH8DAH6H TCQC2S scorpion
x-played: 2027-01-02T10:00:00.000Z
`;
const DAILY_ONCE_WON = `scorpion-record 1
rules: scorpion
deal: 202701010071
moves: TD-JD
x-grade: easy
x-daily: 2027-01-01
x-played: 2027-01-01T10:00:00.000Z
x-won: 51
`;
const THIRD_RELEASE = {
  "scorpion.game?deal=19&rules=scorpion&forgiving=1": FORGIVEN,
  [KEY]: RESERVE_SEEN,
  "scorpion.game?deal=202701010071&rules=scorpion": DAILY_ONCE_WON,
};

pageTest("the third release's games open whole", "", { stored: THIRD_RELEASE }, async (page) => {
  await assertTableShows(page, Game.fromRecord(FORGIVEN));
  await shows(page, "#summary", "Scorpion, forgiving · Deal 19");

  await visit(page, "?deal=3");
  await click(page, "8C");
  await reachesMove(page, 2);
  const { reserve } = Game.fromRecord(await stored(page, KEY)).knowledge();
  assert.deepEqual(reserve, ["TC", "QC", "2S"]);

  await visit(page, "?deal=202701010071");
  await assertTableShows(page, played(202701010071, "scorpion", ["TD-JD"]));
  await shows(page, "#summary", "Deal of 1 Jan 2027 (easy)");
  await page.click("#games");
  await shows(page, "#recent", "in 51 moves");
});

const overwritten = { "scorpion.game": "rules: wasp\ndeal: 3\n", "scorpion.unreadable": RELEASED };

pageTest(
  "the first release's copy of a game is read again",
  "?deal=3&rules=wasp",
  { stored: overwritten },
  async (page) => {
    await assertTableShows(page, Game.fromRecord(RELEASED));
  },
);

const unreadable = { [KEY]: NEWER, "scorpion.game": NEWER, "scorpion.unreadable": "<b>?" };

pageTest(
  "what cannot be read is never overwritten",
  "?deal=3",
  { stored: unreadable },
  async (page) => {
    await shows(page, "#faults", "A stored game cannot be opened");
    await click(page, "8C");
    await page.reload();
    await assertTableShows(page, played(3, "scorpion", ["8C-9C"]));
    for (const [key, text] of Object.entries(unreadable))
      assert.equal(await stored(page, key), text);
    await page.click("#games");
    await shows(page, "#recent", "Cannot be opened");
    assert.equal(await page.locator("#recent li").count(), 4);
  },
);

pageTest(
  "a lost game is told until it is noted",
  "",
  { stored: { [KEY]: NEWER } },
  async (page) => {
    await visit(page, "");
    await shows(page, "#faults", "A stored game cannot be opened");
    await button(page, "OK").click();
    await visit(page, "");
    assert.equal(await page.textContent("#faults"), "");
    await visit(page, "?deal=3");
    await shows(page, "#faults", "A stored game cannot be opened");
    await click(page, "8C");
    await visit(page, "?deal=3");
    assert.equal(await page.textContent("#faults"), "");
  },
);

const damaged = { [KEY]: "moves: 4C-", [`${KEY}#2`]: played(3, "scorpion", ["deal"]).toRecord() };

pageTest("a damaged record can be deleted", "?deal=3", { stored: damaged }, async (page) => {
  await page.click("#games");
  await button(page, "Delete: deal=3&rules=scorpion").click();
  await button(page, "Delete").click();
  assert.equal(await stored(page, KEY), null);
  assert.equal(await page.textContent("#faults"), "");
  await visit(page, "?deal=3");
  await assertMove(page, 1);
});

const forgetful = { [KEY]: RESERVE_SEEN.replace(/x-seen: .*/, "x-seen: XX/?") };

pageTest(
  "a damaged memory is told, and the game goes on",
  "",
  { stored: forgetful },
  async (page) => {
    await shows(page, "#faults", "cards that you had seen is damaged");
    await click(page, "8C");
    await reachesMove(page, 2);
    await page.click("#hint");
    await offer(page, "Play it").waitFor();
    await visit(page, "");
    assert.equal(await page.textContent("#faults"), "");
  },
);

for (const [kind, before] of Object.entries({ another: undefined, "a stale": deaf })) {
  pageTest(
    `a deleted game does not come back from ${kind} tab`,
    "?deal=3",
    { before },
    async (page) => {
      await play(page, Game.deal(3), SIX_MOVES.slice(0, 2));
      const other = await secondTab(page, "?deal=5");
      await other.click("#games");
      await button(other, "Delete: Scorpion · Deal 3").click();
      await button(other, "Delete").click();
      if (before) await page.click("#undo");
      await shows(page, "#message", "deleted in another tab");
      await assertMove(page, 0);
      assert.equal(await stored(page, KEY), null);
    },
  );
}

pageTest("the way back to a deleted game leads to its deal", "?deal=3", {}, async (page) => {
  await page.click("#reserve");
  await visit(page, "?deal=5");
  await page.evaluate((key) => localStorage.removeItem(key), KEY);
  await offer(page, "Back to the last one").click();
  await shows(page, "#summary", "Deal 3");
  await assertMove(page, 0);
});

async function leaveAndReturn(page) {
  await page.click("#new");
  await page.getByLabel("Deal number").fill("5");
  await button(page, "Deal").click();
  await shows(page, "#summary", "Deal 5");
  await page.goBack();
  await page.locator("#summary").filter({ hasNotText: "Deal 5 " }).waitFor();
}

pageTest(
  "a full storage loses nothing, and says so",
  "?deal=3",
  { stored: { [KEY]: NEWER } },
  async (page) => {
    await page.evaluate(() => {
      for (let size = 2 ** 23, key = 0; size >= 1;) {
        try {
          localStorage.setItem(String(key++), "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await page.reload();
    await atRest(page);
    await play(page, Game.deal(3), SIX_MOVES.slice(0, 2));
    await assertMove(page, 2);
    await shows(page, "#faults", "storage is full");
    await leaveAndReturn(page);
    await assertMove(page, 2);
    assert.equal(await stored(page, KEY), NEWER);

    await page.evaluate(() => localStorage.removeItem(Object.keys(localStorage).find(Number)));
    await page.click("#reserve");
    assert.doesNotMatch(await page.textContent("#faults"), /storage is full/);
    await page.reload();
    await reachesMove(page, 3);
  },
);

const forbidStorage = () => {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
};

pageTest(
  "the page plays where storage is forbidden",
  "",
  { before: forbidStorage },
  async (page) => {
    await button(page, "Deal the reserve").click();
    await shows(page, "#faults", "blocks storage");
    await leaveAndReturn(page);
    await assertMove(page, 1);
  },
);

pageTest(
  "the first release's links open their deal",
  "?deal=3&rules=wasp+keep-runs",
  {},
  async (page) => {
    await shows(page, "#summary", "Wasp, runs kept · Deal 3");
    await visit(page, "?deal=pysol%3A123&rules=scorpion-ii%2Blate-reserve");
    await assertTableShows(page, Game.deal("pysol:123", "scorpion-ii+late-reserve"));
  },
);
