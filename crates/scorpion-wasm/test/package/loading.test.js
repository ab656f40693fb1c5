// The package as each kind of project loads it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import * as vite from "vite";
import * as vite6 from "vite-6";

import { findProgram } from "../programs.js";
import { compile, installed, project, run, write } from "./project.js";

const wasm = join(installed, "dist/raw_bg.wasm");

write(
  "program.js",
  `import { Game, Searcher, init } from "scorpion-solitaire";
  init(process.argv[2])
    .then(() => new Searcher().solve(Game.deal(3)))
    .then(({ verdict }) => console.log(verdict), ({ code, message }) => console.log(code, message));`,
);

for (const [what, script, format] of [
  ["an ES module", "program.js"],
  ["a CommonJS bundle", "bundle.cjs", "cjs"],
]) {
  test(`${what} in Node loads by default, from a path and from a file: string`, () => {
    if (format) {
      const entry = { absWorkingDir: project, entryPoints: ["program.js"], outfile: script };
      const { warnings } = buildSync({ ...entry, bundle: true, platform: "node", format });
      assert.deepEqual(warnings, []);
    }
    const relative = "node_modules/scorpion-solitaire/dist/raw_bg.wasm";
    for (const source of [[], [wasm], [relative], [pathToFileURL(wasm).href]]) {
      assert.equal(run("node", script, ...source), "winnable\n", String(source));
    }
    assert.match(run("node", script, "absent.wasm"), /^load-failed .*absent\.wasm/);
  });
}

test("a server bundle whose address is a page's, as under Next.js, loads from node_modules", () => {
  // What webpack makes of `new URL` there: an object with a path, and no protocol.
  const asset = '({ href: "/_next/static/media/raw_bg.wasm", protocol: "" })';
  const source = readFileSync(join(installed, "dist/index.js"), "utf8");
  const bundle = source.replace('new URL("./raw_bg.wasm",import.meta.url)', asset);
  assert.notEqual(bundle, source);
  write("server.js", bundle);
  write(
    "route.js",
    `import { init, nextWinnable } from "./server.js";
    process.argv[1] = process.execPath; // A framework's script, outside the project.
    await init();
    console.log(nextWinnable(5));`,
  );
  assert.equal(run("node", "route.js"), "17\n");
});

test("a compiled module serves where nothing may be compiled or started, as in workerd", () => {
  compile({
    "edge.ts": `import { Searcher, init } from "scorpion-solitaire";
    export async function answer(module: WebAssembly.Module) {
      await init(module);
      return new Searcher().nextWinnable(5);
    }`,
  });
  write(
    "host.js",
    `import { readFileSync } from "node:fs";
    import { answer } from "./edge.js";
    const module = new WebAssembly.Module(readFileSync(process.argv[2]));
    new Response(); // Node compiles a module of its own for this class.
    WebAssembly.compile = WebAssembly.compileStreaming = process.getBuiltinModule = undefined;
    console.log(await answer(module));`,
  );
  assert.equal(run("node", "host.js", wasm), "17\n");
});

test("an error leaves a program's own worker with its code", () => {
  write(
    "threads.js",
    `import { Worker, isMainThread, parentPort } from "node:worker_threads";
    import { Game, ScorpionError, init } from "scorpion-solitaire";
    if (isMainThread) {
      const worker = new Worker(new URL(import.meta.url));
      worker.on("message", (copy) => console.log(ScorpionError.from(copy).code));
    } else {
      await init().then(() => Game.deal(3).play("6H-7S")).catch((error) => parentPort.postMessage(error));
    }`,
  );
  assert.equal(run("node", "threads.js"), "wrong-suit\n");
});

test("package.json is exported", () => {
  const script = 'require("scorpion-solitaire/package.json").name';
  assert.equal(run("node", "--print", script), "scorpion-solitaire\n");
});

write("index.html", '<script type="module" src="/page.js"></script>');
write(
  "page.js",
  `import { Game, Searcher, init } from "scorpion-solitaire";
  import ExportedWorker from "scorpion-solitaire/worker?worker";

  async function main() {
    await init();
    const searcher = new Searcher();
    const first = await searcher.solve(Game.deal(3));
    const refused = await searcher.solve("nonsense").catch((error) => error.code);
    if (location.search) return [first.verdict, refused];
    // On the page's own thread, this would never end.
    const signal = AbortSignal.timeout(200);
    const aborted = await searcher.survey("1..1000000000000", { signal }).catch((error) => error.name);
    const exported = await new Searcher({ worker: () => new ExportedWorker() }).nextWinnable(5);
    return [first.verdict, refused, aborted, await searcher.nextWinnable(1), exported];
  }
  window.result = main().catch((error) => error.code);`,
);

async function resultAt(address, policy) {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-background-networking"],
  });
  try {
    const page = await browser.newPage();
    if (policy) {
      await page.route(address, async (route) => {
        const response = await route.fetch();
        await route.fulfill({
          response,
          headers: { ...response.headers(), "content-security-policy": policy },
        });
      });
    }
    await page.goto(address);
    await page.waitForFunction(() => "result" in window);
    return await page.evaluate(() => window.result);
  } finally {
    await browser.close();
  }
}

const expected = ["winnable", "bad-text", "TimeoutError", "3", "17"];
const listen = { host: "127.0.0.1", port: 0 };
const config = {
  root: project,
  configFile: false,
  logLevel: "warn",
  server: listen,
  preview: listen,
};

for (const [name, { createServer }] of Object.entries({ Vite: vite, "Vite 6": vite6 })) {
  test(`the dev server of ${name} runs it with no configuration`, async (t) => {
    const server = await (await createServer(config)).listen();
    t.after(() => server.close());
    assert.deepEqual(await resultAt(server.resolvedUrls.local[0]), expected);
  });
}

test("a Vite build runs it, on the page's thread if a policy forbids workers", async (t) => {
  await vite.build(config);
  const server = await vite.preview(config);
  t.after(() => server.close());
  const [address] = server.resolvedUrls.local;
  assert.deepEqual(await resultAt(address), expected);
  assert.deepEqual(await resultAt(`${address}?strict`, "worker-src 'none'"), expected.slice(0, 2));

  const policy = "default-src 'self'; worker-src blob: 'self'; script-src 'self'";
  assert.deepEqual(await resultAt(address, `${policy} 'wasm-unsafe-eval'`), expected);
  assert.equal(await resultAt(address, policy), "load-failed");
});
