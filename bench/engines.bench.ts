// Nearmiss beside the engines, in one run.
import { join } from "node:path";
import { type Browser, type Page, test } from "@playwright/test";
import { modes, root, serve } from "../e2e/support/binary";
import { staticHost } from "../e2e/support/static-host";
import { frames, median, row, table } from "./measure";
import { engines, servePeers } from "./peers";

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(2)} kB`;

const games = [...new Set(modes.map(({ game }) => game))];

/** Opens an address on a slow line and a slow CPU, with nothing cached. */
async function firstVisit(browser: Browser, address: string) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  const session = await page.context().newCDPSession(page);
  const line = {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 200_000,
  };
  await session.send("Network.emulateNetworkConditions", line);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    const look = () => {
      if (document.querySelector(".card, .ready")) window.playableAt = performance.now();
      else requestAnimationFrame(look);
    };
    look();
  });
  await page.goto(address);
  const playable = await (await page.waitForFunction(() => window.playableAt)).jsonValue();
  return { page, playable };
}

function bytesBy(page: Page, time: number) {
  return page.evaluate(
    (time) =>
      performance
        .getEntries()
        .filter((entry) => entry.responseEnd <= time)
        .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
    time,
  );
}

test("bytes", async ({ browser }) => {
  const server = await serve();
  table("Brotli fetched until playable", "Size");
  for (const route of ["", ...games.map((game) => `play/${game}/deluxe`)]) {
    const { page, playable } = await firstVisit(browser, `${server.url}#/${route}`);
    row(`Nearmiss #/${route}`, kilobytes(await bytesBy(page, playable)));
    if (route === "") {
      await page.waitForLoadState("networkidle");
      row("Nearmiss, every game and screen", kilobytes(await bytesBy(page, Infinity)));
    }
    await page.close();
  }
  for (const [name, bytes] of Object.entries(engines))
    row(`${name} alone`, kilobytes(bytes.length));
  await server.stop();
});

test("sprites", async ({ browser }) => {
  const [peers, ours] = [await servePeers(), await staticHost(join(root, "target/bench-site"))];
  const addresses = { Nearmiss: `${ours.url}#/sprites` };
  for (const engine of Object.keys(engines)) {
    for (const renderer of ["canvas", "webgl"]) {
      addresses[`${engine} ${renderer}`] = `${peers.url}${engine}?renderer=${renderer}&count=2000`;
    }
  }
  // They take turns, so that a slow spell of the machine falls on all alike. Software WebGL is far
  // behind, and is measured once.
  const samples = Object.fromEntries(Object.keys(addresses).map((name) => [name, []]));
  for (let round = 0; round < 5; round++) {
    for (const [name, address] of Object.entries(addresses)) {
      if (name.endsWith("webgl") && round > 0) continue;
      const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
      await page.goto(address);
      await page.waitForTimeout(3000);
      samples[name].push(await frames(page, 3));
      await page.screenshot({ path: join(root, `target/bench-pictures/${name}.png`) });
      await page.close();
    }
  }
  table("2,000 sprites", "CPU a frame: median", "Each", "Frames a second");
  for (const [name, all] of Object.entries(samples)) {
    const [times, rates] = [all.map(({ cpu }) => cpu), all.map(({ rate }) => rate)];
    const each = times.map((time) => time.toFixed(1)).join(" ");
    row(name, `${median(times).toFixed(1)} ms`, each, median(rates).toFixed(0));
  }
  peers.stop();
  ours.stop();
});

test("first visit", async ({ browser }) => {
  const [peers, server] = [await servePeers(), await serve()];
  table("First visit at 1.6 Mbit/s, 150 ms, CPU ÷ 4", "Something on screen", "Playable");
  for (const [name, address] of [
    ["Nearmiss menu", server.url],
    ...games.map((game) => [`Nearmiss ${game}`, `${server.url}#/play/${game}/deluxe`]),
    ["phaser canvas, one sprite", `${peers.url}phaser?renderer=canvas&count=1`],
    ["phaser webgl, one sprite", `${peers.url}phaser?renderer=webgl&count=1`],
  ]) {
    const [painted, playable] = [[], []];
    for (let visit = 0; visit < 3; visit++) {
      const { page, playable: time } = await firstVisit(browser, address);
      playable.push(time);
      const firstPaint = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
      painted.push(name.startsWith("Nearmiss") ? await page.evaluate(firstPaint) : playable.at(-1));
      await page.close();
    }
    row(name, ...[painted, playable].map((times) => `${median(times).toFixed(0)} ms`));
  }
  peers.stop();
  await server.stop();
});
