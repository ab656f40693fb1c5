import type { Answer, Searches } from "./worker.js";

/** Asks the worker one question at a time. */
export class Searcher {
  #worker: Worker | null = null;
  #isBusy = false;

  /** The promise never settles if the search is cancelled, or replaced by another. */
  ask<Name extends keyof Searches>(
    name: Name,
    ...args: Parameters<Searches[Name]>
  ): Promise<ReturnType<Searches[Name]>> {
    this.cancel();
    const worker = (this.#worker ??= new Worker(new URL("./worker.js", import.meta.url), {
      type: "module",
    }));
    this.#isBusy = true;
    worker.postMessage([name, ...args]);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        this.#isBusy = false;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.result as ReturnType<Searches[Name]>);
      };
      worker.onerror = () => {
        this.cancel();
        reject(new Error("the search could not be started"));
      };
    });
  }

  cancel(): void {
    if (!this.#isBusy || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#isBusy = false;
  }
}
