// Two friends trade links, on a copy of the arcade that has no server.
import { advanceUntil } from "./support/frames";
import { button, expectPhase, open, quickRun } from "./support/play";
import { staticHost } from "./support/static-host";
import { expect, test } from "./support/test";

const permissions = ["clipboard-read", "clipboard-write"];
test.use({ permissions });

function clipboard(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Returns the lines of the message for a chat. */
async function send(page, action: string, name: string) {
  await button(page, action).click();
  await page.getByLabel("Your name").last().fill(name);
  await button(page, "Copy message").click();
  await expect.poll(() => clipboard(page)).toContain("#/duel/");
  return (await clipboard(page)).split(/\r?\n/);
}

test("a friend loses, wins and sends it back, and both menus keep the tally", async ({
  page: ada,
  browser,
}) => {
  const host = await staticHost();
  const bo = await (await browser.newContext({ permissions, locale: "en-GB" })).newPage();
  await open(ada, `${host.url}#/play/blocks/classic?seed=7`);
  const adas = await quickRun(ada, 0.2);
  const [heading, result, link] = await send(ada, "Challenge a friend", "<b>Ada");
  expect([heading, result]).toEqual(["Nearmiss · Dodge the Blocks", String(adas)]);

  await open(bo, link);
  await expect(bo.locator(".challenger")).toContainText("<b>Ada challenges you");
  const first = await quickRun(bo);
  await expect(bo.locator(".result h2")).toHaveText(`<b>Ada wins by ${adas - first}`);
  await open(bo, `${host.url}#/`);
  await expect(bo.locator("#duels a")).toHaveText(/0–1<b>AdaYour turn/);
  await bo.locator("#duels a").click();
  const second = await quickRun(bo, 0.4);
  await expect(bo.locator(".result h2")).toHaveText(`You beat <b>Ada by ${second - adas}`);
  await ada.evaluate(() => navigator.clipboard.writeText(""));
  const [, answer, linkBack] = await send(bo, "Send it back", "");
  expect(answer).toBe(`${second} · in 2 tries`);
  await open(bo, `${host.url}#/`);
  await expect(bo.locator("#duels a")).toHaveText(/1–0<b>AdaTheir turn/);

  for (const _ of [1, 2]) {
    await open(ada, linkBack);
    await expect(ada.locator(".challenger")).toContainText(`A friend wins by ${second - adas}`);
    await open(ada, `${host.url}#/`);
    await expect(ada.locator("#duels a")).toHaveText([/0–1A friendYour turn/]);
  }
  await ada.locator("#duels a").click();
  await ada.getByRole("link", { name: "New round" }).click();
  await expect(ada.locator(".challenger")).toHaveCount(0);
  await quickRun(ada);
  await ada.evaluate(() => navigator.clipboard.writeText(""));
  const [, , secondRound] = await send(ada, "Challenge a friend", "Ada");
  await expect(button(ada, "A friend")).toHaveAttribute("aria-pressed", "true");
  await open(ada, secondRound);
  await expect(ada.locator(".challenger")).toContainText("Your own challenge");
  await open(ada, `${host.url}#/`);
  await expect(ada.locator("#duels a")).toHaveText([/0–1A friendTheir turn/]);
  await button(ada, "Remove A friend from your duels").click();
  await button(ada, "Remove").click();
  await expect(ada.locator("#duels a")).toHaveCount(0);
  await bo.context().close();
  host.stop();
});

test("the daily's result is copied as a duel on that course", async ({ page }) => {
  await open(page, "#/daily/blocks");
  await quickRun(page);
  const seed = await page.locator("#run").getAttribute("data-seed");
  await button(page, "Share").click();
  await button(page, "Copy result").click();
  await expect.poll(() => clipboard(page)).toMatch(/Daily.*\r?\n.*💥⬜⬜⬜\r?\n.*#\/duel\//u);
  await open(page, (await clipboard(page)).split("\n")[2]);
  await expectPhase(page, "ready");
  await expect(page.locator("#run")).toHaveAttribute("data-seed", seed);
});

test("a name against the rules is not sent, and a cut link says so", async ({ page }) => {
  await open(page, "#/play/blocks/classic");
  await quickRun(page);
  const [, , link] = await send(page, "Challenge a friend", "Ada");
  await page.locator("#duel-name").fill("a".repeat(40));
  await button(page, "Copy link").click();
  await expect(page.locator("#duel-name")).toBeFocused();
  expect(await clipboard(page)).toContain(link);

  await open(page, link.slice(0, -10));
  await advanceUntil(page, ".message");
  await expect(page.getByRole("alert")).toContainText(/duel.*cut/i);
});
