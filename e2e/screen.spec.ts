import { games } from "./support/binary";
import { sideways, upright } from "./support/browser";
import { advance, advanceUntil } from "./support/frames";
import { open, quickRun, ready } from "./support/play";
import { expect, test } from "./support/test";

const buffer = (page) =>
  page.locator("#run canvas").evaluate((canvas) => ({
    pixels: canvas.width * canvas.height,
    ratio: canvas.width / canvas.getBoundingClientRect().width,
  }));

for (const [name, device] of Object.entries({ laptop: {}, upright, sideways })) {
  test.describe(name, () => {
    test.use(device);

    test("the field fills the room that the bar leaves", async ({ page }) => {
      const { width, height } = page.viewportSize();
      for (const game of games) {
        await ready(page, game, "deluxe");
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

/** Notes every canvas that is drawn on, on the page or off it. */
const noteContexts = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = new Set();
    HTMLCanvasElement.prototype.getContext = function (...values) {
      const context = getContext.apply(this, values);
      window.contexts.add(context);
      return context;
    };
  });

/** How bright each canvas is on average, from 0 to 765. */
const brightness = (page) =>
  page.locator("canvas:not([hidden])").evaluateAll((all) =>
    all.map((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const light = data.reduce((sum, value, index) => sum + (index % 4 === 3 ? 0 : value), 0);
      return light / (data.length / 4);
    }),
  );

// Safari sends no `contextrestored`: its canvases are just blank when the page is seen again.
for (const event of ["contextrestored", "visibilitychange"]) {
  test(`lost canvases are painted again on ${event}`, async ({ page }) => {
    await noteContexts(page);
    const loseAndRestore = async () => {
      await page.evaluate(() => Promise.all(document.getAnimations().map((it) => it.finished)));
      await advance(page, 2);
      const before = await brightness(page);
      expect(Math.min(...before)).toBeGreaterThan(10);
      await page.evaluate(() => {
        for (const context of window.contexts) context.reset();
      });
      expect(await brightness(page)).toEqual(before.map(() => 0));
      await page.evaluate((name) => document.dispatchEvent(new Event(name)), event);
      await advance(page, 0.1);
      expect(await brightness(page)).toEqual(before.map((light) => expect.closeTo(light, 0)));
    };
    await ready(page, "blocks");
    await quickRun(page);
    await loseAndRestore();
    for (const address of ["#/progress", "#/editor"]) {
      await open(page, address);
      await loseAndRestore();
    }
  });
}

test("a screen's canvases are freed when it is left", async ({ page }) => {
  await noteContexts(page);
  await open(page, "#/");
  await advanceUntil(page, ".window.live");
  await ready(page, "blocks");
  await quickRun(page);
  await open(page, "#/editor");
  await advance(page, 0.1);
  await open(page, "#/settings");
  const widths = await page.evaluate(() => [...window.contexts].map(({ canvas }) => canvas.width));
  expect(widths.length).toBeGreaterThan(20);
  expect(widths.filter((width) => width > 0)).toEqual([]);
});
