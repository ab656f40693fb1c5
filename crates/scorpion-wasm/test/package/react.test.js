// The manual's recipe for React, in a real browser.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import * as vite from "vite";

import { findProgram } from "../programs.js";
import { compile, project, run, write } from "./project.js";

const manual = readFileSync(new URL("../../../../docs/javascript.md", import.meta.url), "utf8");
const [, recipe] = /```tsx\n(.*?)```/s.exec(manual);

const main = `import { StrictMode } from "react";
  import { hydrateRoot } from "react-dom/client";
  import { Game, Searcher, init } from "scorpion-solitaire";
  import { Table } from "./recipe.js";

  await init();
  const game = Game.deal(3);
  hydrateRoot(document.querySelector("main")!, <StrictMode><Table game={game} /></StrictMode>);
  Object.assign(window, { game, searcher: new Searcher() });`;

const onServer = `import { renderToString } from "react-dom/server";
  import { Game, init } from "scorpion-solitaire";
  import { Table } from "./recipe.js";

  await init();
  console.log(renderToString(<Table game={Game.deal(3)} />));`;

test("the recipe for React draws on a server, and redraws after each change", async (t) => {
  mkdirSync(join(project, "node_modules/@types"));
  for (const name of ["react", "react-dom", "@types/react", "@types/react-dom"]) {
    const ours = fileURLToPath(new URL(`../../node_modules/${name}`, import.meta.url));
    symlinkSync(ours, join(project, "node_modules", name), "junction");
  }
  compile({ "recipe.tsx": recipe, "main.tsx": main, "server.tsx": onServer });
  const html = run("node", "server.js").trim();
  assert.match(html, /<button>4C<\/button>/);
  write(
    "index.html",
    `<link rel="icon" href="data:,"><main>${html}</main><script type="module" src="main.js"></script>`,
  );

  // Only a development build of React warns of a snapshot that is not kept.
  const listen = { host: "127.0.0.1", port: 0 };
  const config = { root: project, configFile: false, logLevel: "warn", server: listen };
  const server = await (await vite.createServer(config)).listen();
  t.after(() => server.close());
  const browser = await chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-background-networking"],
  });
  t.after(() => browser.close());
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(server.resolvedUrls.local[0]);

  const firstColumn = page.locator("p").first();
  await page.waitForFunction("window.game", null, { timeout: 120_000 });
  await page.getByText("QH").click();
  await page.getByText("4C").click();
  await firstColumn.getByText("4C").waitFor();
  await page.evaluate("game.undo()");
  await firstColumn.getByText("4C").waitFor({ state: "detached" });
  await page.evaluate("searcher.playForgiving(game, 'deal')");
  // Forgiving may deal another card, so only its place is known.
  await firstColumn.locator("button").nth(4).waitFor();
  assert.deepEqual(errors, []);
});
