import { games } from "./support/binary";
import { advanceUntil, canvasesDrawn } from "./support/frames";
import { button, expectPhase, figure, finish, hold, open, quickRun, ready } from "./support/play";
import { expect, test } from "./support/test";

test.describe("a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("gets Chinese throughout, and can switch for good", async ({ page }) => {
    await ready(page, "asteroids");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await page.keyboard.press("ArrowLeft");
    await finish(page);
    await expect(page.locator(".sentence")).toHaveText(/^你坚持了 \d+ 秒$/);
    expect(await page.locator("main").innerText()).not.toMatch(/[a-z]{3}/i);
    await open(page, "#/");
    await button(page, "English").click();
    await page.reload();
    await expect(page.getByRole("heading", { name: "Asteroid Avoidance" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("settings take effect at once, and persist", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByRole("switch", { name: "High contrast" }).click();
  await expect(page.locator("html")).toHaveClass(/high-contrast/);
  await expect(page.getByRole("switch", { name: "High contrast" })).toBeFocused();
  await page.getByLabel("Music").fill("25");
  await page.keyboard.press("KeyM");
  await page.reload();
  await expect(page.getByRole("switch", { name: "High contrast" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  await expect(page.getByLabel("Music")).toHaveValue("25");
});

test("reduced motion follows the system, and stills the menu", async ({ page }) => {
  await open(page, "#/");
  for (const game of games) await advanceUntil(page, `#window-${game}.live`);
  await page.locator(".card").first().hover();
  await page.waitForFunction(() => window.wantsFrame(), null, { polling: 10 });
  expect(await canvasesDrawn(page, 0.1)).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("html")).toHaveClass(/reduced-motion/);
  expect(await canvasesDrawn(page, 0.1)).toBe(0);
});

test("a slowed run is slower, unranked and never a best", async ({ page }) => {
  await open(page, "#/settings");
  await button(page, "50%").click();
  await ready(page, "blocks");
  await hold(page, "ArrowLeft", 1);
  expect(await figure(page, "tick")).toBe(61);
  await finish(page);
  await expect(page.locator(".badges")).toHaveText("Unranked · Slowed");
  await open(page, "#/progress");
  await expect(page.getByRole("heading", { name: "Recent runs" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Best runs" })).toHaveCount(0);
});

test("keys can be rebound, conflicts are caught, and defaults come back", async ({ page }) => {
  await open(page, "#/settings");
  const slots = (command) => page.getByRole("row", { name: command }).getByRole("button");
  await slots("Action").first().click();
  await page.keyboard.press("Escape");
  await expect(slots("Action")).toHaveText(["Space", "Z", "A"]);
  await slots("Action").first().click();
  await page.keyboard.press("KeyJ");
  await slots("Pause").first().click();
  await page.keyboard.press("KeyZ");
  await expect(page.locator("#toast")).toContainText("in use for “Action”");
  await expect(slots("Action")).toHaveText(["J", "P", "A"]);
  await slots("Mute").nth(1).click();
  await page.keyboard.press("KeyR");
  await expect(page.locator("#toast")).toContainText("only key for “Restart”");

  await ready(page, "blocks");
  await expect(page.locator(".for-keys kbd")).toHaveText("J");
  await page.keyboard.press("Space");
  await expectPhase(page, "ready");
  await page.keyboard.press("KeyJ");
  await page.keyboard.press("KeyZ");
  await expectPhase(page, "paused");

  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Restore default keys and buttons").click();
  await expect(slots("Action")).toHaveText(["Space", "Z", "A"]);
  await button(page, "Back").click();
  await expectPhase(page, "paused");
});

test("full screen can be entered and left", async ({ page }) => {
  await ready(page, "blocks");
  for (const key of ["Space", "KeyP"]) await page.keyboard.press(key);
  for (const wanted of [true, false]) {
    await button(page, "Full screen").click();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(wanted);
  }
  await page.keyboard.press("KeyR");
  await quickRun(page);
});

test("each setting can go back to automatic, and all can be restored", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "#/settings");
  const [html, motion] = [page.locator("html"), page.locator("#motion")];
  for (const restore of [["#motion-automatic", "#language-automatic"], ["#defaults"]]) {
    await motion.click();
    await button(page, "简体中文").click();
    await expect(html).toHaveAttribute("lang", "zh-Hans");
    await expect(html).not.toHaveClass(/reduced-motion/);
    for (const control of restore) await page.locator(control).click();
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
    await expect(motion).toBeChecked();
    await expect(button(page, "Automatic").and(page.locator("[aria-pressed=true]"))).toHaveCount(3);
  }
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(motion).not.toBeChecked();
});

test("arrow keys lead past the sliders", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByLabel("Music").focus();
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Music")).toHaveValue("65");
  await expect(page.getByLabel("Effects")).toBeFocused();
});

test("keys are called what a French keyboard prints on them", async ({ page }) => {
  await page.addInitScript(() => {
    const layout = new Map(Object.entries({ KeyW: "z", KeyZ: "w", KeyA: "q" }));
    navigator.keyboard.getLayoutMap = async () => layout;
  });
  await open(page, "#/settings");
  const second = (command) => page.getByRole("row", { name: command }).getByRole("button").nth(1);
  for (const [command, label] of Object.entries({ Up: "Z", Action: "W", Left: "Q" }))
    await expect(second(command)).toHaveText(label);

  // A browser with no map of the layout learns from what is typed.
  await second("Down").click();
  await page.dispatchEvent("main", "keydown", { code: "Semicolon", key: "m" });
  await page.reload();
  await expect(second("Down")).toHaveText("M");
});
