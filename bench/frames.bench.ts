// Real frames, with sound, and no GPU. BENCH_SECONDS shortens the minute that each mode plays.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { binary, modes, nearmiss } from "../e2e/support/binary";
import { upright } from "../e2e/support/browser";
import { advance } from "../e2e/support/frames";
import { button, ready } from "../e2e/support/play";
import { test } from "../e2e/support/test";
import { frames, load, row, table } from "./measure";

const seconds = Number(process.env.BENCH_SECONDS ?? 60);
const desktop = { viewport: { width: 1920, height: 1080 } };
const phone = { ...upright, deviceScaleFactor: 3 };

/** The first tick of the stretch with the most hazards, which make the trace's lines long. */
async function busiestStart(path: string, seconds: number) {
  const sums = [0];
  for await (const line of createInterface(spawn(binary, ["replay", path, "--trace"]).stdout)) {
    if (line.startsWith('{"tick"')) sums.push(sums.at(-1) + line.length);
  }
  const length = (seconds + 2) * 120;
  const busy = sums.slice(length).map((sum, start) => sum - sums[start]);
  return Math.max(0, busy.indexOf(busy.reduce((most, sum) => Math.max(most, sum), 0)));
}

/** Plays a golden run in the viewer, with the field as large as it is in play. */
async function watch(browser, device, address: string, tick: number) {
  const page = await browser.newPage({ ...device, bypassCSP: true });
  await page.goto(address);
  await page.locator("#seek").waitFor();
  await page.keyboard.press("Period");
  await page.getByLabel("Timeline").fill(String(tick));
  await page.addStyleTag({ content: "aside { display: none !important }" });
  await page.keyboard.press("KeyP");
  await page.waitForTimeout(1500);
  return page;
}

for (const { game, mode, path } of modes) {
  test(`late frames in ${game} ${mode}`, async ({ browser, arcade }) => {
    if (path === modes[0].path)
      table("Busiest play", "1920×1080: late, CPU a frame", "390×844 at 3×: late, CPU a frame");
    const [[{ link }], start, cells] = [
      nearmiss("replay", path),
      await busiestStart(path, seconds),
      [],
    ];
    for (const device of [desktop, phone]) {
      const page = await watch(browser, device, arcade + link, start);
      const { late, cpu } = await frames(page, seconds);
      cells.push(`${late.toFixed(2)}%, ${cpu.toFixed(1)} ms`);
      await page.close();
    }
    row(`${game} ${mode}`, ...cells);
  });
}

test("late frames in the workshop", async ({ browser, arcade }) => {
  table("Workshop, every switch on", "1920×1080: late, CPU a frame", "390×844 at 3×");
  for (const { game } of modes.filter(({ mode }) => mode === "classic")) {
    const cells = [];
    for (const device of [desktop, phone]) {
      const page = await browser.newPage(device);
      await page.goto(`${arcade}#/workshop/${game}`);
      for (const name of ["Hit shapes", "Velocities", "Near-miss reach"]) {
        await button(page, name).press("Enter");
      }
      await page.waitForTimeout(1500);
      const { late, cpu } = await frames(page, seconds);
      cells.push(`${late.toFixed(2)}%, ${cpu.toFixed(1)} ms`);
      await page.close();
    }
    row(game, ...cells);
  }
});

test("slow phone", async ({ browser, arcade }) => {
  table("Busiest 10 s, 390×844 at 3×", "Frames a second, CPU slowed 4 times", "6 times");
  for (const { game, path } of modes.filter(({ mode }) => mode === "deluxe")) {
    const [[{ link }], start, cells] = [nearmiss("replay", path), await busiestStart(path, 8), []];
    for (const rate of [4, 6]) {
      // The device has a few seconds of play in which to show that it is slow.
      const page = await watch(browser, phone, arcade + link, Math.max(0, start - 660));
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate });
      await page.waitForTimeout(4000);
      cells.push((await frames(page, 10)).rate.toFixed(0));
      await page.close();
    }
    row(game, ...cells);
  }
});

test("load", async ({ browser, arcade }) => {
  const small = { viewport: { width: 800, height: 700 } };
  table("At 800×700", "Share of a core");
  for (const { game, path } of modes.filter(({ mode }) => mode === "classic")) {
    const page = await watch(browser, small, arcade + nearmiss("replay", path)[0].link, 1200);
    row(`${game} classic`, `${await load(page, 5)}%`);
    await page.close();
  }
  const page = await browser.newPage(small);
  await page.goto(arcade);
  await page.waitForTimeout(2000);
  row("The menu", `${await load(page, 5)}%`);
  await page.goto(`${arcade}#/play/blocks/classic`);
  await page.locator(".ready").waitFor();
  row("The ready screen, its first 10 s", `${await load(page, 10)}%`);
  for (const key of ["Space", "KeyP"]) await page.keyboard.press(key);
  await page.waitForTimeout(2000);
  row("A paused game", `${await load(page, 5)}%`);
  await page.close();
});

test("press to picture", async ({ browser, arcade }) => {
  table("Key to a changed picture", "Frames at 60 Hz");
  for (const { game, mode } of modes) {
    const pictures = [];
    for (const pressed of [[], ["ArrowRight", "Space"]]) {
      const page = await browser.newPage({ baseURL: arcade });
      await ready(page, game, mode);
      await page.keyboard.press("KeyX");
      await advance(page, 0.5, 60);
      for (const key of pressed) await page.keyboard.down(key);
      pictures.push(
        await page.locator("#run canvas").evaluate((canvas) =>
          [1, 2, 3, 4, 5, 6].map(() => {
            window.frame(1000 / 60);
            return canvas.toDataURL();
          }),
        ),
      );
      await page.close();
    }
    row(
      `${game} ${mode}`,
      pictures[0].findIndex((still, frame) => still !== pictures[1][frame]) + 1 || "over 6",
    );
  }
});
