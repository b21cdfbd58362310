import { defineConfig } from "@playwright/test";
import { launchOptions } from "../e2e/support/browser";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../target/bench-results",
  workers: 1,
  timeout: 3_600_000,
  expect: { timeout: 60_000 },
  reporter: "dot",
  use: {
    // With no GPU, the engines' WebGL renderers need software WebGL to run at all.
    launchOptions: { ...launchOptions, args: ["--disable-gpu", "--enable-unsafe-swiftshader"] },
    locale: "en-GB",
    serviceWorkers: "block",
  },
});
