// The steps that a player takes, for pages whose frames are held.
import type { Page } from "@playwright/test";
import { nearmiss } from "./binary";
import { advance, advanceUntil, holdFrames } from "./frames";
import { expect } from "./test";

export async function open(page: Page, address: string) {
  if (page.url() === "about:blank") await holdFrames(page);
  await page.goto(address);
  await page.locator("html.started").waitFor({ state: "attached" });
  await page.locator(".waiting").waitFor({ state: "detached" });
}

/** Opens a game on a fixed seed, ready for the first press. */
export async function ready(page: Page, game: string, mode = "classic", seed = 1) {
  await open(page, `#/play/${game}/${mode}?seed=${seed}`);
  await expectPhase(page, "ready");
  await advance(page, 0.1);
}

export function expectPhase(page: Page, phase: string) {
  return expect(page.locator("#run")).toHaveAttribute("data-phase", phase);
}

export async function figure(page: Page, name: "tick" | "score") {
  return Number(await page.locator("#run").getAttribute(`data-${name}`));
}

/** Plays a replay to its end in the arcade at `base`. `native` is what `nearmiss replay` printed. */
export async function expectSameAsNative(page: Page, native, base = "") {
  await open(page, base + native.link);
  await advanceUntil(page, "#seek");
  await page.getByLabel("Timeline").fill(String(native.ticks));
  await advanceUntil(page, "[data-phase=over]");
  await expect(page.locator("#run")).toHaveAttribute("data-digest", native.digest);
  expect(await figure(page, "score")).toBe(native.score);
}

export async function hold(page: Page, key: string, seconds: number) {
  await page.keyboard.down(key);
  await advance(page, seconds);
  await page.keyboard.up(key);
}

export function finish(page: Page) {
  return advanceUntil(page, "#overlay:not([inert]) .result");
}

/** Plays a short run of Dodge the Blocks to its result. More lift gives a longer one. */
export async function quickRun(page: Page, lift = 0) {
  await expectPhase(page, "ready");
  await hold(page, "ArrowLeft", 1);
  if (lift > 0) await hold(page, "Space", lift);
  await finish(page);
  return figure(page, "score");
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file.path();
}

/** Does something in the dialog under "Share", and closes it. */
export async function inShare<T>(page: Page, job: () => Promise<T>) {
  await button(page, "Share").click();
  const result = await job();
  await button(page, "Close").click();
  return result;
}

export function downloadReplay(page: Page) {
  return inShare(page, () => download(page, "Download replay"));
}

/** Ends the run, and returns the player's position at every tick, as the command works it out. */
export async function playerPath(page: Page): Promise<number[][]> {
  await finish(page);
  const lines = nearmiss("replay", await downloadReplay(page), "--trace");
  const { score, ticks, digest } = lines.pop();
  expect([await figure(page, "score"), await figure(page, "tick")]).toEqual([score, ticks]);
  await expect(page.locator("#run")).toHaveAttribute("data-digest", digest);
  return lines.map(({ player }) => player);
}

/** Real touch events. Each finger has a number, and stays down until it is lifted. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  const points = new Map();
  const send = async (type, touchPoints) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // Moves reach the page with the browser's next real frame.
    await session.send("Page.captureScreenshot", {
      clip: { x: 0, y: 0, width: 1, height: 1, scale: 1 },
    });
  };
  const put = (type) => (id: number, x: number, y: number) =>
    send(type, [...points.set(id, { id, x, y }).values()]);
  return {
    down: put("touchStart"),
    move: put("touchMove"),
    async up(id: number) {
      // A finger that lifts while it moves starts a fling, and Chromium spends the next tap on that.
      await new Promise((resolve) => setTimeout(resolve, 100));
      await send("touchEnd", [points.get(id)]);
      points.delete(id);
    },
    async cancel() {
      await send("touchCancel", []);
      points.clear();
    },
  };
}

export async function centre(page: Page, selector: string): Promise<[number, number]> {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}
