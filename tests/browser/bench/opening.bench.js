import { medians, row } from "./figures.js";
import { journeyOf, slowly, tapToPaint } from "./stage.js";

export const title = "Opening a journey";

/**
 * Times the tap on the only saved journey, on a first screen that has just loaded.
 * @param {import("./stage.js").Page} page
 * @param {string} url
 */
function opener(page, url) {
  const link = page.locator(`a[href="${new URL(page.url()).hash}"]`).first();
  return async () => {
    await page.goto("about:blank");
    await page.goto(url);
    await link.waitFor();
    const time = await slowly(page, () => tapToPaint(link, ".play"));
    await page.goto("about:blank");
    return time;
  };
}

/** @param {import("./stage.js").Stage} stage */
export default async function measure(stage) {
  const pages = [await stage.play(journeyOf(0)), await stage.play(journeyOf(1000))];
  const [fresh, long] = await medians(7, pages.map((page) => opener(page, stage.url)));
  return [row("A new journey", fresh, "ms"), row("1,000 days ÷ new", long / fresh, "×", 2)];
}
