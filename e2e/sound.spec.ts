import { advance } from "./support/frames";
import { finish, ready } from "./support/play";
import { expect, test } from "./support/test";

/** Listens to what reaches the speakers. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        window.ear = connect.call(this, this.context.createAnalyser());
      }
      return connect.call(this, target);
    };
  }),
);

/** The peak just now. Frames are kept short, so that the run lasts however long this takes. */
const peak = (page) =>
  page.evaluate(() => {
    window.frame(1);
    const samples = new Float32Array(2048);
    window.ear?.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  });
const expectSound = (page) =>
  expect.poll(() => peak(page), { intervals: [30] }).toBeGreaterThan(0.02);
const expectSilence = (page) =>
  expect.poll(() => peak(page), { intervals: [30] }).toBeLessThan(0.0001);

test("sound starts with the first press, and stops on mute, pause, reset and death", async ({
  page,
}) => {
  await ready(page, "asteroids");
  expect(await peak(page)).toBe(0);
  await page.keyboard.down("ArrowRight");
  await expectSound(page);
  for (const key of ["KeyM", "KeyP"]) {
    await page.keyboard.press(key);
    await expectSilence(page);
    await page.keyboard.press(key);
    await advance(page, 1);
    await expectSound(page);
  }
  await page.keyboard.press("KeyR");
  await expectSilence(page);
  await page.keyboard.press("ArrowUp");
  await finish(page);
  await expectSilence(page);
});

test("sound comes back with the next press after the system has stopped it", async ({ page }) => {
  await ready(page, "blocks");
  await page.keyboard.press("ArrowLeft");
  await expectSound(page);
  await page.evaluate(() => window.ear.context.suspend());
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => page.evaluate(() => window.ear.context.state)).toBe("running");
});
