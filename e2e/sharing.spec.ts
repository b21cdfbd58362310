// The card and the clip, as a friend gets them.
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { modes, nearmiss } from "./support/binary";
import { advanceUntil } from "./support/frames";
import { button, open, quickRun, ready } from "./support/play";
import { expect, test } from "./support/test";

async function make(page, name) {
  await button(page, name).click();
  await advanceUntil(page, "#made img");
}

async function saved(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), make(page, name)]);
  return readFileSync(await file.path());
}

test("the card's code opens the same course, with the score to beat", async ({ page }) => {
  await ready(page, "blocks", "classic", 7);
  const score = await quickRun(page);
  await button(page, "Share").click();
  const { data, width, height } = PNG.sync.read(await saved(page, "Save picture"));
  const link = jsQR(new Uint8ClampedArray(data), width, height).data;
  await open(page, link);
  await expect(page.getByText(`Score to beat: ${score}`)).toBeVisible();
  await expect(page.locator("#run")).toHaveAttribute("data-seed", "7");
});

test("a clip from the viewer is five seconds that loop, in under 3 MB", async ({ page }) => {
  const { path } = modes.find(({ game, mode }) => game === "asteroids" && mode === "deluxe");
  await open(page, nearmiss("replay", path)[0].link);
  await advanceUntil(page, "#seek");
  await page.getByLabel("Timeline").fill("7200");
  await button(page, "Share").click();
  const gif = await saved(page, "Save clip");
  expect(gif.length).toBeLessThan(3_000_000);
  const film = await page.evaluate(async (base64) => {
    const data = Uint8Array.fromBase64(base64);
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const { image } = await decoder.decode();
    image.close();
    return { frameCount, repetitionCount };
  }, gif.toString("base64"));
  expect(film).toEqual({ frameCount: 100, repetitionCount: Infinity });
});

test("the link and the card go to the share sheet where there is one", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (sheet) => void Object.assign(window, { sheet });
  });
  await ready(page, "blocks");
  const score = await quickRun(page);
  await button(page, "Share").click();
  await page.locator("#send").click();
  expect(nearmiss("replay", await page.evaluate(() => window.sheet.url))[0].score).toBe(score);
  await make(page, "Save picture");
  await page.locator("#send-made").click();
  expect(await page.evaluate(() => window.sheet.files[0].type)).toBe("image/png");
});

test.describe("in WeChat on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone) MicroMessenger/8.0" });

  test("the silent switch is mentioned once, and the card is shown to hold", async ({ page }) => {
    await ready(page, "blocks");
    await expect(page.locator(".ready")).toContainText("silent switch");
    await quickRun(page);
    await button(page, "Share").click();
    await make(page, "Save picture");
    await expect(page.locator("#made img")).toHaveAttribute("src", /^data:image\/png/);
    await expect(page.locator("#made")).toContainText(/hold/i);
    await ready(page, "monsters");
    await expect(page.locator(".ready")).not.toContainText("silent switch");
  });
});
