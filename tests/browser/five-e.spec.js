// The 5E sample: 12 miles of road, then forest at Navigation DC 15. Five creatures drink its 5 gallons in a night.
import {
  button, cell, chip, closeDialog, dialog, expect, expectDay, fillIn, makeCamp, openFirstScreen, openTab, panel,
  passHalts, playSample, retypeDie, rowOf, test, typeDie,
} from "./table.js";

const NORTH = 1;

const open = (page, name) => page.getByRole("button", { name }).first().click();

/** Rain would fill the waterskins. */
async function keepTheSkyClear(page) {
  await open(page, / Weather$/);
  await dialog(page).getByLabel("Keep this weather until I change it").check();
  await button(dialog(page), "Clear").click();
  await closeDialog(page);
}

test("the sample gets lost, is woken in the night and goes a day without water", async ({ page }) => {
  await playSample(page, "5E");
  await keepTheSkyClear(page);
  const [road, tonight, secrets] = ["On the road", "Tonight", "GM only"].map((name) => panel(page, name));
  await secrets.getByText("Dice rolled for the GM").click();
  await retypeDie(page, "Encounter roll", 1);

  await retypeDie(page, "Sister Oda: Forage", 2);
  await passHalts(page);
  await expect(rowOf(page, "Maren")).toContainText("Rolls 4 h into the day: see On the road");
  await retypeDie(page, "Maren: Navigate", 3);
  await expect(road).toContainText("7 against DC 15");
  await retypeDie(page, "Direction", NORTH);
  await retypeDie(page, "Hours astray", 1);
  await expect(road).toContainText("3 mi in Crookwood, lost and heading north");
  await typeDie(page, 11);
  await expect(road).toContainText("The party found the way again");
  await passHalts(page);

  await retypeDie(page, "Night's encounter roll", 20);
  await retypeDie(page, "Watch", 2);
  await retypeDie(page, "Roll on the table", 5);
  await retypeDie(page, "Number in the result", 6);
  await retypeDie(page, "Distance, in tens of feet", 9);
  await expect(secrets).toContainText("Second watch, Tobble awake, passive Perception 13: 6 wolves");
  await expect(secrets).toContainText("It starts 90 ft away");
  await makeCamp(page);
  // The mule grazes.
  await expect(chip(page, `Food ${16 - 4} lb, Water 0 gal`)).toBeVisible();

  await retypeDie(page, "Sister Oda: Forage", 2);
  await retypeDie(page, "Maren: Navigate", 20);
  await passHalts(page);
  await expect(tonight).toContainText("Maren, Tobble, Sister Oda, Garrick and Parsnip went thirsty");
  await page.reload();
  await makeCamp(page);
  await expect(rowOf(page, "Garrick")).toContainText("Exhaustion 1");
  await openTab(page, "Journal");
  await expect(page.getByRole("main")).toContainText("6 wolves");

  await openTab(page, "Play");
  await button(page, "Hide secrets").click();
  await expect(page.getByText("Exhaustion 1").first()).toBeVisible();
  await expect(page.locator("body")).not.toContainText("wolves");
});

test("extreme cold's saves are one tap, and magic sets the speed", async ({ page }) => {
  await playSample(page, "5E");
  await open(page, / Pace$/);
  await fillIn(dialog(page), "Special movement: Speed, ft", 40);
  await expect(dialog(page)).toContainText("4 mi/h, 32 mi a day");
  await closeDialog(page);
  await open(page, / Weather$/);
  await dialog(page).getByRole("combobox", { name: "Temperature" }).selectOption("Extreme cold");
  await closeDialog(page);
  await button(page, "Roll for everyone").click();
  await passHalts(page);
  await expect(panel(page, "On the road")).toContainText("Extreme cold");
  await expect(page.locator(".die.missing, .die.target")).toHaveCount(0);
});

test("a new journey has the eleven terrains, their limits and its own house rules", async ({ page }) => {
  await openFirstScreen(page);
  await expect(page.getByText("System Reference Document 5.2.1")).toBeVisible();
  await page.getByRole("link", { name: "New journey" }).click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("5E");
  const type = page.getByRole("combobox", { name: "Type" });
  await expect(type.getByRole("option")).toHaveCount(11);
  await type.selectOption("Swamp");
  await cell(page, 1).fill("Ada");
  await button(page, "Set out").click();
  await expectDay(page, 1);
  await open(page, /^Slow slowed from Normal$/);
  await expect(dialog(page)).toContainText("The party cannot go that fast on this ground");
  await closeDialog(page);

  await openTab(page, "Settings");
  await page.getByRole("link", { name: "Edit the house rules" }).click();
  await page.getByRole("link", { name: /^Swamp/ }).click();
  await fillIn(page, "Navigation DC", 18);
  await page.getByRole("button", { name: /^Save/ }).click();
  await openTab(page, "Play");
  await expect(page.getByText("navigate DC 18")).toBeVisible();
});
