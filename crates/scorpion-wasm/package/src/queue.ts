// Runs jobs one after another, and stops them.

import { wrong } from "./arguments.js";
import { call } from "./call.js";
import { ScorpionError } from "./error.js";
import { init } from "./init.js";
import { type Job, runJob } from "./jobs.js";
import { Thread } from "./thread.js";
import type { SearcherOptions } from "./types.js";

interface Task {
  job: Job;
  resolve(json: string): void;
  reject(reason: unknown): void;
}

export class Queue {
  /** The first is running. */
  readonly #tasks: Task[] = [];
  #worker: SearcherOptions["worker"];
  #thread: Thread | undefined;
  #isClosed = false;

  constructor(worker: unknown) {
    if (worker !== undefined && worker !== false && typeof worker !== "function") {
      throw wrong("`worker`", "false or a function that starts one", worker);
    }
    this.#worker = worker as SearcherOptions["worker"];
  }

  async add<Answer>(job: Job, given: unknown): Promise<Answer> {
    const signal = (given ?? undefined) as AbortSignal | undefined;
    if (this.#isClosed) throw closed();
    if (signal !== undefined && typeof signal.addEventListener !== "function") {
      throw wrong("`signal`", "an AbortSignal", signal);
    }
    if (signal?.aborted) throw signal.reason;

    let abort = (): void => undefined;
    const json = new Promise<string>((resolve, reject) => {
      const task = { job, resolve, reject };
      abort = () => {
        this.#cancel(task, signal?.reason);
      };
      if (this.#tasks.push(task) === 1) void this.#runFirst();
    });
    signal?.addEventListener("abort", abort);
    try {
      return JSON.parse(await json) as Answer;
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#stopThread();
    for (const task of this.#tasks.splice(0)) task.reject(closed());
  }

  #cancel(task: Task, reason: unknown): void {
    // A search never yields, so only ending its thread stops it.
    if (task === this.#tasks[0]) this.#stopThread();
    task.reject(reason);
    this.#remove(task);
  }

  #stopThread(): void {
    this.#thread?.stop();
    this.#thread = undefined;
  }

  #remove(task: Task): void {
    const place = this.#tasks.indexOf(task);
    if (place >= 0) this.#tasks.splice(place, 1);
    if (place === 0) void this.#runFirst();
  }

  async #runFirst(): Promise<void> {
    const task = this.#tasks[0];
    if (!task) return;
    try {
      await init();
      if (task === this.#tasks[0]) task.resolve(await this.#run(task));
    } catch (error) {
      task.reject(error);
    }
    this.#remove(task);
  }

  async #run(task: Task): Promise<string> {
    if (this.#worker !== false) {
      if (this.#thread?.hasEnded) this.#thread = undefined;
      const thread = (this.#thread ??= new Thread(this.#worker));
      try {
        return await thread.run(task.job);
      } catch (error) {
        const isForbidden = !this.#worker && !thread.hasStarted && thread === this.#thread;
        if (!isForbidden) throw error;
        this.#worker = false;
      }
    }
    // Lets the page draw, and abort, before the search blocks it.
    await new Promise((resume) => setTimeout(resume));
    return task === this.#tasks[0] ? call(() => runJob(task.job)) : "null";
  }
}

function closed(): ScorpionError {
  return new ScorpionError("freed", "this searcher has been closed");
}
