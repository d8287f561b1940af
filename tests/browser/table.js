// What a GM does at the table, for every spec to share. Import `test` and `expect` from here.
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { FIX_EVERY_SEED, fixNextSeed } from "./seeds.js";

export { expect };

export const TABLET = { width: 1180, height: 820 };
export const PHONE = { width: 390, height: 844 };

const MOST_HALTS = 12;

/** Every test fails if any of its pages throws, panics or logs an error. One that means to can empty `pageErrors`. */
export const test = base.extend({
  /** A test presses faster than any hand. So the page is told that clicks come a second apart, outside `doubleTap`. */
  context: async ({ context }, use) => {
    await context.addInitScript(() => {
      let clock = 0;
      const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: (clock += window.nextTapAfter?.shift() ?? 1000) });
      addEventListener("click", stamp, true);
      // A touch comes when its click will. One on a map has no click, so it ends there.
      const foretell = (event) => Object.defineProperty(event, "timeStamp", { value: clock + (window.nextTapAfter?.[0] ?? 1000) });
      addEventListener("pointerdown", foretell, true);
      addEventListener("touchend", (event) => event.target.closest(".surface") && window.nextTapAfter?.shift(), true);
    });
    await context.addInitScript(FIX_EVERY_SEED);
    await use(context);
  },
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (thrown) => errors.push(thrown.error().message));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors, "errors in the page").toEqual([]);
    },
    { auto: true },
  ],
});

/** A plan in tests/plans, with any keys replaced. */
export function plan(name, changes = {}) {
  return { ...JSON.parse(readFileSync(new URL(`../plans/${name}.json`, import.meta.url), "utf8")), ...changes };
}

const SAMPLES = { "5A": "five_a", Adventuring: "adventuring", "5E": "five_e" };
export const RULESETS = Object.keys(SAMPLES);

/** A sample with its map, made up to six characters, with a calendar and a reminder for today. */
export function crowded(ruleset, changes = {}) {
  const sample = JSON.parse(readFileSync(new URL(`../../src/rules/${SAMPLES[ruleset]}/data/sample.json`, import.meta.url), "utf8"));
  const characters = sample.party.filter(({ kind }) => !kind);
  const more = ["Ysolde", "Pip", "Brother Aldous"].slice(0, 6 - characters.length).map((name) => ({ ...characters.at(-1), name, rides: undefined }));
  const date = { year: 812, month: 7, day: 14 };
  const reminders = [{ date, text: "The Well-Dressing, when the springs are garlanded" }];
  return { ...sample, party: [...sample.party, ...more], season: undefined, calendar: "plain", date, reminders, ...changes };
}

/** The bytes of a file in the `shared` folder beside the project. Without it, the test is skipped. */
export function sharedBytes(path) {
  const file = new URL(`../../../shared/${path}`, import.meta.url);
  test.skip(!existsSync(file), `../shared/${path} is not there`);
  return readFileSync(file);
}

export const sharedFile = (path) => sharedBytes(path).toString();

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const dayHeading = (page) => page.getByRole("heading", { name: /Day \d+/ });
export const tabs = (page) => page.getByRole("navigation", { name: "Screens" }).getByRole("link");

/** A character's row on the play screen. */
export const rowOf = (page, name) => page.locator(".character", { has: page.locator(".who", { hasText: name }) });

/** A panel of the play screen, such as "Tonight" or "GM only". */
export const panel = (page, name) => page.locator(".panel", { has: page.getByRole("heading", { name }) });

/** What the day has halted for, or the evening, with the party's choices. */
export const now = (page) => page.getByRole("region", { name: "Now", exact: true });

/** There is one while something has happened, and the day waits for the table. */
export const halt = (page) => page.locator(".halt.event");

/** The characters' rows fold to a line once their dice are in. */
export async function openRows(page) {
  const folded = page.locator(".rows-in-brief[aria-expanded=false]");
  if (await folded.isVisible()) await folded.click();
  await expect(page.locator(".rows")).toBeVisible();
}

/** A number at the head of the play screen, such as "8 of 40 mi" or "Supply 60". */
export const chip = (page, label) => page.locator(".day").getByText(label, { exact: true });

/** The parts of Play's centre that hold more than they show. */
export function scrolling(page) {
  return page.locator("html, .sheet, .halt-body").evaluateAll((boxes) =>
    boxes.filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1).map((box) => box.className));
}

/** Touches one spot twice, `ms` apart by the page's clock, whatever comes under the finger. It needs `hasTouch`. */
export async function doubleTap(control, ms = 150) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await page.evaluate((ms) => (window.nextTapAfter = [1000, ms]), ms);
  for (const left of [1, 0]) {
    await page.touchscreen.tap(x + width / 2 + 3 * left, y + height / 2);
    await page.waitForFunction((left) => window.nextTapAfter.length === left, left);
  }
}

