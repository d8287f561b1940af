import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import {
  button, closeDialog, dialog, expect, expectDay, exportJourney, importPlan, openTab, playSample, rowOf, test,
} from "./table.js";

/** 96 miles of road with nothing left to chance: 4 days at a normal pace and 6 at a slow one. */
const ROAD = {
  ruleset: "5a",
  weather: "clear",
  supply: 10,
  options: { encounters: "none" },
  party: [{ name: "Ada", abilities: { wis: 16 }, proficient: ["survival"] }, { name: "Bo" }],
  regions: [{ name: "The Downs", type: "rolling-grasslands", tier: 2 }],
  route: [{ region: "The Downs", miles: 96, road: true }],
};
const TRACKLESS = { ...ROAD, route: [{ region: "The Downs", miles: 96 }] };

// An unoptimised worker is slow.
const SLOWLY = { timeout: 20_000 };

const outlook = (page) => page.locator(".outlook");
const headline = (page) => page.locator(".headline");

test("the forecast changes with the pace", async ({ page }) => {
  await importPlan(page, ROAD);
  await expect(outlook(page)).toHaveText("Arrival about day 4 · hunger 0% · if nobody takes a job", SLOWLY);
  await outlook(page).click();
  await expect(page.getByRole("row", { name: /safe from hunger/ })).toContainText("Supply 8", SLOWLY);
  await expect(page.getByRole("img", { name: "When they arrive" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Supply over time" })).toBeVisible();

  await button(page, "Slow").click();
  await expect(headline(page)).toHaveText("Arrival about day 6 · hunger 100% · if nobody takes a job", SLOWLY);
  await expect(page.getByRole("row", { name: /safe from hunger/ })).toContainText("Supply 12");
  await expect(page.getByRole("row", { name: /^Slow \(now\) day 6/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Normal day 4/ })).toBeVisible();

  await openTab(page, "Play");
  await expect(outlook(page)).toHaveText("Arrival about day 6 · hunger 100% · if nobody takes a job", SLOWLY);
  await button(page, "Undo").click();
  await expect(outlook(page)).toHaveText("Arrival about day 4 · hunger 0% · if nobody takes a job", SLOWLY);
});

test("it shows its progress, and refines to the last trial", async ({ page }) => {
  await importPlan(page, { ...ROAD, route: [{ region: "The Downs", miles: 4, road: true }] });
  await page.evaluate(() => {
    window.counts = new Set();
    const note = () => document.querySelectorAll("progress").forEach((bar) => window.counts.add(bar.value));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await openTab(page, "Forecast");
  await expect(page.getByText("Played out 10000 of 10000 times")).toBeVisible(SLOWLY);
  expect(await page.evaluate(() => [...window.counts])).toEqual(expect.arrayContaining([100, 10000]));
});

test("play never waits for the worker", async ({ page }) => {
  await page.addInitScript(() => (Worker.prototype.postMessage = () => (window.asked = true)));
  await importPlan(page, ROAD);
  await page.waitForFunction(() => window.asked);
  await button(page, "Make camp").click();
  await expectDay(page, 2);
  await expect(outlook(page)).toHaveText("Looking ahead…");
});

for (const ruleset of ["5A", "Adventuring", "5E"]) {
  test(`the worker and the command line agree to the last digit in ${ruleset}`, async ({ page }, info) => {
    test.setTimeout(300_000); // The command may have to be compiled.
    await playSample(page, ruleset);
    await button(page, "Roll for everyone").click();
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        window.moment = JSON.parse(message).StartForecast?.from ?? window.moment;
        post.call(this, message);
      };
    });
    await openTab(page, "Forecast");
    await expect(headline(page)).toBeVisible(SLOWLY);
    await openTab(page, "Party");
    const inWorker = await page.evaluate(async () => {
      const worker = new Worker("worker_loader.js");
      const reply = () => new Promise((resolve) => (worker.onmessage = (event) => resolve(event.data)));
      await reply();
      worker.postMessage(JSON.stringify({ Figures: { from: window.moment, seed: "5eed", days: 40, trials: 300 } }));
      return JSON.parse(await reply());
    });

    const file = info.outputPath("journey.json");
    writeFileSync(file, JSON.stringify(await exportJourney(page)));
    const command = ["run", "--quiet", "--", "forecast", file, "--days", "40", "--trials", "300", "--seed", "5eed"];
    expect(inWorker).toEqual(JSON.parse(execFileSync("cargo", command, { encoding: "utf8" })));
    expect(inWorker.arrived).toBeGreaterThan(0);
  });
}

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a worker that cannot load says so, and the next question tries again", async ({ page, pageErrors }) => {
    await page.context().route("**/worker_bg.wasm", (route) => route.abort());
    await importPlan(page, ROAD);
    await expect(outlook(page)).toHaveText("No forecast");
    await page.context().unrouteAll();
    await button(page, "Make camp").click();
    await expect(outlook(page)).toContainText("Arrival about day 4", SLOWLY);
    pageErrors.length = 0;
  });
});

test("the picker shows each job's chances and yield", async ({ page }) => {
  await importPlan(page, ROAD);
  await rowOf(page, "Ada").getByRole("button", { name: /job/i }).click();
  // At +5 against DC 14, three checks in five pass, and a hunter finds 169/40 Supply.
  const hunt = dialog(page).getByRole("button", { name: /Hunt and Gather/ });
  await expect(hunt).toContainText("60%");
  await expect(hunt).toContainText("Critical success 5%, critical failure 5%");
  await expect(hunt).toContainText("Expect +4.2 Supply", SLOWLY);
});

test("Suggest gives everyone a job for the aim, and says why", async ({ page }) => {
  await importPlan(page, { ...TRACKLESS, supply: 200, pursuer: { name: "Riders", days: 3 } });
  await button(page, "Suggest").click();
  const advice = (name) => dialog(page).getByRole("row", { name });
  await expect(advice(/^Ada/)).toContainText(/Pathfinding.*Somebody must. Expect \+3.9 mi/, SLOWLY);
  await button(dialog(page), "Shake pursuit").click();
  await expect(advice(/^Ada/)).toContainText("Cover Tracks", SLOWLY);
  await button(dialog(page), "Use these jobs").click();
  await expect(rowOf(page, "Ada")).toContainText("Cover Tracks");
  await expect(rowOf(page, "Bo")).toContainText("Pathfinding");
});

test("Suggest feeds a party with empty packs, whatever the aim", async ({ page }) => {
  await importPlan(page, { ...ROAD, supply: 0, pursuer: { name: "Riders", days: 3 } });
  await button(page, "Suggest").click();
  await button(dialog(page), "Shake pursuit").click();
  await expect(dialog(page)).toContainText("Food comes first", SLOWLY);
  await expect(dialog(page).getByRole("row", { name: /^Ada/ })).toContainText("Hunt and Gather", SLOWLY);
});

test("fast-forward sums up, and one Undo takes it back", async ({ page }) => {
  await importPlan(page, { ...ROAD, supply: 20 });
  await button(page, "Fast-forward").click();
  await expect(dialog(page).getByRole("heading")).toHaveText("3 days went by");
  await expect(dialog(page)).toContainText("The party has arrived");
  await expect(dialog(page)).toContainText(`${3 * 24} mi`);
  await closeDialog(page);
  // Arrival is a halt, so the fourth day is left open there.
  await expectDay(page, 4);
  await expect(page.locator(".totals")).toContainText("96 of 96 mi");
  await page.reload();
  await button(page, "Undo").click();
  await expectDay(page, 1);
});
