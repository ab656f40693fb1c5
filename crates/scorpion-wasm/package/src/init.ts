import { state } from "./call.js";
import { ScorpionError } from "./error.js";
import load from "./raw.js";

interface NodeProcess {
  getBuiltinModule?(id: "node:fs"): { readFileSync(url: URL): Uint8Array };
}

let loading: Promise<void> | undefined;

/**
 * Loads the WebAssembly module. Await it before any other call; calling it again costs nothing.
 *
 * @param source The module's address or bytes, if a bundler has moved it from beside this file.
 */
export function init(source?: string | URL | ArrayBuffer | Uint8Array): Promise<void> {
  loading ??= instantiate(source ?? new URL("./raw_bg.wasm", import.meta.url)).catch(
    (cause: unknown) => {
      loading = undefined;
      throw new ScorpionError("load-failed", `cannot load the module: ${String(cause)}`);
    },
  );
  return loading;
}

async function instantiate(source: string | URL | ArrayBuffer | Uint8Array): Promise<void> {
  // Node cannot fetch a file. Asking the process for `fs` keeps bundlers from seeing an import.
  const fs = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.("node:fs");
  const isFile = source instanceof URL && source.protocol === "file:";
  await load({ module_or_path: fs && isFile ? fs.readFileSync(source) : source });
  state.isLoaded = true;
}
