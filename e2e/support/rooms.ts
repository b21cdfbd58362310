// The steps of a host and of a player in a room.
import { execFileSync, spawn } from "node:child_process";
import type { Page } from "@playwright/test";
import { root } from "./binary";
import { upright } from "./browser";
import { advance, advanceUntil } from "./frames";
import { button, figure } from "./play";
import { expect } from "./test";

/** From `#/rooms`. Returns the code. */
export async function openRoom(host: Page) {
  await button(host, "Open a room").click();
  await expect(host).toHaveURL(/#\/room\/\w{6}$/);
  return host.url().slice(-6);
}

export async function join(page: Page, name: string) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".standings .own").waitFor();
}

export function names(page: Page) {
  return page.getByRole("table", { name: "Standings" }).locator("bdi");
}

export async function phone(browser, baseURL, complaints, device = upright) {
  const context = await browser.newContext({
    ...device,
    deviceScaleFactor: 1,
    baseURL,
    locale: "en-GB",
  });
  context.on("weberror", (error) => complaints.push(String(error.error())));
  return context.newPage();
}

export async function playTo(page, tick: number) {
  await expect(async () => {
    await advance(page, 0.25);
    expect(await figure(page, "tick")).toBeGreaterThanOrEqual(tick);
  }).toPass({ intervals: [20] });
}

export async function results(page) {
  await page.locator(".results").waitFor();
  await advanceUntil(page, ".hall:not([inert])");
}

/** Fills a room with pilots, and returns the way to send them home. */
export async function crowd(host: Page, url: string, code: string, count: number) {
  const build = ["build", "--release", "--quiet", "--example", "crowd"];
  execFileSync("cargo", build, { cwd: root, stdio: "inherit" });
  const pilots = spawn(`${root}/target/release/examples/crowd`, [url, code, String(count)]);
  await expect(names(host)).toHaveCount(count);
  return () => pilots.kill();
}
