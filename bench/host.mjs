// A static host on loopback that gzips, as real ones do.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/**
 * Serves the files of `folder`.
 * @param {string} folder
 * @returns {Promise<{origin: string, host: import("node:http").Server}>}
 */
export async function serveGzipped(folder) {
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();
  const host = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = path.join(folder, pathname.replace(/\/$/, "/index.html"));
    try {
      zipped.set(name, zipped.get(name) ?? gzipSync(readFileSync(name)));
      response.writeHead(200, {
        "content-type": TYPES[path.extname(name)] ?? "text/plain",
        "content-encoding": "gzip",
      });
      response.end(zipped.get(name));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => host.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
  return { origin: `http://127.0.0.1:${port}`, host };
}
