// Every file has a way out, and a way back in, where the browser downloads nothing.
import { audit } from "./support/audit";
import { rankedRun, submit, test } from "./support/boards";
import { upright } from "./support/browser";
import { advanceUntil } from "./support/frames";
import { button, open } from "./support/play";
import { join, openRoom } from "./support/rooms";
import { expect } from "./support/test";

test.use({
  ...upright,
  userAgent: "Mozilla/5.0 (Linux; Android 14) MicroMessenger/8.0",
  permissions: ["clipboard-read", "clipboard-write"],
});

async function copyOut(page, name: string) {
  await button(page, name).tap();
  await button(page, "Copy text").tap();
  await expect(page.locator("#toast")).toContainText("Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

async function pasteIn(page, text: string) {
  await open(page, "#/settings");
  await page.getByLabel("Or paste a save").fill(text);
  await button(page, "Open text").tap();
}

test("a replay, and a player's backup before their removal", async ({ page }) => {
  await rankedRun(page);
  await submit(page, "Ada");
  await button(page, "Share").tap();
  const replay = await copyOut(page, "Download replay");
  await open(page, "#/settings");
  await button(page, "Remove Ada").tap();
  await button(page, "Export first").tap();
  await button(page, "Copy text").waitFor();
  await audit(page);
  await button(page, "Close").tap();
  const save = await copyOut(page, "Export first");
  await button(page, "Remove for good").tap();

  await pasteIn(page, save);
  await expect(page.locator("#toast")).toHaveText("Save imported. New runs: 1. New players: Ada.");
  await pasteIn(page, replay);
  await advanceUntil(page, "#seek");
});

test("a maze", async ({ page }) => {
  await open(page, "#/editor");
  await page.getByLabel("Maze name").fill("Burrow");
  const maze = await copyOut(page, "Download");
  await page.getByLabel("Maze name").fill("Another");
  await pasteIn(page, maze);
  await expect(page.getByLabel("Maze name")).toHaveValue("Burrow");
});

test("a room's results", async ({ page }) => {
  await page.goto("#/rooms");
  await openRoom(page);
  await join(page, "Ada");
  await page.getByRole("link", { name: "Back" }).tap();
  expect(await copyOut(page, "Download results")).toMatch(/^match,round,/);
});

test("Send copies the link where the page may not share", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await rankedRun(page);
  await button(page, "Share").tap();
  await page.locator("#send").tap();
  await expect(page.locator("#toast")).toContainText("copied");
});
