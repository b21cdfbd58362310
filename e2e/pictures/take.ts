// The README's pictures. But for the room's, chance and time are fixed.
import { join } from "node:path";
import { modes, nearmiss, root } from "../support/binary";
import { advance, advanceUntil } from "../support/frames";
import { open } from "../support/play";
import { crowd, openRoom } from "../support/rooms";
import { test } from "../support/test";

const picture = (name: string) => ({ path: join(root, `docs/pictures/${name}.jpg`), quality: 88 });

/** A lively second of each game's golden run. */
const moments = { asteroids: 122, shooter: 177, monsters: 121, blocks: 159, ratman: 13 };

for (const locale of ["en", "zh-CN"]) {
  test(`the menu in ${locale}`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL, locale, viewport: { width: 1280, height: 720 } });
    await page.addInitScript(() => {
      Math.random = () => 0.37;
    });
    await open(page, "#/");
    // A card is blank until its game has arrived, which takes both frames and real time.
    for (let turn = 0; turn < 20; turn++) {
      await advance(page, 0.1, 30);
      await page.waitForTimeout(100);
    }
    await advance(page, 12, 30);
    await page.screenshot(picture(`menu-${locale}`));
  });
}

test("the five games", async ({ page, context }) => {
  const fields = [];
  for (const [game, second] of Object.entries(moments)) {
    const { path } = modes.find((run) => run.game === game && run.mode === "deluxe");
    await open(page, "#/");
    await page.locator(".menu").waitFor();
    await open(page, nearmiss("replay", path)[0].link);
    await advanceUntil(page, "#seek");
    await page.getByLabel("Timeline").fill(String(second * 120));
    // Long enough for the lessons to go.
    await advance(page, 4, 60);
    fields.push(await page.locator("#run canvas").evaluate((canvas) => canvas.toDataURL()));
  }
  const sheet = await context.newPage();
  await sheet.setViewportSize({ width: 2400, height: 400 });
  const images = fields.map((field) => `<img height="400" src="${field}">`).join("");
  await sheet.setContent(`<p style="display:inline-flex;gap:8px;background:#0e0c20">${images}</p>`);
  await sheet.locator("p").screenshot(picture("games"));
});

test("the workshop", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "#/workshop/blocks?seed=3");
  await advanceUntil(page, "#shapes");
  await page.locator("#shapes").click();
  await advance(page, 0.1);
  await page.locator("#velocities").click();
  await page.getByRole("slider", { name: "Gravity" }).fill("135");
  await advance(page, 6.5, 30);
  await page.screenshot(picture("workshop"));
});

test("a room", async ({ browser, arcade }) => {
  test.setTimeout(600_000);
  const host = await browser.newPage({ locale: "en", viewport: { width: 1280, height: 720 } });
  await host.goto(`${arcade}#/rooms`);
  const code = await openRoom(host);
  await host.locator("#game-shooter").click();
  const dismiss = await crowd(host, arcade, code, 12);
  await host.locator("#start").click();
  await host.waitForTimeout(72_000);
  await host.screenshot(picture("room"));
  dismiss();
});
