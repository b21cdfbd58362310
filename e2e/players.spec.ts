// The wiring of players, kept runs and moved saves. Their rules are tested in crates/client.
import { audit } from "./support/audit";
import { serve } from "./support/binary";
import {
  addPlayer,
  board,
  excuseFailedRequests,
  expectEntry,
  rankedRun,
  submit,
  test,
} from "./support/boards";
import { advance, advanceUntil } from "./support/frames";
import { button, download, expectPhase, figure, hold, open, quickRun } from "./support/play";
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
  await advance(page, 0.1);
  await expect(page.locator("#lasting"), "a first run is too little to lose").toBeEmpty();
  await rankedRun(page, 0.2);
  await expect(page.locator("#lasting")).toContainText("may clear your save");
  await download(page, "Export save");
  await page.reload();
  await rankedRun(page);
  await advance(page, 0.1);
  await expect(page.locator("#lasting")).toBeEmpty();
});

test("someone who submits on a new device and then imports their save stands once", async ({
  page,
  browser,
  server,
}) => {
  const best = await rankedRun(page, 0.2);
  await submit(page, "Ada");
  await expectEntry(page, "Rank 1 of 1");
  await addPlayer(page, "Bo");
  await open(page, "#/settings");
  await button(page, "Switch player").click();
  await button(page, "Ada").click();
  const file = await download(page, "Export save");

  const phone = await (await browser.newContext({ baseURL: server.url })).newPage();
  await rankedRun(phone);
  await submit(phone, "Ada");
  await expectEntry(phone, "of 2");
  await open(phone, "#/settings");
  await phone.getByLabel("Import save").setInputFiles(file);
  await expect(phone.locator("#toast")).toHaveText(/New players: Ada\.$/);
  await expect(phone.getByRole("group", { name: /Is this you\?/ })).toBeFocused();
  await audit(phone);
  await button(phone, "Yes, it’s me").click();
  await expect(button(phone, "Remove Ada")).toHaveCount(1);
  await expect.poll(() => board(server.url)).toHaveLength(1);

  await phone.locator("#rename input").fill("Addy");
  await button(phone, "Rename").click();
  await expect(phone.locator("#toast")).toHaveText("Name changed");
  await rankedRun(page);
  await button(page, "Submit score").click();
  await expectEntry(page, "Addy");
  expect(await board(server.url)).toEqual([`Addy ${best}`]);
});

test("the first to type a name is asked about the guest's runs, and can merge later", async ({
  page,
}) => {
  const guests = await rankedRun(page, 0.2);
  const own = await rankedRun(page);
  await submit(page, "Ada");
  await expectEntry(page, "Is this you? Guest (runs: 1)");
  await button(page, "No, someone else").click();
  await expect(page.locator("#twin")).toHaveCount(0);

  const progress = await page.context().newPage();
  await open(progress, "#/progress/blocks/classic");
  const bests = progress.locator("section:has(h2:text('Best runs')) li b");
  await expect(bests).toHaveText([String(own)]);
  await open(page, "#/settings");
  for (const name of ["Merge players", "Guest (runs: 1)", "Yes, it’s me"]) {
    await button(page, name).click();
  }
  await expect(bests).toHaveText([String(guests), String(own)]);
});

test("a waiting run's news names its player and score", async ({ page, server, complaints }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const score = await rankedRun(page);
  await page.waitForLoadState("networkidle");
  await server.stop();
  await submit(page, "Ada");
  await expectEntry(page, "will be sent later");
  await addPlayer(page, "Bo");
  await server.start();
  await expect(page.locator("#toast")).toHaveText(
    `Score submitted. Ada’s ${score} in Dodge the Blocks: Rank 1 of 1`,
  );
  excuseFailedRequests(complaints);
});

test("the older of two kept runs of one mode opens, also after a reload", async ({ page }) => {
  const other = await page.context().newPage();
  for (const tab of [page, other]) await open(tab, "#/play/ratman/classic");
  await hold(page, "ArrowLeft", 2);
  const tick = await figure(page, "tick");
  await open(page, "#/");
  await hold(other, "ArrowLeft", 1);
  await open(other, "#/");
  await page.locator(".continue a").click();
  await page.reload();
  await advanceUntil(page, "#start-over");
  expect(await figure(page, "tick")).toBe(tick);
  await page.locator("#start-over").click();
  await expect(page).toHaveURL(/#\/play\/ratman\/classic$/);
});

test("a merge that was made offline reaches the board with the network", async ({
  page,
  server,
  complaints,
}) => {
  await rankedRun(page, 0.2);
  await submit(page, "Ada");
  await expectEntry(page, "Rank 1 of 1");
  await rankedRun(page);
  await addPlayer(page, "Bo");
  await button(page, "Submit score").click();
  await expectEntry(page, "of 2");
  await open(page, "#/settings");
  await page.route("**/api/player/merge", (route) => route.abort());
  const failed = page.waitForEvent("requestfailed");
  for (const name of ["Merge players", "Ada (runs: 1)", "Yes, it’s me"]) {
    await button(page, name).click();
  }
  await failed;
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => board(server.url)).toHaveLength(1);
  excuseFailedRequests(complaints);
});

test("a run that has been slowed says so at full speed too", async ({ page }) => {
  for (const speed of ["50%", "100%"]) {
    await open(page, "#/settings");
    await button(page, speed).click();
    await open(page, "#/play/blocks/classic");
    if (speed === "50%") await hold(page, "ArrowLeft", 0.5);
  }
  await advanceUntil(page, "#resume");
  await expect(page.locator(".pause")).toContainText("A slowed run earns no best");
  await button(page, "Resume").click();
  await advanceUntil(page, ".result");
  await expect(page.locator(".badges")).toContainText("Slowed");
});

test("a slowed game says what will not count, before the run and after", async ({ page }) => {
  await open(page, "#/settings");
  await button(page, "75%").click();
  await open(page, "#/");
  await expect(page.locator(".missions")).toHaveText(
    /^Missions.*no best, medal, mission or rank\.$/,
  );
  await open(page, "#/play/blocks/classic");
  await expect(page.locator(".ready")).toContainText("no best, medal, mission or rank");
  await quickRun(page);
  await open(page, "#/progress");
  await expect(page.locator(".runs")).toContainText("Unranked · Slowed");
});
