import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";
import { launchOptions } from "../support/chromium";

// These write pictures into the repository, so they stay out of the test run.
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.pictures.ts",
  outputDir: "../../test-results",
  use: { launchOptions: launchOptions() },
});
