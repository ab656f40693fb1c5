// How a search learns that its worker has been ended, where `terminate` is not enough.
//
// Deno never interrupts a busy worker, so there the search must read a shared flag. JavaScriptCore,
// in Bun and Safari, interrupts only JavaScript, for which the mere call of `shouldStop` suffices.

/** One number in shared memory, which is 0 until the search is to stop. */
export type StopFlag = Int32Array;

let watched: StopFlag | undefined;

/** Returns `undefined` in a page that may not share memory with a worker. */
export function newFlag(): StopFlag | undefined {
  const { crossOriginIsolated } = globalThis as { crossOriginIsolated?: boolean };
  if (crossOriginIsolated === false || !("SharedArrayBuffer" in globalThis)) return undefined;
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

export function raise(flag: StopFlag | undefined): void {
  if (flag) Atomics.store(flag, 0, 1);
}

/** Makes every search on this thread heed a flag. */
export function watch(flag: StopFlag | undefined): void {
  watched = flag;
}

/** The module calls this now and then during a search. */
export function shouldStop(): boolean {
  return watched !== undefined && Atomics.load(watched, 0) !== 0;
}
