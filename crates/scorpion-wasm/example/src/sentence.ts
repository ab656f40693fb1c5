// Sentences whose cards stay apart from their words, for `notice.ts` to draw or spell out.

import type { Part } from "../scorpion/index.js";

export type Sentence = string | Part[];

/** A template for a sentence. A card goes into it as `{ card }`. */
export function said(words: TemplateStringsArray, ...gaps: (Sentence | Part | number)[]): Part[] {
  const parts = words.flatMap((before, at) => [before, gaps[at] ?? ""].flat());
  return parts.map((part) => (typeof part === "number" ? String(part) : part)).filter(Boolean);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}
