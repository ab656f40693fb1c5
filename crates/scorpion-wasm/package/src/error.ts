import type { ErrorCode, Fault, Part, Place } from "./values.js";

/** A `ScorpionError` as a plain object. */
export interface ErrorDetails {
  code: ErrorCode;
  message: string;
  place?: Place;
  column?: number;
  fault?: Fault;
  parts?: Part[];
}

/** The only error that this package throws. Its `message` is fit to show to a player. */
export class ScorpionError extends Error {
  override readonly name = "ScorpionError";

  constructor(
    /** The cause, to branch on. */
    readonly code: ErrorCode,
    message: string,
    /** Set for a fault in a text. */
    readonly place?: Place,
    /** The column whose card a move left unnamed, or named wrongly. */
    readonly column?: number,
    /** The cause as data, for a refused move or a fault in a text. */
    readonly fault?: Fault,
    /** The message with its cards set apart, for a refused move. */
    readonly parts?: Part[],
  ) {
    // Of an error's properties, `postMessage` copies only the message, the stack and the cause.
    super(message, { cause: details({ code, message, place, column, fault, parts }) });
  }

  /**
   * The error again, after it went through `postMessage`, `structuredClone` or JSON. Returns `null`
   * for a value that never was a `ScorpionError`.
   */
  static from(copy: unknown): ScorpionError | null {
    if (copy instanceof ScorpionError) return copy;
    const found = [copy, (copy as { cause?: unknown } | null | undefined)?.cause].find(isDetails);
    return found ? errorOf(found) : null;
  }

  /** What `JSON.stringify` writes. Unlike other errors, it has the message. */
  toJSON(): ErrorDetails & { name: "ScorpionError" } {
    return details(this);
  }
}

export function errorOf({
  code,
  message,
  place,
  column,
  fault,
  parts,
}: ErrorDetails): ScorpionError {
  return new ScorpionError(code, message, place, column, fault, parts);
}

function details(
  error: Pick<ScorpionError, keyof ErrorDetails>,
): ErrorDetails & { name: "ScorpionError" } {
  const { code, message, place, column, fault, parts } = error;
  return {
    name: "ScorpionError",
    code,
    message,
    ...(place && { place }),
    ...(column && { column }),
    ...(fault && { fault }),
    ...(parts && { parts }),
  };
}

function isDetails(value: unknown): value is ErrorDetails {
  const { name, code, message } = (value ?? {}) as Record<string, unknown>;
  return name === "ScorpionError" && typeof code === "string" && typeof message === "string";
}
