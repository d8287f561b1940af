// The parts of the app that are fetched after the first screen.
import { readdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { By, until } from "selenium-webdriver";
import { ENGINES, requireEngine } from "./engines.js";
import { expectOfflineReady, test } from "./keeping.js";
import { FIX_EVERY_SEED } from "./seeds.js";
import { button, chooseFile, dialog, expect, expectDay, openFirstScreen, openTab, playDay, playSample } from "./table.js";
import { TOUR, TOUR_PLAN, takeTour } from "./tour.js";

const PARTS = "**/parts-*/*.wasm";
const unfetched = (page) => page.getByRole("alert").filter({ hasText: "could not be fetched" });
/** The map on Play is in a part too, and says so in its own frame. */
const mapUnfetched = (page) => unfetched(page.locator(".country"));

test("a day is played with no part, and one that did not come can be tried again", async ({ page, pageErrors }) => {
  await page.route(PARTS, (route) => route.abort());
  await playSample(page);
  await playDay(page);
  await expect(mapUnfetched(page)).toBeVisible();
  await button(page, "Adjust").click();
  await button(unfetched(page), "Close").click();
  await expect(unfetched(page)).toHaveCount(1);
  await openTab(page, "Journal");
  await button(unfetched(page), "Try again").click();
  await expect(unfetched(page)).toBeVisible();

  await page.unroute(PARTS);
  await button(unfetched(page), "Try again").click();
  await expect(page.getByRole("heading", { name: /^Day 1\b/ })).toBeVisible();
  await openTab(page, "Play");
  await expectDay(page, 2);
  await button(page, "Adjust").click();
  await expect(dialog(page)).toHaveAccessibleName("Adjust");
  expect(pageErrors.splice(0).join()).toContain("Failed to fetch");
});

test("a day with an encounter waits for the situations, and loses no die", async ({ page, pageErrors }) => {
  await page.route(PARTS, (route) => route.abort());
  await playSample(page);
  await playDay(page);
  await button(page, "Roll for everyone").click();
  await expect(page.locator(".play")).toBeHidden();
  await page.unroute(PARTS);
  await button(unfetched(page), "Try again").click();
  await expect(page.getByText("Every die is in")).toBeVisible();
  await expect(page.locator(".situation .name")).toBeVisible();
  expect(pageErrors.splice(0).join()).toContain("Failed to fetch");
});

test("every part comes in the background, so nobody waits for a dialog or a tab", async ({ page, site }) => {
  await playSample(page, "5A", { url: site.url });
  const wasm = (await readdir(site.folder, { recursive: true })).filter((file) => file.endsWith(".wasm") && file.startsWith("parts-"));
  const fetched = () => page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => /parts-.*wasm/.test(name)).length);
  await expect.poll(fetched).toBe(wasm.length);
  await page.route(PARTS, (route) => route.abort());
  await button(page, "Adjust").click();
  await expect(dialog(page)).toHaveAccessibleName("Adjust");
  await button(dialog(page), "Close").click();
  await openTab(page, "Party");
  await expect(page.getByRole("heading", { name: "Somebody joins" })).toBeVisible();
});

test("a tab from before an update takes neither a part nor the worker of the new build", async ({ page, site, pageErrors }) => {
  await page.route("**/split_screens.wasm", (route) => route.abort());
  // The line of the forecast comes with the dialogs.
  const finished = (name) => page.waitForEvent("requestfinished", (request) => name.test(request.url()));
  await Promise.all([finished(/split_dialogs/), finished(/chunk_/), openFirstScreen(page, site.url)]);
  const parts = await page.locator("link[href^=parts-]").evaluate((link) => link.getAttribute("href").split("/")[0]);
  await rename(path.join(site.folder, parts), path.join(site.folder, "parts-new"));
  // An empty custom section leaves the wasm sound, and changes its hash.
  await writeFile(path.join(site.folder, "worker_bg.wasm"), Buffer.from([0, 1, 0]), { flag: "a" });
  await page.unrouteAll();
  await button(page, "Play the 5A sample").click();
  await expect(page.getByText("No forecast")).toBeVisible();
  await openTab(page, "Party");
  await expect(unfetched(page)).toContainText("reload");
  pageErrors.length = 0;
});

test.describe("after one visit, with the server stopped, every screen and dialog opens", () => {
  test.use({ serviceWorkers: "allow" });
  test.describe.configure({ timeout: 240_000 });

  test("in Chromium", async ({ page, site }) => {
    await openFirstScreen(page, site.url);
    await expectOfflineReady(page);
    await site.stop();
    await page.reload();
    await chooseFile(page, TOUR_PLAN);
    expect(await page.evaluate(takeTour, TOUR)).toEqual(TOUR);
  });

  for (const [name, { start }] of Object.entries(ENGINES)) {
    test(`in ${name}`, async ({ site }) => {
      requireEngine(name);
      const plan = path.join(site.folder, "plan.json");
      await writeFile(plan, JSON.stringify(TOUR_PLAN));
      const { driver, stop } = await start();
      const find = (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), 60_000);
      try {
        await driver.manage().setTimeouts({ script: 180_000 });
        await driver.manage().window().setRect({ width: 1180, height: 940 });
        await driver.get(site.url);
        const visited = await find(`//main[contains(., "Ready for offline use")]`);
        await site.stop();
        await driver.executeScript("location.reload()");
        await driver.wait(until.stalenessOf(visited), 60_000);
        const importField = await find(`//label[normalize-space()="Import"]//input`);
        await driver.executeScript(FIX_EVERY_SEED);
        await importField.sendKeys(plan);
        expect(await driver.executeScript(`return (${takeTour})(arguments[0])`, TOUR)).toEqual(TOUR);
      } finally {
        await stop();
      }
    });
  }
});
