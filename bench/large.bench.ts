// Ten times what people bring, and more: long replays, full saves, and memory over time.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { binary, modes, nearmiss } from "../e2e/support/binary";
import { advance, advanceUntil } from "../e2e/support/frames";
import { download, finish, hold, open, ready } from "../e2e/support/play";
import { test } from "../e2e/support/test";
import { median, milliseconds, row, table } from "./measure";

/** A run that lasts the whole hour on a 64 × 64 maze, whose cats are walled off from the rat. */
function hourLong(info) {
  const [wall, floor] = ["#".repeat(64), `#${" ".repeat(62)}#`];
  const start = [
    wall,
    `#R${" ".repeat(61)}#`,
    `#${".".repeat(62)}#`,
    wall,
    `#CCCC${" ".repeat(58)}#`,
  ];
  const [maze, inputs, out] = ["maze.txt", "inputs.json", "hour.nmr"].map((name) =>
    info.outputPath(name),
  );
  writeFileSync(maze, [...start, ...Array(58).fill(floor), wall].join("\n"));
  const turns = Array.from({ length: 36_000 }, (_, index) => [
    index / 10,
    [index % 2 ? "left" : "right"],
  ]);
  writeFileSync(inputs, JSON.stringify(turns));
  const words = ["sim", "ratman", "--maze", maze, "--inputs", inputs, "--out", out];
  nearmiss(...words);
  return { words, maze, out };
}

/** The module's memory, JavaScript's heap and the page's nodes. */
async function memory(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  const module = await page.evaluate(() => window.moduleMemory.buffer.byteLength);
  return `${(module / 1e6).toFixed(1)} MB, ${(usedSize / 1e6).toFixed(1)} MB, ${nodes}`;
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => {
      const result = await instantiate(...values);
      window.moduleMemory ??= (result.instance ?? result).exports.memory;
      return result;
    };
  }),
);

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
test("large commands", async ({}, info) => {
  const { words, maze, out } = hourLong(info);
  table("Command", "Time");
  for (const [name, command] of [
    ["`sim`, a short run", ["sim", "blocks"]],
    ["`sim`, an hour on a 64 × 64 maze", words],
    ["`replay`, that hour", ["replay", out]],
    ["`replay --trace`, that hour", ["replay", out, "--trace"]],
    ["`maze check`, 64 × 64", ["maze", "check", maze]],
  ]) {
    row(
      name,
      `${await milliseconds(async () => execFileSync(binary, command, { stdio: "ignore" }))} ms`,
    );
  }
});

test("large replays", async ({ page }, info) => {
  table("Replay", "Length", "Opens in", "Longest frame meanwhile", "Slowest of 20 seeks");
  const goldens = modes
    .filter(({ mode }) => mode === "deluxe")
    .map(({ game, path }) => [game, path]);
  for (const [name, path] of [...goldens, ["An hour on a 64 × 64 maze", hourLong(info).out]]) {
    const [{ link, ticks }] = nearmiss("replay", path);
    await open(page, "#/settings");
    await page.locator(".bindings").waitFor();
    await open(page, link);
    await page.locator("#transport").waitFor();
    const [opening, seeks] = await page.evaluate((ticks) => {
      const frame = () => {
        const start = performance.now();
        window.frame(16);
        // Reading a pixel makes the browser finish drawing.
        document.querySelector("#run canvas").getContext("2d").getImageData(0, 0, 1, 1);
        return performance.now() - start;
      };
      const opening = [];
      while (!document.querySelector("#seek")) opening.push(frame());
      const seeks = Array.from({ length: 20 }, (_, index) => {
        const slider = document.querySelector("#seek");
        slider.value = Math.floor(((index * 0.618) % 1) * ticks);
        slider.dispatchEvent(new Event("input"));
        return frame();
      });
      return [opening, seeks];
    }, ticks);
    const times = [
      opening.reduce((sum, time) => sum + time),
      Math.max(...opening),
      Math.max(...seeks),
    ];
    row(name, `${(ticks / 7200).toFixed(1)} min`, ...times.map((time) => `${time.toFixed(0)} ms`));
  }
});

