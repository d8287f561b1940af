import { defineConfig } from "@playwright/test";
import { findChromium } from "./chromium.js";

export default defineConfig({
  testMatch: "*.spec.js",
  globalSetup: "./setup.js",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: {
    // setup.js sets this before the workers read this file. Open it with goto("./").
    baseURL: process.env.RUTTER_URL,
    viewport: { width: 1180, height: 820 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    // Keeping a copy of the site in every test would be slow. offline.spec.js allows it.
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium() },
  },
});
