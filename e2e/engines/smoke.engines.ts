import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { goldens, modes, nearmiss, root, serve } from "../support/binary";
import { type Browser, launchers } from "./browsers";

const test = base.extend<{ visit: (address: string) => Promise<void> }, { engine: Browser }>({
  engine: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use, { project }) => {
      const engine = await launchers[project.name]();
      await use(engine);
      await engine.close();
    },
    { scope: "worker" },
  ],
  /** Opens the arcade on a server of its own, so with an empty save, and fails on any error. */
  async visit({ engine }, use) {
    const server = await serve();
    try {
      await engine.resize(1280, 720);
      await engine.open(`${server.url}#/settings`);
      await waitFor(engine, "html.started");
      await engine.run(instrument);
      await use(async (address) => {
        await engine.run((address) => {
          location.hash = address;
          return new Promise((resolve) => addEventListener("hashchange", () => resolve(null)));
        }, address);
      });
      expect(await engine.run(() => window.complaints)).toEqual([]);
    } finally {
      await engine.open("about:blank");
      await server.stop();
    }
  },
});

/** Runs in the page. Frames are the browser's own until `hurry` is set; then they do not wait. */
function instrument() {
  window.complaints = [];
  console.error = (...values) => window.complaints.push(values.join(" "));
  addEventListener("error", ({ message }) => window.complaints.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.complaints.push(String(reason)));
  window.realFrame = requestAnimationFrame.bind(window);
  let now = performance.now();
  // A frame counts for a fixed time, so that a busy machine never looks like a stall.
  window.requestAnimationFrame = (callback) => {
    now += window.hurry ? 100 : 1000 / 60;
    return (window.hurry ? setTimeout : window.realFrame)(() => callback(now));
  };
}

function waitFor(engine: Browser, selector: string) {
  const found = () => engine.run((selector) => !!document.querySelector(selector), selector);
  return expect.poll(found, { message: selector, intervals: [50] }).toBe(true);
}

function figures(engine: Browser) {
  return engine.run(() => ({ ...document.querySelector("#run").dataset }));
}

function frames(engine: Browser, count: number) {
  return engine.run(async (count) => {
    const step = () => new Promise((resolve) => window.realFrame(resolve));
    for (let index = 0; index < count; index++) await step();
  }, count);
}

async function hurryUntil(engine: Browser, selector: string) {
  await engine.run(() => Object.assign(window, { hurry: true }).hurry);
  await waitFor(engine, selector);
}

/** Leaves a picture in target/engines, for a person to look at. */
async function photograph(engine: Browser, name: string) {
  const folder = join(root, "target/engines", test.info().project.name);
  mkdirSync(folder, { recursive: true });
  await engine.run(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
  });
  await engine.screenshot(join(folder, `${name}.png`));
}

/** How many colours the field's canvas shows. */
function colours(engine: Browser) {
  return engine.run(() => {
    const copy = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
    const context = copy.getContext("2d");
    context.drawImage(document.querySelector("#run canvas"), 0, 0, 64, 64);
    return new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)).size;
  });
}

/** The bytes that "Download replay" offers. */
function offeredReplay(engine: Browser) {
  return engine.run(async () => {
    const offered = new Promise<Blob>((resolve) => {
      URL.createObjectURL = (blob: Blob) => {
        resolve(blob);
        return "";
      };
    });
    HTMLAnchorElement.prototype.click = () => {};
    const buttons = [...document.querySelectorAll("button")];
    buttons.find(({ textContent }) => textContent.trim() === "Download replay").click();
    return [...new Uint8Array(await (await offered).arrayBuffer())];
  });
}

for (const { game, mode } of modes) {
  test(`${game} ${mode} plays by keys to the result that the command finds`, async ({
    engine,
    visit,
  }) => {
    await visit(`#/play/${game}/${mode}?seed=1`);
    await waitFor(engine, "[data-phase=ready]");
    await photograph(engine, `${game}-${mode}-1-ready`);
    for (const key of ["ArrowLeft", " ", "ArrowUp"] as const) {
      await engine.key(key, true);
      await frames(engine, 6);
      await engine.key(key, false);
    }
    expect(await colours(engine)).toBeGreaterThan(20);
    await photograph(engine, `${game}-${mode}-2-playing`);
    await hurryUntil(engine, "#again");
    await photograph(engine, `${game}-${mode}-3-result`);

    const file = test.info().outputPath("run.nmr");
    writeFileSync(file, Buffer.from(await offeredReplay(engine)));
    const [native] = nearmiss("replay", file);
    const [idle] = nearmiss("sim", game, "--mode", mode, "--seed", "1");
    expect(native.link, "the keys reached the game").not.toBe(idle.link);
    expect(await figures(engine)).toMatchObject({
      digest: native.digest,
      score: String(native.score),
    });
  });
}

test("the golden runs give the same digests as natively", async ({ engine, visit }) => {
  test.slow();
  for (const { name, path } of goldens) {
    const [native] = nearmiss("replay", path);
    await visit(native.link);
    await hurryUntil(engine, "#seek");
    await engine.run((ticks) => {
      const timeline = document.querySelector<HTMLInputElement>("#seek");
      timeline.value = ticks;
      timeline.dispatchEvent(new Event("input", { bubbles: true }));
    }, native.ticks);
    await waitFor(engine, "[data-phase=over]");
    const expected = { digest: native.digest, score: String(native.score) };
    expect(await figures(engine), name).toMatchObject(expected);
  }
});

test("every screen opens, and none scrolls sideways", async ({ engine, visit }) => {
  const { link } = nearmiss("sim", "shooter", "--mode", "deluxe", "--pilot", "novice")[0];
  const screens = {
    menu: "#/",
    progress: "#/progress",
    settings: "#/settings",
    editor: "#/editor",
    boards: "#/boards",
    watch: link,
  };
  for (const [width, height] of [
    [1280, 720],
    [390, 844],
  ]) {
    await engine.resize(width, height);
    for (const [name, address] of Object.entries(screens)) {
      await visit(address);
      await frames(engine, 10);
      await photograph(engine, `${name}-${width}`);
      const page = await engine.run(() => ({
        text: document.querySelector("main").textContent,
        excess: document.documentElement.scrollWidth - innerWidth,
      }));
      expect(page.text, name).not.toMatch(/^\s*$|no game or page/);
      expect(page.excess, name).toBeLessThanOrEqual(0);
    }
  }
});
