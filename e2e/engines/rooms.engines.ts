// Firefox waits up to a minute before a socket that follows failed ones, which no mock can show.
import { setTimeout } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { serve } from "../support/binary";
import { proxy } from "../support/proxy";
import { launchers } from "./browsers";

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
test("a page finds its room again after a minute offline", async ({}, { project }) => {
  test.setTimeout(200_000);
  const server = await serve();
  const wifi = await proxy(server.url);
  const engine = await launchers[project.name]();
  const line = () => engine.run(() => document.querySelector(".hall #line")?.textContent);
  try {
    await engine.open(`${wifi.url}#/rooms`);
    await expect.poll(() => engine.run(() => !!document.querySelector("#open"))).toBe(true);
    await engine.run(() => document.querySelector("#open").click());
    await expect.poll(line).toBe("");
    wifi.setDown(true);
    await setTimeout(60_000);
    expect(await line()).not.toBe("");
    wifi.setDown(false);
    const start = Date.now();
    await expect.poll(line, { intervals: [50], timeout: 90_000 }).toBe("");
    console.log(`${project.name} was back after ${Date.now() - start} ms`);
  } finally {
    await engine.close();
    wifi.stop();
    await server.stop();
  }
});
