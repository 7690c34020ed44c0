import { defineConfig } from "@playwright/test";

// Playwright only runs the tests here. It cannot drive a distribution's own Firefox or WebKit.
export default defineConfig({
  testMatch: "*.smoke.ts",
  globalSetup: "./recording-client.ts",
  outputDir: "../../test-results",
  timeout: 180_000,
  expect: { timeout: 45_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
});