export async function openFirstScreen(page, url = "./") {
  await page.goto(url);
  await expect(button(page, "Play the 5A sample")).toBeVisible();
}

export const fixSeed = (page, seed = 1) => page.evaluate(fixNextSeed, seed);

/** Gives "Import" a file: an object as JSON, or a string or Buffer as it is. */
export function chooseFile(page, contents, name = "plan.json") {
  const isRaw = typeof contents === "string" || Buffer.isBuffer(contents);
  const buffer = Buffer.from(isRaw ? contents : JSON.stringify(contents));
  return page.getByLabel("Import", { exact: true }).setInputFiles({ name, mimeType: "application/json", buffer });
}

/** Opens a plan or an export on the play screen. The same seed (0 to 255) gives the same app dice. */
export async function importPlan(page, contents, { seed = 1, url } = {}) {
  await openFirstScreen(page, url);
  await fixSeed(page, seed);
  await chooseFile(page, contents);
  await expect(dayHeading(page)).toBeVisible();
}

/** `ruleset` is "5A", "Adventuring" or "5E". */
export async function playSample(page, ruleset = "5A", { seed = 1, url } = {}) {
  await openFirstScreen(page, url);
  await fixSeed(page, seed);
  await button(page, `Play the ${ruleset} sample`).click();
  await expectDay(page, 1);
}

/** A cell of the party's grid. Rows count from 1. */
export const cell = (page, row, column = "Name") => page.getByLabel(`${column} of character ${row}`, { exact: true });

export async function openTab(page, name) {
  const tab = tabs(page).and(page.getByRole("link", { name, exact: true }));
  await tab.click();
  await expect(tab).toHaveAttribute("aria-current", "page");
}

export async function closeDialog(page) {
  await button(dialog(page), "Close").click();
  await expect(dialog(page)).toBeHidden();
}

/** Fields report a value when the GM leaves them. */
export async function fillIn(scope, label, value) {
  const field = scope.getByLabel(label, { exact: true });
  await field.fill(String(value));
  await field.dispatchEvent("change");
}

export async function today(page) {
  return Number((await dayHeading(page).textContent()).match(/Day (\d+)/)[1]);
}

export function expectDay(page, day) {
  return expect(dayHeading(page)).toHaveText(new RegExp(`Day ${day}\\b`));
}

/** Taps a face on the pad, for the die that the pad is waiting for. */
export function typeDie(page, face) {
  return button(page.locator(".pad").getByRole("group", { name: "Die faces" }), String(face)).click();
}

export async function typeDice(page, ...faces) {
  for (const face of faces) await typeDie(page, face);
}

/** Points the pad at the die whose name starts with `title`, and taps a face. */
export async function retypeDie(page, title, face) {
  const die = page.locator(`.die[aria-label^="${title}"]`);
  if (await page.locator(".rows").filter({ has: die }).count()) await openRows(page);
  await die.click();
  await typeDie(page, face);
}

/** Goes on through every halt, as far as the evening or the next missing die. `press` is "click", or "tap" with touch. */
export async function passHalts(page, press = "click") {
  for (let halts = 0; await halt(page).isVisible(); halts++) {
    expect(halts, "halts in one day").toBeLessThan(MOST_HALTS);
    await button(page, "Go on")[press]();
  }
}

/** Ends the day. Make camp stops at each halt or decision that the GM has not seen, so each is one press more. */
export async function makeCamp(page, press = "click") {
  const day = await today(page);
  for (let halts = 0; halts < MOST_HALTS; halts++) {
    await button(page, "Make camp")[press]();
    if ((await today(page)) !== day) break;
    const decision = button(dialog(page), "Back to today");
    await expect(halt(page).or(decision).first(), "what Make camp stopped for").toBeVisible();
    if (await decision.isVisible()) await decision[press]();
  }
  await expectDay(page, day + 1);
}

/** A whole day with app dice. */
export async function playDay(page, press = "click") {
  await button(page, "Roll for everyone")[press]();
  await makeCamp(page, press);
}

/** Plays with app dice until the dawn after arrival, and returns that day's number. */
export async function playToArrival(page, mostDays = 60, press = "click") {
  const arrived = page.getByText(/Journey's end: the party has arrived/);
  while (!(await arrived.isVisible())) {
    expect(await today(page), "days on the road").toBeLessThanOrEqual(mostDays);
    await playDay(page, press);
  }
  return today(page);
}

/** The text of the file that `action` downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFile(await download.path(), "utf8");
}

/** The whole journey, as "Export" writes it. */
export async function exportJourney(page) {
  return JSON.parse(await downloaded(page, () => button(page, "Export").click()));
}
