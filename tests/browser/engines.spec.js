import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { By, until } from "selenium-webdriver";
import { campUntil, ENGINES, requireEngine } from "./engines.js";
import { FIX_EVERY_SEED } from "./seeds.js";

const PLAN = fileURLToPath(new URL("../plans/drovers-way.json", import.meta.url));
const PATIENCE = 30_000;

async function playReloadAndImport(driver, url) {
  const find = (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE, `nothing matches ${xpath}`);
  const press = async (name) => (await find(`//button[normalize-space()="${name}" or @aria-label="${name}"]`)).click();
  const see = (words, tag = "main") => find(`//${tag}[contains(., "${words}")]`);

  await driver.manage().window().setRect({ width: 1180, height: 940 });
  await driver.get(url);
  await driver.executeScript(FIX_EVERY_SEED);
  await press("Play the 5A sample");
  await see("Day 1", "h1");
  await press("Roll for everyone");
  await campUntil(driver, 2);
  await see("Day 2", "h1");
  await driver.navigate().refresh();
  await see("Day 2", "h1");

  await (await find(`//a[contains(., "All journeys")]`)).click();
  await driver.executeScript(FIX_EVERY_SEED);
  await (await find(`//label[normalize-space()="Import"]//input`)).sendKeys(PLAN);
  await see("Day 1 · Long Acre", "h1");
  // Ada's 10 + 5 passes DC 12, for half of a slow day's 16 miles.
  await press("10");
  await see("15 against DC 12");
  await driver.navigate().refresh();
  await see("15 against DC 12");
  await press("Make camp");
  await see("Day 2", "h1");
  await see("8 of 40");

  // The worker supplies these.
  await press("Ada: Pathfinding");
  await see("Expect ", "dialog");
  expect(await driver.findElements(By.css("[role=alert]"))).toEqual([]);
}

for (const [name, { start }] of Object.entries(ENGINES)) {
  test(`${name} plays a day, reloads and imports`, async ({ baseURL }) => {
    test.setTimeout(180_000);
    requireEngine(name);
    const { driver, stop } = await start();
    try {
      await playReloadAndImport(driver, baseURL);
    } finally {
      await stop();
    }
  });
}
