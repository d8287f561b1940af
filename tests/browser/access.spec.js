// WCAG 2.2 AA on every screen and dialog. The tabs are read from the navigation, so a new one is checked too.
import AxeBuilder from "@axe-core/playwright";
import { mapSurface } from "./hexes.js";
import {
  button, cell, chooseFile, closeDialog, dialog, expect, importPlan, makeCamp, openFirstScreen, openTab, PHONE, plan, playDay,
  playSample, TABLET, tabs, test, typeDie,
} from "./table.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const SMALLEST_TARGET = 44;

/** Runs in the page. A checkbox is tapped by its label, and a link within a sentence is exempt, as in WCAG. */
function smallTargets(root, smallest) {
  const controls = [...root.querySelectorAll("button, a[href], input, select, textarea, summary, [role=button]")];
  return controls
    .filter((control) => control.checkVisibility() && !control.matches("p a, li a"))
    .map((control) => (control.matches("[type=checkbox], [type=radio], [type=file]") && control.closest("label")) || control)
    .map((target) => [target, target.getBoundingClientRect()])
    .filter(([, box]) => Math.round(Math.min(box.width, box.height)) < smallest)
    .map(([target, box]) => `${target.ariaLabel ?? target.textContent}: ${box.width} x ${box.height}`);
}

/** Checks what is on show: dark on a phone, then light on a tablet, and each theme's contrast at the other size. */
async function audit(page, what) {
  const scope = (await dialog(page).isVisible()) ? "dialog[open]" : "html";
  for (const [size, themes] of [[PHONE, ["dark", "light"]], [TABLET, ["light", "dark"]]]) {
    await page.setViewportSize(size);
    const where = `${what} at ${size.width} px`;
    for (const colorScheme of themes) {
      await page.emulateMedia({ colorScheme });
      // Legacy mode spares a second page for each run. It differs only for frames, and there are none.
      const axe = new AxeBuilder({ page }).setLegacyMode().include(scope);
      const { violations } = await (colorScheme === themes[0] ? axe.withTags(WCAG) : axe.withRules("color-contrast")).analyze();
      const findings = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      expect.soft(findings, `axe findings: ${where}, ${colorScheme}`).toEqual([]);
    }
    expect.soft(await page.locator(scope).evaluate(smallTargets, SMALLEST_TARGET), `small targets: ${where}`).toEqual([]);
    const spill = await page.locator(scope).evaluate((root) => root.scrollWidth - root.clientWidth);
    expect.soft(spill, `sideways scrolling: ${where}`).toBe(0);
  }
}

/** Waits for the worker's first answer. */
function settled(page) {
  return expect(page.getByText(/^(Looking ahead|Weighing every job)…$/)).toHaveCount(0, { timeout: 60_000 });
}

const SHARED_DIALOGS = [/ Weather$/, / Pace$/, /^[\d.]+ of \d+/, /lasts \d+ night/, /^Lose time$/, /^Adjust$/, /^More$/, /^Keyboard/];
const DIALOGS = {
  "5A": [...SHARED_DIALOGS, /^Open Roads/, /^Wren$/, /^Wren: Cover Tracks$/, /against DC/, /^Pursuer /, /^Suggest$/],
  Adventuring: [...SHARED_DIALOGS, /^Sefa$/, /against DR/, /^Fast-forward$/],
  "5E": [...SHARED_DIALOGS, /^Grassland/, /^Maren$/, /^Maren: Navigate$/, /against DC/, /^Suggest$/],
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
  await expect(announcement).toContainText("Ada: Pathfinding, success (15 against DC 12). 8 mi in Long Acre");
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
