// Texts in `localStorage`. What the browser will not take is kept for the visit.

export type Trouble = "full" | "blocked";

/** Each text that waits to be stored, and the stored text that it is to replace. */
const waiting = new Map<string, { text: string; replaces: string | null }>();
let lastTrouble: Trouble = "blocked";

/** Why some text will be gone after a reload, if any will. */
export const storageTrouble = (): Trouble | null => (waiting.size > 0 ? lastTrouble : null);

export function read(key: string): string | null {
  const stored = readStored(key);
  // What another tab has stored meanwhile is newer.
  if (waiting.get(key)?.replaces !== stored) waiting.delete(key);
  return waiting.get(key)?.text ?? stored;
}

export function write(key: string, text: string): void {
  waiting.set(key, { text, replaces: readStored(key) });
  storeWaiting();
}

export function remove(key: string): void {
  waiting.delete(key);
  if (readStored(key) !== null) localStorage.removeItem(key);
  storeWaiting();
}

export function keys(): string[] {
  return [...new Set([...storedKeys(), ...waiting.keys()])];
}

function storeWaiting(): void {
  for (const [key, { text, replaces }] of waiting) {
    try {
      if (readStored(key) === replaces) localStorage.setItem(key, text);
      waiting.delete(key);
    } catch (error) {
      // Some browsers block storage by giving it no room at all.
      const isOverQuota = error instanceof DOMException && error.name === "QuotaExceededError";
      lastTrouble = isOverQuota && storedKeys().length > 0 ? "full" : "blocked";
    }
  }
}

// A browser that forbids storage throws at the mere mention of it.

function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
