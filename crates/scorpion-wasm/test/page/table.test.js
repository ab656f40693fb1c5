// What the table shows, and what it calls its parts.

import assert from "node:assert/strict";

import { PHONE, offer, pageTest } from "./browser.js";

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
