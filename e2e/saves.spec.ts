import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nearmiss, root } from "./support/binary";
import { advance, advanceUntil } from "./support/frames";
import {
  button,
  download,
  downloadReplay,
  expectPhase,
  figure,
  finish,
  hold,
  open,
  playerPath,
  quickRun,
  ready,
} from "./support/play";
import { expect, test } from "./support/test";

async function bests(page, board = "blocks/classic") {
  await open(page, `#/progress/${board}`);
  await page.locator(".progress").waitFor();
  const scores = await page.locator("section:has(h2:text('Best runs')) li b").allInnerTexts();
  return scores.map(Number);
}

test("two tabs keep each other's results", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await ready(tab, "blocks");
  const scores = [await quickRun(page, 0.3), await quickRun(other)];
  for (const tab of [page, other]) expect(await bests(tab)).toEqual(scores);
});

test("export, wipe and import brings everything back, and merges", async ({ page }, info) => {
  await ready(page, "blocks");
  const first = await quickRun(page, 0.3);
  await open(page, "#/settings");
  await page.getByLabel("Music").fill("10");
  const file = await download(page, "Export save");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await ready(page, "blocks");
  const second = await quickRun(page);

  await open(page, "#/settings");
  writeFileSync(info.outputPath("cut.nmsave"), readFileSync(file).subarray(0, -5));
  const toast = page.locator("#toast");
  await page.getByLabel("Import save").setInputFiles(info.outputPath("cut.nmsave"));
  await expect(toast).toContainText("save is cut short");
  await page.getByLabel("Import save").setInputFiles(file);
  await expect(toast).toContainText("New runs: 1");
  // Neither player has a name, so only the player can say that they are one.
  await button(page, "Yes, it’s me").click();
  await expect(button(page, "Yes, it’s me")).toHaveCount(0);
  await page.getByLabel("Import save").setInputFiles(file);
  await expect(toast).toContainText("Everything in it was already here");
  await expect(page.getByLabel("Music")).toHaveValue("10");
  expect(await bests(page)).toEqual([first, second]);
  await button(page, "Watch replay").first().click();
  await advanceUntil(page, "[data-phase=over]");
  expect(await figure(page, "score")).toBe(first);
});

test("the sample save of the first format opens in the page", async ({ page }) => {
  await open(page, "#/settings");
  await page
    .getByLabel("Import save")
    .setInputFiles(join(root, "crates/save/tests/version-1.nmsave"));
  await expect(page.locator("#toast")).toHaveText("存档已导入。新增 2 局记录。采用了 2 项设置。");
});

test("a run survives a reload and a killed tab, and comes back paused", async ({
  page,
  context,
}) => {
  await open(page, "#/play/ratman/classic");
  await hold(page, "ArrowLeft", 0.5);
  const tick = await figure(page, "tick");
  await page.reload();
  await advanceUntil(page, "#resume");
  await expectPhase(page, "paused");
  expect(await figure(page, "tick")).toBe(tick);

  await button(page, "Resume").click();
  await advance(page, 3.2);
  // A killed tab is told nothing, so the page is left just as it stands.
  const next = await context.newPage();
  await open(next, "#/");
  await button(next, "Continue").click();
  await advanceUntil(next, "#resume");
  expect(await figure(next, "tick")).toBeGreaterThan(tick + 200);
  await button(next, "Resume").click();
  await advanceUntil(page, "[role=alert] #resume");
  await expect(page.locator(".pause")).toContainText("another tab");
  expect((await playerPath(next))[60][0]).toBeLessThan(260);
  await next.reload();
  await expectPhase(next, "ready");
});

test("a full store is reported, play goes on, and the run can still be exported", async ({
  page,
}) => {
  await ready(page, "blocks");
  await page.evaluate(() => {
    for (let [size, count] = [1 << 22, 0]; size >= 1; count++) {
      try {
        localStorage.setItem(`other${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const score = await quickRun(page);
  await expect(page.locator("#toast")).toContainText("Storage is full");
  expect(await bests(page)).toEqual([score]);
  await open(page, "#/settings");
  expect(readFileSync(await download(page, "Export save"), "latin1")).toContain("replay/");
});

test("a damaged save is reported and kept aside", async ({ page }) => {
  await open(page, "#/");
  await page.evaluate(() => localStorage.setItem("nearmiss/settings/all", "Tk1TAQUscribble"));
  await page.reload();
  await expect(page.locator(".warning")).toContainText("kept as it is");
  await page.keyboard.press("KeyM");
  expect(await page.evaluate(() => Object.entries(localStorage))).toContainEqual([
    expect.stringContaining("aside/settings"),
    "Tk1TAQUscribble",
  ]);
});

test("the daily course follows the player's date, and builds a streak and a calendar", async ({
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setTimezoneOverride", { timezoneId: "Asia/Shanghai" });
  await page.addInitScript(() => {
    Date.now = () => Date.parse(sessionStorage.now ?? "2030-03-09T00:10+08:00");
  });
  const seeds = [];
  await open(page, "#/daily/blocks");
  for (const now of ["2030-03-09T00:10", "2030-03-09T23:50", "2030-03-10T00:10"]) {
    await page.evaluate((now) => sessionStorage.setItem("now", `${now}+08:00`), now);
    await page.keyboard.press("KeyR");
    await page.keyboard.press("ArrowLeft");
    await finish(page);
    seeds.push(nearmiss("replay", await downloadReplay(page))[0].seed);
  }
  expect([seeds[0] === seeds[1], seeds[1] === seeds[2]]).toEqual([true, false]);
  await open(page, "#/progress/blocks/deluxe");
  await expect(page.getByText("2-day streak")).toBeVisible();
  await expect(page.locator(".calendar .won")).toHaveText([/^9/, /^10/]);
  await expect(page.getByRole("img", { name: "Scores over time" })).toBeVisible();
});

test("your own best can be raced from the ready screen", async ({ page }) => {
  await open(page, "#/play/blocks/classic");
  const score = await quickRun(page);
  await button(page, "Play again").click();
  await button(page, `Race your best, ${score}`).click();
  await expect(page.getByText(`Score to beat: ${score}`)).toBeVisible();
});
