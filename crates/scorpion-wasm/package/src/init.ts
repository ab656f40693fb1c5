import { wrong } from "./arguments.js";
import { loaded } from "./call.js";
import { ScorpionError } from "./error.js";
import { nodeModule } from "./host.js";
import instantiate from "./raw.js";

let loading: Promise<void> | undefined;

/**
 * Loads the WebAssembly module. Await it before any other call; calling it again costs nothing.
 *
 * @param source The address, the path or the bytes of `scorpion-solitaire/scorpion.wasm`, if a
 *   bundler has left it behind.
 */
export function init(source?: string | URL | ArrayBuffer | Uint8Array): Promise<void> {
  loading ??= load(source).catch((cause: unknown) => {
    loading = undefined;
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new ScorpionError("load-failed", `cannot load scorpion-solitaire/scorpion.wasm: ${why}`);
  });
  return loading;
}

async function load(source: unknown): Promise<void> {
  const module = await compile(await Promise.resolve(source ?? findModule()));
  await instantiate({ module_or_path: module });
  loaded.module = module;
}

function findModule(): string | URL {
  // A CommonJS bundle has no `import.meta.url`.
  const beside = import.meta.url ? new URL("./raw_bg.wasm", import.meta.url) : undefined;
  if (beside && beside.protocol !== "file:") {
    // Before version 8, Vite's dev server copies a package's scripts and leaves its other files.
    return beside.href.replace("/.vite/deps/raw_bg.wasm", "/scorpion-solitaire/dist/raw_bg.wasm");
  }
  if (beside && nodeModule("node:fs")?.existsSync(beside) !== false) return beside;

  const [module, process] = [nodeModule("node:module"), nodeModule("node:process")];
  try {
    const script = process?.argv[1] ?? `${process?.cwd() ?? ""}/`;
    const installed = module?.createRequire(script).resolve("scorpion-solitaire/scorpion.wasm");
    if (installed !== undefined) return installed;
  } catch {
    // The advice below serves better than Node's words.
  }
  throw new Error("it is not beside this bundle, so pass its address or path to `init`");
}

async function compile(source: unknown): Promise<WebAssembly.Module> {
  if (typeof source === "string" || source instanceof URL) return compile(await read(source));
  if (source instanceof WebAssembly.Module) return source;
  if (ArrayBuffer.isView(source) || Object.prototype.toString.call(source).includes("Buffer")) {
    return WebAssembly.compile(source as BufferSource);
  }
  if (source instanceof Request) return compile(await fetch(source));
  if (!(source instanceof Response)) {
    throw wrong("the source", "an address, a path or bytes", source);
  }
  const type = source.headers.get("content-type") ?? "";
  if (!source.ok) throw new Error(`${source.url} answers with status ${source.status}`);
  if (type.startsWith("text/html")) throw new Error(`${source.url} answers with a web page`);
  if (type === "application/wasm") return WebAssembly.compileStreaming(source);
  return WebAssembly.compile(await source.arrayBuffer());
}

/** Node cannot fetch a file. Where there is also a page, as in Electron, a path may be its own. */
function read(place: string | URL): Uint8Array | Promise<Response> {
  const [fs, name] = [nodeModule("node:fs"), String(place)];
  if (fs && /^file:/i.test(name)) return fs.readFileSync(new URL(name));
  const isAddress = /^(https?|data|blob):/i.test(name);
  const isFile = fs && !isAddress && (!("location" in globalThis) || fs.existsSync(name));
  return isFile ? fs.readFileSync(name) : fetch(place);
}
