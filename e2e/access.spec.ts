import { audit } from "./support/audit";
import { sideways, upright } from "./support/browser";
import { advance, advanceUntil } from "./support/frames";
import { button, finish, open, ready } from "./support/play";
import { expect, test } from "./support/test";

const devices = {
  laptop: {},
  upright,
  sideways: { ...sideways, locale: "zh-CN", contrast: "more" },
};
for (const [name, device] of Object.entries(devices)) {
  test.describe(name, () => {
    test.use(device);

    test("every screen passes axe, with targets of 44 px", async ({ page }) => {
      await ready(page, "asteroids", "deluxe");
      await audit(page);
      await page.keyboard.press("ArrowUp");
      await advance(page, 0.2);
      await audit(page);
      await page.keyboard.press("KeyP");
      await audit(page);
      await page.keyboard.press("KeyP");
      await finish(page);
      await audit(page);
      await page.locator("#watch").click();
      await advanceUntil(page, "#seek");
      await audit(page);
      for (const [address, mark] of [
        ["#/", ".menu"],
        ["#/progress", ".progress"],
        ["#/settings", ".bindings"],
        ["#/editor", "#board"],
        ["#/nowhere", ".message"],
      ]) {
        await open(page, address);
        await page.locator(mark).waitFor();
        await audit(page);
      }
    });
  });
}

test("the keyboard alone reaches a game and the result's controls, with visible focus", async ({
  page,
}) => {
  await open(page, "#/");
  await page.keyboard.press("Tab");
  await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.locator(".ready").waitFor();
  await page.keyboard.press("ArrowLeft");
  await finish(page);
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator(".menu")).toBeVisible();
});
