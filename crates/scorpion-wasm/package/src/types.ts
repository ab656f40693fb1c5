// The types that Rust has no counterpart of. Those of its values are generated, in values.ts.

import type { ErrorCode, Fault, Grade, Move, MoveParts, Part, Rules } from "./values.js";

declare global {
  interface SymbolConstructor {
    /** For the projects whose `lib` lacks it. */
    readonly dispose: unique symbol;
  }
}

/** A move in any spelling that a player might type, or as an object. */
export type MoveLike = Move | MoveParts | (string & {});

/** A deal id such as `"3"` or `"pysol:123"`. A number must be a safe integer. */
export type DealId = string | bigint | number;

/** A rule set, or text from outside that may be one, such as a link's. It is checked. */
export type RulesLike = Rules | (string & {});

/** A move in its canonical form, or what playing it would throw. */
export type Check =
  | { legal: true; move: Move }
  | { legal: false; code: ErrorCode; message: string; fault?: Fault; parts?: Part[] };

/** What a search may spend. */
export interface SearchOptions {
  /** The most positions that one search visits. The default, and 0, is 20 million. */
  maxNodes?: number;
  /** The most bytes that it holds. The default, and 0, is 128 MiB. */
  maxMemory?: number;
}

/** How hard a hint looks. Its effort bounds it, so it seldom needs the other limits. */
export interface HintOptions extends SearchOptions {
  /** From 0, a rule of thumb, to 65535. The default is 10. */
  effort?: number;
}

/** Which kind of deal to find. */
export interface DealOptions {
  /** The default is `"scorpion"`. */
  rules?: RulesLike;
  /** The default is `"medium"`. */
  grade?: Grade;
}

/** What a survey counts. */
export interface SurveyOptions extends HintOptions {
  /** The default is `"scorpion"`. */
  rules?: RulesLike;
  /** Besides the winnable deals: their grades, or those that the hints win at `effort`. */
  question?: "winnable" | "grades" | "hints";
  /** Whether the hints play forgiving games. It needs the question `"hints"`. */
  forgiving?: boolean;
}

/** A way to stop a search. */
export interface Abortable {
  /** On abort the search ends at once, and its promise rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** The part of a browser's `Worker` that a `Searcher` uses. */
export interface WorkerLike {
  postMessage(message: unknown): void;
  addEventListener(type: "message" | "error", listener: (event: object) => void): void;
  terminate(): void;
}

/** Where a `Searcher` searches. */
export interface SearcherOptions {
  /**
   * `false` for the calling thread, or a function that starts `scorpion-solitaire/worker`. By
   * default it starts a worker from a `blob:` address, and takes the calling thread if it may not.
   */
  worker?: false | (() => WorkerLike);
}
