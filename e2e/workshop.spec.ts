import { writeFileSync } from "node:fs";
import { audit } from "./support/audit";
import { games, nearmiss } from "./support/binary";
import { upright } from "./support/browser";
import { advance, advanceUntil } from "./support/frames";
import { PAD, plug, tap } from "./support/pad";
import {
  button,
  centre,
  expectPhase,
  figure,
  fingers,
  hold,
  inShare,
  open,
  playerPath,
  quickRun,
} from "./support/play";
import { join, openRoom } from "./support/rooms";
import { expect, test } from "./support/test";

async function workshop(page, address: string) {
  await open(page, `#/workshop/${address}`);
  await page.locator(".bench").waitFor();
  await advance(page, 0.05);
}

function field(page, name: string) {
  return page.getByRole("spinbutton", { name });
}

async function press(page, key: string) {
  await page.keyboard.press(key);
  await advance(page, 0.05);
}

test("a change plays the last try again as sim does, a tick at a time, beside its code", async ({
  page,
}, info) => {
  await workshop(page, "blocks?seed=3");
  await button(page, "From the start").click();
  await hold(page, "Space", 0.6);
  await expect(page.locator("#transport")).toContainText("You are playing");
  await press(page, "KeyP");
  const [tick, inputs] = [await figure(page, "tick"), info.outputPath("inputs.json")];
  writeFileSync(inputs, `[[0, ["action"]]]`);
  const expectSim = (ticks: number, ...options: string[]) => {
    const words = ["--seed", "3", "--inputs", inputs, "--seconds", `${ticks / 120}`, ...options];
    const [{ digest }] = nearmiss("sim", "blocks", ...words);
    return expect(page.locator("#run")).toHaveAttribute("data-digest", digest);
  };
  await expectSim(tick);

  await page.getByRole("slider", { name: "Gravity" }).fill("60");
  await press(page, "Comma");
  await expectSim(tick - 1, "--set", "gravity=60");
  await press(page, "Period");
  await expectSim(tick, "--set", "gravity=60");
  await expect(page.locator(".why mark").first()).toHaveText("gravity");
  await expect(page).toHaveURL(/#\/workshop\/blocks\?seed=3&set=gravity:60$/);
  await page.reload();
  await expect(field(page, "Gravity")).toHaveValue("60");
});

test("a change outlasts the menu, another game, another tab and a friend's link", async ({
  page,
  context,
}) => {
  await workshop(page, "blocks?set=gravity:50");
  await field(page, "Gravity").fill("60");
  await page.getByRole("link", { name: "Menu" }).click();
  await page.getByRole("link", { name: "Make a maze" }).waitFor();
  await page.goBack();
  await expect(field(page, "Gravity")).toHaveValue("60");
  await page.getByRole("link", { name: "Rat-Man" }).click();
  await page.getByRole("link", { name: "Dodge the Blocks" }).click();
  await expect(field(page, "Gravity")).toHaveValue("60");

  const other = await context.newPage();
  await workshop(other, "blocks?set=lift:600");
  await expect(field(page, "Thrust")).toHaveValue("600");
  await other.getByRole("button", { name: "Back to my numbers Gravity 60 px/s²" }).click();
  await expect(field(other, "Gravity")).toHaveValue("60");
  await expect(field(page, "Thrust")).toHaveValue("500");
});

test("a number is typed, reset and undone by keys", async ({ page }) => {
  await workshop(page, "blocks");
  const thrust = field(page, "Thrust");
  await thrust.click();
  await press(page, "Control+a");
  await page.keyboard.type("7500");
  await press(page, "Enter");
  await expect(thrust).toHaveValue("2000");
  await expect(page.locator("#run")).toBeFocused();
  await thrust.fill("");
  await press(page, "Tab");
  await expect(thrust).toHaveValue("2000");
  await expect(button(page, "Reset: Thrust")).toBeFocused();
  await press(page, "Space");
  await expect(thrust).toHaveValue("500");
  await press(page, "Control+z");
  await button(page, "Reset all").click();
  await expect(thrust).toHaveValue("500");
  await button(page, "Undo").click();
  await expect(thrust).toHaveValue("2000");
});

test("a mouse drags a slider to its end and back to Classic's value", async ({ page }) => {
  await workshop(page, "blocks");
  const [x, y] = await centre(page, "#slider-0");
  const { width } = await page.locator("#slider-0").boundingBox();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - width, y - 100);
  await expect(field(page, "Gravity")).toHaveValue("0");
  await page.mouse.move(x - (3 / 8) * (width - 16) + 3, y);
  await page.mouse.up();
  await expect(field(page, "Gravity")).toHaveValue("125");
});

