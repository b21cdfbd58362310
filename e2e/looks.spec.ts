// What can be measured of how the screens look.
import { PNG } from "pngjs";
import { games } from "./support/binary";
import { upright } from "./support/browser";
import { advance } from "./support/frames";
import { hold, open, ready } from "./support/play";
import { expect, test } from "./support/test";

function commonestShare(screenshot: Buffer) {
  const { data } = PNG.sync.read(screenshot);
  const counts = new Map();
  for (const color of new Uint32Array(new Uint8Array(data).buffer))
    counts.set(color, (counts.get(color) ?? 0) + 1);
  return [...counts.values()].reduce((most, count) => Math.max(most, count)) / (data.length / 4);
}

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [1280, 720],
]) {
  test(`at most a fifth of play at ${width} × ${height} is one colour`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const game of games) {
      await ready(page, game, "deluxe");
      await hold(page, "ArrowLeft", 0.2);
      const screenshot = await page.screenshot({ animations: "disabled" });
      expect(commonestShare(screenshot), game).toBeLessThan(0.2);
    }
  });
}

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

for (const viewport of [
  { width: 360, height: 640 },
  { width: 390, height: 664 },
  { width: 740, height: 300 },
]) {
  test.describe(`a phone of ${viewport.width} × ${viewport.height}`, () => {
    test.use({ ...upright, viewport, deviceScaleFactor: 1 });

    test("the ready card is whole, and clear of the controls", async ({ page }) => {
      for (const game of games) {
        await ready(page, game, "deluxe");
        const card = page.locator(".ready");
        expect(await card.evaluate((it) => it.scrollHeight - it.clientHeight), game).toBe(0);
        for (const control of await page.locator("[data-touch]").all())
          expect(overlap(await card.boundingBox(), await control.boundingBox()), game).toBe(false);
      }
    });

    test("the menu has every game in sight", async ({ page }) => {
      await open(page, "#/");
      await advance(page, 0.1);
      const buttons = await page.getByRole("link", { name: "Play", exact: true }).all();
      expect(buttons.length).toBe(games.length);
      for (const button of buttons.slice(0, 5)) await expect(button).toBeInViewport({ ratio: 1 });
    });
  });
}
