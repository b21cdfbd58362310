import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { audit } from "./support/audit";
import { games, serve } from "./support/binary";
import {
  board,
  command,
  excuseFailedRequests,
  expectEntry,
  rankedRun,
  submit,
  test,
} from "./support/boards";
import { launchOptions } from "./support/browser";
import { advance, holdFrames } from "./support/frames";
import { button, expectPhase, figure, finish, hold, open, quickRun } from "./support/play";
import { join as joinRoom, openRoom } from "./support/rooms";
import { staticHost } from "./support/static-host";
import { expect } from "./support/test";

test("the big screen follows the boards live, and outlasts a restart", async ({
  page,
  context,
  server,
  complaints,
}) => {
  const screen = await context.newPage();
  await screen.goto("screen?mode=classic");
  await expect(screen.locator(".live")).toHaveCount(games.length);
  await expect(screen.locator(".join")).toContainText("Only this computer");
  await page.bringToFront();
  const score = await rankedRun(page);
  await submit(page, "<b>Ada");
  const row = screen.locator("[data-game=blocks] li").first();
  await expect(row).toHaveText(`1<b>Ada${score}`);
  await audit(screen);
  expect(await screen.evaluate(() => document.documentElement.scrollHeight)).toBe(720);

  await server.stop();
  await expect(screen.getByText("Reconnecting")).toBeVisible();
  await server.start();
  command("boards", "remove", "1", "--data", server.data);
  await expect(row).toHaveText("1");
  await expect(screen.getByText("Reconnecting")).toBeHidden();
  excuseFailedRequests(complaints);
});

