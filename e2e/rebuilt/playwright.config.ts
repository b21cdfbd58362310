import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig(tests, { testMatch: "play.ts", outputDir: "../test-results" });
