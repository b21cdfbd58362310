import { games } from "./support/binary";
import { sideways, upright } from "./support/browser";
import { advance } from "./support/frames";
import { ready } from "./support/play";
import { expect, test } from "./support/test";

const buffer = (page) =>
  page.locator("#run canvas").evaluate((canvas) => ({
    pixels: canvas.width * canvas.height,
    ratio: canvas.width / canvas.getBoundingClientRect().width,
  }));

const colours = (page) =>
  page.locator("#run canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });

for (const [name, device] of Object.entries({ laptop: {}, upright, sideways })) {
  test.describe(name, () => {
    test.use(device);

    test("the field fills the room that the bar leaves", async ({ page }) => {
      const { width, height } = page.viewportSize();
      for (const game of games) {
        await ready(page, game, "deluxe");
        await expect(page).toHaveURL(new RegExp(game));
        const box = await page.locator("#run canvas").boundingBox();
        expect(Math.max(box.width / width, box.height / (height - 44))).toBeGreaterThan(0.95);
        expect(box.y + box.height).toBeLessThanOrEqual(height + 1);
      }
    });
  });
}

test("the canvas follows the pixel ratio, up to a cap", async ({ page }) => {
  await ready(page, "blocks");
  const session = await page.context().newCDPSession(page);
  const emulate = (width, height, deviceScaleFactor) =>
    session.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
  await emulate(640, 360, 2);
  await expect.poll(async () => (await buffer(page)).ratio).toBeCloseTo(2);
  await emulate(2560, 1440, 3);
  await expect.poll(async () => (await buffer(page)).pixels).toBeGreaterThan(2_000_000);
  expect((await buffer(page)).pixels).toBeLessThanOrEqual(2_200_000);
});

test("a paused field is painted again after its canvases are lost", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = [];
    HTMLCanvasElement.prototype.getContext = function (...values) {
      window.contexts.push(getContext.apply(this, values));
      return window.contexts.at(-1);
    };
  });
  await ready(page, "asteroids");
  await page.keyboard.press("ArrowUp");
  await advance(page, 0.5);
  await page.keyboard.press("KeyP");
  await page.evaluate(() => window.contexts.map((context) => context.reset()));
  expect(await colours(page)).toBe(1);
  await page.locator("#run canvas").dispatchEvent("contextrestored");
  expect(await colours(page)).toBeGreaterThan(100);
});
