import { mapSurface, pixelOf } from "../hexes.js";
import { medians, row } from "./figures.js";
import { slowly } from "./stage.js";

export const title = "The map";

/** @typedef {import("./stage.js").Page} Page */

const FRAMES = 60;
const TYPES = ["rolling-grasslands", "tangled-forest", "unrelenting-marsh", "lofty-mountains", "country-shire"];

/**
 * A square map in patches of five regions, with a road on every tenth row. The party starts in the north-west corner.
 * @param {number} side
 */
function planOf(side) {
  const indexes = [...Array(side).keys()];
  const word = (/** @type {number} */ x, /** @type {number} */ y) => `${((x >> 2) + 2 * (y >> 2)) % 5}${y % 10 ? "" : "r"}`;
  const plan = {
    ruleset: "5a",
    supply: 10_000,
    party: [{ name: "Ada", bonuses: { survival: 8 }, activity: "pathfinding" }],
    regions: TYPES.map((type) => ({ name: type, type })),
    map: { scale: 3 * 960_000, hexes: indexes.map((y) => indexes.map((x) => word(x, y)).join(" ")) },
    course: [[0, 0], [1, 0]],
  };
  return { name: "map.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(plan)) };
}

/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * Drags the mouse once round a circle, a step to a frame, and gives the mean cost of a frame and the cost of letting go.
 * @param {Page} page
 */
async function drag(page) {
  await mapSurface(page).hover();
  await page.mouse.down();
  const costs = await mapSurface(page).evaluate(async (surface, frames) => {
    const { x, y, width, height } = surface.getBoundingClientRect();
    const frame = async (/** @type {string} */ type, /** @type {number} */ turn) => {
      const [clientX, clientY] = [x + width / 2 + 150 * (Math.cos(turn) - 1), y + height / 2 + 150 * Math.sin(turn)];
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      surface.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX, clientY, bubbles: true }));
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - start;
    };
    let moving = 0;
    for (let step = 1; step <= frames; step++) moving += await frame("pointermove", (2 * Math.PI * step) / frames);
    return { frame: moving / frames, release: await frame("pointerup", 0) };
  }, FRAMES);
  await page.mouse.up();
  return costs;
}

/**
 * @param {Page} page
 * @param {"frame" | "release"} cost
 */
const paint = (page, cost) => async () => {
  const before = await mapSurface(page).innerHTML();
  const time = await slowly(page, async () => (await drag(page))[cost]);
  if ((await mapSurface(page).innerHTML()) === before) throw new Error("the stroke painted nothing");
  await press(page, "Undo");
  return time;
};

/**
 * From the tap on the far corner until the ways across are on offer, with their forecasts.
 * @param {Page} page
 * @param {number} side
 */
async function routeAcross(page, side) {
  await press(page, "Route");
  for (let step = 0; step < 10; step++) await press(page, "Zoom out");
  const { x, y } = await pixelOf(page, [side - 1, side - 1]);
  const start = performance.now();
  await page.mouse.click(x, y);
  await page.waitForFunction(() => document.querySelector(".way"));
  return performance.now() - start;
}

/** @param {import("./stage.js").Stage} stage */
export default async function measure(stage) {
  const pages = [await stage.play(planOf(20)), await stage.play(planOf(200))];
  for (const page of pages) await page.getByRole("link", { name: "Map", exact: true }).click();
  // Play has a map too.
  for (const page of pages) await page.locator(".desk").waitFor();
  const pan = await medians(5, pages.map((page) => () => slowly(page, async () => (await drag(page)).frame)));
  for (const page of pages) for (const name of ["Paint", "Difficult ground"]) await press(page, name);
  const brush = await medians(5, pages.map((page) => paint(page, "frame")));
  const release = await medians(5, pages.map((page) => paint(page, "release")));
  const compared = (/** @type {string} */ what, /** @type {number[]} */ [small, large]) => [
    row(`${what}, 20×20`, small, "ms"),
    row(`${what}, 200×200 ÷ 20×20`, large / small, "×", 2),
  ];
  return [
    ...compared("A frame of panning", pan),
    ...compared("A frame of painting", brush),
    ...compared("The frame that ends a stroke and saves it", release),
    row("Routing across 200×200, with forecasts", await routeAcross(pages[1], 200), "ms"),
  ];
}
