// Editing and playing the largest maze, with real frames and no GPU.
import { upright } from "../e2e/support/browser";
import { test } from "../e2e/support/test";
import { frames, row, table } from "./measure";

const SECONDS = 5;
const devices = { "1920×1080": { viewport: { width: 1920, height: 1080 } }, "390×844": upright };

/** Runs in the page: strokes of a second each in the editor, and turns in a run. */
function keepBusy() {
  let frame = 0;
  const work = () => {
    const board = document.querySelector("#board");
    if (board) {
      const box = board.querySelector("canvas").getBoundingClientRect();
      const type = { 0: "pointerdown", 59: "pointerup" }[frame % 60] ?? "pointermove";
      const clientX = box.x + box.width * (0.5 + 0.4 * Math.sin(frame / 23));
      const clientY = box.y + box.height * (0.5 + 0.4 * Math.cos(frame / 37));
      board.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerType: "mouse" }));
    } else {
      const code = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"][(frame >> 5) % 4];
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
    }
    frame++;
    window.busy = requestAnimationFrame(work);
  };
  work();
}

/** Each task follows these presses. */
const tasks = {
  "The pilots' trial": ["#generate", "#trial"],
  "Painting walls": ["#generate"],
  "With both mirrors": ["#generate", "#mirror-x", "#mirror-y"],
  "Zoomed in": ["#generate", "#zoom-in", "#zoom-in"],
  "Moving the view": [".brushes > :last-child"],
  "Playing Deluxe": ["#generate", "#deluxe"],
  "Playing Classic": ["#overlay [href^='#/editor']", "#classic"],
};

test("the largest maze", async ({ browser, arcade }) => {
  for (const [name, device] of Object.entries(devices)) {
    table(`A 64×64 maze at ${name}`, "Frames a second", "CPU a frame");
    const page = await browser.newPage(device);
    await page.goto(`${arcade}#/editor`);
    for (const side of ["#width", "#height"]) await page.fill(side, "64");
    for (const [task, controls] of Object.entries(tasks)) {
      for (const control of controls) await page.click(control);
      if (!controls.includes("#trial")) await page.evaluate(keepBusy);
      await page.waitForTimeout(500);
      const { rate, cpu } = await frames(page, SECONDS);
      row(task, rate.toFixed(0), `${cpu.toFixed(1)} ms`);
      await page.evaluate(() => [
        cancelAnimationFrame(window.busy),
        dispatchEvent(new Event("blur")),
      ]);
    }
    await page.close();
  }
});
