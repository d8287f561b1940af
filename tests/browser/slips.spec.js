// Slips of the hand at a busy table. None may cost a day, a note or the page.
import {
  button, chip, closeDialog, dialog, expect, expectDay, importPlan, makeCamp, openFirstScreen, openTab, plan, rowOf, test,
  typeDice,
} from "./table.js";

const setOut = (page) => importPlan(page, plan("drovers-way"));

test("Enter after a typed die does not press the last button again", async ({ page }) => {
  await setOut(page);
  await makeCamp(page);
  await page.keyboard.type("1");
  await expect(page.locator(".pad")).toContainText("1… Type on");
  await page.keyboard.type("4\n");
  await expect(rowOf(page, "Ada").locator(".die")).toHaveText("14");
  await expectDay(page, 2);
});

test("going back with a field half typed leaves the page working", async ({ page }) => {
  await openFirstScreen(page);
  await page.getByRole("link", { name: "New journey" }).click();
  await page.getByLabel("Supply", { exact: true }).pressSequentially("7");
  await page.goBack();
  await expect(button(page, "Play the 5A sample")).toBeVisible();
});

test("a number is typed over, and a refused one gives way to the one that holds", async ({ page }) => {
  await setOut(page);
  await button(page, "Ada").click();
  const [level, strength] = ["Level", "Strength"].map((name) => dialog(page).getByLabel(name, { exact: true }));
  await level.click();
  await page.keyboard.type("5");
  await strength.click();
  await expect(level).toHaveValue("5");
  await page.keyboard.type("168");
  await level.click();
  await expect(dialog(page).getByRole("alert")).toContainText("168 is outside 1 to 30");
  await expect(strength).toHaveValue("10");
});

test("Escape keeps a note, and does not move the party", async ({ page }) => {
  await setOut(page);
  await typeDice(page, 10, 4, 4, 4, 4);
  await chip(page, "8 of 40 mi").click();
  await dialog(page).getByLabel(/^Move the party/).pressSequentially("5");
  await page.keyboard.press("Escape");
  await chip(page, "8 of 40 mi").click();
  await dialog(page).getByLabel(/^Move the party/).pressSequentially("5");
  await button(dialog(page), "Move").click();
  await closeDialog(page);
  await expect(chip(page, "13 of 40 mi")).toBeVisible();

  await openTab(page, "Journal");
  await page.getByRole("button", { name: /^Notes/ }).click();
  await page.getByLabel(/^Secret note/).pressSequentially("Ada is the heir.");
  await page.keyboard.press("Escape");
  await expect(page.locator(".journal")).toContainText("Ada is the heir.");
});

test("turning back once the dice are in can wait for the morning", async ({ page }) => {
  await setOut(page);
  await typeDice(page, 10, 4, 4, 4, 4);
  await button(page, "More").click();
  await button(dialog(page), "Turn back").click();
  await dialog(page).getByRole("button", { name: /^From now/ }).click();
  await makeCamp(page);
  await expect(chip(page, "8 mi back to the start")).toBeVisible();
});

test("a second traveller of one name is numbered", async ({ page }) => {
  await setOut(page);
  await openTab(page, "Party");
  await page.getByLabel("Name", { exact: true }).fill("Ada");
  await button(page, "Add to the party").click();
  await expect(dialog(page)).toHaveAccessibleName("Ada 2");
});
