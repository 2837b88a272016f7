#!/usr/bin/env node
// Serves the page to this computer only.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { parseArgs } from "node:util";

const USUAL_PORT = 4173;
const USAGE = `Usage: tromino-visualizer [--port PORT]

Serves the page on 127.0.0.1: on port ${USUAL_PORT}, or on any free port if that is taken.`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(2);
}

/** @returns {{ port?: string, help?: boolean }} */
function flags() {
  try {
    return parseArgs({
      options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

const { port, help } = flags();
if (help) {
  console.log(USAGE);
  process.exit();
}
if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
  fail(`--port is "${port}", but must be from 0 to 65535`);
}

const page = readFileSync(new URL("../dist/index.html", import.meta.url));
const server = createServer((request, response) => {
  const found = /^\/(index\.html)?(\?|$)/.test(request.url ?? "");
  response.writeHead(found ? 200 : 404, { "Content-Type": "text/html; charset=utf-8" });
  response.end(found ? page : "Not found");
});

server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Tromino is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && port === undefined) server.listen(0, "127.0.0.1");
  else fail(`Cannot serve the page: ${error.message}`);
});
server.listen(Number(port ?? USUAL_PORT), "127.0.0.1");
