// One small face for three browsers. Puppeteer drives Chromium and Firefox as they are shipped,
// which Playwright cannot do for Firefox. WebKitGTK speaks only classic WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { chromium, expect } from "@playwright/test";
import puppeteer, { type LaunchOptions } from "puppeteer-core";
import { launchOptions } from "../support/browser";

export interface Browser {
  open(url: string): Promise<unknown>;
  /** Runs a function in the page, and returns its awaited result. */
  run<A, R>(script: (argument: A) => R, argument?: A): Promise<Awaited<R>>;
  key(name: keyof typeof webDriverKeys, down: boolean): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  screenshot(path: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const webDriverKeys = { ArrowLeft: "\ue012", ArrowUp: "\ue013", " ": " " };

export const launchers: Record<string, () => Promise<Browser>> = {
  chromium: () =>
    byPuppeteer({
      executablePath: launchOptions.executablePath ?? chromium.executablePath(),
      args: [...launchOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    }),
  firefox: () => byPuppeteer({ browser: "firefox", executablePath: process.env.FIREFOX }),
  webkit,
};

async function byPuppeteer(options: LaunchOptions): Promise<Browser> {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script, argument) => page.evaluate(script, argument),
    key: (name, down) => page.keyboard[down ? "down" : "up"](name),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

async function webkit(): Promise<Browser> {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  process.on("exit", () => driver.kill());
  const send = async (method: string, path: string, body?: object) => {
    const options = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send("GET", "/status")).toPass({ timeout: 20_000 });
  const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  const post = (path: string, body: object) => send("POST", session + path, body);
  const run = (script, argument = null) =>
    post("/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] });
  return {
    open: (url) => post("/url", { url }),
    run,
    key(name, down) {
      const actions = [{ type: down ? "keyDown" : "keyUp", value: webDriverKeys[name] }];
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async resize(width, height) {
      const toolbar = await run(() => outerHeight - innerHeight);
      await post("/window/rect", { width, height: height + toolbar });
    },
    screenshot: async (path) =>
      writeFileSync(path, await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(() => driver.kill()),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
