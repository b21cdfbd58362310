import { advance } from "./support/frames";
import { button, expectPhase, finish, open, playerPath, ready } from "./support/play";
import { expect, test } from "./support/test";

const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15];

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    navigator.getGamepads = () => [null, window.gamepad ?? null];
  }),
);

function plug(page, mapping = "standard") {
  return page.evaluate((mapping) => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.gamepad = { mapping, buttons, axes: [0, 0, 0, 0] };
    dispatchEvent(new Event("gamepadconnected"));
  }, mapping);
}

async function tap(page, number) {
  for (const pressed of [true, false]) {
    await page.evaluate(
      ([number, pressed]) => Object.assign(window.gamepad.buttons[number], { pressed }),
      [number, pressed],
    );
    await advance(page, 0.05);
  }
}

const tilt = (page, axes) => page.evaluate((axes) => Object.assign(window.gamepad, { axes }), axes);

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
  await page.evaluate(() => {
    window.gamepad = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  await expectPhase(page, "paused");
  await page.keyboard.press("KeyP");
  const path = await playerPath(page);
  expect(path[30]).toEqual(path[0]);
  expect([path[60][0], path[60][1] > 300]).toEqual([272, true]);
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