test("a gamepad changes a number and resets it", async ({ page }) => {
  await workshop(page, "blocks");
  await plug(page);
  await page.getByRole("slider", { name: "Gravity" }).focus();
  await tap(page, PAD.right);
  await expect(field(page, "Gravity")).toHaveValue("126");
  await button(page, "Near-miss reach").focus();
  await tap(page, PAD.down);
  await tap(page, PAD.action);
  await expect(field(page, "Gravity")).toHaveValue("125");
});

test("a death stays, and the timeline goes back from it", async ({ page }) => {
  await workshop(page, "blocks?seed=3");
  await press(page, "Space");
  await advanceUntil(page, "#run[data-phase=over]");
  const end = await figure(page, "tick");
  await advance(page, 3);
  await expect(page.locator("#transport")).toContainText(`Ended at tick ${end}`);
  await page.getByRole("slider", { name: "Timeline" }).click();
  await advance(page, 0.05);
  await expectPhase(page, "paused");
  expect(Math.abs((await figure(page, "tick")) - end / 2)).toBeLessThan(5);
});

test("a changed game says what was changed: before a run, in its replay and on its card", async ({
  page,
}) => {
  const changes = ["Gravity 400 px/s²", "Narrowest gap 80 px"];
  await open(page, "#/play/blocks/classic?set=narrowest_gap:80,gravity:400");
  await expect(page.locator(".ready #changes")).toHaveText(changes.join(" · "));
  await quickRun(page);
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (...values) {
      window.written.push(values[0]);
      fillText.apply(this, values);
    };
  });
  await inShare(page, () => advanceUntil(page, "#made img"));
  expect(await page.evaluate(() => window.written)).toEqual(expect.arrayContaining(changes));
  await page.locator("#watch").click();
  await expect(page.locator(".viewer #changes")).toHaveText(changes.join(" · "));
});

test("each game has a slider for each of its rules, and each switch draws", async ({ page }) => {
  const picture = () =>
    page
      .locator("#run canvas")
      .first()
      .evaluate((it) => it.toDataURL());
  for (const game of [...games, "starter"]) {
    await workshop(page, `${game}?seed=3`);
    const sliders = () =>
      page
        .locator(".numbers")
        .getByRole("slider")
        .evaluateAll((all) => all.map((it) => [+it.min, +it.value, +it.max]));
    await expect
      .poll(sliders)
      .toEqual(nearmiss("rules", game).map((it) => [it.min, it.default, it.max]));
    await advance(page, 1.5);
    await press(page, "KeyP");
    const pictures = [await picture()];
    for (const name of ["Hit shapes", "Velocities", "Near-miss reach"]) {
      for (const isOn of ["true", "false"]) {
        await button(page, name).click();
        await advance(page, 0.05);
        await expect(button(page, name)).toHaveAttribute("aria-pressed", isOn);
        pictures.push(await picture());
      }
    }
    expect(new Set(pictures).size, game).toBe(4);
  }
});

