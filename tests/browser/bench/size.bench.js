import { medians, row } from "./figures.js";
import { journeyOf } from "./stage.js";
import { CAMP, FACE, quietPage, rollAndGoOn, tapAndUndo } from "./tapping.js";

export const title = "Taps on a large journey";

const FEW = 5;
const ROUNDS = 7;
const REGION = "The Long Grass";

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} make
 */
const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));

/**
 * The last few lie along the route and the rest out of its sight, so that Play shows the same whatever the count.
 * @param {number} count
 */
function withPlaces(count) {
  const notes = "A ring of mossy stones, and a cold hearth inside. ".repeat(4);
  const far = listOf(count - FEW, (nth) => ({ hex: [nth % 100, 10 + Math.floor(nth / 100)], name: `Far ${nth}`, notes }));
  const near = listOf(FEW, (nth) => ({ hex: [2 * nth + 1, 2], name: `Near ${nth}`, notes }));
  const map = { scale: 5_760_000, hexes: Array(60).fill("0*100"), places: [...far, ...near] };
  return { route: undefined, map, course: listOf(60, (east) => [east, 2]) };
}

/**
 * The last is the region's own.
 * @param {number} count
 */
function withTables(count) {
  const table = (/** @type {number} */ nth) => ({
    name: `Table ${nth}`,
    dice: "d20",
    rows: listOf(20, (face) => ({ from: face + 1, text: `1d4 herders, with news from well ${face + 1}` })),
    uses: nth === count - 1 ? [{ region: REGION }] : [],
  });
  return { tables: listOf(count, table) };
}

/**
 * Under Adventuring, which draws the track.
 * @param {number} count
 */
function withLegs(count) {
  const headings = ["east", "north", "east", "south"];
  return {
    ruleset: "adventuring",
    supply: undefined,
    food_lb: 100,
    water_gal: 100,
    party: [{ name: "Ada", bonuses: { navigation: 8, survival: 4 }, navigator: true }, { name: "Bo" }],
    regions: [{ name: REGION }],
    route: listOf(count, (nth) => ({ region: REGION, km: 25, heading: headings[nth % headings.length] })),
  };
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {number} count
 * @param {string} things
 * @param {(count: number) => object} changesFor
 */
async function compare(stage, count, things, changesFor) {
  // Both have the same seed, and so the same day to draw.
  const open = (/** @type {number} */ size) => quietPage(stage, journeyOf(0, changesFor(size), "size"));
  const pages = [await open(FEW), await open(count)];
  const ratio = async (/** @type {string} */ name, /** @type {string} */ tap) => {
    const [few, many] = await medians(ROUNDS, pages.map((page) => tapAndUndo(page, tap)));
    return row(`${name}, ${count.toLocaleString("en")} ${things} ÷ ${FEW}`, many / few, "×", 1.5);
  };
  const typed = await ratio("A typed die", FACE);
  for (const page of pages) await rollAndGoOn(page);
  const camp = await ratio(CAMP, CAMP);
  for (const page of pages) await page.close();
  return [typed, camp];
}

/** @param {import("./stage.js").Stage} stage */
export default async function measure(stage) {
  return [
    ...(await compare(stage, 5000, "places", withPlaces)),
    ...(await compare(stage, 500, "tables", withTables)),
    ...(await compare(stage, 2000, "typed legs", withLegs)),
  ];
}
