// The border to WebAssembly, which throws strings.

import { type ErrorDetails, ScorpionError, errorOf } from "./error.js";

/** Set once the module is loaded. */
export const loaded: { module?: WebAssembly.Module } = {};

export function call<T>(raw: () => T): T {
  if (!loaded.module) throw new ScorpionError("not-initialized", "call `await init()` first");
  try {
    return raw();
  } catch (thrown) {
    throw toError(thrown);
  }
}

export function callJson(raw: () => string): unknown {
  return JSON.parse(call(raw));
}

/** The error for what the module threw. */
export function toError(thrown: unknown): unknown {
  if (typeof thrown !== "string") return thrown;
  return errorOf(JSON.parse(thrown) as ErrorDetails);
}
