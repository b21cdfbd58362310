import { games, serve } from "./support/binary";
import { advance } from "./support/frames";
import { expectPhase, figure, hold, open, quickRun } from "./support/play";
import { staticHost } from "./support/static-host";
import { expect, test } from "./support/test";

const controlled = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");

/** Turns the host's files into another build, with other names and another colour. */
function release({ files }) {
  const old = [...files.keys()].find((name) => name.endsWith(".css"));
  files.set("assets/next.css", `${files.get(old)}:root{--build:next}`);
  files.delete(old);
  for (const name of ["index.html", "worker.js"]) {
    const text = String(files.get(name)).replace(old, "assets/next.css");
    files.set(name, text.replace(/[0-9a-f]{16}/, "0123456789abcdef"));
  }
}

const build = (page) =>
  page
    .evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--build"))
    .catch(() => "");

test("after one visit every game plays with the server stopped", async ({ page, context }) => {
  const server = await serve();
  await open(page, server.url);
  await controlled(page);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  await server.stop();
  await session.send("Network.clearBrowserCache");
  for (const game of games) {
    await open(page, `${server.url}?from=${game}#/play/${game}/deluxe`);
    await expectPhase(page, "ready");
    await advance(page, 0.1);
    await hold(page, "ArrowLeft", 0.5);
    expect(await figure(page, "tick")).toBe(61);
  }
});

test("an update waits for the run to end, and keeps the save", async ({ page }) => {
  const host = await staticHost();
  await open(page, `${host.url}#/play/blocks/classic`);
  await controlled(page);
  release(host);
  await page.evaluate(async () => {
    const changed = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await advance(page, 0.1);
  const score = await quickRun(page);
  expect(await build(page)).toBe("");

  await page.locator(".choices").getByRole("link", { name: "Menu" }).click();
  await expect.poll(() => build(page)).toBe("next");
  await expect(page.locator('.modes [href="#/play/blocks/classic"]')).toContainText(String(score));
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  host.stop();
});

test("an update with a missing file is not taken", async ({ page }) => {
  const host = await staticHost();
  await open(page, `${host.url}#/settings`);
  await controlled(page);
  release(host);
  host.files.delete("assets/next.css");
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== "redundant")
      await new Promise((resolve) => setTimeout(resolve, 20));
  });
  host.stop();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
});
