import { medians, row } from "./figures.js";
import { journeyOf, restyleToPaint, slowly, tapToPaint } from "./stage.js";

export const title = "Tap to paint";

const [FACE, ROLL, CAMP] = ["15", "Roll for everyone", "Make camp"];
/** Every 32nd camp packs the latest 32 days together. */
const PACKING_DAY = 1024;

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
const tapAndUndo = (page, name) => async () => {
  const before = await page.locator(".play").innerText();
  const time = await slowly(page, () => tapToPaint(button(page, name)));
  if ((await page.locator(".play").innerText()) === before) throw new Error(`"${name}" changed nothing`);
  await tapToPaint(button(page, "Undo"));
  return time;
};

/**
 * The least that any change to this page can cost, whatever makes it.
 * @param {import("./stage.js").Page} page
 */
const floorOf = (page) => () => slowly(page, () => restyleToPaint(page.getByRole("heading", { name: /Day \d+/ })));

/** @param {import("./stage.js").Stage} stage */
export default async function measure(stage) {
  const pages = [];
  for (const day of [1, 1000, PACKING_DAY]) {
    const page = await stage.play(journeyOf(day - 1));
    // The forecasts that these pages start would take turns with each other's taps.
    await page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
    pages.push(page);
  }
  const [first, late] = pages;
  const dice = [floorOf(first), tapAndUndo(first, FACE), tapAndUndo(first, ROLL), tapAndUndo(late, ROLL)];
  const [floor, typed, roll, lateRoll] = await medians(11, dice);
  for (const page of pages) await tapToPaint(button(page, ROLL));
  const camps = [floorOf(first), ...pages.map((page) => tapAndUndo(page, CAMP))];
  const [eveningFloor, camp, lateCamp, packingCamp] = await medians(11, camps);
  return [
    row("The floor: restyling the day's heading by hand", floor, "ms"),
    row("A typed die", typed, "ms"),
    row("A typed die ÷ the floor", typed / floor, "×", 2.2),
    row(`${CAMP} ÷ the floor`, camp / eveningFloor, "×", 3.5),
    row(`${ROLL}, day 1`, roll, "ms", 50),
    row(`${ROLL}, day 1,000 ÷ day 1`, lateRoll / roll, "×", 1.5),
    row(`${CAMP}, day 1`, camp, "ms", 50),
    row(`${CAMP}, day 1,000 ÷ day 1`, lateCamp / camp, "×", 1.5),
    row(`${CAMP} on every 32nd day, which packs the history`, packingCamp, "ms"),
  ];
}
