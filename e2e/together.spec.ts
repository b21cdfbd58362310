// A room's clock is real, so these wait for it. Frames are still held, and play what is asked for.
import { readFileSync, writeFileSync } from "node:fs";
import { audit } from "./support/audit";
import { nearmiss } from "./support/binary";
import { upright } from "./support/browser";
import { advance, advanceUntil } from "./support/frames";
import { PAD, plug, push, tap, unplug } from "./support/pad";
import { button, centre, download, expectPhase, figure, fingers, open } from "./support/play";
import { join, names, openRoom, phone, playTo, results } from "./support/rooms";
import { expect, test } from "./support/test";

const HELD = {
  asteroids: "right",
  shooter: "left",
  monsters: "left",
  blocks: "action",
  ratman: "left",
};
const KEYS = { right: "ArrowRight", left: "ArrowLeft", action: "Space" };

/** A player's best try, as the command works it out from the link that the standings lead to. */
async function bestTry(page, name: string) {
  await button(page, `Watch the best try of ${name}`).click();
  await expect(page).toHaveURL(/#\/watch\//);
  const [line] = nearmiss("replay", page.url());
  await page.goBack();
  await page.locator(".results").waitFor();
  return line;
}

function simulated(info, { game, mode, seed, ticks }, buttons: string[]) {
  const inputs = info.outputPath("inputs.json");
  writeFileSync(inputs, JSON.stringify([[0, buttons]]));
  const options = ["--mode", mode, "--seed", `${seed}`, "--seconds", `${ticks / 120}`];
  return nearmiss("sim", game, ...options, "--inputs", inputs)[0];
}

test("a host and three phones play all five games, with a reload in mid-round", async ({
  page: host,
  browser,
  baseURL,
  complaints,
}, info) => {
  test.setTimeout(400_000);
  await open(host, "#/");
  await host.getByRole("link", { name: "Play together" }).click();
  const code = await openRoom(host);
  const players = { "<b>Ada</b>": null, 小明: null, "小明 (2)": null };
  for (const [index, name] of Object.keys(players).entries()) {
    const device = index === 0 ? { viewport: upright.viewport } : upright;
    players[name] = await phone(browser, baseURL, complaints, device);
    await open(players[name], "#/rooms");
    await players[name].getByLabel("Code").fill(` ${code.toLowerCase().replace(/.../, "$&－")}`);
    await players[name].keyboard.press("Enter");
    await join(players[name], name.replace(" (2)", ""));
  }
  await expect(names(host)).toHaveText(Object.keys(players));
  await button(host, "All five").click();
  await expect(button(host, "All five")).toHaveAttribute("aria-pressed", "true");

  const [expected, points] = [[], { "<b>Ada</b>": 0, 小明: 0, "小明 (2)": 0 }];
  for (const [game, held] of Object.entries(HELD)) {
    await button(host, "Start round").click();
    const [ticks, lifts] = [{}, []];
    const press = async (page, index) => {
      await page.locator("#run").waitFor();
      if (index === 0) return page.keyboard.down(KEYS[held]);
      const touch = await fingers(page);
      await touch.down(1, ...(await centre(page, `[data-touch=${held}]`)));
      lifts.push(() => touch.up(1));
    };
    for (const [index, page] of Object.values(players).entries()) await press(page, index);
    for (const [index, [name, page]] of Object.entries(players).entries()) {
      await playTo(page, 100 * (index + 1));
      if (game === "shooter" && index === 0) {
        const tick = await figure(page, "tick");
        await page.keyboard.up(KEYS[held]);
        await page.reload();
        await page.locator("#run").waitFor();
        expect(await figure(page, "tick")).toBe(tick);
        await press(page, index);
        await playTo(page, tick + 200);
      }
      ticks[name] = await figure(page, "tick");
    }
    await advanceUntil(host, "#tile-2 bdi");
    await expect(names(host)).toHaveCount(3);
    await button(host, "End round").click();
    for (const page of [host, ...Object.values(players)]) await results(page);
    await players["<b>Ada</b>"].keyboard.up(KEYS[held]);
    for (const lift of lifts) await lift();

    const scores = {};
    for (const name of Object.keys(players)) {
      const found = await bestTry(host, name);
      expect([found.game, found.ticks]).toEqual([game, ticks[name]]);
      expect(found.digest).toBe(simulated(info, found, [held]).digest);
      scores[name] = found.score;
    }
    for (const [name, score] of Object.entries(scores)) {
      const all = Object.values(scores);
      if (Math.max(...all) > 0) points[name] += all.filter((other) => other <= score).length;
      expected.push(`${game} ${name} ${score} ${points[name]}`);
    }
  }
  await expect(host.locator("#podium .kind")).toHaveText("Final standings");
  const best = Math.max(...Object.values(points));
  await expect(host.locator(".steps li").first()).toContainText(`${best} pts`);
  await expect(players.小明.locator(".own .points")).toHaveText(new RegExp(`\\b${points.小明}$`));
  const table = readFileSync(await download(host, "Download results"), "utf8");
  const rows = table
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(","));
  expect(table.slice(0, 6)).toBe("\ufeffmatch");
  expect(rows.map((row) => `${row[3]} ${row[6]} ${row[7]} ${row[11]}`).sort()).toEqual(
    expected.sort(),
  );
  for (const page of Object.values(players)) await page.context().close();
});

