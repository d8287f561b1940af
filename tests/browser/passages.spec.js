// Days that play by themselves, and loads.
import { button, dialog, expect, expectDay, importPlan, openTab, playSample, playToArrival, test } from "./table.js";

const road = (changes) => ({
  ruleset: "5a", weather: "clear", pace: "slow", supply: 10, options: { encounters: "none" },
  party: [{ name: "Ada" }], regions: [{ name: "Downs", type: "rolling-grasslands" }],
  route: [{ region: "Downs", miles: 500, road: true }], ...changes,
});

async function aWeek(page) {
  await button(page, "More").click();
  await button(dialog(page), "Start a long period").click();
  await button(page, "Make camp").click();
}

test("a long period stops at a meeting, and asks for the new gap", async ({ page }) => {
  await importPlan(page, road({ pursuer: { name: "Riders", days: 1, pace: "fast" } }));
  await aWeek(page);
  await expect(dialog(page)).toContainText("The two sides of a chase have met");
  await button(dialog(page), "Play on").click();
  await expectDay(page, 2);
  await expect(page.getByLabel("New gap in days")).toBeVisible();
});

test("a long period says why it ended and what it cost", async ({ page }) => {
  await importPlan(page, road({}));
  await aWeek(page);
  await expect(dialog(page)).toContainText("7 days went by");
  await expect(dialog(page)).toContainText("The long period is over");
  await expect(dialog(page)).toContainText("Supply −7, now 3");
});

test("a wagon with no team is pointed out, and the stores say what can be carried", async ({ page }) => {
  await importPlan(page, road({ party: [{ name: "Ada" }, { name: "Wain", kind: "wagon" }] }));
  await expect(page.getByRole("main")).toContainText("Wain has no team");
  await page.getByRole("button", { name: /^Supply 10/ }).click();
  await expect(dialog(page)).toContainText("The party can carry 90 Supply");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  for (const ruleset of ["5A", "Adventuring"]) {
    test(`the ${ruleset} sample plays to arrival`, async ({ page }) => {
      test.slow();
      await playSample(page, ruleset);
      await playToArrival(page, 60, "tap");
      await openTab(page, "Journal");
      await expect(page.getByRole("main")).toContainText("The party arrived");
    });
  }
});
