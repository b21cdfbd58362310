import { games, modes } from "./support/binary";
import { advance, advanceUntil, canvasesDrawn } from "./support/frames";
import { button, expectPhase, figure, finish, hold, open, playerPath, ready } from "./support/play";
import { expect, test } from "./support/test";

for (const { game, mode } of modes) {
  test(`${game} ${mode} goes from the menu to its result, and again`, async ({ page }) => {
    await open(page, "#/");
    await page.locator(`.modes a[href="#/play/${game}/${mode}"]`).click();
    await expectPhase(page, "ready");
    await advance(page, 0.5);
    expect(await figure(page, "tick")).toBe(0);

    await page.keyboard.press("Enter");
    await finish(page);
    await expect(page.locator(".sentence")).toHaveText(
      /^You (survived for [\d.]+ seconds?|scored [\d,]+ points)$/,
    );
    const sentence = await page.locator(".sentence").textContent();
    await expect(page.locator("#announcer")).toContainText(sentence);
    await expect(page.getByText(/^Hit by /)).toBeVisible();

    await button(page, "Play again").click();
    await expectPhase(page, "ready");
    await hold(page, "ArrowRight", 0.5);
    expect(await figure(page, "tick")).toBeCloseTo(61, -0.6);
  });
}

for (const { game } of modes.filter(({ mode }) => mode === "classic")) {
  test(`${game} keeps time at 30, 60, 144 and 240 Hz, and pauses on blur`, async ({ page }) => {
    await ready(page, game);
    for (const hertz of [30, 60, 144, 240]) {
      await page.keyboard.press("KeyR");
      await advance(page, 0.1);
      await page.keyboard.press("ArrowLeft");
      await advance(page, 1, hertz);
      await page.evaluate(() => dispatchEvent(new Event("blur")));
      await expectPhase(page, "paused");
      await advance(page, 1);
      expect([120, 121]).toContain(await figure(page, "tick"));
    }
  });
}

test("a hidden page pauses, and resumes after a count with no key stuck", async ({ page }) => {
  await ready(page, "monsters");
  await page.keyboard.down("ArrowRight");
  await advance(page, 0.25);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expectPhase(page, "paused");
  const tick = await figure(page, "tick");
  await page.keyboard.press("Escape");
  await advance(page, 0.5);
  await expect(page.locator(".count")).toHaveText("2");
  expect(await figure(page, "tick")).toBe(tick);
  const path = await playerPath(page);
  expect(path[tick + 30]).toEqual(path[tick]);
});

test("a long stall pauses, and a short one does not fast-forward", async ({ page }) => {
  await ready(page, "blocks");
  await page.keyboard.press("ArrowLeft");
  await page.evaluate(() => window.frame(400));
  expect(await figure(page, "tick")).toBeLessThanOrEqual(13);
  await page.evaluate(() => window.frame(60_000));
  await expectPhase(page, "paused");
  expect(await figure(page, "tick")).toBeLessThanOrEqual(13);
});

test("a tap between two frames counts, and lifting Cmd releases every key", async ({ page }) => {
  await ready(page, "monsters");
  await page.keyboard.press("ArrowUp");
  await advance(page, 0.25);
  await page.keyboard.down("ArrowRight");
  await advance(page, 0.25);
  await page.keyboard.press("Meta");
  const path = await playerPath(page);
  // The hero starts at (272, 256), and goes 256 px a second.
  expect(path[100].map(Math.round)).toEqual([272 + 64, 256 - 2]);
});

test("keys go by position, and only game keys are kept from the browser", async ({ page }) => {
  await ready(page, "monsters");
  const cancelled = (event) =>
    page.evaluate(
      (event) =>
        !document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { ...event, bubbles: true, cancelable: true }),
        ),
      event,
    );
  expect(await cancelled({ code: "KeyW", key: "z" })).toBe(true);
  await expectPhase(page, "playing");
  expect(await cancelled({ code: "Space", repeat: true })).toBe(true);
  expect(await cancelled({ code: "KeyR", ctrlKey: true })).toBe(false);
  expect(await cancelled({ code: "Tab" })).toBe(false);
  await expectPhase(page, "playing");
});

