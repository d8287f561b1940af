import { medians, row } from "./figures.js";
import { journeyOf, tapToPaint } from "./stage.js";

/** @typedef {import("./stage.js").Page} Page */

export const title = "The largest journeys";

/** Few enough to fit in storage, so that the page can be reloaded and has to unpack them. */
const DAYS = 10_000;

/**
 * A plan whose legs go through its regions in turn.
 * @param {number} regions
 * @param {number} legs
 */
function planOf(regions, legs) {
  const plan = {
    ruleset: "5a",
    party: [{ name: "Ada" }],
    regions: Array.from({ length: regions }, (_, index) => ({ name: `Land ${index}`, type: "rolling-grasslands" })),
    route: Array.from({ length: legs }, (_, index) => ({ region: `Land ${index % regions}`, miles: 30 })),
  };
  return { name: "plan.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(plan)) };
}

/**
 * @param {Page} page
 * @param {string} name
 */
const tab = (page, name) => page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name, exact: true });

/**
 * The longest that the page goes without a frame, from an action until the journal has been read.
 * @param {Page} page
 * @param {(page: Page) => Promise<void>} act
 */
const longestStall = (page, act) => async () => {
  await tab(page, "Journal").click();
  await page.reload();
  await page.locator(".entry").first().waitFor();
  const watch = await page.evaluateHandle(() => {
    const watch = { longest: 0, last: performance.now() };
    const frame = () => {
      const now = performance.now();
      Object.assign(watch, { longest: Math.max(watch.longest, now - watch.last), last: now });
      requestAnimationFrame(frame);
    };
    frame();
    return watch;
  });
  await act(page);
  await page.getByText("Reading earlier days").waitFor({ state: "hidden" });
  return watch.evaluate((watch) => Math.max(watch.longest, performance.now() - watch.last));
};

/** @param {Page} page */
const openLedger = (page) => page.getByRole("button", { name: "Ledger" }).click();

/** @param {Page} page */
const searchInVain = (page) => page.getByLabel("Search").fill("zeppelin");

/** @param {Page} page */
const openRoute = (page) => async () => {
  await tapToPaint(tab(page, "Party"), ".party");
  return tapToPaint(tab(page, "Route"), ".leg");
};

/**
 * The characters that one edit of a leg writes to storage.
 * @param {Page} page
 */
async function writtenByAnEdit(page) {
  await tab(page, "Route").click();
  const count = await page.evaluateHandle(() => {
    const [count, setItem] = [{ characters: 0 }, Storage.prototype.setItem];
    Storage.prototype.setItem = function (key, value) {
      count.characters += key.length + value.length;
      setItem.call(this, key, value);
    };
    return count;
  });
  await page.getByLabel("Difficult").first().check();
  return count.evaluate((count) => count.characters);
}

/** @param {import("./stage.js").Stage} stage */
export default async function measure(stage) {
  const journals = [await stage.play(journeyOf(200)), await stage.play(journeyOf(DAYS))];
  const stalls = [openLedger, searchInVain].flatMap((act) => journals.map((page) => longestStall(page, act)));
  const [ledger, longLedger, search, longSearch] = await medians(3, stalls);

  const routes = [await stage.play(planOf(20, 60)), await stage.play(planOf(2000, 40_000))];
  const [opening, wideOpening] = await medians(5, routes.map(openRoute));
  const [elements, wideElements] = await Promise.all(routes.map((page) => page.locator("*").count()));
  const [written, wideWritten] = await Promise.all(routes.map(writtenByAnEdit));
  const days = `${DAYS.toLocaleString("en")} days ÷ 200`;
  return [
    row("The ledger's longest stall, 200 days", ledger, "ms"),
    row(`The ledger's longest stall, ${days}`, longLedger / ledger, "×", 3),
    row(`A search's longest stall, ${days}`, longSearch / search, "×", 3),
    row("Opening Route, 20 regions and 60 legs", opening, "ms"),
    row("Opening Route, 2,000 regions and 40,000 legs ÷ that", wideOpening / opening, "×", 3),
    row("Its elements ÷ the small route's", wideElements / elements, "×", 1.5),
    row("Characters stored by editing a leg ÷ the small route's", wideWritten / written, "×", 1.5),
  ];
}
