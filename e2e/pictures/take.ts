// The README's pictures. Chance and time are fixed, so they change only when the arcade does.
import { join } from "node:path";
import { modes, nearmiss, root } from "../support/binary";
import { advance, advanceUntil } from "../support/frames";
import { open } from "../support/play";
import { test } from "../support/test";

const picture = (name: string) => ({ path: join(root, `docs/pictures/${name}.jpg`), quality: 88 });

/** A lively second of each game's golden run. */
const moments = { asteroids: 150, shooter: 232, monsters: 62, blocks: 71, ratman: 95 };

for (const locale of ["en", "zh-CN"]) {
  test(`the menu in ${locale}`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL, locale, viewport: { width: 1280, height: 720 } });
    await page.addInitScript(() => {
      Math.random = () => 0.37;
    });
    await open(page, "#/");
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
    await advance(page, 1, 60);
    fields.push(await page.locator("#run canvas").evaluate((canvas) => canvas.toDataURL()));
  }
  const sheet = await context.newPage();
  await sheet.setViewportSize({ width: 2400, height: 400 });
  const images = fields.map((field) => `<img height="400" src="${field}">`).join("");
  await sheet.setContent(`<p style="display:inline-flex;gap:8px;background:#0e0c20">${images}</p>`);
  await sheet.locator("p").screenshot(picture("games"));
});
