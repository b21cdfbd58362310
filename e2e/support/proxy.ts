// A school's proxy in front of the arcade. It can be told to pass no sockets, or to be down.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

export async function proxy(arcade: string, { stripsUpgrade = false } = {}) {
  const { hostname, port } = new URL(arcade);
  const sockets = new Set();
  let isDown = false;
  const server = createServer((incoming, outgoing) => {
    // As nginx does until it is told otherwise, it also puts the server's own name in `Host`.
    const { upgrade: _, connection: __, host: ___, ...headers } = incoming.headers;
    const options = { hostname, port, method: incoming.method, path: incoming.url, headers };
    const onward = request(options, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  server.on("connection", (socket) => {
    if (isDown) return socket.destroy();
    sockets.add(socket.on("close", () => sockets.delete(socket)));
  });
  if (!stripsUpgrade) {
    server.on("upgrade", ({ url, headers }, socket) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      const onward = connect(Number(port), hostname).on("error", () => socket.destroy());
      onward.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
      socket.on("error", () => {}).on("close", () => onward.destroy());
      socket.pipe(onward).pipe(socket);
    });
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  const setDown = (down: boolean) => {
    isDown = down;
    if (down) for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    setDown,
    stop() {
      setDown(true);
      server.close();
    },
  };
}
