// Checks what callers pass, since WebAssembly trusts its arguments.

import { ScorpionError } from "./error.js";
import type { ErrorCode } from "./values.js";

/** The error for an argument that is not what it must be. */
export function wrong(name: string, expected: string, value: unknown): ScorpionError {
  return new ScorpionError("bad-argument", `${name} must be ${expected}, not ${describe(value)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return "a string";
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return "a bigint";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return "an array";
  if (value instanceof Promise) return "a promise (is `await` missing?)";
  if (value instanceof AbortSignal) return "a signal (is `{ signal }` meant?)";
  if ("columns" in value && "text" in value) return "a view";
  return "move" in value ? "an object (is `.move` missing?)" : "an object";
}

export function text(value: unknown, name: string, expected = "a string"): string {
  if (typeof value === "string") return value;
  throw wrong(name, expected, value);
}

export function count(value: unknown, name: string, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most) {
    return value;
  }
  throw wrong(name, `a whole number from 0 to ${most}`, value);
}

export function smallCount(value: unknown, name: string): number {
  return count(value, name, 0xffffffff);
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value === "boolean") return value;
  throw wrong(name, "true or false", value);
}

/** Not an array, a promise or an `AbortSignal`, whose lack of fields would pass for no options. */
export function fields(value: unknown, name: string): Record<string, unknown> {
  const kind = Object.prototype.toString.call(value);
  if (kind === "[object Object]") return value as Record<string, unknown>;
  throw wrong(name, "an object of named values", value);
}

/** The options of a call, which has no use for any but these. */
export function only(options: unknown, names: readonly string[]): Record<string, unknown> {
  const given = fields(options ?? {}, "the options");
  const other = Object.keys(given).find((key) => !names.includes(key) && given[key] !== undefined);
  if (other === undefined) return given;
  const help = other === "rules" ? ": a game has its own, as in `Game.deal(id, rules)`" : "";
  throw new ScorpionError("bad-argument", `this call has no option \`${other}\`${help}`);
}

export function cardText(card: unknown): string {
  return text(card, "a card", 'a string such as "TH"');
}

export function columnNumber(column: unknown): number {
  if (!Number.isInteger(column)) throw wrong("a column", "its number, from 1 on the left", column);
  const number = Number(column);
  // The module refuses the others that are no column.
  if (number >= 0 && number <= 0xffff) return number;
  throw new ScorpionError("bad-column", `there is no column ${number}`);
}

export function rulesText(rules: unknown = "scorpion"): string {
  return text(rules, "the rules", 'a string such as "wasp+keep-runs"');
}

export function optionalRules(rules: unknown): string | undefined {
  return rules === undefined ? undefined : rulesText(rules);
}

export function moveText(move: unknown): string {
  const { type, card, target, column } = (move ?? {}) as Record<string, unknown>;
  if (type === "deal") return "deal";
  if (type === "onto-card") return `${cardText(card)}-${cardText(target)}`;
  if (type === "to-empty") return `${cardText(card)}-${columnNumber(column)}`;
  return text(move, "a move", 'a string such as "6H-7H" or what `parseMove` returns');
}

export function cardTexts(cards: unknown, name: string): string[] {
  if (!Array.isArray(cards)) throw wrong(name, "an array of cards", cards);
  return Array.from(cards, cardText);
}

/** The JSON of an object, for the module to check. `code` is for one that has no JSON. */
export function jsonText(value: unknown, code: ErrorCode): string {
  try {
    return JSON.stringify(typeof value === "object" ? value : null);
  } catch (cause) {
    throw new ScorpionError(code, String(cause));
  }
}

export function eventTexts(events: unknown): string[] {
  if (!Array.isArray(events)) throw wrong("the events", "an array", events);
  return Array.from(events, (event) => jsonText(event, "bad-events"));
}

export function dealId(id: unknown): string {
  if (typeof id === "bigint" || Number.isSafeInteger(id)) return String(id);
  if (typeof id !== "number") return text(id, "a deal id", "a string, a number or a bigint");
  // A larger number has already been rounded, and would name another deal.
  const message = Number.isInteger(id)
    ? "give a deal id this large as a string or a bigint"
    : `a deal id is a whole number, not ${id}`;
  throw new ScorpionError("bad-deal-id", message);
}

export function dateText(date: unknown): string {
  if (!(date instanceof Date)) return text(date, "a date", 'a Date or "YYYY-MM-DD"');
  if (Number.isNaN(date.getTime())) throw new ScorpionError("bad-date", "the Date is invalid");
  const digits = (part: number, length: number): string => String(part).padStart(length, "0");
  return `${digits(date.getFullYear(), 4)}-${digits(date.getMonth() + 1, 2)}-${digits(date.getDate(), 2)}`;
}
