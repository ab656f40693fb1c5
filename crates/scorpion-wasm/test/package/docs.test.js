import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { compile, installed, run, scorpion } from "./project.js";

const manual = readFileSync(new URL("../../../../docs/javascript.md", import.meta.url), "utf8");
const translating = readFileSync(
  new URL("../../../../docs/translating.md", import.meta.url),
  "utf8",
);
const readme = readFileSync(join(installed, "README.md"), "utf8");

test("the examples pass the type checker, and print what their comments say", () => {
  const examples = [...(readme + manual + translating).matchAll(/```[jt]s\n(.*?)```/gs)].map(
    ([, code]) => code,
  );
  assert.ok(examples.length > 1);
  compile(Object.fromEntries(examples.map((code, index) => [`example${index}.ts`, code])));
  for (const [index, code] of examples.entries()) {
    const printed = run("node", `example${index}.js`).split("\n");
    const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line);
    assert.ok(promised.length > 0);
    for (const line of promised) assert.ok(printed.includes(line), `${line} in ${printed}`);
  }
});

test("the manual names every export and method", () => {
  const { FollowedGame, Game } = scorpion;
  const owners = [scorpion, Game, Game.prototype, FollowedGame.prototype];
  for (const name of owners.flatMap((owner) => Object.getOwnPropertyNames(owner))) {
    if (["constructor", "change", "length", "name", "prototype"].includes(name)) continue;
    assert.match(manual, new RegExp(`[\`.]${name}[\`(]`));
  }
});

test("the types have no `any`", () => {
  const declarations = readdirSync(join(installed, "dist")).filter((name) =>
    name.endsWith(".d.ts"),
  );
  assert.ok(declarations.includes("index.d.ts"));
  for (const name of declarations) {
    const code = readFileSync(join(installed, "dist", name), "utf8").replace(/\/\*.*?\*\//gs, "");
    assert.doesNotMatch(code, /\bany\b(?!-suit)/, name);
  }
});
