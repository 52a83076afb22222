import { defineConfig } from "@playwright/test";
import { chromiumPath, pagesUrl } from "./tests/harness/settings";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/harness/server.ts",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // The machine may be busy, and no test is about speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: pagesUrl,
    actionTimeout: 30_000,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: chromiumPath(), args: ["--disable-gpu"] },
  },
});
