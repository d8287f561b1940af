// Totals in place of dice: for a whole journey of bare names, for one roll, at a halt, and in a correction.
import { audit } from "./audit.js";
import { button, chip, dialog, doubleTap, expect, expectDay, importPlan, makeCamp, openRows, openTab, rowOf, test, typeDie } from "./table.js";

const PLAN = {
  ruleset: "5a",
  weather: "clear",
  pace: "slow",
  supply: 20,
  options: { encounters: "none", totals: true },
  party: [{ name: "Ada", activity: "hunt-and-gather" }, { name: "Bo", activity: "pray" }],
  regions: [{ name: "The Levels", type: "rolling-grasslands", tier: 2 }],
  route: [{ region: "The Levels", miles: 160, road: true }],
};

const pad = (page) => page.locator(".pad");
const totals = (scope) => scope.getByRole("group", { name: "Totals" });
const grade = (page, name) => rowOf(page, name).locator(".grade");

async function call(scope, ...taps) {
  for (const tap of taps) await button(totals(scope), String(tap)).click();
}

test("a party of names plays on totals, with one more tap for a natural 20", async ({ page }) => {
  await importPlan(page, PLAN);
  await expect(rowOf(page, "Ada").locator(".terms")).toContainText("35% at +0");
  await expect(pad(page)).toContainText("Their Survival total. Rutter adds nothing.");
  await audit(page, "the pad of totals");
  await call(page, "Nat 20", 23);
  await expect(grade(page, "Ada")).toContainText("Critical success");
  await expect(pad(page)).toContainText("d6 + Wisdom modifier");
  await call(page, 9, "Lower totals", 1);
  await page.reload();
  await expectDay(page, 1);
  await openRows(page);
  await expect(grade(page, "Bo")).toContainText("1 against DC 14");
  await button(page, "Undo").click();
  await page.keyboard.type("20");
  await openRows(page);
  await expect(grade(page, "Bo")).toContainText("Success");
  await makeCamp(page);
  await expect(chip(page, "Supply 36")).toBeVisible();

  await openTab(page, "Journal");
  await page.getByRole("button", { name: /^Correct/ }).first().click();
  await dialog(page).getByRole("button", { name: /Ada: Hunt and Gather/ }).click();
  await call(dialog(page), "Nat 20", 17);
  await expect(dialog(page)).toContainText("was total 23, natural 20, and is now total 17");
});

test("one roll can be given as a total, and the switch changes them all", async ({ page }) => {
  await importPlan(page, { ...PLAN, options: { encounters: "none" } });
  await button(pad(page), "Total").click();
  await call(page, 12);
  await expect(rowOf(page, "Ada").locator(".die")).toHaveText("=12");
  await expect(totals(page)).toBeHidden();
  await openTab(page, "Settings");
  await page.getByLabel("Players call out totals").check();
  await openTab(page, "Forecast");
  await expect(page.getByText("taken as +0, which is every one for Ada and Bo")).toBeVisible();
  await openTab(page, "Play");
  await expect(totals(page)).toBeVisible();
  await button(pad(page), "Total").click();
  await typeDie(page, 15);
  await openRows(page);
  await expect(grade(page, "Bo")).toContainText("15 against DC 14");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a group's challenge takes a total from each, and Rutter takes off the exhaustion", async ({ page }) => {
    const way = (text, skill) => ({ text, skills: [skill], group: true, success: { text: "It holds." }, failure: { text: "It tips." } });
    const challenge = { hardness: "middling", ways: [way("Creep across", "athletics"), way("Test it", "perception")], way_round: { text: "Go round.", hours: 3 } };
    await importPlan(page, {
      ruleset: "5e",
      weather: "clear",
      food_lb: 20,
      water_gal: 20,
      options: { totals: true },
      party: [{ name: "Ada", exhaustion: 1 }, { name: "Bo" }],
      regions: [{ name: "Downs", type: "grassland", encounter_from: 1 }],
      route: [{ region: "Downs", miles: 160, road: true }],
      house_rules: { challenges: [{ id: "custom-1", name: "Gorge", kind: "natural-terrain", text: "A bridge sways.", parts: { challenge } }] },
      tables: [{ name: "Here", dice: "d1", rows: [{ from: 1, text: "[[Gorge]]" }], uses: [{ region: "Downs", when: "day" }] }],
    });
    await button(page, "Roll for everyone").tap();
    const creep = page.getByRole("button", { name: /Creep across/ });
    await expect(creep).toContainText("unknown bonuses as +0");
    await creep.tap();
    await expect(pad(page)).toContainText("They leave out Exhaustion −2, which Rutter adds");
    await doubleTap(button(totals(page), "14"));
    await expect(page.locator(".grade")).toHaveText([/12 against DC 13/, /14 against DC 13/]);
  });
});
