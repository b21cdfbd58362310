// A seeded monkey. MONKEY_SECONDS and MONKEY_SEED give a longer or another run.
import { modes } from "./support/binary";
import { advance } from "./support/frames";
import { fingers, open, quickRun, ready } from "./support/play";
import { expect, test } from "./support/test";

const leastSteps = 300;
const leastMilliseconds = 1000 * Number(process.env.MONKEY_SECONDS ?? 0);
const keys =
  "ArrowLeft ArrowRight ArrowUp ArrowDown Space KeyX KeyP KeyR KeyM Escape Enter Tab Period".split(
    " ",
  );
const addresses = [
  ...modes.flatMap(({ game, mode }) => [`#/play/${game}/${mode}`, `#/daily/${game}`]),
  ...["#/", "#/progress", "#/settings", "#/editor", "#/watch/x"],
];

test.use({ hasTouch: true });

test("random use leaves no panic, no blank page and no lost run", async ({
  page,
  context,
  complaints,
}) => {
  test.setTimeout(240_000 + leastMilliseconds);
  let state = Number(process.env.MONKEY_SEED ?? 1);
  const below = (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
  const pick = (choices) => choices[below(choices.length)];
  const point = (): [number, number] => [
    below(page.viewportSize().width),
    below(page.viewportSize().height),
  ];
  // A pack's key begins with the number of runs in it.
  const runs = async () =>
    (await page.evaluate(() => Object.keys(localStorage)))
      .map((key) => Number(key.match(/\/runs\/(\d+)/)?.[1] ?? 0))
      .reduce((sum, count) => sum + count);

  await ready(page, "blocks");
  await quickRun(page);
  page.on("filechooser", () => {});
  const touch = await fingers(page);
  const clickControl = (index) => {
    const controls = document.querySelectorAll(
      "main :is(a[href^='#'], button):not(#fullscreen, .danger)",
    );
    controls[index % controls.length]?.click();
  };
  const moves = [
    () => page.keyboard.press(pick(keys)),
    () => page.keyboard.down(pick(keys)),
    () => page.keyboard.up(pick(keys)),
    () => advance(page, 3, 10),
    () => advance(page, 0.3),
    () => page.evaluate(clickControl, below(1000)),
    () => page.evaluate(clickControl, below(1000)),
    async () => {
      await touch.down(0, ...point());
      await touch.move(0, ...point());
      await advance(page, 0.2);
      await touch.cancel();
    },
    () =>
      pick([
        () => open(page, pick(addresses)),
        () => open(page, pick(addresses)),
        () => page.setViewportSize({ width: 200 + below(900), height: 200 + below(700) }),
        () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
        () => context.setOffline(below(2) === 0),
      ])(),
  ];
  let kept = await runs();
  expect(kept).toBe(1);
  const end = Date.now() + leastMilliseconds;
  for (let step = 0; step < leastSteps || Date.now() < end; step++) {
    await pick(moves)();
    // Going back can leave the arcade, which is no fault of its own.
    if (page.url() === "about:blank") await page.goForward();
    if (step % 20 === 0) {
      await expect(page.locator("main h1")).toHaveCount(1);
      await expect(page.locator("html")).not.toHaveClass(/failed/);
      const now = await runs();
      expect(now).toBeGreaterThanOrEqual(kept);
      kept = now;
    }
  }
  const real = complaints.splice(0).filter((text) => !text.includes("ERR_INTERNET_DISCONNECTED"));
  expect(real).toEqual([]);
});
