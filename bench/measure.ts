import type { Browser, Page } from "@playwright/test";

export function row(...cells: (string | number)[]) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function table(...titles: string[]) {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

export const median = (figures: number[]) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

async function cpuSeconds(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function cpuDuring<T>(page: Page, job: () => Promise<T>): Promise<[number, T]> {
  const browser = page.context().browser();
  const before = await cpuSeconds(browser);
  const result = await job();
  return [(await cpuSeconds(browser)) - before, result];
}

/** The share of one core that all the browser's processes use, in percent. */
export async function load(page: Page, seconds: number) {
  const [cpu] = await cpuDuring(page, () => page.waitForTimeout(seconds * 1000));
  return ((100 * cpu) / seconds).toFixed(0);
}

/** Watches real frames. A frame is late when it comes more than half a frame after it is due. */
export async function frames(page: Page, seconds: number) {
  const [cpu, gaps] = await cpuDuring(page, () =>
    page.evaluate(async (seconds) => {
      const next = () => new Promise<number>(requestAnimationFrame);
      const times = [await next()];
      while (times.at(-1) - times[0] < seconds * 1000) times.push(await next());
      return times.slice(1).map((time, index) => time - times[index]);
    }, seconds),
  );
  return {
    cpu: (1000 * cpu) / gaps.length,
    rate: gaps.length / seconds,
    late: (100 * gaps.filter((gap) => gap > 25).length) / gaps.length,
  };
}

export async function milliseconds(job: () => Promise<unknown>) {
  const start = performance.now();
  await job();
  return Math.round(performance.now() - start);
}
