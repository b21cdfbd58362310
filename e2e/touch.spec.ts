import { sideways, upright } from "./support/browser";
import { advance } from "./support/frames";
import { centre, expectPhase, figure, fingers, finish, playerPath, ready } from "./support/play";
import { expect, test } from "./support/test";

for (const [name, device] of Object.entries({ upright, sideways })) {
  test.describe(name, () => {
    test.use(device);

    test("asteroids: one thumb steers while the other thrusts", async ({ page }) => {
      await ready(page, "asteroids");
      const [touch, [x, y]] = [await fingers(page), await centre(page, ".rocker")];
      await touch.down(0, x, y - 50);
      await touch.down(1, ...(await centre(page, ".thumb")));
      await advance(page, 0.5);
      await touch.move(0, x, y + 50);
      await touch.up(1);
      await advance(page, 0.5);
      await touch.up(0);
      const path = await playerPath(page);
      expect(path[60].map(Math.round)).toEqual([195, 255]);
      expect(path[120][0]).toBeLessThan(160);
      expect(path[120][1]).toBeGreaterThan(290);
    });

    test("shooter: the plane follows a drag, no faster than keys, and fires", async ({ page }) => {
      await ready(page, "shooter");
      const touch = await fingers(page);
      const zoom = (await page.locator("#run canvas").boundingBox()).width / 480;
      await touch.down(0, 60, 300);
      await touch.move(0, 160, 300);
      await advance(page, 1);
      await expect(page.locator("#pad")).toHaveAttribute("data-held", /action/);
      await touch.up(0);
      const path = await playerPath(page);
      expect(path[20][0]).toBe(240 + 20 * 2.5);
      expect(Math.abs(path[110][0] - (240 + 100 / zoom))).toBeLessThan(3);
    });

    test("shooter: a second finger drops a bomb during a drag", async ({ page }) => {
      await ready(page, "shooter", "deluxe");
      const touch = await fingers(page);
      await touch.down(0, 60, 300);
      await touch.move(0, 60, 150);
      await touch.down(1, ...(await centre(page, ".thumb")));
      await advance(page, 0.1);
      await expect(page.locator("#pad")).toHaveAttribute("data-held", /up +special/);
    });

    test("monsters: a stick appears under the thumb", async ({ page }) => {
      await ready(page, "monsters");
      const touch = await fingers(page);
      await touch.down(0, 100, 300);
      await touch.move(0, 70, 300);
      expect(await centre(page, "#stick")).toEqual([100, 300]);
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
      expect(await figure(page, "tick")).toBeLessThan(100);
      expect(await page.evaluate(() => window.buzzed)).toBe(true);
      await page.locator("#again").tap();
      await expectPhase(page, "ready");
    });

    test("ratman: one finger swipes twice without lifting", async ({ page }) => {
      await ready(page, "ratman");
      const touch = await fingers(page);
      await touch.down(0, 100, 330);
      await touch.move(0, 80, 330);
      await advance(page, 1.3);
      await touch.move(0, 80, 316);
      await advance(page, 1.2);
      await touch.up(0);
      const [x, y] = (await playerPath(page))[290];
      expect([x, y < 440]).toEqual([130, true]);
    });
  });
}

test.describe("upright", () => {
  test.use(upright);

  test("the controls sit under the field, and the page cannot scroll or zoom", async ({ page }) => {
    await ready(page, "asteroids");
    const field = await page.locator("#run canvas").boundingBox();
    expect((await page.locator(".rocker").boundingBox()).y).toBeGreaterThan(field.y + field.height);
    await expect(page.locator(".game")).toHaveCSS("touch-action", "none");
    await expect(page.getByText("Touch to start")).toBeVisible();
    await expect(page.getByText("Press a key to start")).toBeHidden();
  });
});