/** The longest of the frames that are played until `selector` is on the page, or for 10 s. */
const longestFrame = (page, selector) =>
  page.evaluate((selector) => {
    let longest = 0;
    for (let count = 0; count < 600 && !document.querySelector(selector); count++) {
      const start = performance.now();
      window.frame(1000 / 60);
      longest = Math.max(longest, performance.now() - start);
    }
    return Math.round(longest);
  }, selector);

test("large save", async ({ page }) => {
  const reload = () =>
    milliseconds(() => page.reload().then(() => page.locator(".menu").waitFor()));
  const titles = ["First menu after version 1", "Menu, from a reload", "Longest frame in play"];
  table("Runs in the save", ...titles, "End of a run", "Progress", "Export", "Import");
  for (const count of [100, 5000, 50_000]) {
    const example = ["run", "-q", "--release", "-p", "nearmiss-save", "--example", "many_runs"];
    const items = execFileSync("cargo", [...example, String(count)], { maxBuffer: 1 << 26 });
    await open(page, "#/");
    await page.evaluate((items) => {
      localStorage.clear();
      for (const [key, text] of items.map((line) => line.split(" ")))
        localStorage.setItem(`nearmiss/${key}`, text);
    }, String(items).trim().split("\n"));
    const [upgrade, menu] = [await reload(), await reload()];
    await ready(page, "ratman");
    await hold(page, "ArrowLeft", 0.1);
    const playing = await longestFrame(page, "[data-phase=over]");
    await ready(page, "blocks");
    const endings = [];
    for (let run = 0; run < 3; run++) {
      await page.keyboard.press("KeyR");
      await hold(page, "ArrowLeft", 0.1);
      endings.push(await longestFrame(page, ".result"));
      await finish(page);
    }
    const progress = await milliseconds(() =>
      open(page, "#/progress").then(() => page.locator(".chart").waitFor()),
    );
    await open(page, "#/settings");
    let file = "";
    const exported = await milliseconds(async () => {
      file = await download(page, "Export save");
    });
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    const imported = await milliseconds(async () => {
      await page.getByLabel("Import save").setInputFiles(file);
      await page.getByText(`New runs: ${count + 3}.`).waitFor();
    });
    const times = [upgrade, menu, playing, median(endings), progress, exported, imported];
    row(count, ...times.map((time) => `${time} ms`));
  }
});

test("memory", async ({ page }, info) => {
  table("After", "Module, JavaScript heap, nodes");
  await open(page, "#/");
  for (let count = 1; count <= 500; count++) {
    const { game, mode } = modes[count % modes.length];
    await open(page, `#/play/${game}/${mode}`);
    await page.locator(".ready").waitFor();
    await hold(page, "ArrowLeft", 0.1);
    await page.keyboard.press("KeyR");
    await open(page, ["#/", "#/settings", "#/progress", "#/editor"][count % 4]);
    await advance(page, 0.1);
    if (count % 250 === 0 || count === 100) {
      await open(page, "#/settings");
      row(`${count} restarts and screen changes`, await memory(page));
    }
  }

  const [{ link }] = nearmiss("replay", hourLong(info).out);
  await open(page, link.replace("watch", "race"));
  await advanceUntil(page, ".ready");
  await page.setViewportSize({ width: 300, height: 300 });
  await page.keyboard.press("ArrowUp");
  for (const [minutes, more] of [
    [10, 10],
    [30, 20],
    [59, 29],
  ]) {
    for (let minute = 0; minute < more; minute++) await advance(page, 60, 10);
    row(`${minutes} minutes of one run, against a ghost`, await memory(page));
  }
  await finish(page);
});
