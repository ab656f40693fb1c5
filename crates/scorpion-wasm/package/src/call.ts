// The border to WebAssembly, which trusts its arguments and throws strings.

import { type ErrorCode, type Place, ScorpionError } from "./error.js";
import type { DealId } from "./types.js";

export const state = { isLoaded: false };

export function call<T>(raw: () => T): T {
  if (!state.isLoaded) throw new ScorpionError("not-initialized", "call `await init()` first");
  try {
    return raw();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const failure = JSON.parse(thrown) as { code: ErrorCode; message: string; place?: Place };
    throw new ScorpionError(failure.code, failure.message, failure.place);
  }
}

export function callJson(raw: () => string): unknown {
  return JSON.parse(call(raw));
}

export function text(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  throw new ScorpionError("bad-argument", `${name} must be a string`);
}

export function count(value: unknown, name: string, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most) {
    return value;
  }
  throw new ScorpionError("bad-argument", `${name} must be a whole number from 0 to ${most}`);
}

export function dealId(id: DealId): string {
  // A larger number has already been rounded, and would name another deal.
  if (typeof id === "number" && !Number.isSafeInteger(id)) {
    throw new ScorpionError("bad-deal-id", "give this deal id as a string or a bigint");
  }
  return typeof id === "number" || typeof id === "bigint" ? String(id) : text(id, "a deal id");
}
