// The largest journeys draw only what is on screen.
import { button, dayHeading, dialog, expect, exportJourney, fillIn, importPlan, openTab, test } from "./table.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const wide = (regions, legs) => ({
  ruleset: "5a",
  supply: 50,
  party: [{ name: "Ada" }],
  regions: times(regions, (index) => ({ name: `Land ${index + 1}`, type: "rolling-grasslands" })),
  route: times(legs, (index) => ({ region: `Land ${index + 1}`, miles: 30 })),
});

test("with 2,000 regions the Route tab stays small, and any region or leg can be reached", async ({ page }) => {
  await importPlan(page, wide(2000, 200));
  await openTab(page, "Route");
  await expect(page.getByText("Showing 60 of 2000.")).toBeVisible();
  expect(await page.locator("*").count()).toBeLessThan(4000);

  const region = page.getByRole("combobox", { name: /^Leg 2\b/ });
  await region.focus();
  await region.selectOption("Land 1999");
  await page.reload();
  await expect(region.getByRole("option")).toHaveText(["Land 1999"]);

  await button(page, "Show more").click();
  await expect(page.locator(".regions button")).toHaveCount(120);
  await page.getByLabel("Find a region").fill("land 1777");
  await page.locator(".regions button").click();
  await expect(dialog(page).getByLabel("Name")).toHaveValue("Land 1777");
  await page.keyboard.press("Escape");

  await button(page, "Later legs").click();
  await expect(page.getByText("Showing legs 61 to 120 of 200.")).toBeVisible();
  await fillIn(page, "List from leg", 7);
  await expect(page.locator(".leg").first()).toContainText("Land 7");
  await button(page, "Add a leg").click();
  await expect(page.locator(".leg").last()).toContainText("Leg 201");
  await button(page, "Undo").click();
  await expect(page.getByText("Showing legs 141 to 200 of 200.")).toBeVisible();
});

test("the ledger and a search go through a long journal while the page stays alive", async ({ page }) => {
  await importPlan(page, wide(1, 1));
  const journey = await exportJourney(page);
  const days = times(2000, (index) => ({ number: index + 1, taps: [], facts: [] }));
  days[2].taps = [[{ note: { day: 3, text: "The ferryman lied", secret: false } }]];
  await importPlan(page, { ...journey, days });
  await page.reload();
  await openTab(page, "Journal");
  await page.evaluate(() => {
    window.waits = 0;
    const status = () => [...document.querySelectorAll(".still-reading")].some((line) => line.textContent);
    let was = false;
    new MutationObserver(() => ([was, window.waits] = [status(), window.waits + (status() && !was)])).observe(
      document.body,
      { subtree: true, childList: true, characterData: true },
    );
  });

  await page.getByLabel("Search").fill("ferryman");
  await expect(dayHeading(page)).toHaveText(["Day 3"]);
  await expect(page.getByText("Reading earlier days")).toBeHidden();
  await button(page, "Notes on day 3").click();
  await dialog(page).getByLabel("Public note").fill("The ferryman told the truth");
  await button(dialog(page), "Save the notes").click();
  await expect(page.locator(".entry")).toContainText("told the truth");

  await page.getByLabel("Search").clear();
  const waits = await page.evaluate(() => window.waits);
  await button(page, "Ledger").click();
  await expect(page.getByRole("row", { name: "In all" })).toBeVisible();
  expect([waits > 0, await page.evaluate(() => window.waits)]).toEqual([true, waits + 1]);
});
