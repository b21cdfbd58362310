// How long a two-minute run's link is, by device. A hand wanders smoothly and never rests.
import { statSync } from "node:fs";
import { downloadReplay, figure, finish, ready } from "../e2e/support/play";
import { test } from "../e2e/support/test";
import { row, table } from "./measure";

function wander(device: string) {
  const send = (event: Event) => document.querySelector("#run").dispatchEvent(event);
  const touch = (type: string, x: number, y: number) =>
    send(
      new PointerEvent(type, {
        clientX: 600 + 60 * x,
        clientY: 400 + 60 * y,
        pointerType: "touch",
      }),
    );
  const key = (code: string, down: boolean) =>
    send(new KeyboardEvent(down ? "keydown" : "keyup", { code }));
  touch(device === "touch" ? "pointerdown" : "pointerup", 0, 0);
  key("KeyZ", true);
  key("KeyZ", false);
  for (let time = 0; document.querySelector("[data-phase=playing]"); time += 1 / 60) {
    const x = 0.7 * Math.sin(time * 3.1) + 0.3 * Math.sin(time * 7.3);
    const y = 0.7 * Math.sin(time * 2.3 + 1) + 0.3 * Math.sin(time * 5.9);
    if (device === "touch") touch("pointermove", x, y);
    if (device === "gamepad") navigator.getGamepads = () => [{ buttons: [], axes: [x, y] }];
    if (device === "keys") {
      for (const [code, push] of Object.entries({ KeyA: -x, KeyD: x, KeyW: -y, KeyS: y }))
        key(code, push > 0.3);
    }
    window.frame(1000 / 60);
  }
}

test("links", async ({ browser, arcade }) => {
  /** The header, the claim and the checksum. */
  const fixedBytes = 45;
  table("Two minutes by", "Characters of link");
  for (const [name, game, device] of [
    ["Keys", "monsters", "keys"],
    ["A gamepad's stick", "monsters", "gamepad"],
    ["The touch stick", "monsters", "touch"],
    ["A touch drag", "shooter", "touch"],
  ]) {
    let [bytes, ticks] = [0, 0];
    for (let seed = 1; ticks < 60 * 120; seed++) {
      const page = await browser.newPage({ baseURL: arcade });
      await ready(page, game, "deluxe", seed);
      await page.evaluate(wander, device);
      await finish(page);
      bytes += statSync(await downloadReplay(page)).size - fixedBytes;
      ticks += await figure(page, "tick");
      await page.close();
    }
    row(name, Math.round((((bytes / ticks) * 120 * 120 + fixedBytes) * 4) / 3));
  }
});
