// Rulings as a GM meets them: short rations, heat, Speed 0, bans, Health, prices and a long period's hours.
import {
  button, chip, closeDialog, dialog, expect, expectDay, fillIn, importPlan, makeCamp, openTab, panel, playDay, retypeDie,
  rowOf, test, typeDie,
} from "./table.js";

const open = (page, name) => page.getByRole("button", { name }).first().click();

/** Ada alone on a long road through grassland, in clear weather and with no encounters. */
const onTheRoad = (ruleset, changes) => ({
  ruleset,
  weather: "clear",
  options: { encounters: "none" },
  party: [{ name: "Ada" }],
  regions: [{ name: "Downs", type: "rolling-grasslands" }],
  route: [{ region: "Downs", miles: 240, road: true }],
  ...(ruleset === "5a" ? { supply: 30, pace: "slow" } : { food_lb: 30, water_gal: 30 }),
  ...changes,
});

test("weather that the GM bans in a 5A region is rolled again", async ({ page }) => {
  await importPlan(page, onTheRoad("5a", { weather: undefined }));
  await open(page, /^Rolling Grasslands/);
  await dialog(page).getByLabel("Rain", { exact: true }).check();
  await closeDialog(page);
  await panel(page, "GM only").getByText("Dice rolled for the GM").click();
  await page.locator('.die[aria-label^="Weather"]').first().click();
  await typeDie(page, 13);
  await open(page, / Weather$/);
  await expect(dialog(page)).toContainText("the d20 showed 13, which is banned here, and then");
  await expect(chip(page, "Rain")).toHaveCount(0);
});

test("scraps ask for a save on the pad", async ({ page }) => {
  await importPlan(page, onTheRoad("5e", { food_lb: 0.25 }));
  await button(page, "Go on").click();
  await button(panel(page, "Tonight"), "Scraps").click();
  await expect(page.locator(".pad-title")).toContainText("Ada: Malnutrition");
  await expect(page.locator(".alarm")).toHaveText("Ada ate only scraps.");
  await typeDie(page, 9);
  await expect(panel(page, "Tonight")).toContainText("9 against DC 10");
  await makeCamp(page);
  await expect(rowOf(page, "Ada")).toContainText("Exhaustion 1");
});

test("in the heat, halving the water spares the second walker their saves", async ({ page }) => {
  const party = [{ name: "Ada" }, { name: "Bo" }];
  await importPlan(page, onTheRoad("5e", { party, water_gal: 1, temperature: "extreme-heat" }));
  await button(page, "Go on").click();
  await expect(page.locator(".pad-title")).toContainText("Bo: Extreme heat");
  await expect(page.locator(".outlook")).toContainText("hunger 0% · thirst 100%", { timeout: 20_000 });
  await button(page.getByRole("group", { name: "Ada: Water" }), "Half").click();
  await expect(page.locator(".die.missing, .die.target")).toHaveCount(0);
  await expect(page.locator(".alarm")).toHaveText("Ada and Bo drank half a ration.");
});

test("a walker at Speed 0 stops the party until the GM holds the pace", async ({ page }) => {
  await importPlan(page, onTheRoad("5e", { party: [{ name: "Ada", speed: 20, exhaustion: 4 }] }));
  await button(page, "Go on").click();
  await expect(panel(page, "On the road")).toContainText("Ada could not walk, so the party went no further");
  await open(page, /^Slow slowed from Normal$/);
  await expect(dialog(page)).toContainText("Ada is at Speed 0, and must ride.");
  await dialog(page).getByLabel("Hold the pace today").click();
  await page.getByRole("button", { name: /^From this morning/ }).click();
  await closeDialog(page);
  await expect(panel(page, "On the road")).toContainText("24 mi in Downs");
});

test("the pad asks for Navigation after the Complication die", async ({ page }) => {
  await importPlan(page, onTheRoad("adventuring", { options: {} }));
  await panel(page, "GM only").getByText("Dice rolled for the GM").click();
  await retypeDie(page, "Complication", 2);
  await expect(page.locator(".pad-title")).toContainText("Ada: Navigation");
});

test("four sleepless nights leave 1 Health, and a starved mount is no ride", async ({ page }) => {
  const party = [
    { name: "Ada", health: 20, forage: false, bonuses: { navigation: 20 } },
    { name: "Dobbin", kind: "animal", size: "large" },
    { name: "Trap", kind: "cart" },
  ];
  const route = [{ region: "Downs", km: 2000 }];
  await importPlan(page, onTheRoad("adventuring", { party, route, food_lb: 9 }));
  for (let night = 0; night < 4; night++) {
    await button(page, "Lose time").click();
    await dialog(page).getByLabel("Travel through: the night's rest").check();
    await closeDialog(page);
    await playDay(page);
  }
  await openTab(page, "Journal");
  await expect(page.getByRole("main")).toContainText("Ada weakened to 1 Health");
  await openTab(page, "Party");
  await expect(page.getByRole("main")).toContainText("Health 1 of 20");
  await button(page, "Edit Ada").click();
  await expect(page.getByRole("combobox", { name: "Rides" }).getByRole("option")).toHaveText(["On foot", "Trap"]);
});

test("a town's prices are remembered", async ({ page }) => {
  await importPlan(page, onTheRoad("5a"));
  const chooseTheTown = async () => {
    await button(page, "Stay").click();
    await open(dialog(page), /^In a settlement/);
  };
  await chooseTheTown();
  await fillIn(dialog(page), "A character's day, gp", 3);
  await button(dialog(page), "One day").click();
  await expectDay(page, 2);
  await page.reload();
  await chooseTheTown();
  await expect(dialog(page).getByLabel("A character's day, gp")).toHaveValue("3");
  await button(dialog(page), "Three days").click();
  await expect(dialog(page)).toContainText("−9 gp, which makes −12 gp");
});

test("a long period loses its first day's hours on every day", async ({ page }) => {
  await importPlan(page, onTheRoad("5a"));
  await button(page, "Lose time").click();
  await button(dialog(page), "2 h").click();
  await button(page, "More").click();
  await button(dialog(page), "Start a long period").click();
  await button(page, "Make camp").click();
  await expect(dialog(page)).toContainText(`The party covered ${7 * 6 * 2} mi.`);
});
