import { advance, advanceUntil } from "./support/frames";
import { PAD, plug, tap, tilt, unplug } from "./support/pad";
import { button, expectPhase, finish, open, playerPath, ready } from "./support/play";
import { expect, test } from "./support/test";

const { action: A, special: B, start: START, down: DOWN, right: RIGHT } = PAD;

test("a pad plugged in late works the menu, the game, the pause and the result", async ({
  page,
}) => {
  await open(page, "#/");
  await plug(page);
  for (const number of [DOWN, DOWN, DOWN]) await tap(page, number);
  await expect(page.locator(".card :focus")).toHaveCount(1);
  await tap(page, A);
  await expect(page.getByText("Press a button to start")).toBeVisible();
  await tap(page, RIGHT);
  await expectPhase(page, "playing");
  await tap(page, START);
  await expect(button(page, "Resume")).toBeFocused();
  await tap(page, A);
  await finish(page);
  await tap(page, DOWN);
  await expect(page.locator(".choices :focus:not(#again)")).toHaveCount(1);
  await tap(page, B);
  await expect(page.locator(".menu")).toBeVisible();
});

test("a pad answers a question where it stands, and B closes one", async ({ page }) => {
  await open(page, "#/settings");
  for (const name of ["Ada", "Bo"]) {
    for (const id of ["#switch", "#new-player"]) await page.locator(id).press("Enter");
    await page.keyboard.type(`${name}\n`);
  }
  await plug(page);
  await page.locator("#merge").press("Enter");
  await tap(page, B);
  await expect(page.locator("#merge")).toBeFocused();
  for (const number of [A, A, DOWN]) await tap(page, number);
  await expect(button(page, "Yes, it’s me")).toBeFocused();
});

test("a drifting stick does nothing, a pushed one moves, and unplugging pauses", async ({
  page,
}) => {
  await ready(page, "monsters");
  await plug(page);
  await tilt(page, [0.2, -0.1]);
  await advance(page, 0.2);
  await expectPhase(page, "ready");
  await tap(page, A);
  await advance(page, 0.15);
  await tilt(page, [0.1, 0.9]);
  await advance(page, 0.25);
  await unplug(page);
  await expectPhase(page, "paused");
  await page.keyboard.press("KeyP");
  const path = await playerPath(page);
  expect(path[30]).toEqual(path[0]);
  expect(path[100].map(Math.round)).toEqual([272, 256 + 64]);
});

test("a pad with no standard mapping can bind an axis, and works the sliders", async ({ page }) => {
  await open(page, "#/settings");
  await plug(page, "");
  await page.getByLabel("Music").focus();
  await tap(page, RIGHT);
  await expect(page.getByLabel("Music")).toHaveValue("65");
  await page.getByRole("row", { name: "Action" }).getByRole("button").last().click();
  await tilt(page, [0, 0, 0, -1]);
  await advance(page, 0.1);
  await tilt(page, [0, 0, 0, 0]);
  await ready(page, "blocks");
  await tilt(page, [0, 0, 0, -1]);
  await advance(page, 0.1);
  await expectPhase(page, "playing");
});

test("a cross that is one hat axis steers, and can be bound", async ({ page }) => {
  const [REST, UP, LEFT] = [9 / 7, -1, 5 / 7];
  const point = async (hat, seconds = 0.05) => {
    await tilt(page, [0, 0, hat]);
    await advance(page, seconds);
  };
  await open(page, "#/settings");
  await plug(page, "", [0, 0, REST]);
  await point(REST);
  const slot = page.getByRole("row", { name: "Action" }).getByRole("button").last();
  await slot.click();
  for (const hat of [UP, REST]) await point(hat);
  await expect(slot.getByRole("img")).toHaveAccessibleName("Up");

  await ready(page, "shooter");
  await point(LEFT, 0.25);
  await point(UP);
  await expect(page.locator("#pad")).toHaveAttribute("data-held", "action");
  await point(REST);
  expect((await playerPath(page))[60][0]).toBe(240 - 31 * 2.5);
});

test("a pad changes the viewer's speed", async ({ page }) => {
  await ready(page, "blocks");
  await page.keyboard.press("Enter");
  await finish(page);
  await button(page, "Watch replay").click();
  await advanceUntil(page, "#speed");
  await plug(page);
  await page.getByLabel("Speed").focus();
  await tap(page, RIGHT);
  await expect(page.locator("#speed :checked")).toHaveText("2×");
});
