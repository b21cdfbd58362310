import { readFileSync, writeFileSync } from "node:fs";
import { goldens, modes, nearmiss } from "./support/binary";
import { advance, advanceUntil } from "./support/frames";
import {
  button,
  expectPhase,
  figure,
  finish,
  hold,
  inShare,
  open,
  quickRun,
  ready,
} from "./support/play";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const golden = (game, mode) => modes.find((run) => run.game === game && run.mode === mode).path;

async function copyLink(page) {
  await inShare(page, () => button(page, "Copy link").click());
  await expect(page.locator("#toast")).toContainText("copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a copied link opens in a clean profile, to be watched and raced", async ({
  page,
  browser,
}) => {
  await ready(page, "blocks");
  const score = await quickRun(page, 0.3);
  const link = await copyLink(page);
  expect(nearmiss("replay", ` ${link}?utm_source=chat `)[0].score).toBe(score);

  const friend = await browser.newPage();
  await open(friend, link);
  await advanceUntil(friend, "[data-phase=over]");
  expect(await figure(friend, "score")).toBe(score);
  await button(friend, "Race this run").click();
  await expect(friend.getByText(`Score to beat: ${score}`)).toBeVisible();
  await hold(friend, "ArrowLeft", 1);
  await hold(friend, "Space", 0.4);
  await expect(friend.locator("#lead")).toHaveText("+0");
  await finish(friend);
  const lead = (await figure(friend, "score")) - score;
  await expect(friend.locator("#lead")).toHaveText(`+${lead}`);
  await expect(friend.getByText(`You beat ${score}`)).toBeVisible();
  await friend.close();
});

test("the viewer pauses, steps, scrubs and changes speed, with inputs and marks", async ({
  page,
}) => {
  const { path } = goldens.find(({ name }) => name === "asteroids-deluxe-2-novice.nmr");
  await open(page, "#/");
  await page.getByLabel("Open a file").setInputFiles(path);
  await advanceUntil(page, "#seek");
  await button(page, "Pause").click();
  await page.getByLabel("Timeline").fill("5000");
  await advance(page, 0.1);
  for (const name of ["Next tick", "Next tick", "Previous tick"]) await button(page, name).click();
  await advance(page, 0.5);
  await expectPhase(page, "paused");
  expect(await figure(page, "tick")).toBe(5001);
  expect(await figure(page, "score")).toBe(nearmiss("replay", path, "--trace")[5001].score);
  await expect(page.locator(".near-misses")).toHaveAttribute("d", /^(M\d+ 9v7){20,}$/);
  await expect(page.locator(".deaths")).toHaveAttribute("d", "M1000 4v36");

  await button(page, "Play").click();
  for (const [label, ticks] of [
    ["0.25×", 30],
    ["8×", 960],
  ]) {
    await page.getByLabel("Speed").selectOption({ label });
    const before = await figure(page, "tick");
    await advance(page, 1);
    expect(Math.abs((await figure(page, "tick")) - before - ticks)).toBeLessThanOrEqual(1);
  }
  await advanceUntil(page, "#inputs[data-held~=up]");
});

test("Space and the arrows control playback after a button has been clicked", async ({ page }) => {
  await open(page, nearmiss("replay", golden("asteroids", "classic"))[0].link);
  await advanceUntil(page, "#seek");
  await button(page, "Pause").click();
  await page.getByLabel("Timeline").fill("1000");
  await page.keyboard.press("ArrowRight");
  await button(page, "Next tick").click();
  await page.keyboard.press("ArrowRight");
  await advance(page, 0.1);
  expect(await figure(page, "tick")).toBe(1000 + 240 + 1 + 240);
  await page.keyboard.press("Space");
  await expectPhase(page, "playing");
  await page.keyboard.press("Enter");
  await expectPhase(page, "paused");
});

test("a dropped file opens", async ({ page }) => {
  await open(page, "#/");
  const bytes = [...readFileSync(golden("ratman", "classic"))];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "run.nmr"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByRole("heading", { name: "Replay · Rat-Man · Classic" })).toBeVisible();
});

test("a run too long for a link gives its seed and the score to beat", async ({ page }) => {
  const [run] = nearmiss("replay", golden("asteroids", "deluxe"));
  await open(page, run.link);
  await advanceUntil(page, "#seek");
  const link = await copyLink(page);
  await expect(page.locator("#toast")).toContainText("Download replay");
  expect(link).toContain(`#/play/asteroids/deluxe?seed=${run.seed}&beat=${run.score}`);
  await open(page, link);
  await expect(page.getByText(`Score to beat: ${run.score.toLocaleString("en")}`)).toBeVisible();
});

test("a bad link or file gets its cause", async ({ page }, info) => {
  const [{ link }] = nearmiss("sim", "blocks");
  const other = link[30] === "A" ? "B" : "A";
  for (const [address, cause] of [
    [link.slice(0, -9), "cut short"],
    [link.slice(0, 30) + other + link.slice(31), "altered"],
    ["#/watch/", "empty"],
    ["#/watch/aGVsbG8gdGhlcmU", "not a Nearmiss replay"],
    [link.replace("Tk1SA", "Tk1SZ"), "newer version"],
    [link.replace("watch", "race").slice(0, -9), "cut short"],
  ]) {
    await open(page, address);
    await expect(page.locator("main").getByRole("alert")).toContainText(cause);
  }
  writeFileSync(info.outputPath("huge.nmr"), Buffer.alloc(2 << 20, "NMR\x01"));
  await page.getByLabel("Open a file").setInputFiles(info.outputPath("huge.nmr"));
  await expect(page.locator("#toast")).toContainText("size limit");
});
