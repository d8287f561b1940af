// Opening a half-played day that older rules graded otherwise.
import { button, dayHeading, expect, exportJourney, importPlan, test, typeDie } from "./table.js";

const BUSKING = {
  ruleset: "5a",
  weather: "clear",
  pace: "slow",
  supply: 20,
  options: { encounters: "none" },
  party: [{ name: "Lucan", activity: "busk" }],
  regions: [{ name: "Downs", type: "rolling-grasslands", tier: 2 }],
  route: [{ region: "Downs", miles: 200, road: true }],
};

test("a regraded day says what changed, until the GM has read it", async ({ page }) => {
  await importPlan(page, BUSKING);
  await typeDie(page, 15);
  const file = await exportJourney(page);
  file.provisional.revision = 1;
  Object.assign(file.provisional.facts.find((fact) => fact.checked).checked, { dc: 16, grade: "failure" });
  await importPlan(page, file);

  const notice = page.getByRole("status").filter({ hasText: "The rules have been updated" });
  await expect(notice).toContainText("Was: Lucan: Busk, failure (15 against DC 16).");
  await expect(notice).toContainText("Now: Lucan: Busk, success (15 against DC 14).");
  await page.reload();
  await button(notice, "Understood").click();
  await expect(notice).toBeHidden();

  await page.reload();
  await expect(dayHeading(page)).toBeVisible();
  await expect(notice).toBeHidden();
});
