// A worker that hangs reports no error, so every search has a deadline.

/** Many times as long as the page's largest search takes. */
const DEADLINE_MS = 30_000;

export function withDeadline(signal: AbortSignal): AbortSignal {
  return AbortSignal.any([signal, AbortSignal.timeout(DEADLINE_MS)]);
}