test("a class joins by the QR code's address, and plays over plain http", async ({
  playwright,
}, info) => {
  const server = await serve(
    "--data",
    info.outputPath("own data"),
    "--public-url",
    "http://arcade.test",
  );
  // The name makes this an insecure origin, as a LAN address is. It resolves to the server here.
  const args = [
    ...launchOptions.args,
    `--host-resolver-rules=MAP arcade.test ${new URL(server.url).host}`,
    "--no-proxy-server",
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage();
    await holdFrames(page);
    await page.goto(`${server.url}screen?game=blocks&mode=classic`);
    await expect(page.locator(".code svg")).toBeVisible();
    await page.getByRole("link", { name: "Scan to play" }).click();
    const score = await quickRun(page);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await submit(page, "Ada");
    await button(page, "Copy short link").click();
    await expect(page.locator("#toast input")).toHaveValue("http://arcade.test/r/1");
    await button(page, "Share").click();
    await button(page, "Download replay").click();
    await expect(page.locator("#toast")).toContainText("choose Keep");
    await expect(page.locator("#toast textarea")).toHaveValue(/^http:\/\/arcade\.test\/#\/watch\//);
    await button(page, "Copy text").click();
    await expect(page.locator("#toast")).toContainText("Copied.");
    await button(page, "Close").click();
    await page.locator("#entry a").click();
    await expect(page.locator("#ranking li")).toHaveText([`1Ada${score}`]);
  } finally {
    await browser.close();
    await server.stop();
  }
});

test("an export plays under a sub-path, with no board controls", async ({ page }, info) => {
  command("export", info.outputPath("site"));
  const host = await staticHost(info.outputPath("site"));
  await open(page, host.url);
  await expect(page.getByRole("link", { name: "Settings" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Leaderboards" })).toHaveCount(0);
  await rankedRun(page, 0, host.url);
  await expect(page.locator("#entry")).toBeEmpty();
  await page.close();
  host.stop();
});

test("an export uses the boards of a server that allows its origin", async ({ page }, info) => {
  command("export", info.outputPath("site"));
  const host = await staticHost(info.outputPath("site"));
  const server = await serve("--data", info.outputPath("own data"), "--allow-origin", host.url);
  try {
    command("export", info.outputPath("site"), "--boards", server.url);
    host.files.set("index.html", readFileSync(info.outputPath("site/index.html")));
    const score = await rankedRun(page, 0, host.url);
    await submit(page, "Ada");
    await expectEntry(page, "Rank 1 of 1");
    expect(await board(server.url)).toEqual([`Ada ${score}`]);
    await page.locator("#entry a").click();
    await page.getByRole("link", { name: "Watch replay" }).first().click();
    await page.locator(".viewer").waitFor();
    await open(page, `${host.url}#/rooms`);
    await openRoom(page);
    await joinRoom(page, "Ada");
  } finally {
    await page.close();
    host.stop();
    await server.stop();
  }
});

test("the single file plays every game from the disk, and asks for nothing else", async ({
  page,
}, info) => {
  const file = info.outputPath("my arcade.html");
  command("export", "--single-file", file);
  const [url, asked] = [pathToFileURL(file).href, new Set()];
  page.on("request", (request) => asked.add(request.url().split("#")[0]));
  for (const game of games) {
    await open(page, `${url}#/play/${game}/deluxe`);
    await expectPhase(page, "ready");
    await advance(page, 0.1);
    await hold(page, "ArrowUp", 0.2);
    await page.keyboard.press("KeyP");
    expect(await figure(page, "tick")).toBe(25);
  }
  await open(page, `${url}#/workshop/blocks?set=gravity:60`);
  await expect(page.getByLabel("Value of: Gravity")).toHaveValue("60");
  const score = await rankedRun(page, 0, url);
  await page.reload();
  await open(page, `${url}#/progress/blocks/classic`);
  await expect(page.locator(".runs b").first()).toHaveText(String(score));
  expect([...asked].filter((address: string) => !address.startsWith("data:"))).toEqual([url]);
});

test("an embedded game reports to its host, and never scrolls it or takes its keyboard", async ({
  page,
  server,
  complaints,
}) => {
  const snippet = command("embed", "blocks", "--mode", "classic", "--url", server.url);
  const host = await staticHost();
  const listen = `window.heard = []; addEventListener("message", ({ data }) => heard.push(data))`;
  const space = `<p style="height:900px">`;
  host.files.set(
    "index.html",
    `<!doctype html><link rel="icon" href="icon.svg"><script>${listen}</script><input autofocus>${space}</p>${snippet}${space}`,
  );
  await holdFrames(page);
  await page.goto(host.url);
  const game = page.frames()[1];
  await expectPhase(game, "ready");
  await expect(page.locator("input")).toBeFocused();
  const scrolled = () => page.evaluate(() => scrollY);
  expect(await scrolled()).toBe(0);
  await expect(game.getByRole("link", { name: "Menu" })).toHaveCount(0);

  // Only the top of the frame shows, so focusing anything lower down would scroll.
  await page.evaluate(() => scrollTo(0, 400));
  const { x, y } = await page.locator("iframe").boundingBox();
  await page.mouse.click(x + 20, y + 100);
  await expectPhase(game, "playing");
  for (const key of ["ArrowDown", "Space", "ArrowUp"]) await page.keyboard.press(key);
  await advance(game, 0.2);
  await finish(game);
  // Down past the name box, where Escape would only leave the box.
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  const run = { source: "nearmiss", game: "blocks", mode: "classic" };
  const result = {
    score: await figure(game, "score"),
    ticks: await figure(game, "tick"),
    outcome: "lost",
    link: expect.stringContaining("#/watch/"),
  };
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([
      { ...run, type: "start" },
      { ...run, type: "result", ...result },
    ]);
  const steps = await page.evaluate(() => history.length);
  await page.keyboard.press("Escape");
  await expectPhase(game, "ready");
  expect(await page.evaluate(() => history.length)).toBe(steps);
  expect(await scrolled()).toBe(400);
  await page.close();
  host.stop();
  // Chromium on Linux has no share sheet, and says so of the frame's `allow`.
  expect(snippet).toContain("web-share");
  expect(complaints.splice(0).filter((it) => !it.includes("'web-share'"))).toEqual([]);
});

test("Esc leads from the big screen to the boards", async ({ page }) => {
  await page.goto("screen");
  await page.keyboard.press("Escape");
  await expect(page.locator("#ranking")).toContainText("Nobody");
});

test("the boards page follows the server by itself", async ({ page, server }) => {
  await rankedRun(page);
  await submit(page, "Ada");
  await page.locator("#entry a").click();
  await expect(page.locator("#ranking li")).toHaveCount(1);
  command("boards", "remove", "1", "--data", server.data);
  await expect(page.locator("#ranking")).toContainText("Nobody");
});

test("in a frame, every screen fits and leads back to its game", async ({ page, server }) => {
  const host = await staticHost();
  const frame = `<iframe src="${server.url}?embed#/play/blocks/classic" width="320" height="330">`;
  host.files.set("index.html", `<!doctype html><link rel="icon" href="icon.svg">${frame}`);
  await holdFrames(page);
  await page.goto(host.url);
  const game = page.frames()[1];
  await expectPhase(game, "ready");
  await page.mouse.click(20, 300);
  await finish(game);
  await submit(game, "W".repeat(20));
  for (const way of [game.locator("#entry a"), button(game, "Watch replay")]) {
    await way.click();
    await game.locator("#ranking li, #transport").waitFor();
    const links = await game.locator("a:visible").evaluateAll((all) => all.map((a) => a.href));
    expect(links.filter((link) => !/#\/($|\w+\/blocks|run)/.test(link))).toEqual([]);
    expect(await game.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await button(game, "Back").click();
    await finish(game);
  }
  await game.evaluate(() => location.assign("#/play/shooter/deluxe"));
  await expect.poll(() => game.url()).toMatch(/blocks\/classic$/);
  await page.close();
  host.stop();
});
