// Gifts: adding one, what it does to the day, switching it off, and confirming those on a Foundry sheet.
import { readFileSync } from "node:fs";
import { audit } from "./audit.js";
import { button, chip, closeDialog, dialog, expect, fillIn, importPlan, makeCamp, openRows, openTab, rowOf, test } from "./table.js";

const PLAN = {
  ruleset: "5a",
  weather: "clear",
  supply: 20,
  options: { encounters: "none" },
  party: [{ name: "Ada" }, { name: "Bo" }, { name: "Cy" }],
  regions: [{ name: "The Levels", type: "rolling-grasslands", tier: 1 }],
  route: [{ region: "The Levels", miles: 480, road: true }],
};

const gift = (page, name) => dialog(page).getByRole("group", { name, exact: true });

async function edit(page, name) {
  await openRows(page);
  await rowOf(page, name).locator(".who").click();
}

test("a preset feeds the party until it is switched off for a day, and outlasts a reload", async ({ page }) => {
  await importPlan(page, PLAN);
  await edit(page, "Ada");
  await dialog(page).getByLabel("Add a gift").selectOption("Goodberry");
  await fillIn(gift(page, "Goodberry"), "Feeds", 2);
  await closeDialog(page);
  await button(page, "Roll for everyone").click();
  await expect(page.getByText("Ada's Goodberry fed Ada and Bo")).toBeVisible();
  await makeCamp(page);
  await expect(chip(page, "Supply 19")).toBeVisible();

  await edit(page, "Ada");
  await gift(page, "Goodberry").getByLabel("Off today").check();
  await closeDialog(page);
  await page.reload();
  await expect(page.getByText("Ada's Goodberry is off today")).toBeVisible();
  await makeCamp(page);
  await expect(chip(page, "Supply 16")).toBeVisible();
  await makeCamp(page);
  await expect(chip(page, "Supply 15")).toBeVisible();
});

test("a gift is named among a check's reasons in its own region types, and can be renamed and removed", async ({ page }) => {
  await importPlan(page, { ...PLAN, party: [{ name: "Ada", activity: "pathfinding" }], route: [{ region: "The Levels", miles: 480 }] });
  const terms = rowOf(page, "Ada").locator(".terms");
  await edit(page, "Ada");
  await dialog(page).getByLabel("Add a gift").selectOption("Natural Explorer");
  await dialog(page).getByLabel("Add a gift").selectOption("Another: advantage");
  await gift(page, "Advantage").getByLabel("Advantage on").selectOption("Pathfinding");
  await expect(terms).toContainText("advantage");
  await expect(terms).not.toContainText("100%");
  await gift(page, "Natural Explorer").getByLabel("Works only in").selectOption("Rolling Grasslands");
  await audit(page, "gifts");
  await button(dialog(page), "No longer in Tangled Forest").click();
  await fillIn(gift(page, "Natural Explorer"), "Gift", "<b>Plains-born</b>");
  await closeDialog(page);
  await terms.click();
  await expect(dialog(page).locator(".reason", { hasText: "at least a success" })).toContainText("<b>Plains-born</b>");
  await closeDialog(page);

  await edit(page, "Ada");
  await button(dialog(page), "Remove <b>Plains-born</b>").click();
  await expect(gift(page, "Advantage").getByLabel("Advantage on")).toBeVisible();
  await closeDialog(page);
  await expect(terms).not.toContainText("100%");
  await button(page, "Undo").click();
  await expect(terms).toContainText("100%");
});

test("a Foundry sheet proposes gifts, and only those that are ticked come in", async ({ page }) => {
  const wren = JSON.parse(readFileSync(new URL("../actors/wren-dnd5e.json", import.meta.url), "utf8"));
  wren.items.push({ type: "spell", name: "Goodberry" }, { type: "spell", name: "Tiny Hut" });
  await importPlan(page, PLAN);
  await openTab(page, "Party");
  await page.getByLabel("Choose Foundry actors").setInputFiles({ name: "wren.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(wren)) });
  await page.getByLabel("Goodberry: feeds 10").check();
  await expect(page.getByLabel("Tiny Hut: shelters")).not.toBeChecked();
  await button(page, "Bring them in").click();
  await page.getByRole("button", { name: /^Edit Wren/ }).click();
  await expect(dialog(page).locator(".gift")).toHaveCount(1);
  await expect(gift(page, "Goodberry")).toBeVisible();
});
