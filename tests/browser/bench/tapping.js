// Timing taps on the play screen.
import { slowly, tapToPaint } from "./stage.js";

export const [FACE, ROLL, CAMP] = ["15", "Roll for everyone", "Make camp"];

/**
 * @param {import("./stage.js").Page} page
 * @param {string} name
 */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * Times a tap and takes it back, so that each round is on the same day.
 * @param {import("./stage.js").Page} page
 * @param {string} name
 */
export const tapAndUndo = (page, name, stopwatch = tapToPaint) => async () => {
  const before = await page.locator(".play").innerText();
  const time = await slowly(page, () => stopwatch(button(page, name)));
  if ((await page.locator(".play").innerText()) === before) throw new Error(`"${name}" changed nothing`);
  await tapToPaint(button(page, "Undo"));
  return time;
};

/**
 * Rolls, and goes on through the day's halts, so that Make camp ends the day.
 * @param {import("./stage.js").Page} page
 */
export async function rollAndGoOn(page) {
  await tapToPaint(button(page, ROLL));
  while (await page.locator(".halt.event").count()) {
    // A second press within 400 ms is taken for a slip.
    await page.waitForTimeout(450);
    await tapToPaint(button(page, "Go on"));
  }
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {Parameters<import("./stage.js").Stage["play"]>[0]} file
 */
export async function quietPage(stage, file) {
  const page = await stage.play(file);
  // The map comes after the rest of the screen.
  if (await page.locator(".country").count()) await page.locator(".country g.party").waitFor();
  // The forecasts that these pages start would take turns with each other's taps.
  await page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
  return page;
}
