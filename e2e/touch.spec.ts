import { sideways, upright } from "./support/browser";
import { advance } from "./support/frames";
import {
  centre,
  expectPhase,
  figure,
  fingers,
  finish,
  hold,
  open,
  playerPath,
  ready,
} from "./support/play";
import { expect, test } from "./support/test";

for (const [name, device] of Object.entries({ upright, sideways })) {
  test.describe(name, () => {
    test.use(device);

    test("asteroids: one thumb steers while the other thrusts", async ({ page }) => {
      await ready(page, "asteroids");
      const [touch, [x, y]] = [await fingers(page), await centre(page, ".rocker")];
      // Upright, the field is turned, and its top is on the left.
      const [across, along] = name === "upright" ? [50, 0] : [0, 50];
      await touch.down(0, x - across, y - along);
      await touch.down(1, ...(await centre(page, ".thumb")));
      await advance(page, 0.5);
      await touch.move(0, x + across, y + along);
      await touch.up(1);
      await advance(page, 0.5);
      await touch.up(0);
      const path = await playerPath(page);
      expect(path[60].map(Math.round)).toEqual([195, 255]);
      expect(path[120].map(Math.round)).toEqual([152, 299]);
    });

    test("shooter: the plane follows a drag, no faster than keys, and fires", async ({ page }) => {
      await ready(page, "shooter");
      const touch = await fingers(page);
      const zoom = (await page.locator("#run canvas").boundingBox()).width / 480;
      await touch.down(0, 60, 200);
      await touch.move(0, 160, 200);
      await advance(page, 1);
      await expect(page.locator("#pad")).toHaveAttribute("data-held", /action/);
      await touch.up(0);
      const path = await playerPath(page);
      expect(path[20][0]).toBe(240 + 20 * 2.5);
      expect(Math.abs(path[110][0] - (240 + 100 / zoom))).toBeLessThan(3);
    });

    test("shooter: during a drag, a second finger bombs or focuses", async ({ page }) => {
      await ready(page, "shooter", "deluxe");
      const touch = await fingers(page);
      await touch.down(0, 60, 220);
      await touch.move(0, 60, 70);
      await touch.down(1, ...(await centre(page, ".thumb")));
      await advance(page, 0.1);
      await expect(page.locator("#pad")).toHaveAttribute("data-held", "up special");
      await touch.up(1);
      await touch.down(1, 200, 120);
      await advance(page, 0.05);
      await expect(page.locator("#pad")).toHaveAttribute("data-held", "up action");
    });

    test("starter: the hero follows a drag, and then a key", async ({ page }) => {
      await ready(page, "starter");
      const touch = await fingers(page);
      const zoom = (await page.locator("#run canvas").boundingBox()).width / 480;
      await touch.down(0, 100, 200);
      await touch.move(0, 60, 200);
      await advance(page, 0.5);
      await hold(page, "ArrowRight", 0.25);
      const [dragged, path] = [240 - 40 / zoom, await playerPath(page)];
      expect(Math.abs(path[60][0] - dragged)).toBeLessThan(1.5);
      expect(path[150][0] - path[60][0]).toBeCloseTo(0.25 * 260);
    });

    test("monsters: a stick appears under the thumb", async ({ page }) => {
      await ready(page, "monsters");
      const touch = await fingers(page);
      await touch.down(0, 100, 200);
      await touch.move(0, 70, 200);
      expect(await centre(page, "#stick")).toEqual([100, 200]);
      await advance(page, 0.25);
      await touch.cancel();
      await expect(page.locator("#stick")).toBeHidden();
      const path = await playerPath(page);
      expect(path[30].map(Math.round)).toEqual([272 - 64, 256]);
      expect(path[60]).toEqual(path[35]);
    });

    test("blocks: holding anywhere lifts, and a hit buzzes", async ({ page }) => {
      await page.addInitScript(() => {
        navigator.vibrate = () => Boolean(Object.assign(window, { buzzed: true }));
      });
      await ready(page, "blocks");
      const touch = await fingers(page);
      await touch.down(0, 30, 200);
      await finish(page);
      await touch.up(0);
      await expectPhase(page, "over");
      expect(await figure(page, "tick"), "the tick at which it meets the roof").toBe(83);
      expect(await page.evaluate(() => window.buzzed)).toBe(true);
      await page.locator("#again").tap();
      await expectPhase(page, "ready");
    });

    test("ratman: one finger swipes twice without lifting", async ({ page }) => {
      await ready(page, "ratman");
      const touch = await fingers(page);
      await touch.down(0, 100, 200);
      await touch.move(0, 80, 200);
      await advance(page, 1.3);
      await touch.move(0, 80, 186);
      await advance(page, 1.2);
      await touch.up(0);
      expect((await playerPath(page))[290].map(Math.round)).toEqual([130, 416]);
    });
  });
}

test.describe("upright", () => {
  test.use(upright);

  test("turning the phone pauses, and its toolbar sliding away does not", async ({ page }) => {
    await ready(page, "ratman");
    await page.keyboard.press("Enter");
    await page.setViewportSize({ width: 390, height: 700 });
    await expect(page.locator(".game")).toHaveCSS("height", "700px");
    await advance(page, 0.1);
    await expectPhase(page, "playing");
    await page.setViewportSize({ width: 844, height: 390 });
    await expectPhase(page, "paused");
  });

  test("the vibration switch is there only with a motor", async ({ page }) => {
    await open(page, "#/settings");
    await expect(page.getByRole("switch", { name: "Vibration" })).toBeVisible();
    await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "vibrate"));
    await page.reload();
    await expect(page.getByRole("switch", { name: "Sound" })).toBeVisible();
    await expect(page.getByRole("switch", { name: "Vibration" })).toHaveCount(0);
  });

  test("the controls sit under the field, and the page cannot scroll or zoom", async ({ page }) => {
    await ready(page, "asteroids");
    const field = await page.locator("#run canvas").boundingBox();
    expect((await page.locator(".rocker").boundingBox()).y).toBeGreaterThan(field.y + field.height);
    await expect(page.locator(".game")).toHaveCSS("touch-action", "none");
    await expect(page.getByText("Touch to start")).toBeVisible();
    await expect(page.getByText("Press a key to start")).toBeHidden();
  });
});
