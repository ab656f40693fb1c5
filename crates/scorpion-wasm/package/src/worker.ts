// The script inside a `Searcher`'s worker. The build bundles it into one file with no imports.

import { nodeModule } from "./host.js";
import { runJob } from "./jobs.js";
import type { Order, Report } from "./messages.js";
import { initSync } from "./raw.js";
import { watch } from "./stop.js";

function answer(order: Order): Report {
  if ("module" in order) {
    initSync({ module: order.module });
    watch(order.flag);
    return "started";
  }
  try {
    return { json: runJob(order.job) };
  } catch (thrown) {
    // Any other failure may have left the module broken, and so ends the worker.
    if (typeof thrown !== "string") throw thrown;
    return { thrown };
  }
}

const port = "postMessage" in globalThis ? null : nodeModule("node:worker_threads")?.parentPort;
if (port) {
  port.on("message", (order) => {
    port.postMessage(answer(order as Order));
  });
} else {
  addEventListener("message", (event: MessageEvent<Order>) => {
    postMessage(answer(event.data));
  });
}
