import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in an environment variable, or else the first of these programs on the PATH. */
export function findProgram(variable, names) {
  const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] ?? names.flatMap(onPath).find(existsSync);
  assert.ok(path, `put ${names[0]} on the PATH, or name it in ${variable}`);
  return path;
}