test("a host renames, removes, locks and deletes, and every screen passes axe", async ({
  page: host,
  browser,
  baseURL,
  complaints,
}) => {
  const player = await phone(browser, baseURL, complaints);
  await open(host, "#/rooms");
  await audit(host);
  await open(player, `#/room/${await openRoom(host)}`);
  await player.locator("#join").waitFor();
  await audit(player);
  await join(player, "Rude");
  await button(host, "Rename or remove Rude").click();
  await audit(host);
  await host.keyboard.type("Polite");
  await host.keyboard.press("Enter");
  await expect(names(player)).toHaveText(["Polite"]);
  await audit(player);

  const second = await player.context().newPage();
  await open(second, player.url());
  await expect(player.getByText("You are playing in another tab.")).toBeVisible();
  await player.reload();
  await button(player, "Play here").click();
  await expect(second.getByText("You are playing in another tab.")).toBeVisible();
  await second.close();

  await button(host, "Start round").click();
  await expectPhase(player, "ready");
  await playTo(player, 120);
  await advanceUntil(host, "#tile-0 bdi");
  for (const page of [host, player]) await audit(page);
  await button(host, "End round").click();
  for (const page of [host, player]) {
    await results(page);
    await page.evaluate(() => Promise.all(document.getAnimations().map((it) => it.finish())));
    await audit(page);
  }

  // A player who is watching a try is still in the room, and a called-off round changes nothing.
  await button(player, "Watch the best try of Polite").click();
  await expect(player.locator("#highlight")).toContainText("Best try: Polite");
  await button(host, "Start round").click();
  await expectPhase(player, "ready");
  await button(host, "End round").click();
  await expect(player.locator(".own .points")).toHaveText("1");

  await button(host, "Lock room").click();
  await button(host, "Rename or remove Polite").click();
  for (const name of ["Remove", "Remove for good"]) await button(host, name).click();
  await expect(player.getByRole("alert")).toHaveText("The host has removed you from this room.");
  await button(player, "Try again").click();
  await expect(player.getByRole("alert")).toHaveText("The host has locked this room.");

  await host.getByRole("link", { name: "Back" }).click();
  for (const name of ["Delete room", "Delete for good"]) await button(host, name).click();
  await expect(player.getByRole("alert")).toContainText("There is no room with this code.");
  await expect(host.locator("#hosted")).toBeEmpty();
  await player.context().close();
});

test("two key sets and a gamepad race side by side", async ({ page }, info) => {
  await open(page, "#/versus/monsters/deluxe");
  await page.locator(".hall").waitFor();
  for (const key of ["KeyW", "ArrowUp"]) await page.keyboard.press(key);
  await plug(page);
  await tap(page, PAD.action);
  await expect(names(page)).toHaveText(["Player 1", "Player 2", "Player 3"]);
  await page.evaluate(() => Promise.all(document.getAnimations().map((it) => it.finish())));
  await audit(page);
  await page.getByLabel("Length").selectOption("1");
  await button(page, "Start round").click();
  for (const key of ["KeyA", "ArrowDown"]) await page.keyboard.down(key);
  await push(page, [PAD.right]);
  await advance(page, 20, 10);
  await page.keyboard.press("KeyP");
  await advance(page, 5, 10);
  await expect(page.locator("#clock")).toHaveText(/0:4[89]/);
  await page.keyboard.press("KeyP");
  await advanceUntil(page, ".results:not([inert])");
  await push(page, []);
  for (const [index, held] of ["left", "down", "right"].entries()) {
    const found = await bestTry(page, `Player ${index + 1}`);
    expect(found.digest).toBe(simulated(info, found, [held]).digest);
    const row = page.getByRole("row", { name: `Player ${index + 1}` });
    await expect(row.locator(".score")).toHaveText(found.score.toLocaleString("en"));
  }
});

test("a gamepad that is plugged in again keeps its player, and no key of theirs leaks", async ({
  page,
}) => {
  await open(page, "#/versus/monsters/deluxe");
  await page.locator(".hall").waitFor();
  await page.keyboard.press("ArrowUp");
  await plug(page);
  await tap(page, PAD.action);
  await page.evaluate(() =>
    addEventListener("keydown", (event) => Object.assign(window, { lastKey: event })),
  );
  await page.keyboard.press("Slash");
  expect(await page.evaluate(() => window.lastKey.defaultPrevented)).toBe(true);

  await button(page, "Start round").click();
  await advance(page, 1);
  await unplug(page);
  await advance(page, 0.1);
  await expect(page.getByRole("alert")).toHaveText(/^Player 2No gamepad/);
  await plug(page);
  await page.evaluate(() => Object.assign(window.gamepad, { index: 3 }));
  await advance(page, 0.1);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Resume").click();
  await push(page, [PAD.right]);
  await advance(page, 10, 10);
  await page.keyboard.press("KeyP");
  await advance(page, 0.1);
  await button(page, "End round").click();
  await advanceUntil(page, ".results:not([inert])");
  await push(page, []);
  const found = await bestTry(page, "Player 2");
  expect(found.digest).toBe(simulated(test.info(), found, ["right"]).digest);
});

test.describe("a tablet", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } });

  test("gives each player their half", async ({ page }, info) => {
    await open(page, "#/versus/blocks/deluxe");
    for (const _ of [1, 2]) await button(page, "Tap to join").first().tap();
    await button(page, "Start round").tap();
    await (await fingers(page)).down(1, 900, 740);
    await advance(page, 11, 10);
    await page.keyboard.press("KeyP");
    await advance(page, 0.1);
    await button(page, "End round").click();
    await advanceUntil(page, ".results:not([inert])");
    for (const [index, held] of [[], ["action"]].entries()) {
      const found = await bestTry(page, `Player ${index + 1}`);
      expect([found.ticks > 300, found.digest]).toEqual([
        true,
        simulated(info, found, held).digest,
      ]);
    }
  });
});