test("a changed game is a link that plays unranked, and one out of range is refused", async ({
  page,
}) => {
  await workshop(page, "starter?set=hero_speed:120,spike_every:50,spike_radius:30");
  await page.getByRole("link", { name: "Play this game" }).click();
  await expectPhase(page, "ready");
  await advance(page, 0.1);
  await hold(page, "ArrowRight", 1.5);
  expect((await playerPath(page))[120][0]).toBe(240 + 120);
  await expect(page.locator(".result")).toContainText(/not ranked|unranked/i);
  for (const place of ["workshop/starter", "play/starter/classic"]) {
    await open(page, `#/${place}?set=hero_speed:801`);
    await expect(page.locator(".message")).toContainText(
      "hero_speed must be a whole number from 40 to 800",
    );
  }
});

test("a changed game can be a room's course", async ({ page, context }) => {
  await workshop(page, "blocks?set=gravity:60");
  await open(page, "#/rooms");
  const [code, player] = [await openRoom(page), await context.browser().newPage({ locale: "en" })];
  await open(player, page.url());
  await join(player, code);
  await page.locator("#game-blocks").click();
  await expect(page.locator(".next")).toContainText("Dodge the Blocks");
  await page.locator("#mode").selectOption("Changed numbers");
  await expect(player.locator(".next")).toContainText("Changed numbers");
  await button(page, "Start round").click();
  await expectPhase(player, "ready");
  for (const screen of [page, player]) {
    await advanceUntil(screen, "#changes:not(:empty)");
    await expect(screen.locator("#changes")).toHaveText("Gravity 60 px/s²");
  }
  const seed = await player.locator("#run").getAttribute("data-seed");
  const sim = (...options) => nearmiss("sim", "blocks", "--seed", seed, ...options)[0].score;
  expect(sim("--set", "gravity=60")).toBeGreaterThan(sim());
  await expect(async () => {
    await advance(player, 0.25);
    await advance(page, 0.05);
    await expect(page.locator(".standings .score").first()).toHaveText(
      String(sim("--set", "gravity=60")),
      { timeout: 50 },
    );
  }).toPass({ intervals: [20] });
  await player.close();
});

test.describe("on a phone", () => {
  test.use({ ...upright, locale: "zh-CN" });

  test("a finger that scrolls over a slider changes nothing", async ({ page }) => {
    await workshop(page, "blocks?seed=3");
    const [finger, [x, y]] = [await fingers(page), await centre(page, "#slider-1")];
    await finger.down(0, x, y);
    for (const up of [20, 50, 90]) await finger.move(0, x + 3, y - up);
    await finger.up(0);
    await expect(page.locator(".changed")).toHaveCount(0);
    expect((await centre(page, "#slider-1"))[1]).toBeLessThan(y - 40);
  });

  test("the lesson follows the slider, which stays under the finger", async ({ page }) => {
    await workshop(page, "blocks?seed=3");
    await page.locator("#number-0 .explain").tap();
    await page.locator("#slider-1").scrollIntoViewIfNeeded();
    const [finger, [x, y]] = [await fingers(page), await centre(page, "#slider-1")];
    await finger.down(0, x, y);
    for (const right of [20, 40]) await finger.move(0, x + right, y);
    await expect(page.locator(".why mark").first()).toHaveText("lift");
    expect(Math.abs((await centre(page, "#slider-1"))[1] - y)).toBeLessThan(1.5);
  });

  test("the games, Undo and a slider are in sight on the smallest screens", async ({ page }) => {
    await workshop(page, "blocks");
    for (const size of [
      { width: 390, height: 664 },
      { width: 568, height: 280 },
    ]) {
      await page.setViewportSize(size);
      for (const part of [".games", "#undo", "#slider-0"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("a finger moves a slider and takes over, and the page passes axe", async ({ page }) => {
    await workshop(page, "blocks?seed=3");
    const [finger, [x, y]] = [await fingers(page), await centre(page, "#slider-0")];
    await finger.down(0, x - 30, y);
    await finger.move(0, x, y);
    await finger.up(0);
    await expect(page.locator("#slider-0")).toHaveAttribute("aria-valuetext", "500 像素/秒²");
    await advance(page, 0.2);
    await audit(page);
    await finger.down(0, ...(await centre(page, "#run")));
    await advance(page, 0.2);
    await expect(page.locator("#transport")).toContainText("你正在玩");
  });
});
