// Real frames in a room full of pilots.
import { upright } from "../e2e/support/browser";
import { button } from "../e2e/support/play";
import { crowd, join, openRoom } from "../e2e/support/rooms";
import { test } from "../e2e/support/test";
import { frames, row, table } from "./measure";

const desktop = { viewport: { width: 1920, height: 1080 } };

async function hosting(browser, arcade: string, game: string, pilots: number) {
  const host = await browser.newPage(desktop);
  await host.goto(`${arcade}#/rooms`);
  const code = await openRoom(host);
  await host.locator(`#game-${game}`).click();
  return { host, code, dismiss: await crowd(host, arcade, code, pilots) };
}

// These two games draw the most.
test("the host's screen", async ({ browser, arcade }) => {
  table(
    "Nine fields, 1920×1080, from 1:10 to 1:40",
    "Frames a second",
    "Late",
    "CPU a frame",
    "Sharpness",
  );
  for (const [game, pilots] of [
    ["shooter", 40],
    ["monsters", 40],
    ["monsters", 400],
  ]) {
    const { host, dismiss } = await hosting(browser, arcade, game, pilots);
    await button(host, "Start round").click();
    await host.waitForTimeout(78_000);
    const { rate, late, cpu } = await frames(host, 30);
    const sharpness = await host
      .locator("#tile-0 .field")
      .evaluate((it) => it.width / it.clientWidth);
    row(
      `${game}, ${pilots} players`,
      rate.toFixed(0),
      `${late.toFixed(1)}%`,
      `${cpu.toFixed(1)} ms`,
      sharpness.toFixed(1),
    );
    dismiss();
    await host.close();
  }
});

test("a phone in a room", async ({ browser, arcade }) => {
  table("Monsters, 390×844 at 3×, CPU slowed 4 times", "Frames a second", "CPU a frame");
  for (const pilots of [null, 199]) {
    const phone = await browser.newPage({ ...upright, deviceScaleFactor: 3 });
    const room = pilots && (await hosting(browser, arcade, "monsters", pilots));
    if (room) {
      await phone.goto(`${arcade}#/room/${room.code}`);
      await join(phone, "Phone");
      await button(room.host, "Start round").click();
      await room.host.locator(".wall").waitFor();
      await room.host.close();
    } else {
      await phone.goto(`${arcade}#/play/monsters/deluxe`);
      await phone.locator(".ready").waitFor();
    }
    await (await phone.context().newCDPSession(phone)).send("Emulation.setCPUThrottlingRate", {
      rate: 4,
    });
    // Alone, the action key begins each run, as the room does by itself.
    const again = setInterval(() => phone.keyboard.press("Space"), 500);
    await phone.locator("[data-phase=playing]").waitFor();
    await phone.waitForTimeout(5000);
    const { rate, cpu } = await frames(phone, 30);
    clearInterval(again);
    row(room ? `In a room of ${pilots + 1}` : "Alone", rate.toFixed(0), `${cpu.toFixed(1)} ms`);
    room?.dismiss();
    await phone.waitForTimeout(500);
    await phone.close();
  }
});
