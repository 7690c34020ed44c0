import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

// These print times and judge none, so they stay out of the test run.
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  timeout: 600_000,
  workers: 1,
});
