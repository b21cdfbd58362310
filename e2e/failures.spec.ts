import { button, open, quickRun, ready } from "./support/play";
import { expect, test } from "./support/test";

const faults = {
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

test("a trap in the module is reported in both languages", async ({ page, complaints }) => {
  await open(page, "#/");
  await expect(page.locator("#failed")).toBeHidden();
  await page.evaluate(() => {
    const error = new WebAssembly.RuntimeError("unreachable");
    dispatchEvent(new ErrorEvent("error", { error }));
  });
  await expectMessage(page, complaints);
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
  await expect(page.locator("#toast")).toContainText("allows no storage");
  await button(page, "Copy link").click();
  await expect(page.locator("#toast input")).toHaveValue(/#\/watch\//);
  await open(page, "#/progress");
  await expect(page.getByRole("heading", { name: "Best runs" })).toBeVisible();
});
