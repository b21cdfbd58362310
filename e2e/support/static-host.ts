// A careless static host: a sub-path, and the wrong content type for the module.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { root } from "./binary";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves a copy of `folder` that the test may change through `files`. */
export async function staticHost(folder = join(root, "crates/nearmiss/site")) {
  const files = new Map<string, Buffer | string>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(folder, path).replaceAll("\\", "/"), readFileSync(path));
  }
  /** Returns true if it has answered a request in the host's place. */
  const quirk = { answer: (_url: string, _response) => false };
  const server = createServer(({ url }, response) => {
    if (quirk.answer(url.replace("/club/arcade/", ""), response)) return;
    const name = url.replace("/club/arcade/", "").split("?")[0] || "index.html";
    const type = types[extname(name)] ?? "application/octet-stream";
    response.writeHead(files.has(name) ? 200 : 404, { "content-type": type }).end(files.get(name));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    files,
    quirk,
    url: `http://127.0.0.1:${server.address().port}/club/arcade/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
