import { games, serve } from "./support/binary";
import { excuseFailedRequests } from "./support/boards";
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
  await open(page, `${server.url}#/workshop/blocks?set=gravity:60`);
  await expect(page.getByLabel("Value of: Gravity")).toHaveValue("60");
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

const isFolder = (url) => /^(\?|$)/.test(url);
for (const [name, entry, answer] of [
  ["forbids the folder", "index.html", (url, out) => isFolder(url) && !!out.writeHead(403).end()],
  [
    "redirects the folder",
    "",
    (url, out) => isFolder(url) && !!out.writeHead(302, { location: "index.html" }).end(),
  ],
  [
    "redirects the page",
    "",
    (url, out) => url.startsWith("index.html") && !!out.writeHead(308, { location: "./" }).end(),
  ],
  [
    "serves the folder stale",
    "index.html",
    (url, out) => isFolder(url) && !!out.end('<script src="assets/nearmiss-old.js"></script>'),
  ],
] as const) {
  test(`it works offline from a host that ${name}`, async ({ page, complaints }) => {
    const host = await staticHost();
    host.quirk.answer = answer;
    await open(page, `${host.url}${entry}#/settings`);
    await controlled(page);
    host.stop();
    await open(page, `${host.url}%23/play/blocks/classic?seed=4)`);
    await expect(page.locator("#run")).toHaveAttribute("data-seed", "4");
    excuseFailedRequests(complaints);
  });
}

test("it stays through an outage, and steps aside for another site", async ({ page }) => {
  const host = await staticHost();
  await open(page, host.url);
  await controlled(page);
  host.quirk.answer = (_, out) => !!out.writeHead(503).end();
  await page.reload();
  await expect(page.locator(".menu")).toBeVisible();
  const other = '<!doctype html><link rel="icon" href="data:,"><h1>Homework</h1>';
  host.quirk.answer = (_, out) => !!out.writeHead(200, { "content-type": "text/html" }).end(other);
  await page.reload();
  await expect(page.locator("h1")).toHaveText("Homework");
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  host.stop();
});
