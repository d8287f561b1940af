// Bringing the GM's own tables in, changing them, and giving them to a region.
import { readFileSync } from "node:fs";
import { fillStorage } from "./keeping.js";
import { button, dialog, expect, importPlan, openTab, panel, retypeDie, test } from "./table.js";

const PLAN = {
  name: "Over the tops",
  ruleset: "5a",
  supply: 20,
  weather: "clear",
  party: [{ name: "Ada" }, { name: "Bo" }],
  watch_order: [["Ada"], ["Bo"]],
  regions: [{ name: "The Tops", type: "rolling-grasslands", night_encounter_from: 1 }],
  route: [{ region: "The Tops", miles: 500, road: true }],
};

const sample = (name) => readFileSync(new URL(`../tables/${name}`, import.meta.url), "utf8");
const link = (page, name) => page.getByRole("link", { name });
const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });
const card = (page, name) => page.locator(".card", { has: page.getByRole("heading", { name, exact: true }) });

async function openTables(page) {
  await importPlan(page, PLAN);
  await openTab(page, "Settings");
  await link(page, "Your tables").click();
}

async function retype(scope, name, text) {
  await field(scope, name).fill(text);
  await field(scope, name).blur();
}

test("a pasted day-and-night table is given to a region, and its wolves come on the second watch", async ({ page }) => {
  await openTables(page);
  await field(page, "Paste tables").fill(sample("moor.md"));
  await expect(card(page, "High Moor (Night)").getByRole("row", { name: "2–5 66.7% 2d4 wolves" })).toBeVisible();
  await expect(card(page, "In a cairn").getByRole("row", { name: "7 16.7% An adder" })).toBeVisible();
  await button(page, "Add 4 tables").click();
  await expect(field(page, "Paste tables")).toHaveValue("");

  for (const when of ["Day", "Night"]) {
    await link(page, `High Moor (${when})`).click();
    await page.getByRole("combobox", { name: "Give it to" }).selectOption("Region: The Tops");
    await button(page, when).click();
    await button(page, "Give").click();
    await page.reload();
    await expect(card(page, "Where it is used")).toContainText(`Region: The Tops, by ${when.toLowerCase()}`);
    await link(page, "All tables").click();
  }

  await openTab(page, "Play");
  await panel(page, "GM only").getByText("Dice rolled for the GM").click();
  await retypeDie(page, "Encounter roll", 1);
  await button(page, "Go on").click();
  await retypeDie(page, "Watch", 2);
  await button(panel(page, "GM only"), "Pick a row").click();
  await button(dialog(page), "2d4 wolves 2–5").click();
  await retypeDie(page, "Number in the result, 2d4", 5);
  await expect(panel(page, "GM only")).toContainText("Second watch, Bo awake, passive Perception 10: 5 wolves");
});

test("an ambiguous table waits for its answer, and then names its faults", async ({ page }) => {
  await openTables(page);
  await field(page, "Paste tables").fill("# Crags\n2-6 <script>Goats\n8-12 `dice: [[Rocs]]`");
  await expect(button(page, "Add 0 tables")).toBeDisabled();
  await button(page.getByRole("group", { name: /Which dice/ }), "2d6").click();
  await expect(card(page, "Crags")).toContainText("Gap: no row covers 7.");
  await expect(card(page, "Crags")).toContainText("Missing: it calls Rocs.");
  await expect(page.getByRole("row", { name: "2–6 41.7% <script>Goats" })).toBeVisible();
  await expect(button(page, "Add 1 table")).toBeEnabled();
});

test("a table is mended, renamed and deleted, and Undo brings it back", async ({ page }) => {
  await openTables(page);
  await field(page, "Paste tables").fill("# Crags\n1-3 Goats\n4 Rocs");
  await button(page, "Add 1 table").click();
  await link(page, "Crags").click();
  await retype(page, "Dice", "six");
  await expect(page.getByRole("alert")).toContainText('"six" is not dice');
  await retype(page, "Dice", "d5");
  await expect(card(page, "The table")).toContainText("Gap: no row covers 5.");
  await button(page, "Add a row").click();
  const row = page.getByRole("group", { name: "Row 3" });
  await retype(row, "Result", "A hermit");
  await row.getByRole("combobox", { name: "Kind" }).selectOption("Social");
  await expect(row).toContainText("20%");
  await expect(card(page, "The table")).not.toContainText("Gap");
  await retype(page, "Name", "Scree");

  await button(page, "Delete this table").click();
  await expect(link(page, "Scree")).toBeHidden();
  await button(page, "Undo").click();
  await link(page, "Scree").click();
  await expect(field(row, "Result")).toHaveValue("A hermit");
  await expect(row.getByRole("combobox", { name: "Kind" })).toHaveValue("Social");
});

