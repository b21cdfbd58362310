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
  const server = createServer(({ url }, response) => {
    const name = url.replace("/club/arcade/", "").split("?")[0] || "index.html";
    const type = types[extname(name)] ?? "application/octet-stream";
    response.writeHead(files.has(name) ? 200 : 404, { "content-type": type }).end(files.get(name));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    files,
    url: `http://127.0.0.1:${server.address().port}/club/arcade/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
