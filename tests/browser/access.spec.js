// WCAG 2.2 AA on every screen and dialog. The tabs are read from the navigation, so a new one is checked too.
import { audit } from "./audit.js";
import { mapSurface } from "./hexes.js";
import {
  button, cell, chooseFile, closeDialog, dialog, expect, importPlan, makeCamp, openFirstScreen, openRows, openTab, plan,
  playDay, playSample, tabs, test, typeDice, typeDie,
} from "./table.js";

/** Waits for the worker's first answer. */
function settled(page) {
  return expect(page.getByText(/^(Looking ahead|Weighing every job)…$/)).toHaveCount(0, { timeout: 60_000 });
}

const SHARED_DIALOGS = [/ Weather$/, / Pace$/, /^[\d.]+ of \d+/, /lasts \d+ night/, /Call a halt$/, /^Lose time$/, /^Adjust$/, /^More$/, /^Keyboard/];
const DIALOGS = {
  "5A": [...SHARED_DIALOGS, /^Open Roads/, /^Wren$/, /^Wren: Cover Tracks$/, /against DC/, /^Pursuer /, /^Suggest$/],
  Adventuring: [...SHARED_DIALOGS, /^Sefa$/, /against DR/, /^Fast-forward$/],
  "5E": [...SHARED_DIALOGS, /^Forest/, /^Maren$/, /^Maren: Navigate$/, /against DC/, /^Suggest$/],
};

test.describe.configure({ timeout: 300_000 });

test("the first screen and the new journey form are accessible", async ({ page }) => {
  await playSample(page);
  await openFirstScreen(page);
  await chooseFile(page, "not a plan");
  await expect(page.getByRole("alert")).toBeVisible();
  await audit(page, "the first screen");
  await page.getByRole("link", { name: "New journey" }).click();
  await button(page, "Add a leg").click();
  await audit(page, "the new journey form");
  await cell(page, 1).fill("Ada");
  await button(page, "Set out").click();
  await audit(page, "a party with no jobs");
});

for (const [ruleset, openers] of Object.entries(DIALOGS)) {
  test(`every tab of the ${ruleset} sample is accessible`, async ({ page }) => {
    await playSample(page, ruleset);
    await playDay(page);
    await typeDie(page, 1);
    const names = (await tabs(page).allTextContents()).filter((name) => !name.startsWith("All journeys"));
    expect(names).toEqual(expect.arrayContaining(["Play", "Party", "Route", "Journal", "Rules", "Settings"]));
    for (const name of names) {
      await openTab(page, name);
      await settled(page);
      await audit(page, name);
    }
    await openTab(page, "Rules");
    await page.getByRole("link", { name: /pace/i }).first().click();
    await audit(page, "a page of the rules");
  });

  test(`the dialogs of the ${ruleset} sample are accessible`, async ({ page }) => {
    await playSample(page, ruleset);
    await button(page, "Roll for everyone").click();
    await openRows(page);
    for (const name of openers) {
      await page.getByRole("button", { name }).first().click();
      await expect(dialog(page)).toHaveAccessibleName(/\w/);
      await settled(page);
      await audit(page, `the dialog behind ${name}`);
      await closeDialog(page);
    }
  });
}

test("the map's tools, the players' view and the house rules are accessible", async ({ page }) => {
  await playSample(page);
  await playDay(page);
  await button(page, "Hide secrets").click();
  await audit(page, "the players' view");
  await button(page, "Hide secrets").click();
  await openTab(page, "Map");
  await mapSurface(page).press("ArrowUp");
  await mapSurface(page).press("Enter");
  await expect(page.locator(".way").first()).toBeVisible({ timeout: 60_000 });
  await audit(page, "the ways on offer");
  for (const tool of ["Step", "Paint", "Places", "Set-up"]) {
    await button(page, tool).click();
    await audit(page, `the map's ${tool} tool`);
  }
  await button(page, "Remove the map").click();
  await audit(page, "a journey with no map");
  await openTab(page, "Settings");
  await page.getByRole("link", { name: "Edit the house rules" }).click();
  await audit(page, "the house rules");
  for (const name of ["Feywood", "Busk", "tables"]) {
    await page.getByRole("link", { name }).first().click();
    await expect(button(page, "Save")).toBeVisible();
    await audit(page, `the editor of ${name}`);
    await page.goBack();
  }
});

test("the GM's tables are accessible", async ({ page }) => {
  await playSample(page);
  await openTab(page, "Settings");
  await page.getByRole("link", { name: "Your tables" }).click();
  await page.getByLabel("Paste tables").fill("# Crags\n2-6 Goats\n7-12 Rocs\n# Fens\n1-3 Eels\n3-4 Newts");
  await expect(button(page, "Add 1 table")).toBeVisible();
  await audit(page, "a preview of tables");
  await button(page, "Add 1 table").click();
  await page.getByRole("link", { name: "Fens" }).click();
  await audit(page, "a table's page");
});

test("every grade is legible", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  for (const face of [20, 1, 4, 12]) await typeDie(page, face);
  await expect(page.locator(".grade .label")).toHaveText(["Critical success", "Critical failure", "Failure", "Success"]);
  await audit(page, "the four grades");
});

test("results are announced to screen readers", async ({ page }) => {
  const announcement = page.locator(".unseen[role=status]");
  await importPlan(page, plan("drovers-way"));
  await typeDie(page, 10);
  await expect(announcement).toContainText("Ada: Pathfinding, success (15 against DC 12)");
  await typeDice(page, 4, 4, 4, 4);
  await expect(announcement).toContainText(/Edda: Chronicle, failure \(6 against DC 12\)\..*8 mi in Long Acre/);
  await makeCamp(page);
  await expect(announcement).toContainText("Dawn of day 2 in Long Acre");

  await importPlan(page, plan("cold-harbour"), { seed: 2 });
  await typeDie(page, 1);
  await expect(announcement).toContainText("The party is lost");
});

test("nothing moves for somebody who asks for reduced motion", async ({ page }) => {
  const moving = () => page.evaluate(() =>
    [...document.querySelectorAll("*")]
      .flatMap((element) => [null, "::before", "::after"].map((part) => getComputedStyle(element, part)))
      .filter((style) => style.transitionDuration !== "0s" || style.animationName !== "none").length);
  await playSample(page);
  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
});