test("files are picked or dropped, and full storage is said", async ({ page }) => {
  await openTables(page);
  const picked = { name: "coasts.csv", mimeType: "text/csv", buffer: Buffer.from(sample("coasts.csv")) };
  await page.getByLabel("Choose files").setInputFiles(picked);
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "roadside.json"));
    return data;
  }, sample("roadside.json"));
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expect(card(page, "Roadside")).toContainText("its rows end at 4");
  await fillStorage(page);
  await button(page, "Add 4 tables").click();
  await expect(card(page, "In this journey")).toContainText("storage cannot hold");
});

test("the house rules' encounter list refuses a table, and leads to where its odds are kept", async ({ page }) => {
  await importPlan(page, PLAN);
  await openTab(page, "Settings");
  await link(page, "Edit the house rules").click();
  await link(page, "Rolling Grasslands").click();
  await field(page, "Encounter list").fill("1-19 Goats\n20 Young dragon");
  await expect(page.getByText("would lose the odds")).toBeVisible();
  await link(page, "Use a table with its own odds").click();
  await expect(field(page, "Paste tables")).toBeVisible();
});

test("a table named for the night is given for the night", async ({ page }) => {
  await openTables(page);
  await field(page, "Paste tables").fill("# Night\n1. -\n2. 2W6 bats");
  await button(page, "Add 1 table").click();
  await link(page, /^Night/).click();
  await page.getByRole("combobox", { name: "Give it to" }).selectOption("Region: The Tops");
  await button(page, "Give").click();
  await expect(card(page, "Where it is used")).toContainText("The Tops, by night");
  await expect(card(page, "Where it is used")).not.toContainText("by day");
});

test("deleting a table warns of those that call it", async ({ page }) => {
  await openTables(page);
  await field(page, "Paste tables").fill("# Crags\n1-3 Goats\n4 `dice: 2[[Nests]]`\n# Nests\n1. Eggs\n2. Chicks");
  await button(page, "Add 2 tables").click();
  await link(page, "Nests").click();
  await expect(page.getByText("Called by Crags. If you delete it, those calls find nothing.")).toBeVisible();
  await button(page, "Delete this table").click();
  await expect(card(page, "In this journey")).toContainText("Crags calls what is not here: Nests.");
  await button(page, "Undo").click();
  await expect(card(page, "In this journey")).not.toContainText("not here");
});

test("a sheet of regions becomes a table for each, and HTML is refused as HTML", async ({ page }) => {
  await openTables(page);
  await field(page, "Paste tables").fill("<table><tr><td>1</td><td>Elk</td></tr></table>");
  await expect(page.getByText("Line 1: this table is HTML")).toBeVisible();
  await field(page, "Paste tables").fill("Area,Chance,Met\nFell,75,Elk\nFell,25,Boar\nShore,10,Crab\nShore,90,Gull");
  await expect(card(page, "Fell").getByRole("row", { name: "1–75 75% Elk" })).toBeVisible();
  await button(page, "Part of the results").first().click();
  await expect(button(page, "Add 1 table")).toBeEnabled();
});

test("Save waits for rows that were pasted into a house rule a moment before", async ({ page }) => {
  await importPlan(page, PLAN);
  await openTab(page, "Settings");
  await link(page, "Edit the house rules").click();
  await link(page, "Rolling Grasslands").click();
  await field(page, "Weather").evaluate((box) => {
    box.value = 'Roll,Sky\n1-25,"Snow"';
    box.dispatchEvent(new Event("input", { bubbles: true }));
    [...document.querySelectorAll("button")].find((save) => save.textContent.trim() === "Save").click();
  });
  await link(page, "Rolling Grasslands Changed").click();
  await expect(field(page, "Weather")).toHaveValue("1-25: Snow\n");
});
