import { dialog, expect, importPlan, openTab, plan, rowOf, test } from "./table.js";

const results = (page) => page.getByRole("main").getByRole("link");
const article = (page, title) => page.locator(".prose", { has: page.getByRole("heading", { name: title }) });

test("a search finds rules by their text, in any case", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await openTab(page, "Rules");
  const search = page.getByLabel("Search the rules");
  await search.fill("OUTLANDER");
  await expect(results(page).filter({ hasText: /^Cook/ })).toHaveCount(0);
  await results(page).filter({ hasText: /^Hunt and Gather/ }).click();
  await expect(article(page, "Hunt and Gather")).toContainText("Outlander");
  await page.reload();
  await expect(article(page, "Hunt and Gather")).toContainText("Outlander");

  await search.fill("(.*");
  await expect(page.getByText("No rule mentions that.")).toBeVisible();
});

test("a search knows a word's other forms, and other words for it", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await openTab(page, "Rules");
  for (const typed of ["carry", "encumbrance", "how much can a horse carry"]) {
    await page.getByLabel("Search the rules").fill(typed);
    await expect(results(page).filter({ hasText: /^Mounts/ })).toContainText("carries its Strength");
  }
});

test("each rule set has its own pages", async ({ page }) => {
  await importPlan(page, plan("cold-harbour"));
  await openTab(page, "Rules");
  await page.getByLabel("Search the rules").fill("compass");
  await expect(results(page).filter({ hasText: /^Navigation/ })).toBeVisible();
  await page.getByLabel("Search the rules").fill("outlander");
  await expect(page.getByText("No rule mentions that.")).toBeVisible();
});

test("a number links to the rule behind it", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await rowOf(page, "Ada").getByRole("button", { name: /^d20 \+5/ }).click();
  await dialog(page).getByRole("link", { name: /^Region tier/ }).click();
  await expect(article(page, "Checks and grades")).toBeVisible();
});
