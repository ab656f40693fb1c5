// How a `Game` holds its part of the module's memory, so that it works behind a `Proxy`.
//
// A proxy is another `this`, which a `#private` field or a `WeakMap` would refuse. So the handle is
// a property, and a function, which deep proxies such as Vue's pass through unwrapped.

import { moveText, text, wrong } from "./arguments.js";
import { call, callJson } from "./call.js";
import { ScorpionError } from "./error.js";
import { type RawGame, RawView } from "./raw.js";
import type { Check } from "./types.js";
import type { Move, View } from "./values.js";

const HANDLE = Symbol("handle");
/** Read by every call and set by every change, which tells a reactive proxy what to redraw. */
const REVISION = Symbol("revision");

interface Handle {
  raw: RawGame | null;
  /** The view since the last change, once it has been asked for. */
  view?: View;
  listeners: Set<() => void>;
}

interface Holder {
  [HANDLE]?: () => Handle;
  [REVISION]?: number;
}

export function attach(game: object, raw: RawGame): void {
  const handle: Handle = { raw, listeners: new Set() };
  Object.defineProperties(game, {
    [HANDLE]: { value: () => handle },
    [REVISION]: { value: 0, writable: true },
  });
}

export function isGame(value: unknown): value is object {
  return (value as Holder | null | undefined)?.[HANDLE] !== undefined;
}

function handleOf(game: unknown): Handle & { raw: RawGame } {
  const handle = isGame(game) && (game as Holder)[HANDLE]?.();
  if (!handle) throw wrong("`this`", "a Game", game);
  if (!handle.raw) throw new ScorpionError("freed", "this game has been freed");
  return handle as Handle & { raw: RawGame };
}

export function rawGame(game: object): RawGame {
  const { raw } = handleOf(game);
  Reflect.get(game, REVISION);
  return raw;
}

/** It is frozen, since every caller gets the same object. */
export function keptView(game: object): View {
  const raw = rawGame(game);
  const freeze = (_: string, value: unknown): unknown => Object.freeze(value);
  return (handleOf(game).view ??= JSON.parse(raw.view(), freeze) as View);
}

export function listen(game: object, listener: () => void): () => void {
  if (typeof listener !== "function") throw wrong("a listener", "a function", listener);
  const { listeners } = handleOf(game);
  // A listener's failure is reported apart, since the call that changed the game has succeeded.
  const tell = (): void => {
    try {
      listener();
    } catch (error) {
      queueMicrotask(() => {
        throw error;
      });
    }
  };
  listeners.add(tell);
  return () => void listeners.delete(tell);
}

let changes = 0;

export function change<T>(game: object, act: (raw: RawGame) => T): T {
  // Not through `rawGame`, or an effect that plays a move would depend on its own change.
  const handle = handleOf(game);
  const before = handle.raw.copy();
  try {
    return call(() => act(handle.raw));
  } finally {
    // A refusal may show cards too, and a call that succeeds may change nothing.
    const isSame = handle.raw.equals(before);
    before.free();
    if (!isSame) {
      handle.view = undefined;
      // Unlike an assignment, this does not throw for a frozen game.
      Reflect.set(game, REVISION, ++changes);
      for (const tell of [...handle.listeners]) if (handle.listeners.has(tell)) tell();
    }
  }
}

/** Whether it is a game that has not been freed. */
export function isLive(value: unknown): value is object {
  return isGame(value) && (value as Holder)[HANDLE]?.().raw !== null;
}

export function release(game: object): void {
  const handle = (game as Holder)[HANDLE]?.();
  handle?.raw?.free();
  handle?.listeners.clear();
  if (handle) handle.raw = null;
}

/** The text of a game or of its record. */
export function gameText(game: unknown): string {
  return isGame(game) ? rawGame(game).record() : text(game, "a game", "a Game or its record");
}

/** The text of a view, given it, its text or its game. */
export function viewText(view: unknown): string {
  if (isGame(view)) return keptView(view).text;
  const written = (view as { text?: unknown } | null | undefined)?.text;
  return typeof written === "string" ? written : text(view, "a view", "a View, its text or a Game");
}

/** The text of knowledge or of a view, and whether it is knowledge. A game gives its record. */
export function knownText(known: unknown): [string, boolean] {
  if (isGame(known)) return [gameText(known), true];
  return [viewText(known), Array.isArray((known as { faceDown?: unknown }).faceDown)];
}

/** Lends out a view, given it, its text or its game. */
function withView<T>(view: unknown, use: (raw: RawView) => T, rules?: string): T {
  return call(() => {
    const raw = isGame(view) ? RawView.of(rawGame(view)) : RawView.read(viewText(view), rules);
    try {
      return use(raw);
    } finally {
      raw.free();
    }
  });
}

export function askView(view: unknown, ask: (raw: RawView) => string, rules?: string): unknown {
  return JSON.parse(withView(view, ask, rules));
}

export function checkMove(view: unknown, move: unknown): Check {
  const written = moveText(move);
  return withView(view, (raw) => {
    try {
      return { legal: true, move: callJson(() => raw.resolve(written)) as Move };
    } catch (error) {
      if (!(error instanceof ScorpionError)) throw error;
      const { code, message, fault, parts } = error;
      return { legal: false, code, message, ...(fault && { fault }), ...(parts && { parts }) };
    }
  });
}