test("Space does not press the button that was clicked last", async ({ page }) => {
  await ready(page, "blocks");
  await hold(page, "Space", 0.1);
  for (const name of ["Pause", "Mute", "Resume"]) await button(page, name).click();
  await advance(page, 1);
  await hold(page, "Space", 0.1);
  await expectPhase(page, "playing");
  await button(page, "Pause").click();
  await expect(button(page, "Unmute")).toBeVisible();
});

test("Enter starts a run, and moving the focus never does", async ({ page }) => {
  await ready(page, "blocks");
  for (const keys of ["Shift+Tab", "Tab", "Tab", "Shift+Tab"]) await page.keyboard.press(keys);
  await expectPhase(page, "ready");
  await page.locator("#run").focus();
  await page.keyboard.press("Enter");
  await expectPhase(page, "playing");
  await expect(page.locator("#run")).toHaveAttribute("data-seed", "1");
});

test("restarting with a key held does not double the speed", async ({ page }) => {
  await ready(page, "asteroids");
  await page.keyboard.down("ArrowRight");
  for (let count = 0; count < 5; count++) await page.keyboard.press("KeyR");
  await page.keyboard.press("ArrowUp");
  await advance(page, 1);
  expect(await figure(page, "tick")).toBe(121);
});

test("the Accelerate button lets go when the mouse is released outside it", async ({ page }) => {
  await ready(page, "blocks");
  await button(page, "Accelerate").hover();
  await page.mouse.down();
  await advance(page, 0.2);
  await page.mouse.move(5, 5);
  await page.mouse.up();
  const path = await playerPath(page);
  expect(path[24][1]).toBeLessThan(130);
  expect(path.at(-1)[1]).toBeGreaterThan(400);
});

test("a paused or finished game draws nothing, and resizing does not revive it", async ({
  page,
}) => {
  await ready(page, "blocks");
  await page.keyboard.press("Space");
  expect(await canvasesDrawn(page, 0.2)).toBe(2); // The field and the score.
  await page.keyboard.press("KeyP");
  expect(await canvasesDrawn(page, 1)).toBe(0);
  expect(await page.evaluate(() => window.wantsFrame())).toBe(false);
  await page.keyboard.press("KeyP");
  await finish(page);
  await advance(page, 1);
  expect(await canvasesDrawn(page, 1)).toBe(0);
  const tick = await figure(page, "tick");
  await page.setViewportSize({ width: 700, height: 1200 });
  await advance(page, 1);
  await expectPhase(page, "over");
  expect(await figure(page, "tick")).toBe(tick);
});

test("the menu animates one card at a time", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await open(page, "#/");
  for (const game of games) await advanceUntil(page, `#window-${game}.live`);
  await expect(page.locator(".window.live")).toHaveCount(games.length);
  await page.waitForFunction(() => window.wantsFrame(), null, { polling: 10 });
  expect(await canvasesDrawn(page, 0.2)).toBe(1);
});

test("one press on a card reaches its game, and back and forward work", async ({ page }) => {
  await open(page, "#/");
  await page.mouse.click(150, 150);
  await expect(page).toHaveURL(/#\/play\/asteroids\/deluxe$/);
  await expectPhase(page, "ready");
  await hold(page, "ArrowUp", 0.5);
  const tick = await figure(page, "tick");
  await page.goBack();
  await expect(button(page, "Continue")).toBeVisible();
  await page.goForward();
  await advanceUntil(page, "#resume");
  expect(await figure(page, "tick")).toBe(tick);
});

test("a wrong address says what is wrong", async ({ page }) => {
  for (const [address, message] of [
    ["#/play/no-such-game/classic", "no game or page"],
    ["#/play/blocks/classic?seed=-1", "“seed” must be a whole number"],
    ["#/play/blocks/turbo", "no game or page"],
    ["#/play/blocks/classic?from=3", "no such place"],
  ]) {
    await open(page, address);
    await expect(page.locator("main").getByRole("alert")).toContainText(message);
  }
});

test("the page's Back goes to the menu where it would leave the site", async ({
  page,
  baseURL,
}) => {
  await page.goto("data:text/html,another site");
  await page.goto(`${baseURL}#/progress/blocks/classic`);
  await page.getByRole("link", { name: "Deluxe" }).click();
  await expect(page).toHaveURL(/deluxe$/);
  await page.reload();
  await button(page, "Back").click();
  await expect(page.locator(".menu")).toBeVisible();
});
