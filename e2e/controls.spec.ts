// The page plays exactly what the simulator plays, in every mode and on every device.
import { writeFileSync } from "node:fs";
import { everyMode, nearmiss } from "./support/binary";
import { upright } from "./support/browser";
import { advance } from "./support/frames";
import { PAD, plug, push, tilt } from "./support/pad";
import {
  button,
  centre,
  downloadReplay,
  expectPhase,
  figure,
  fingers,
  finish,
  ready,
} from "./support/play";
import { expect, test } from "./support/test";

test.use({ ...upright, deviceScaleFactor: 1 });

const KEYS = {
  left: "ArrowLeft",
  right: "KeyD",
  up: "ArrowUp",
  down: "KeyS",
  action: "Space",
  special: "KeyX",
};
const EACH_BUTTON = [["left"], ["action"], ["down", "right"], ["special"], ["up"], ["right"]];

/** Each hand presses the buttons that it has, or lets them go, and returns what that holds. */
async function handsOn(page) {
  const touch = await fingers(page);
  const fires = await page.getByText("to move and fire").count();
  await plug(page);
  // Keys and pads go by the screen, on which the field may be turned.
  const turn = { right: "up", down: "right", left: "down", up: "left" };
  const isTurned = await page.locator(".turned").count();
  const onScreen = (buttons) => buttons.map((name) => (isTurned && turn[name]) || name);
  const axis = (held, less, more) => held.includes(more) - held.includes(less);
  return {
    async keys(buttons, down) {
      for (const name of onScreen(buttons)) await page.keyboard[down ? "down" : "up"](KEYS[name]);
      return buttons;
    },
    async cross(buttons, down) {
      await push(page, down ? onScreen(buttons).map((name) => PAD[name]) : []);
      return buttons;
    },
    async stick(buttons, down) {
      const held = down ? onScreen(buttons) : [];
      const [x, y] = [axis(held, "left", "right"), axis(held, "up", "down")];
      await tilt(page, [x / (Math.hypot(x, y) || 1), y / (Math.hypot(x, y) || 1)]);
      await push(
        page,
        held.map((name) => PAD[name]).filter((number) => number < PAD.up),
      );
      return buttons;
    },
    async touch(buttons, down) {
      const held = [];
      for (const [finger, name] of buttons.entries()) {
        const control = `[data-touch=${name}]`;
        if ((await page.locator(control).count()) === 0) continue;
        await (down ? touch.down(finger, ...(await centre(page, control))) : touch.up(finger));
        held.push(name);
      }
      return fires && held.length > 0 ? [...held, "action"] : held;
    },
  };
}

/** Holds each set of buttons for a frame, and returns that as `sim --inputs` takes it. */
async function perform(page, hand, script) {
  const inputs = [];
  for (const buttons of script) {
    for (const down of [true, false]) {
      const [tick, held] = [await figure(page, "tick"), await hand(buttons, down)];
      inputs.push([tick / 120, down ? held : []]);
      await advance(page, 0.05);
    }
  }
  await expectPhase(page, "playing");
  return inputs;
}

for (const { game, mode } of everyMode) {
  test(`${game} ${mode} ends as sim does, by keys, cross, stick, touch and a mix`, async ({
    page,
  }, info) => {
    const sim = (inputs) => {
      writeFileSync(info.outputPath("inputs.json"), JSON.stringify(inputs));
      const options = ["--mode", mode, "--seed", "1", "--inputs", info.outputPath("inputs.json")];
      return nearmiss("sim", game, ...options)[0];
    };
    const expectAsSim = async (inputs) => {
      expect(inputs.filter(([, held]) => held.length > 0).length).toBeGreaterThan(0);
      await finish(page);
      const { digest, link } = sim(inputs);
      await expect(page.locator("#run")).toHaveAttribute("data-digest", digest);
      // A link holds the input of every tick.
      expect(nearmiss("replay", await downloadReplay(page))[0].link).toBe(link);
      await button(page, "Play again").tap();
    };

    await ready(page, game, mode);
    const hands = await handsOn(page);
    for (const [name, hand] of Object.entries(hands)) {
      await test.step(name, async () => expectAsSim(await perform(page, hand, EACH_BUTTON)));
    }
    await test.step("a mix", async () => {
      const inputs = await perform(page, hands.touch, [["up"], ["left"], ["action"]]);
      inputs.push(...(await perform(page, hands.keys, [["right"]])));
      inputs.push(...(await perform(page, hands.stick, [["down"]])));
      inputs.push(...(await perform(page, hands.cross, [["left"]])));
      await expectAsSim(inputs);
    });
  });
}
