// The result cannot be dismissed by hands that are still playing, and works by any device.
import { addPlayer, test as withServer } from "./support/boards";
import { upright } from "./support/browser";
import { advance, advanceUntil } from "./support/frames";
import {
  button,
  centre,
  expectPhase,
  fingers,
  finish,
  hold,
  open,
  quickRun,
  ready,
} from "./support/play";
import { expect, test } from "./support/test";

test("Space in rhythm does not skip the result, and after a rest one press plays again", async ({
  page,
}) => {
  await ready(page, "blocks");
  await page.keyboard.press("Enter");
  await advanceUntil(page, "[data-phase=over]");
  for (let beat = 0; beat < 5; beat++) {
    await page.keyboard.press("Space");
    await advance(page, 0.2);
  }
  await expect(page.locator(".result")).toBeVisible();
  await expectPhase(page, "over");
  await advance(page, 0.2);
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.press("Space");
  await expectPhase(page, "playing");
});

test("a key that is held through the end never plays again", async ({ page }) => {
  await ready(page, "blocks");
  await page.keyboard.down("Space");
  await finish(page);
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expectPhase(page, "over");
});

test.describe("on a phone", () => {
  test.use({ ...upright, deviceScaleFactor: 1 });

  test("tapping in rhythm where Menu appears does not press it", async ({ page }) => {
    await ready(page, "blocks");
    await quickRun(page);
    const [touch, menu] = [await fingers(page), await centre(page, ".choices a")];
    await button(page, "Play again").tap();
    await page.keyboard.press("Enter");
    await advanceUntil(page, "[data-phase=over]");
    for (let beat = 0; beat < 6; beat++) {
      await touch.down(0, ...menu);
      await advance(page, 0.05);
      await touch.up(0);
      await advance(page, 0.15);
    }
    await expect(page.locator(".result")).toBeVisible();
    await advance(page, 0.3);
    await page.touchscreen.tap(...menu);
    await expect(page.locator(".menu")).toBeVisible();
  });
});

withServer("directions move the focus into the name box, and out again", async ({ page }) => {
  await open(page, "#/play/blocks/classic");
  await quickRun(page);
  const name = page.getByLabel("Name");
  await page.keyboard.press("ArrowDown");
  await expect(button(page, "Challenge a friend")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(name).toBeFocused();
  await page.keyboard.type("wasd r");
  for (const [key, control] of [
    ["ArrowLeft", name],
    ["ArrowRight", name],
    ["ArrowRight", button(page, "Submit score")],
    ["ArrowLeft", name],
    ["ArrowUp", button(page, "Challenge a friend")],
    ["ArrowUp", button(page, "Play again")],
  ] as const) {
    await page.keyboard.press(key);
    await expect(control).toBeFocused();
  }
  await expect(name).toHaveValue("wasd r");
  await name.press("Escape");
  await page.keyboard.press("Space");
  await expectPhase(page, "playing");
});

for (const [width, height] of [
  [360, 640],
  [740, 300],
]) {
  withServer(`a named player's result fits ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "#/settings");
    await addPlayer(page, "W".repeat(20));
    await open(page, "#/play/blocks/deluxe");
    await quickRun(page);
    // The second result is the fullest, with its warning about the save.
    await button(page, "Play again").click();
    await hold(page, "Space", 0.1);
    await advanceUntil(page, "#lasting p");
    expect(
      await page.locator(".result").evaluate((panel) => panel.scrollHeight - panel.clientHeight),
    ).toBe(0);
  });
}
