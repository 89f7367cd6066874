// The tests drive a built page from file://. PAGE names that page, and GRID a grid command of the same sources.
import { defineConfig } from "@playwright/test";

const chromium = { launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" } };

export default defineConfig({
  testDir: "tests",
  workers: 1,
  // No test is about time, so these are ample for a slow and busy machine.
  timeout: 600_000,
  expect: { timeout: 90_000 },
  reporter: "list",
  use: { locale: "en-US", viewport: { width: 1366, height: 768 }, actionTimeout: 90_000 },
  projects: [
    { name: "chromium", testMatch: "*.test.ts", use: chromium },
    {
      name: "firefox",
      testMatch: "*.test.ts",
      grep: /@firefox/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox", // a stock Firefox, by WebDriver BiDi. Playwright 1.65 needs a newer one than ESR 153
        launchOptions: {
          executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
          firefoxUserPrefs: { "security.fileuri.strict_origin_policy": true }, // as users have it: a store for each path
        },
      },
    },
    { name: "bench", testMatch: "bench.ts", timeout: 1_200_000, use: chromium },
    { name: "pictures", testMatch: "pictures.ts", timeout: 1_200_000, use: chromium },
  ],
});
