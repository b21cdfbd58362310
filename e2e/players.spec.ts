// The wiring of players, kept runs and moved saves. Their rules are tested in crates/client.
import { audit } from "./support/audit";
import { serve } from "./support/binary";
import { addPlayer, board, expectEntry, rankedRun, submit, test } from "./support/boards";
import { advance, advanceUntil } from "./support/frames";
import { button, download, expectPhase, figure, hold, open } from "./support/play";
import { expect } from "./support/test";

test("the next pupil takes the result, and each keeps their own row and best", async ({
  page,
  server,
}) => {
  const first = await rankedRun(page);
  await expect(button(page, "Switch player")).toHaveCount(0);
  await submit(page, "Ada");
  await expectEntry(page, "Rank 1 of 1");

  const second = await rankedRun(page, 0.2);
  await addPlayer(page, "小明");
  await button(page, "Watch replay").click();
  await page.locator("#transport").waitFor();
  await page.goBack();
  await advanceUntil(page, "#overlay:not([inert]) .result");
  await button(page, "Submit score").click();
  await expectEntry(page, "Rank 1 of 2");
  expect(await board(server.url)).toEqual([`小明 ${second}`, `Ada ${first}`]);

  await open(page, "#/");
  const best = page.locator("a[href='#/play/blocks/classic'] small");
  await expect(best).toHaveText(String(second));
  await button(page, "Switch player").click();
  await audit(page);
  await button(page, "Ada").click();
  await expect(best).toHaveText(String(first));
});

test("Esc in the result's name box leaves the box, and not the result", async ({ page }) => {
  await rankedRun(page);
  await page.getByLabel("Name").focus();
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Name")).not.toBeFocused();
  await expectPhase(page, "over");
});

test("a left run is offered, and starting afresh records it", async ({ page }) => {
  await open(page, "#/play/ratman/classic");
  await hold(page, "ArrowLeft", 2);
  const [tick, score] = [await figure(page, "tick"), await figure(page, "score")];
  await open(page, "#/");
  await page.locator("a[href='#/play/ratman/classic']").click();
  await advanceUntil(page, "#start-over");
  expect(await figure(page, "tick")).toBe(tick);
  await page.locator("#start-over").click();
  await expectPhase(page, "ready");
  await open(page, "#/progress/ratman/classic");
  await expect(page.locator("section:has(h2:text('Best runs')) li b")).toHaveText([String(score)]);
});

test("a secret from another address is sent only once the player says so", async ({ page }) => {
  await rankedRun(page);
  await submit(page, "Ada");
  await expectEntry(page, "Rank 1");
  await open(page, "#/settings");
  const file = await download(page, "Export save");

  const other = await serve();
  try {
    const calls = [];
    page.on("request", (request) => request.url().includes("/api/") && calls.push(request));
    await open(page, `${other.url}#/settings`);
    await page.getByLabel("Import save").setInputFiles(file);
    await expect(page.locator("#toast")).toContainText("New players: Ada");
    const score = await rankedRun(page, 0.1, other.url);
    await button(page, "Submit score").click();
    await expectEntry(page, "Is this the same arcade?");
    await audit(page);
    expect(calls).toEqual([]);
    await button(page, "No, another one").click();
    await expectEntry(page, "Rank 1 of 1");
    expect(await board(other.url)).toEqual([`Ada ${score}`]);
  } finally {
    await other.stop();
  }
});

test("Settings removes a player after offering an export", async ({ page }) => {
  await rankedRun(page);
  await submit(page, "Ada");
  await expectEntry(page, "Rank 1");
  await addPlayer(page, "Bo");
  await open(page, "#/settings");
  await button(page, "Remove Ada").click();
  await audit(page);
  const file = await download(page, "Export first");
  await button(page, "Remove for good").click();
  await expect(button(page, "Remove Ada")).toHaveCount(0);
  await page.getByLabel("Import save").setInputFiles(file);
  await expect(page.locator("#toast")).toHaveText("Save imported. New runs: 1. New players: Ada.");
});

test("a save that may not last is said once, with Export beside it", async ({ page }) => {
  await rankedRun(page);
  await expect(page.locator("#lasting")).toContainText("may clear your save");
  await download(page, "Export save");
  await page.reload();
  await rankedRun(page);
  await advance(page, 0.1);
  await expect(page.locator("#lasting")).toBeEmpty();
});
