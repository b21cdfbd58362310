import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { goldens, modes, nearmiss, root, serve } from "../support/binary";
import { type Browser, launchers } from "./browsers";

const TICKS_A_SECOND = 120;
const KEYS = [
  ["ArrowLeft", "left"],
  [" ", "action"],
  ["ArrowUp", "up"],
] as const;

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

/** Runs in the page. It gets only the frames that a test gives it, so keys fall on known ticks. */
function instrument() {
  window.complaints = [];
  console.error = (...values) => window.complaints.push(values.join(" "));
  addEventListener("error", ({ message }) => window.complaints.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.complaints.push(String(reason)));
  window.realFrame = requestAnimationFrame.bind(window);
  const waiting = [];
  let now = performance.now();
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.frame = (milliseconds) => {
    now += milliseconds;
    for (const callback of waiting.splice(0)) callback(now);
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
    for (let index = 0; index < count; index++) {
      await new Promise((resolve) => window.realFrame(resolve));
      window.frame(1000 / 60);
    }
  }, count);
}

function hurryUntil(engine: Browser, selector: string) {
  const found = () =>
    engine.run((selector) => {
      for (let left = 50; left > 0 && !document.querySelector(selector); left--) window.frame(100);
      return !!document.querySelector(selector);
    }, selector);
  return expect.poll(found, { message: selector, intervals: [0] }).toBe(true);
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
    document.querySelector<HTMLElement>("#share").click();
    while (!document.querySelector("#download")) await new Promise((go) => setTimeout(go, 20));
    document.querySelector<HTMLElement>("#download").click();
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
    await frames(engine, 2);
    await photograph(engine, `${game}-${mode}-1-ready`);
    const inputs = [];
    const hold = async (buttons: string[]) => {
      inputs.push([Number((await figures(engine)).tick ?? 0) / TICKS_A_SECOND, buttons]);
      await frames(engine, 6);
    };
    for (const [key, button] of KEYS) {
      await engine.key(key, true);
      await hold([button]);
      await engine.key(key, false);
      await hold([]);
    }
    expect(await colours(engine)).toBeGreaterThan(20);
    await photograph(engine, `${game}-${mode}-2-playing`);
    await hurryUntil(engine, "#again");
    await photograph(engine, `${game}-${mode}-3-result`);

    const [replay, script] = ["run.nmr", "inputs.json"].map((name) => test.info().outputPath(name));
    writeFileSync(replay, Buffer.from(await offeredReplay(engine)));
    writeFileSync(script, JSON.stringify(inputs));
    const [native] = nearmiss("sim", game, "--mode", mode, "--seed", "1", "--inputs", script);
    const expected = { digest: native.digest, score: String(native.score) };
    expect(await figures(engine)).toMatchObject(expected);
    expect(nearmiss("replay", replay)[0].digest).toBe(native.digest);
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
    await hurryUntil(engine, "[data-phase=over]");
    const expected = { digest: native.digest, score: String(native.score) };
    expect(await figures(engine), name).toMatchObject(expected);
  }
});

test("every screen opens, and none scrolls sideways", async ({ engine, visit }) => {
  const { link } = nearmiss("sim", "shooter", "--mode", "deluxe", "--pilot", "novice")[0];
  const screens = {
    menu: ["#/", /One close call/],
    progress: ["#/progress", /^Progress/],
    settings: ["#/settings", /^Settings/],
    editor: ["#/editor", /^Maze editor/],
    boards: ["#/boards", /^Leaderboards/],
    watch: [link, /Plane Shooter/],
  };
  for (const [width, height] of [
    [1280, 720],
    [390, 844],
  ]) {
    await engine.resize(width, height);
    for (const [name, [address, title]] of Object.entries(screens)) {
      await visit(address);
      await expect.poll(() => engine.run(() => document.title), { timeout: 20_000 }).toMatch(title);
      await frames(engine, 10);
      await photograph(engine, `${name}-${width}`);
      const excess = await engine.run(() => document.documentElement.scrollWidth - innerWidth);
      expect(excess, name).toBeLessThanOrEqual(0);
    }
  }
});
