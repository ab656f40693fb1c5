// Serves the example page to the tests of one file.

import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const host = "127.0.0.1";
const servedir = fileURLToPath(new URL("../../example", import.meta.url));
const server = await context({});
const { port } = await server.serve({ host, port: 0, servedir });
after(() => server.dispose());

export const PAGE = `http://${host}:${port}/`;
