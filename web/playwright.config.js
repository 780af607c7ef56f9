import { defineConfig } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.js";

export default defineConfig({
  testDir: "../tests/e2e",
  outputDir: "../test-results",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because a test that waits for the engine must also pass on a busy machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, actionTimeout: 30_000, screenshot: "only-on-failure" },
});
