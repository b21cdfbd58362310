// Frames on demand. Playwright's own clock draws every 16 ms, and real frames depend on how busy
// the machine is; with these, a test plays exactly the time that it asks for.
import type { Page } from "@playwright/test";

export async function holdFrames(page: Page) {
  await page.addInitScript(() => {
    let [waiting, now] = [[], 0];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.frame = (milliseconds) => {
      now += milliseconds;
      for (const callback of waiting.splice(0)) callback(now);
    };
    window.wantsFrame = () => waiting.length > 0;
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...values) {
      if (this.canvas.isConnected) window.drawn?.add(this.canvas);
      drawImage.apply(this, values);
    };
  });
}

export function advance(page: Page, seconds: number, hertz = 20) {
  return page.evaluate(
    ([count, length]) => {
      for (let index = 0; index < count; index++) window.frame(length);
    },
    [Math.round(seconds * hertz), 1000 / hertz],
  );
}

/** Plays frames until the page has something that matches `selector`. */
export function advanceUntil(page: Page, selector: string) {
  return page.evaluate(async (selector) => {
    for (let count = 0; !document.querySelector(selector); count++) {
      if (count > 20_000) throw new Error(`no ${selector}`);
      window.frame(100);
      // It may be waiting for a download.
      const rests = count % 20 === 0 || !window.wantsFrame();
      if (rests) await new Promise((resolve) => setTimeout(resolve));
    }
  }, selector);
}

/** How many of the page's canvases are drawn on during these seconds. */
export async function canvasesDrawn(page: Page, seconds: number) {
  await page.evaluate(() => {
    window.drawn = new Set();
  });
  await advance(page, seconds);
  return page.evaluate(() => window.drawn.size);
}
