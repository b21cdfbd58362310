import { writeFileSync } from "node:fs";
import { audit } from "./support/audit";
import { games, nearmiss } from "./support/binary";
import { upright } from "./support/browser";
import { advance } from "./support/frames";
import {
  button,
  centre,
  expectPhase,
  figure,
  fingers,
  hold,
  open,
  playerPath,
} from "./support/play";
import { join, openRoom } from "./support/rooms";
import { expect, test } from "./support/test";

async function workshop(page, address: string) {
  await open(page, `#/workshop/${address}`);
  await page.locator(".bench").waitFor();
  await advance(page, 0.05);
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
  await expect(page.locator(".changed b")).toHaveText("60 px/s²");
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
      page.getByRole("slider").evaluateAll((all) => all.map((it) => [+it.min, +it.value, +it.max]));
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
  await workshop(page, "blocks");
  await page.getByRole("slider", { name: "Gravity" }).fill("60");
  await expect(page).toHaveURL(/gravity:60/);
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

  test("a finger moves a slider and takes over, and the page passes axe", async ({ page }) => {
    await workshop(page, "blocks?seed=3");
    const finger = await fingers(page);
    await page.locator("#slider-0").tap();
    await expect(page.locator(".changed b")).toContainText("像素/秒²");
    await advance(page, 0.2);
    await audit(page);
    await finger.down(0, ...(await centre(page, "#run")));
    await advance(page, 0.2);
    await expect(page.locator("#transport")).toContainText("你正在玩");
  });
});
