import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { onPath } from "./programs.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Chromium", "Google Chrome"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

/**
 * The browser that $CHROMIUM names, else an installed one, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  const chosen = process.env.CHROMIUM;
  const candidates = chosen
    ? [chosen, ...onPath(chosen)]
    : [...NAMES.flatMap(onPath), ...MAC_APPS, chromium.executablePath()];
  return candidates.find((file) => existsSync(file));
}
