import { readFileSync } from "node:fs";
import { audit } from "./support/audit";
import {
  board,
  command,
  excuseFailedRequests,
  expectEntry,
  rankedRun,
  submit,
  test,
} from "./support/boards";
import { sideways, upright } from "./support/browser";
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
  quickRun,
  ready,
} from "./support/play";
import { expect } from "./support/test";

const BOARD = "#/boards/blocks/classic/all";

test("two players submit, see each other, watch, race, rename and delete", async ({
  page,
  browser,
  server,
}) => {
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  const low = await rankedRun(page);
  expect(calls, "nothing is sent unasked").toEqual([]);
  await submit(page, "Ada");
  await expectEntry(page, "Rank 1 of 1");
  await expect(button(page, "Play again")).toBeFocused();

  const other = await (await browser.newContext({ baseURL: server.url })).newPage();
  const [high, name] = [await rankedRun(other, 0.2), "<i>小明</i> wasd rpm"];
  await other.getByLabel("Name").pressSequentially(name);
  await other.keyboard.press("Enter");
  await expectEntry(other, "Rank 1 of 2");
  await other.context().close();

  await page.locator("#entry a").click();
  await expect(page.locator("#ranking li")).toHaveText([`1${name}${high}`, `2Ada${low}`]);
  await expect(page.locator("#ranking li[aria-current]")).toContainText("Ada");
  await page.getByRole("link", { name: "This week" }).click();
  await page.getByRole("link", { name: "Watch replay" }).first().click();
  await advanceUntil(page, "[data-phase=over]");
  expect(await figure(page, "score")).toBe(high);
  await page.goBack();
  await page.getByRole("link", { name: "Race this run" }).first().click();
  await expect(page.locator(".ready")).toContainText(String(high));
  await quickRun(page, 0.3);
  await expect(button(page, "Submit score")).toHaveCount(0);

  await open(page, BOARD);
  await page.getByLabel("Name").fill("Lovelace");
  await button(page, "Rename").click();
  await expect(page.locator("#ranking li").last()).toContainText("Lovelace");
  await button(page, "Delete my runs").dblclick();
  await button(page, "Delete for good").click();
  await expect(page.locator("#ranking li")).toHaveCount(1);
  expect(await board(server.url)).toEqual([`${name} ${high}`]);
});

test("chosen-seed and slowed runs are not offered, and a bad name is not sent", async ({
  page,
  server,
}) => {
  await rankedRun(page);
  for (const [name, message] of [
    ["a\u202eb", "1 to 20 characters"],
    [" ", "Enter a name"],
    ["x".repeat(21), "1 to 20 characters"],
  ]) {
    await submit(page, name);
    await expect(page.locator("#toast")).toContainText(message);
    await expect(page.getByLabel("Name")).toBeFocused();
  }
  expect(await board(server.url)).toEqual([]);
  await ready(page, "blocks");
  await quickRun(page);
  await expect(page.locator("#entry")).toBeEmpty();
  await open(page, "#/settings");
  await button(page, "50%").click();
  await rankedRun(page);
  await expect(page.locator(".result")).toContainText("Unranked");
  await expect(page.locator("#entry")).toBeEmpty();
});

test("a run waits while the server is down, and a lost answer does not count it twice", async ({
  page,
  server,
  complaints,
}) => {
  // With no service worker, as on a LAN, and without even the code that sends.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.route("**/boards-*.wasm", (route) => route.abort());
  const resultIsHere = page.waitForEvent("requestfinished", (sent) => /result-/.test(sent.url()));
  await open(page, "#/play/blocks/classic");
  await resultIsHere;
  await server.stop();
  const score = await quickRun(page);
  await submit(page, "Ada");
  await expectEntry(page, "will be sent later");
  await page.context().route("**/api/runs", (route) =>
    route
      .fetch()
      .catch(() => {})
      .then(() => route.abort()),
  );
  await page.unrouteAll();
  await server.start();
  await expect.poll(() => board(server.url)).toEqual([`Ada ${score}`]);
  await page.context().unrouteAll({ behavior: "wait" });
  await page.reload();
  await expect(page.locator("#toast")).toContainText(/Score submitted\. Ada’s .*Rank 1 of 1/);
  expect(command("boards", "csv", "--data", server.data).trim().split("\n")).toHaveLength(2);
  excuseFailedRequests(complaints);
});

test("a stale page is told to update and keeps its run", async ({ page, server, complaints }) => {
  const score = await rankedRun(page);
  // The server is shown a replay format that it does not have.
  const replay = readFileSync(await downloadReplay(page))
    .fill(99, 3, 4)
    .toString("base64url");
  await page
    .context()
    .route("**/api/runs", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), replay } }),
    );
  await submit(page, "Ada");
  await expectEntry(page, /Reload to update.*Your run is kept/);
  await page.context().unrouteAll({ behavior: "wait" });
  await page.reload();
  await expect.poll(() => board(server.url)).toEqual([`Ada ${score}`]);
  excuseFailedRequests(complaints);
});

