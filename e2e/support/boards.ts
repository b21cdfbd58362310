// The steps of a player on the leaderboards, and a server of each test's own.
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { binary, serve } from "./binary";
import { button, open, quickRun } from "./play";
import { test as base, expect } from "./test";

export const test = base.extend<{
  server: { url: string; data: string; stop(): Promise<void>; start(): Promise<void> };
}>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  server: async ({}, use, info) => {
    const data = info.outputPath("data");
    let running = await serve("--data", data);
    const { url } = running;
    const stop = () => running.stop();
    const start = async () => {
      running = await serve("--data", data, "--bind", new URL(url).host);
    };
    await use({ url, data, stop, start });
    await stop();
  },
  baseURL: ({ server }, use) => use(server.url),
});

export function command(...words: string[]) {
  return execFileSync(binary, words, { encoding: "utf8", stdio: "pipe" });
}

/** Plays a ranked run of Dodge the Blocks, and returns its score. */
export async function rankedRun(page: Page, lift = 0, site = "") {
  await open(page, `${site}#/settings`);
  await open(page, `${site}#/play/blocks/classic`);
  return quickRun(page, lift);
}

export async function submit(page: Page, name: string) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await button(page, "Submit score").click();
}

/** Makes a new player the one playing, on a screen that shows who is. */
export async function addPlayer(page: Page, name: string) {
  for (const label of ["Switch player", "New player"]) await button(page, label).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await button(page, "Add player").click();
}

export function expectEntry(page: Page, words: string | RegExp) {
  return expect(page.locator("#entry")).toContainText(words);
}

/** Each row of the board of those runs, as `name score`. */
export async function board(server: string) {
  const { entries } = await (await fetch(`${server}api/boards/blocks/classic`)).json();
  return entries.map(({ name, score }) => `${name} ${score}`);
}

/** Takes the console's note of a refused or failed request off the list of complaints. */
export function excuseFailedRequests(complaints: string[]) {
  const others = complaints.filter(
    (complaint) => !/Failed to (load resource|fetch)/.test(complaint),
  );
  complaints.splice(0, Infinity, ...others);
}
