// What passes between a `Thread` and its worker.

import type { Job } from "./jobs.js";
import type { StopFlag } from "./stop.js";

/** What a worker is sent: the module once, and then one job at a time. */
export type Order = { module: WebAssembly.Module; flag: StopFlag | undefined } | { job: Job };

/** What it answers to each. */
export type Report = "started" | { json: string } | { thrown: string };
