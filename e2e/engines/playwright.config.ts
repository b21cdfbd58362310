// `cargo xtask engines`. Playwright is the runner here; each browser is the system's own.
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.engines.ts",
  outputDir: "../test-results/engines",
  workers: 1,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 120_000 },
  reporter: "list",
  projects: [{ name: "chromium" }, { name: "firefox" }, { name: "webkit" }],
});
