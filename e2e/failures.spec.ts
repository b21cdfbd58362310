import { excuseFailedRequests } from "./support/boards";
import { advanceUntil } from "./support/frames";
import { button, expectPhase, figure, hold, open, quickRun, ready } from "./support/play";
import { expect, test } from "./support/test";

// A service worker's requests would pass the routes below.
test.use({ serviceWorkers: "block" });

const faults = {
  "the browser is too old for roundRect": (page) =>
    page.addInitScript(() => Reflect.deleteProperty(Path2D.prototype, "roundRect")),
  "WebAssembly is off": (page) =>
    page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly")),
  "the download fails": (page) => page.route("**/*.wasm", (route) => route.abort()),
  "the module is cut short": (page) =>
    page.route("**/*.wasm", (route) => route.fulfill({ body: "\0asm" })),
};

async function expectMessage(page, complaints) {
  await expect(page.getByText("Nearmiss could not start")).toBeVisible();
  await expect(page.getByText("无法启动")).toBeVisible();
  complaints.length = 0;
}

for (const [fault, arrange] of Object.entries(faults)) {
  test(`when ${fault}, the page says so in both languages`, async ({ page, complaints }) => {
    await arrange(page);
    await page.goto("#/");
    await expectMessage(page, complaints);
  });
}

test("a panic is reported in both languages, with its message", async ({ page, complaints }) => {
  await open(page, "#/");
  await expect(page.locator("#failed")).toBeHidden();
  await page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.locator('.modes [href="#/play/blocks/classic"]').click();
  await expect(page.locator("#failed")).toContainText(/the browser gives no 2D canvas/s);
  await expect(page.getByText("A bug has stopped Nearmiss")).toBeVisible();
  await expect(page.getByText("程序出错")).toBeVisible();
  await expect(page.getByText("Check your connection")).toBeHidden();
  complaints.length = 0;
});

test("a card works before its game has arrived, and a failed download can be tried again", async ({
  page,
  complaints,
}) => {
  await page.route("**/blocks-*.wasm", (route) => route.abort());
  await open(page, "#/");
  await page.locator('.modes [href="#/play/blocks/classic"]').click();
  await expect(page.locator(".message")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expectPhase(page, "ready");
  excuseFailedRequests(complaints);
});

test("a game plays with no other part, and its run is kept", async ({ page, complaints }) => {
  await page.route(/assets\/(?!nearmiss|blocks)/, (route) => route.abort());
  await ready(page, "blocks");
  await page.keyboard.press("Enter");
  await advanceUntil(page, "#again");
  const score = String(await figure(page, "score"));
  await expect(page.locator(".panel h2")).toHaveText(score);
  await page.unrouteAll();
  await open(page, "#/progress");
  await expect(page.locator(".runs b")).toHaveText([score, score]);
  excuseFailedRequests(complaints);
});

test("a paused run and a result come back whole with the network", async ({ page, complaints }) => {
  let isDown = /assets\/(?!nearmiss|blocks)/;
  await page.route("**/assets/*", (route) =>
    isDown.test(route.request().url()) ? route.abort() : route.continue(),
  );
  const reconnect = () => page.evaluate(() => dispatchEvent(new Event("online")));
  await ready(page, "blocks");
  await hold(page, "ArrowLeft", 0.5);
  await open(page, "#/");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.goBack();
  await expect(page.locator("#toast")).toContainText("Your run is kept");

  isDown = /result-/;
  await reconnect();
  await advanceUntil(page, "#resume");
  await button(page, "Resume").click();
  await advanceUntil(page, "#again");
  await expect(page.locator(".panel")).toContainText("could not be downloaded");

  isDown = /nothing/;
  await reconnect();
  await expect(button(page, "Share")).toBeVisible();
  excuseFailedRequests(complaints);
});

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page, complaints }) => {
    await page.goto("#/");
    await expectMessage(page, complaints);
  });
});

test("with every optional API missing or throwing, games play and say what is lost", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: deny });
    Object.assign(window, { AudioContext: undefined });
    Object.assign(navigator, { getGamepads: deny, vibrate: deny });
    for (const name of ["serviceWorker", "clipboard"])
      Reflect.deleteProperty(Navigator.prototype, name);
  });
  await ready(page, "blocks");
  await quickRun(page);
  await expect(page.locator("#lasting")).toContainText("allows no storage");
  await expect(button(page, "Export save")).toBeVisible();
  await expect(page.locator("#toast")).toBeEmpty();
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.locator("#toast input")).toHaveValue(/#\/watch\//);
  await open(page, "#/progress");
  await expect(page.getByRole("heading", { name: "Best runs" })).toBeVisible();
});
