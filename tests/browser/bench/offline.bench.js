import { DIST, serve } from "../server.js";
import { medians, row } from "./figures.js";
import { importField, inProject, journeyOf, slowly, watchFor } from "./stage.js";

export const title = "Opening the installed app offline";

/**
 * Visits a site until a service worker has kept it, and then stops its server for good.
 * Returns a measure of opening it again, as far as the element that has `text`.
 * @param {import("./stage.js").Stage} stage
 * @param {{ folder: string, selector: string, text: string }} site
 * @param {(page: import("./stage.js").Page) => Promise<unknown>} prepare
 */
async function installed(stage, { folder, selector, text }, prepare) {
  const [server, page] = [await serve(folder), await stage.newPage()];
  const appeared = await watchFor(page, selector, text);
  await page.goto(server.url);
  await prepare(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  const address = page.url();
  return async () => {
    // Going to about:blank could change the process, and the slowing would be lost with it.
    const time = await slowly(page, () => page.reload({ waitUntil: "commit" }).then(appeared));
    if (page.url() !== address) throw new Error(`${address} did not open offline`);
    // Whatever the page goes on to do must not fall on the other page's turn.
    await page.waitForTimeout(2000);
    return time;
  };
}

/** @param {import("./stage.js").Stage} stage */
export default async function measure(stage) {
  const openRutter = await installed(stage, { folder: DIST, selector: ".play h1", text: "Day 31" }, async (page) => {
    await importField(page).setInputFiles(journeyOf(30));
    await page.locator(".play").waitFor();
  });
  const oneButton = { folder: inProject("target/button"), selector: "button", text: "Taps: 0" };
  const openButton = await installed(stage, oneButton, (page) =>
    page.evaluate(async () => void (await navigator.serviceWorker.register("keep.js"))),
  );
  const [rutter, button] = await medians(7, [openRutter, openButton]);
  return [
    row("Rutter, to today's sheet on day 31", rutter, "ms"),
    row("The one-button page, from its cache", button, "ms"),
    row("Rutter ÷ one button", rutter / button, "×", 1.6),
  ];
}
