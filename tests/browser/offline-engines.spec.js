// Service workers differ most between engines, so the heart of offline.spec.js runs in the other two as well.
import { By, until } from "selenium-webdriver";
import { campUntil, ENGINES, requireEngine } from "./engines.js";
import { test } from "./keeping.js";
import { FIX_EVERY_SEED } from "./seeds.js";

const PATIENCE = 60_000;

async function updateThenPlayOffline(driver, site) {
  const find = (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE, `nothing matches ${xpath}`);
  const press = async (name) => (await find(`//button[normalize-space()="${name}"]`)).click();
  // WebDriver's own refresh is a forced one in Firefox, which goes around the service worker.
  async function reload() {
    const page = await find("//html");
    await driver.executeScript("location.reload()");
    await driver.wait(until.stalenessOf(page), PATIENCE);
  }

  await driver.manage().window().setRect({ width: 1180, height: 940 });
  await site.publish("one");
  await driver.get(site.url);
  await find(`//main[contains(., "Ready for offline use")]`);
  await site.publish("two");
  await reload();
  await find(`//html[@data-build="one"]//button[normalize-space()="Update now"]`);

  await site.stop();
  await press("Update now");
  await find(`//html[@data-build="two"]//main`);
  await driver.executeScript(FIX_EVERY_SEED);
  await press("Play the 5A sample");
  await press("Roll for everyone");
  await campUntil(driver, 2);
  await reload();
  await find(`//h1[contains(., "Day 2")]`);
}

for (const [name, { start }] of Object.entries(ENGINES)) {
  test(`${name} takes an update and plays with the server gone`, async ({ site }) => {
    test.setTimeout(240_000);
    requireEngine(name);
    const { driver, stop } = await start();
    try {
      await updateThenPlayOffline(driver, site);
    } finally {
      await stop();
    }
  });
}
