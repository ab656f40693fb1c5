// One worker, in a browser or on a server, as seen from outside.

import { loaded, toError } from "./call.js";
import { ScorpionError } from "./error.js";
import { type NodeWorker, nodeModule } from "./host.js";
import type { Job } from "./jobs.js";
import type { Order, Report } from "./messages.js";
import workerSource from "./raw_worker.js";
import { newFlag, raise } from "./stop.js";
import type { WorkerLike } from "./types.js";

/** On a server, a worker keeps the process running between `ref` and `unref`. */
type AnyWorker = (WorkerLike | NodeWorker) & { ref?(): void; unref?(): void };

export class Thread {
  hasStarted = false;
  hasEnded = false;
  readonly #start: () => AnyWorker;
  readonly #flag = newFlag();
  #worker: AnyWorker | undefined;
  #pending: { resolve(json: string): void; reject(error: unknown): void } | undefined;

  constructor(start: () => AnyWorker = startOwnWorker) {
    this.#start = start;
  }

  async run(job: Job): Promise<string> {
    try {
      return await new Promise((resolve, reject) => {
        this.#pending = { resolve, reject };
        try {
          this.#worker ??= this.#connect();
          this.#worker.ref?.();
          this.#worker.postMessage({ job } satisfies Order);
        } catch (cause) {
          this.stop(cause);
        }
      });
    } finally {
      this.#worker?.unref?.();
    }
  }

  stop(cause?: unknown): void {
    this.hasEnded = true;
    raise(this.#flag);
    this.#worker?.terminate();
    const { message } = (cause ?? {}) as { message?: string };
    const what = this.hasStarted ? "the worker has died" : "the worker cannot be started";
    const words = message ? `${what}: ${message}` : what;
    this.#pending?.reject(new ScorpionError("worker-failed", words));
  }

  #connect(): AnyWorker {
    const worker = this.#start();
    const stop = this.stop.bind(this);
    if ("on" in worker) {
      worker.on("message", (report) => {
        this.#receive(report as Report);
      });
      worker.on("error", stop);
      worker.on("exit", stop);
    } else {
      worker.addEventListener("message", (event) => {
        this.#receive((event as MessageEvent<Report>).data);
      });
      worker.addEventListener("error", stop);
    }
    worker.postMessage({ module: loaded.module, flag: this.#flag });
    return worker;
  }

  #receive(report: Report): void {
    if (report === "started") this.hasStarted = true;
    else if ("json" in report) this.#pending?.resolve(report.json);
    else this.#pending?.reject(toError(report.thrown));
  }
}

let blobAddress: string | undefined;

/** Starts the worker from its source, so that no bundler has a second script to find. */
function startOwnWorker(): AnyWorker {
  // Deno's web worker has no `unref`, and would keep the process running.
  const isWebWorkerFit = "Worker" in globalThis && !("Deno" in globalThis);
  const threads = isWebWorkerFit ? undefined : nodeModule("node:worker_threads");
  if (threads) return new threads.Worker(workerSource, { eval: true });
  blobAddress ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  return new Worker(blobAddress, { type: "module" });
}
