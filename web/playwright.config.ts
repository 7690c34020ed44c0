import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/support/chromium";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  // Limits are generous because WebGL runs in software on machines without a GPU. No test waits them out.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--enable-unsafe-swiftshader", "--host-resolver-rules=MAP lan.test 127.0.0.1", "--no-proxy-server"],
    },
  },
});
