import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { audit } from "./support/audit";
import { nearmiss, root } from "./support/binary";
import { upright } from "./support/browser";
import { advance, advanceUntil } from "./support/frames";
import { plug, push } from "./support/pad";
import {
  button,
  download,
  expectPhase,
  figure,
  fingers,
  finish,
  inShare,
  open,
} from "./support/play";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const ROWS = ["#########", "#R..o..C#", "#.##-##.#", " .# C #. ", "#.#####.#", "#.......#"];
const TINY = `${[...ROWS, "#########"].join("\n")}\n`;

async function edit(page: Page, address = "#/editor") {
  await open(page, address);
  await page.locator("#board").waitFor();
}

async function blank(page: Page, width: number, height: number) {
  await edit(page);
  await page.getByLabel("Width").fill(`${width}`);
  await page.getByLabel("Height").fill(`${height}`);
  await button(page, "Blank").click();
}

/** The middle of a cell, in the window. */
async function at(page: Page, column: number, row: number): Promise<[number, number]> {
  const { x, y, width } = await page.locator("#sheet").boundingBox();
  const side = width / Number(await page.getByLabel("Width").inputValue());
  return [x + (column + 0.5) * side, y + (row + 0.5) * side];
}

async function paint(page: Page, tool: string, from: [number, number], to = from) {
  await button(page, tool).click();
  await page.mouse.move(...(await at(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await at(page, ...to)));
  await page.mouse.up();
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

const text = async (page: Page) => readFileSync(await download(page, "Download"), "utf8");
const rows = async (page: Page) => (await text(page)).split("\n").slice(0, -1);
const library = (page: Page) => page.locator(".kept b");

function pick(page: Page, contents: string | Buffer) {
  const file = { name: "maze.txt", mimeType: "text/plain", buffer: Buffer.from(contents) };
  return page.locator("[type=file]").setInputFiles(file);
}

async function openTiny(page: Page, name = "Tiny") {
  await edit(page);
  await pick(page, `${name}\n${TINY}`);
  await expect(page.getByLabel("Maze name")).toHaveValue(name);
}

async function copyLink(page: Page) {
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("draw, play, come back, share and reopen", async ({ page, browser }) => {
  await open(page, "#/");
  await page.getByRole("link", { name: "Make a maze" }).click();
  await blank(page, 9, 7);
  await page.getByLabel("Maze name").fill("<b>迷宫</b>");
  await expect(button(page, "Play Classic")).toBeDisabled();
  await paint(page, "Rat", [3, 3], [1, 1]);
  await paint(page, "Cheese", [2, 1], [4, 1]);
  await button(page, "Mirror left and right").click();
  await paint(page, "Wall", [1, 2], [4, 2]);
  await paint(page, "Cat", [1, 5]);
  await paint(page, "Floor", [0, 4]);
  await paint(page, "Catnip", [4, 1]);
  const drawn =
    "<b>迷宫</b>\n#########\n#R..o   #\n#########\n#       #\n_        \n#C     C#\n#########\n";
  expect(await text(page)).toBe(drawn);

  await button(page, "Play Classic").click();
  await expect(page.locator(".ready")).toContainText("Classic · Unranked");
  await page.keyboard.press("ArrowRight");
  await finish(page);
  await expect(page.locator(".result")).toContainText(/You win!.*Unranked.*New best!/);
  const best = (await figure(page, "score")).toLocaleString("en");
  const replay = await inShare(page, () => copyLink(page));
  await page.getByRole("link", { name: "Edit maze" }).click();
  await expect(page.locator("#classic")).toContainText(`Best ${best}`);
  await expect(page.locator("#deluxe")).not.toContainText("Best");
  await expect(button(page, "Mirror left and right")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Undo").click();
  await expect(page.locator("#classic")).not.toContainText("Best");
  await button(page, "Redo").click();
  await page.locator("#classic").click();
  await expect(page.locator(".ready")).toContainText(`Race your best, ${best}`);
  await page.goBack();
  await page.reload();
  expect(await text(page)).toBe(drawn);

  const friend = await browser.newPage();
  await edit(friend, await copyLink(page));
  await button(friend, "Edit maze").click();
  expect(await text(friend)).toBe(drawn);
  await expect(library(friend)).toHaveText(["<b>迷宫</b>"]);
  await friend.goto(replay);
  await advanceUntil(friend, "#run[data-phase=over]");
  expect((await figure(friend, "score")).toLocaleString("en")).toBe(best);
  await friend.goto(replay.replace("/watch/", "/race/"));
  await friend.getByRole("link", { name: "Edit maze" }).click();
  expect(await text(friend)).toBe(drawn);
  await friend.close();
});

test("problems are marked during the stroke that makes them", async ({ page }) => {
  await blank(page, 9, 7);
  const flaws = page.locator(".flaw");
  const marks = () =>
    page
      .locator("#marks path")
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join(""));
  await expect(flaws).toHaveText([/no rat/, /no cheese/]);
  await paint(page, "Rat", [1, 1]);
  await button(page, "Fill with cheese").click();
  await expect(page.getByText("Ready to play")).toBeVisible();
  await button(page, "Wall").click();
  await page.mouse.move(...(await at(page, 1, 4)));
  await page.mouse.down();
  await page.mouse.move(...(await at(page, 7, 4)));
  await advance(page, 0.05);
  await expect(flaws).toHaveText([/cannot reach this cheese.*7/]);
  expect(await marks()).toBe("M1 5h7v1H1z");
  await expect(page.locator("#marks")).toBeVisible();
  await page.mouse.up();
  await press(page, "Control+z");
  await page.mouse.click(...(await at(page, 0, 3)), { button: "right" });
  await paint(page, "Cat", [1, 1]);
  await expect(flaws).toHaveText([/no partner/, /cat is on the rat/]);
  expect(await marks()).toBe("M1 1h1v1H1zM0 3h1v1H0z");
  for (const column of [2, 3, 4, 5]) await paint(page, "Cat", [column, 2]);
  await expect(page.getByText("at most four cats")).toBeVisible();
});

test("the keyboard alone draws, erases and undoes", async ({ page }) => {
  await blank(page, 7, 7);
  await page.locator("#board").focus();
  await press(page, "Digit5 Enter ArrowRight Digit3");
  await page.keyboard.down("Space");
  await press(page, "ArrowRight KeyD ArrowDown");
  await page.keyboard.up("Space");
  await press(page, "ArrowUp Delete Shift+Tab Tab ArrowLeft Shift+Tab Tab");
  await expect(page.locator("#announcer")).toHaveText("Cheese, column 4, row 2");
  expect((await rows(page)).slice(1, 3)).toEqual(["#R..  #", "#   . #"]);
  await press(page, "Control+z Control+z");
  expect((await rows(page)).slice(1, 3)).toEqual(["#R    #", "#     #"]);
  await press(page, "Control+Shift+Z");
  expect((await rows(page)).slice(1, 3)).toEqual(["#R... #", "#   . #"]);
});

test("a stroke that leaves a zoomed view paints nothing out of sight", async ({ page }) => {
  await blank(page, 64, 64);
  for (const _ of [1, 2, 3]) await button(page, "Zoom in").click();
  await paint(page, "Wall", [32, 32], [48, 32]);
  expect((await rows(page))[32]).toMatch(/^# {31}#{10,12} +#$/);
});

test("a gamepad draws, and a held direction repeats", async ({ page }) => {
  await blank(page, 9, 7);
  await plug(page);
  const hold = async (numbers: number[], seconds = 0.05) => {
    await push(page, numbers);
    await advance(page, seconds);
  };
  const [A, RB, START, RIGHT] = [0, 5, 9, 15];
  for (const numbers of [[START], [RB], [], [RB], [A]]) await hold(numbers);
  await hold([A, RIGHT], 2);
  await hold([START]);
  await expect(button(page, "Cheese")).toBeFocused();
  expect((await rows(page))[1]).toBe("#........");
});

test.describe("on a phone", () => {
  // The screenshots in `fingers` reset the pixel ratio, which would resize the cells.
  test.use({ ...upright, deviceScaleFactor: 1 });

  test("a friend's maze is in sight with Play, is not painted on, and is followed in play", async ({
    page,
  }) => {
    await blank(page, 64, 64);
    await button(page, "Generate").click();
    const link = await copyLink(page);
    await expect(library(page)).toHaveCount(1);
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    await page.setViewportSize({ width: 360, height: 640 });
    await edit(page, `${link}。`);
    await page.reload();
    for (const part of ["#sheet", "#deluxe", "#edit"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    const [before, hand] = [await stored(), await fingers(page)];
    await hand.down(1, 100, 300);
    await hand.move(1, 100, 200);
    await hand.up(1);
    expect(await stored()).toBe(before);
    await button(page, "Play Deluxe").tap();
    await expect(page.locator("#small-map")).toBeVisible();
  });

  test("two fingers zoom the largest maze without painting, and one paints", async ({ page }) => {
    await blank(page, 64, 64);
    const hand = await fingers(page);
    const [x, y] = await at(page, 40, 20);
    await hand.down(1, x - 10, y);
    await hand.down(2, x + 10, y);
    for (const reach of [14, 20, 28, 40]) {
      await hand.move(1, x - reach, y);
      await hand.move(2, x + reach, y);
    }
    await hand.up(1);
    await hand.up(2);
    const [from, to] = [await at(page, 40, 20), await at(page, 42, 20)];
    expect(to[0] - from[0]).toBeGreaterThan(2 * 24);
    expect(Math.hypot(from[0] - x, from[1] - y)).toBeLessThan(12);
    await hand.down(1, ...from);
    await hand.move(1, ...to);
    await hand.up(1);
    const painted = (await rows(page)).slice(1, -1).map((row) => row.slice(1, -1).trimEnd());
    expect([painted[19], painted.join("").trim()]).toEqual([`${" ".repeat(39)}###`, "###"]);
  });
});

test("a file opens from any screen, and a bad one leaves the drawing alone", async ({ page }) => {
  await open(page, "#/");
  await pick(page, TINY.replace("o", "\t"));
  await expect(page.locator("#toast")).toContainText("Line 2, column 5");
  await pick(page, `\uFEFFСыр\r\n${TINY.toLowerCase().replaceAll("\n", "\r\n")}`);
  expect(await text(page)).toBe(`Сыр\n${TINY}`);
  for (const [contents, cause] of [
    [TINY.replace(" C", "\tC"), "Line 4, column 4: A tab"],
    [Buffer.from(TINY, "utf16le"), "not UTF-8"],
    [`${"#".repeat(65)}\n`.repeat(7), "at most 64 columns"],
    ["", "holds no maze"],
  ] as const) {
    await pick(page, contents);
    await expect(page.locator("#refusal")).toContainText(cause);
  }
  await button(page, "Dismiss").click();
  await expect(page.locator("#refusal")).toBeEmpty();
  expect(await text(page)).toBe(`Сыр\n${TINY}`);
  await pick(page, readFileSync(join(root, "crates/games/tests/golden/ratman-classic-1-ace.nmr")));
  await page.locator(".viewer").waitFor();
});

test("a size changes no maze by being typed", async ({ page }) => {
  await openTiny(page);
  await page.getByLabel("Width").pressSequentially("0");
  await button(page, "Resize this maze").click();
  await expect(page.locator("#toast")).toContainText("7 to 64");
  await page.getByLabel("Width").fill("7");
  await button(page, "Blank").click();
  expect((await rows(page))[1]).toBe("#     #");
  await library(page).getByText("Tiny").dblclick();
  expect(await text(page)).toBe(`Tiny\n${TINY}`);
});

test("Back and Edit maze return to the maze, and its size follows Undo", async ({ page }) => {
  await openTiny(page);
  await button(page, "Play Classic").click();
  await page.getByRole("link", { name: "Edit maze" }).click();
  await page.getByLabel("Height").fill("9");
  await button(page, "Resize this maze").click();
  await page.goBack();
  await page.getByRole("link", { name: "Edit maze" }).click();
  await expect(page.getByLabel("Height")).toHaveValue("9");
  await expect(library(page)).toHaveText(["Tiny"]);
  await button(page, "Undo").click();
  await expect(page.getByLabel("Height")).toHaveValue("7");
});

test("a grid of digits opens from the menu once its symbols are chosen", async ({ page }) => {
  const room = ["1,1,1,1,1,1,1", "1,2,0,0,0,3,1", ...Array(4).fill("1,0,0,0,0,0,1")];
  await open(page, "#/");
  await pick(page, [...room, room[0]].join("\n"));
  await expect(button(page, "Open maze")).toBeDisabled();
  await audit(page);
  for (const [index, label] of ["Wall", "Rat", "Cheese", "Cat"].entries())
    await page.getByRole("combobox").nth(index).selectOption({ label });
  await button(page, "Open maze").click();
  expect((await rows(page)).slice(0, 4)).toEqual(["maze", "#######", "#R...C#", "#.....#"]);
});

test("a link keeps the draft, is short, and is refused when cut or altered", async ({ page }) => {
  await edit(page);
  await button(page, "Classic").click();
  await page.getByLabel("Maze name").fill("迷".repeat(50));
  const link = await copyLink(page);
  expect(link.length).toBeLessThan(600);
  await button(page, "Play Deluxe").click();
  await expectPhase(page, "ready");
  const level = page.url();

  await openTiny(page);
  await paint(page, "Wall", [1, 5]);
  const draft = await text(page);
  for (const whole of [link, level]) {
    const altered = whole.slice(0, -50) + (whole.at(-50) === "A" ? "B" : "A") + whole.slice(-49);
    await page.goto(whole.slice(0, -8));
    await expect(page.locator(".message")).toContainText("This maze is cut short");
    await page.goto(altered);
    await expect(page.locator(".message")).toContainText("This maze is damaged");
  }
  await edit(page, link);
  await button(page, "Edit maze").click();
  await expect(library(page)).toHaveText(["Tiny", "迷".repeat(33)]);
  await library(page).first().click();
  expect(await text(page)).toBe(draft);
});

test("two tabs keep each other's mazes, and the export carries them", async ({ page, context }) => {
  await openTiny(page);
  const other = await context.newPage();
  await edit(other);
  await expect(library(other)).toHaveText(["Tiny"]);
  await page.getByLabel("Maze name").fill("Mine");
  await other.getByLabel("Maze name").fill("Yours");
  await expect(library(page)).toHaveText(["Yours", "Mine"]);
  await page.reload();
  await button(page, "Save a copy").click();
  await expect(library(other)).toHaveText(["Copy of Mine", "Yours", "Mine"]);
  await button(other, "Delete Yours").dblclick();
  await expect(library(page)).toHaveText(["Copy of Mine", "Mine"]);
  await button(other, "Undo delete").click();
  await button(other, "Delete Mine").click();
  await expect(library(page)).toHaveText(["Yours", "Copy of Mine"]);
  await other.close();

  await open(page, "#/settings");
  const exported = await download(page, "Export save");
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await page.reload();
  for (const file of [exported, join(root, "crates/save/tests/mazes-1.nmsave")]) {
    await page.getByLabel("Import save").setInputFiles(file);
    await expect(page.getByText("Save imported")).toBeVisible();
    await page.reload();
  }
  await edit(page);
  await expect(library(page)).toHaveCount(4);
  await library(page).getByText("小厨房").click();
  expect(await text(page)).toBe(`小厨房\n${TINY}`);
});

test("the pilots win as often as the command says", async ({ page }, info) => {
  await openTiny(page);
  writeFileSync(info.outputPath("tiny.txt"), TINY);
  await button(page, "Let the pilots try it").click();
  await expect(button(page, "Stop the pilots")).toBeVisible();
  await advanceUntil(page, "#announcer:not(:empty)");
  const wins = (mode: string) =>
    Array.from({ length: 10 }, (_, seed) => {
      const options = ["--mode", mode, "--pilot", "good", "--seed", `${seed}`];
      return nearmiss("sim", "ratman", "--maze", info.outputPath("tiny.txt"), ...options)[0];
    }).filter(({ outcome }) => outcome === "won").length;
  await expect(page.getByRole("row", { name: "Good" }).locator("td")).toHaveText(
    ["deluxe", "classic"].map((mode) => `${wins(mode)} / 10`),
  );
  await paint(page, "Floor", [1, 5]);
  await expect(page.locator("#wins")).toBeHidden();
});
