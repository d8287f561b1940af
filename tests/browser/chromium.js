import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Chromium", "Google Chrome"].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

/** @param {string} name */
function onPath(name) {
  return (process.env.PATH ?? "").split(path.delimiter).map((dir) => path.join(dir, name));
}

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
