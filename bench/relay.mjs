// The peer in the benchmark of rooms: a Colyseus room that passes every message to its first client.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Relay extends Room {
  onCreate() {
    this.patchRate = null;
    this.onMessageBytes(0, (_, bytes) => this.clients[0].sendBytes(0, bytes));
  }
}

// The benchmark's players never read, so they would answer no ping.
const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("relay", Relay);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}/`);