test("export, wipe and import gives back the same player and every run", async ({
  page,
  context,
  server,
  complaints,
}) => {
  const [runs, csv] = [
    [],
    () => command("boards", "csv", "--data", server.data).trim().split("\n").slice(1),
  ];
  runs.push(await rankedRun(page));
  await submit(page, "Ada");
  await expectEntry(page, "Rank 1");
  await context.route("**/api/runs", (route) => route.abort());
  runs.push(await rankedRun(page, 0.05));
  await button(page, "Submit score").click();
  await expectEntry(page, "will be sent later");
  runs.push(await rankedRun(page, 0.1));
  await open(page, "#/play/blocks/deluxe");
  await hold(page, "ArrowLeft", 0.1);
  await open(page, "#/settings");
  const file = await download(page, "Export save");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await context.unrouteAll();

  const submitUnsent = async (score) => {
    await open(page, BOARD);
    await expect(page.locator("#you")).toContainText(`Your ${score} is not on the board`);
    await button(page, "Submit score").click();
    await expect(page.locator("#ranking li")).toHaveText([`1Ada${score}`]);
  };
  await open(page, "#/settings");
  await page.getByLabel("Import save").setInputFiles(file);
  await expect.poll(() => board(server.url)).toEqual([`Ada ${runs[1]}`]);
  await submitUnsent(runs[2]);

  await open(page, "#/");
  await button(page, "Continue").click();
  await advanceUntil(page, "#resume");
  await button(page, "Resume").click();
  await finish(page);
  await button(page, "Submit score").click();
  await expectEntry(page, "Rank 1 of 1");
  expect(csv()).toHaveLength(4);
  expect(new Set(csv().map((row) => row.split(",")[8])).size).toBe(1);
  excuseFailedRequests(complaints);
});

test("a daily run is ranked and hidden, and a copy is refused", async ({
  page,
  browser,
  server,
  complaints,
}) => {
  const other = await (await browser.newContext({ baseURL: server.url })).newPage();
  for (const [player, answer] of [
    [page, "Rank 1 of 1"],
    [other, "Play again, and submit that try"],
  ] as const) {
    await open(player, "#/daily/blocks");
    await quickRun(player);
    await submit(player, "Ada");
    await expectEntry(player, answer);
  }
  await other.context().close();
  await page.locator("#entry a").click();
  await expect(page.locator("#ranking")).toContainText("hidden until this date has ended");
  await expect(page.locator("#ranking li a")).toHaveCount(0);
  await button(page, "Earlier").click();
  await expect(page.locator("#ranking")).toContainText("Nobody");
  await open(page, "#/run/1/watch");
  await expect(page.getByRole("alert").first()).toContainText("stays hidden");
  excuseFailedRequests(complaints);
});

test("a long board has pages, and shows your neighbours from the first", async ({ page }) => {
  await open(page, "#/");
  for (let seat = 1; seat <= 12; seat++) {
    await page.evaluate(() => localStorage.clear());
    await rankedRun(page);
    await submit(page, `P${seat}`);
    await expectEntry(page, `Rank ${seat} of ${seat}`);
  }
  await open(page, "#/");
  await page.getByRole("link", { name: "Leaderboards" }).click();
  await expect(page.locator("#ranking li")).toHaveCount(10);
  await expect(page.locator("#you li bdi")).toHaveText(["P10", "P11", "P12"]);
  await button(page, "Next page").click();
  await expect(page.locator("#ranking li bdi")).toHaveText(["P11", "P12"]);
  await page.reload();
  await expect(page.locator("#ranking li bdi")).toHaveText(["P11", "P12"]);
});

test("a short link opens a preview that leads to the replay", async ({ page, context, server }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const score = await rankedRun(page);
  await submit(page, "Ada");
  await button(page, "Copy short link").click();
  await expect(page.locator("#toast")).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${server.url}r/1`);
  await page.goto("r/1");
  await expect(page).toHaveTitle(new RegExp(`Ada got ${score} in Dodge the Blocks`));
  await audit(page);
  await page.getByRole("link", { name: "Watch replay" }).click();
  await page.locator("#run").waitFor();
  await advanceUntil(page, "[data-phase=over]");
  expect(await figure(page, "score")).toBe(score);
});

for (const [name, device] of Object.entries({
  upright,
  sideways: { ...sideways, locale: "zh-CN" },
})) {
  test.describe(name, () => {
    test.use(device);

    test("the form fits the result, and the boards pass axe", async ({ page }) => {
      await open(page, "#/play/shooter/deluxe");
      await expectPhase(page, "ready");
      await hold(page, "ArrowUp", 0.3);
      await finish(page);
      await audit(page);
      expect(
        await page.locator(".result").evaluate((panel) => panel.scrollHeight - panel.clientHeight),
      ).toBe(0);
      await page.locator("#entry input").fill("W".repeat(20));
      await page.locator("#submit button").tap();
      await page.locator("#entry a").waitFor();
      await audit(page);
      await page.locator("#entry a").tap();
      await page.locator("#ranking li").waitFor();
      await advance(page, 0.1);
      await audit(page);
    });
  });
}
