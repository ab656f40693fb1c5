// An empty project with the packed tarball installed in it, as a user gets the package.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const project = realpathSync(mkdtempSync(join(tmpdir(), "scorpion-user-")));
export const installed = join(project, "node_modules/scorpion-solitaire");
process.on("exit", () => rmSync(project, { recursive: true }));

export const write = (name, text) => writeFileSync(join(project, name), text);
export const run = (program, ...args) =>
  execFileSync(program, args, { cwd: project, encoding: "utf8", timeout: 300_000 });

write("package.json", '{ "type": "module" }');
// `npm test` tells where its own script is. On Windows, `npm` is no program to start.
const install = ["install", "--offline", "--no-audit", "--no-fund", process.env.SCORPION_TARBALL];
run("node", process.env.npm_execpath, ...install);
write("all.js", 'export * from "scorpion-solitaire";');

/** The package, not yet initialized. */
export const scorpion = await import(pathToFileURL(join(project, "all.js")));

/** Checks the types of some files, given by name, and writes each as JavaScript. */
export function compile(sources) {
  const tsc = fileURLToPath(new URL("../../node_modules/typescript/bin/tsc", import.meta.url));
  for (const [name, source] of Object.entries(sources)) write(name, source);
  const options = ["--strict", "--module", "nodenext", "--target", "es2022", "--jsx", "react-jsx"];
  run("node", tsc, ...options, ...Object.keys(sources));
}

export function errorOf(act) {
  try {
    act();
  } catch (error) {
    assert.ok(error instanceof scorpion.ScorpionError && error instanceof Error, String(error));
    return error;
  }
  assert.fail("nothing was thrown");
}

export const codeOf = (act) => errorOf(act).code;
