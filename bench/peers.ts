// The engines' pages, served as a good host would: minified, and compressed with brotli.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { brotliCompressSync } from "node:zlib";

const read = (path: string) => readFileSync(new URL(path, import.meta.url));

export const engines = {
  phaser: brotliCompressSync(read("node_modules/phaser/dist/phaser.min.js")),
  pixi: brotliCompressSync(read("node_modules/pixi.js/dist/pixi.min.js")),
};

/** `/ENGINE?renderer=canvas|webgl&count=N` is that engine drawing the scene. */
export async function servePeers() {
  const server = createServer(({ url }, response) => {
    const [, name, kind] = url.match(/^\/([a-z]*)\.?([a-z]*)/);
    const script = { "content-type": "text/javascript" };
    if (kind === "engine") {
      response.writeHead(200, { ...script, "content-encoding": "br" }).end(engines[name]);
    } else if (kind === "js") {
      response
        .writeHead(200, script)
        .end(
          `${read("scenes/scene.js")}`.replaceAll("export ", "") +
            `${read(`scenes/${name}.js`)}`.replace(/^import .*/m, ""),
        );
    } else {
      response.writeHead(200, { "content-type": "text/html" });
      response.end(
        `<script defer src="${name}.engine"></script><script type="module" src="${name}.js"></script><body style="margin:0">`,
      );
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close() };
}
