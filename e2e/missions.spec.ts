import { advanceUntil } from "./support/frames";
import { button, expectPhase, finish, hold, open, quickRun, ready } from "./support/play";
import { expect, test } from "./support/test";

test("a mission leads to its game, moves on the result, and can be swapped once", async ({
  page,
}) => {
  await open(page, "#/");
  const missions = page.locator(".missions a");
  await expect(missions).toHaveText([/Make 3 near/, /Make 3 near/, /Shooter.*Make 10 near/]);
  await missions.nth(2).click();
  await expect(page).toHaveURL(/#\/play\/shooter\/deluxe$/);

  await ready(page, "asteroids", "deluxe");
  await hold(page, "ArrowLeft", 0.5);
  await finish(page);
  await expect(page.locator(".result .mission")).toHaveText("Make 3 near misses2/3");

  await open(page, "#/");
  await page.locator("#swap-asteroids").click();
  await expect(missions).toHaveText([/Blocks/, /Shooter/, /Monster/]);
  await expect(button(page, "Swap this mission (once a day)")).toHaveCount(0);
});

test("a link from before revisions opens the earlier rules, and its best stays apart", async ({
  page,
}) => {
  await open(page, "#/play/blocks/deluxe?seed=1&beat=5");
  await expectPhase(page, "ready");
  await expect(page.locator(".ready")).toContainText("Earlier rules");
  const score = await quickRun(page, 0.3);
  await open(page, "#/progress/blocks/deluxe");
  await advanceUntil(page, ".progress");
  const bests = page.locator("section:has(h2:text('Best runs')) li b");
  await expect(bests).toHaveCount(0);
  await page.getByRole("link", { name: "Earlier rules" }).click();
  await expect(bests).toHaveText([String(score)]);
});
