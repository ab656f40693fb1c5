import { wrong } from "./arguments.js";
import { loaded } from "./call.js";
import { ScorpionError } from "./error.js";
import { nodeModule } from "./host.js";
import instantiate from "./raw.js";

/** A `WebAssembly.Module`. Node's own types lack that name. */
type CompiledModule = object;

let loading: Promise<void> | undefined;

/**
 * Loads the WebAssembly module. Await it before any other call; calling it again costs nothing.
 *
 * @param source The address, the path or the bytes of `scorpion-solitaire/scorpion.wasm`, if a
 *   bundler has left it behind; or its `WebAssembly.Module`, which Cloudflare Workers need.
 */
export function init(
  source?: string | URL | ArrayBuffer | Uint8Array | CompiledModule,
): Promise<void> {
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

function findModule(): string {
  const found = besideThisScript() ?? inNodeModules();
  if (found !== undefined) return found;
  throw new Error("it is not beside this bundle, so pass its address, path or module to `init`");
}

function besideThisScript(): string | undefined {
  // A CommonJS bundle has no `import.meta.url`.
  if (!import.meta.url) return undefined;
  const beside = new URL("./raw_bg.wasm", import.meta.url);
  // Before version 8, Vite's dev server copies a package's scripts and leaves its other files.
  const place = beside.href.replace(
    "/.vite/deps/raw_bg.wasm",
    "/scorpion-solitaire/dist/raw_bg.wasm",
  );
  // On a server, webpack gives the path that a page would fetch, such as `/_next/static/media/…`.
  const file = fileAt(place);
  return file === undefined || nodeModule("node:fs")?.existsSync(file) ? place : undefined;
}

function inNodeModules(): string | undefined {
  const [module, process] = [nodeModule("node:module"), nodeModule("node:process")];
  if (!module || !process) return undefined;
  // The script may be a framework's own, from which the project's packages are out of sight.
  for (const from of [...process.argv.slice(1, 2), `${process.cwd()}/`]) {
    try {
      return module.createRequire(from).resolve("scorpion-solitaire/scorpion.wasm");
    } catch {
      // The caller's advice serves better than Node's words.
    }
  }
  return undefined;
}

async function compile(source: unknown): Promise<WebAssembly.Module> {
  if (typeof source === "string" || source instanceof URL) return compile(await read(source));
  if (source instanceof WebAssembly.Module) return source;
  if (ArrayBuffer.isView(source) || Object.prototype.toString.call(source).includes("Buffer")) {
    return WebAssembly.compile(source as BufferSource);
  }
  if (source instanceof Request) return compile(await fetch(source));
  if (!(source instanceof Response)) {
    throw wrong("the source", "an address, a path, bytes or a WebAssembly.Module", source);
  }
  const type = source.headers.get("content-type") ?? "";
  if (!source.ok) throw new Error(`${source.url} answers with status ${source.status}`);
  if (type.startsWith("text/html")) throw new Error(`${source.url} answers with a web page`);
  if (type === "application/wasm") return WebAssembly.compileStreaming(source);
  return WebAssembly.compile(await source.arrayBuffer());
}

function read(place: string | URL): Uint8Array | Promise<Response> {
  const [fs, file] = [nodeModule("node:fs"), fileAt(String(place))];
  return fs && file !== undefined ? fs.readFileSync(file) : fetch(place);
}

/** The file that a place names, or `undefined` if it is to be fetched. */
function fileAt(place: string): string | URL | undefined {
  const fs = nodeModule("node:fs");
  if (!fs || /^(https?|data|blob):/i.test(place)) return undefined;
  if (/^file:/i.test(place)) return new URL(place);
  // Where there is also a page, as in Electron, a path may be its own.
  const hasPage = (globalThis as { location?: unknown }).location !== undefined;
  return !hasPage || fs.existsSync(place) ? place : undefined;
}
