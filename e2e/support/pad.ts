// A gamepad, which the page reads in its next frame.
import type { Page } from "@playwright/test";
import { advance } from "./frames";

export const PAD = { action: 0, special: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

export function plug(page: Page, mapping = "standard", axes = [0, 0, 0, 0]) {
  return page.evaluate(
    async ([mapping, axes]) => {
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
      window.gamepad = { index: 1, mapping, buttons, axes };
      let wasRead = false;
      navigator.getGamepads = () => {
        wasRead = true;
        return [null, window.gamepad];
      };
      dispatchEvent(new Event("gamepadconnected"));
      // The code that reads gamepads may still be downloading.
      while (!wasRead) {
        window.frame?.(0);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    },
    [mapping, axes],
  );
}

export function unplug(page: Page) {
  return page.evaluate(() => {
    window.gamepad = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  });
}

/** Holds these buttons, and no others. */
export function push(page: Page, numbers: number[]) {
  return page.evaluate((numbers) => {
    for (const [number, button] of window.gamepad.buttons.entries())
      button.pressed = numbers.includes(number);
  }, numbers);
}

export function tilt(page: Page, axes: number[]) {
  return page.evaluate((axes) => void Object.assign(window.gamepad, { axes }), axes);
}

export async function tap(page: Page, number: number) {
  for (const numbers of [[number], []]) {
    await push(page, numbers);
    await advance(page, 0.05);
  }
}
