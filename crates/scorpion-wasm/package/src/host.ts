// What Node offers beyond a browser. Asking the process keeps bundlers from seeing an import.

/** The end of a channel in Node. */
export interface NodePort {
  on(event: "message" | "error" | "exit", listener: (value: unknown) => void): void;
  postMessage(message: unknown): void;
}

export interface NodeWorker extends NodePort {
  terminate(): unknown;
}

interface NodeModules {
  "node:fs": {
    existsSync(path: string | URL): boolean;
    readFileSync(path: string | URL): Uint8Array<ArrayBuffer>;
  };
  "node:module": { createRequire(from: string): { resolve(id: string): string } };
  "node:process": { argv: string[]; cwd(): string };
  "node:worker_threads": {
    Worker: new (source: string, options: { eval: true }) => NodeWorker;
    parentPort: NodePort | null;
  };
}

/** One of Node's modules, or `undefined` elsewhere. */
export function nodeModule<Id extends keyof NodeModules>(id: Id): NodeModules[Id] | undefined {
  const host = globalThis as { process?: { getBuiltinModule?(id: Id): NodeModules[Id] } };
  return host.process?.getBuiltinModule?.(id);
}
