// Changing the party and the route on the second day of a journey.
import {
  button, chip, closeDialog, dialog, expect, exportJourney, fillIn, importPlan, makeCamp, openTab, panel, plan, rowOf,
  test, typeDice, typeDie,
} from "./table.js";

// A critical success walks all 16 miles. Everybody else fails, so 6 Supply are eaten.
test.beforeEach(async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await typeDice(page, 20, 4, 4, 4, 4);
  await makeCamp(page);
  await expect(chip(page, "Supply 54")).toBeVisible();
});

test("a new bonus regrades today's die, and leaves yesterday alone", async ({ page }) => {
  const { days } = await exportJourney(page);
  await typeDie(page, 5);
  await expect(rowOf(page, "Ada")).toContainText("Failure 10 against");
  await openTab(page, "Party");
  await button(page, "Edit Ada").click();
  await fillIn(dialog(page), "Survival bonus", 7);
  await page.getByRole("button", { name: /^From this morning/ }).click();
  await closeDialog(page);
  await expect(page.getByText("Survival +7")).toBeVisible();
  await openTab(page, "Play");
  await expect(rowOf(page, "Ada")).toContainText("Success 12 against");
  expect((await exportJourney(page)).days).toEqual(days);
});

test("travellers join, leave and rejoin, and the meal follows", async ({ page }) => {
  await openTab(page, "Party");
  await fillIn(page, "Name", "Finn");
  await button(page, "Add to the party").click();
  await closeDialog(page);
  await button(page, "Edda: Leave").click();
  await button(page, "Moss: Leave").click();
  await openTab(page, "Play");
  await expect(page.locator(".who")).toHaveText(["Ada", "Bram", "Cora", "Dov", "Finn"]);
  await typeDice(page, 4, 4, 4, 4);
  await makeCamp(page);
  await expect(chip(page, `Supply ${54 - 5}`)).toBeVisible();

  await openTab(page, "Party");
  await button(page, "Edda: Rejoin").click();
  await openTab(page, "Play");
  await expect(button(page, "Edda: Chronicle")).toBeVisible();
});

test("the route grows into a new region, and the party keeps its place", async ({ page }) => {
  await openTab(page, "Route");
  await fillIn(page.locator(".leg").first(), "Length, mi", 20);
  await button(page, "Remove leg 2").click();
  await button(page, "Add a region").click();
  await fillIn(dialog(page), "Name", "The Pike");
  await dialog(page).getByRole("combobox", { name: "Type" }).selectOption("Open Roads");
  await closeDialog(page);
  await button(page, "Add a leg").click();
  await openTab(page, "Play");
  await expect(chip(page, `16 of ${20 + 24} mi`)).toBeVisible();

  // Two hours finish Long Acre, and six are left at 2 + 1 mph.
  await typeDice(page, 20, 4, 4, 4, 4);
  await expect(panel(page, "On the road")).toContainText(/4 mi in Long Acre.*18 mi in The Pike/);
});

test("a party that turns back walks to where it began", async ({ page }) => {
  await openTab(page, "Route");
  await button(page, "Turn back").click();
  await openTab(page, "Play");
  await typeDie(page, 20);
  await makeCamp(page);
  await expect(chip(page, "0 of 40 mi")).toBeVisible();
  await expect(button(page, "Set out again")).toBeVisible();
});

test("an impossible value is refused in plain words, and changes nothing", async ({ page }) => {
  const before = await exportJourney(page);
  await openTab(page, "Route");
  await fillIn(page.locator(".leg").last(), "Length, mi", -3);
  await expect(page.getByRole("alert")).toContainText("Leg 2, length: it must be above 0");
  await openTab(page, "Party");
  await button(page, "Edit Ada").click();
  await fillIn(dialog(page), "Level", 99);
  await expect(page.getByRole("alert")).toContainText("Level: 99 is outside 1 to 30");
  await closeDialog(page);
  expect(await exportJourney(page)).toEqual(before);
});
