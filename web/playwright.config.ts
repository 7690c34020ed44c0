import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  // Limits are generous because WebGL runs in software on machines without a GPU. No test waits them out.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // One test leaves most of a second core idle, while it waits for frames and answers.
  workers: Math.min(2, availableParallelism()),
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    // Smoothing edges is nearly a third of the cost of a 3D frame in software.
    launchOptions: launchOptions("--webgl-antialiasing-mode=none"),
  },
});
