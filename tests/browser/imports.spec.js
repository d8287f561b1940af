// What the page says and offers when a file comes from another tool, and which paces the forecast lists.
import { readFileSync } from "node:fs";
import { button, closeDialog, dialog, expect, exportJourney, fillIn, importPlan, openFirstScreen, openTab, test } from "./table.js";

const ON_FOOT = {
  ruleset: "5a",
  supply: 20,
  options: { encounters: "none" },
  party: [{ name: "Ada" }],
  regions: [{ name: "The Levels", type: "rolling-grasslands", tier: 1 }],
  route: [{ region: "The Levels", miles: 48, road: true }],
};

const fixture = (name) => readFileSync(new URL(`../actors/${name}.json`, import.meta.url), "utf8");
const main = (page) => page.getByRole("main");

function choose(page, label, ...texts) {
  const file = (text, index) => ({ name: `${index}.txt`, mimeType: "text/plain", buffer: Buffer.from(text) });
  return page.getByLabel(label).setInputFiles(texts.map(file));
}

async function chooseActors(page, plan, ...texts) {
  await importPlan(page, plan);
  await openTab(page, "Party");
  await choose(page, "Choose Foundry actors", ...texts);
}

test("imported expertise dice can be seen, changed, removed and added", async ({ page }) => {
  await chooseActors(page, ON_FOOT, fixture("anselm-a5e"));
  await button(page, "Bring them in").click();
  await button(page, "Edit Anselm").click();
  const dice = (skill) => dialog(page).getByRole("spinbutton", { name: `${skill} expertise dice` });
  await expect(dice("Survival")).toHaveValue("2");
  await fillIn(dialog(page), "Survival expertise dice", 3);
  await fillIn(dialog(page), "Wisdom save expertise dice", 0);
  await expect(dice("Wisdom save")).toBeHidden();
  await dialog(page).getByRole("combobox", { name: "Add an expertise die to" }).selectOption("Nature");
  await expect(dice("Nature")).toHaveValue("1");
  await closeDialog(page);
  expect(JSON.stringify(await exportJourney(page))).toContain('"expertise":{"nature":1,"survival":3}');
});

test("two files of one actor make one traveller, unless the GM keeps both", async ({ page }) => {
  await chooseActors(page, ON_FOOT, fixture("dapple-a5e"), fixture("dapple-a5e"));
  const previews = page.getByRole("combobox", { name: "Dapple joins or updates" });
  await expect(main(page)).toContainText("Another file of Dapple, at level 1, is set aside");
  await expect(previews).toHaveCount(1);
  await button(page, "Keep both").click();
  await expect(previews).toHaveCount(2);
});

test("an update keeps what was entered by hand, unless the GM prefers the sheet", async ({ page }) => {
  const party = [{ name: "Wren", cold_gear: true, bonuses: { survival: 9 } }];
  await chooseActors(page, { ...ON_FOOT, party }, fixture("wren-dnd5e"));
  await expect(main(page)).toContainText("Includes the effects of Quick boots");
  await expect(main(page)).toContainText("Keeps what was entered here: Cold-weather gear · Survival +9 (the sheet has +5)");
  const gear = dialog(page).getByRole("checkbox", { name: "Cold-weather gear" });
  await button(page, "Bring them in").click();
  await button(page, "Edit Wren").click();
  await expect(gear).toBeChecked();
  await expect(dialog(page).getByLabel("Survival bonus")).toHaveValue("9");
  await closeDialog(page);

  await choose(page, "Choose Foundry actors", fixture("wren-dnd5e"));
  await page.getByLabel("Use the sheet in place of what was entered here").check();
  await expect(main(page)).toContainText("Replaces what was entered here: Cold-weather gear");
  await button(page, "Bring them in").click();
  await button(page, "Edit Wren").click();
  await expect(gear).not.toBeChecked();
});

test("an actor brings armour and resistance to a new 5E journey, whose preview has 5E's words", async ({ page }) => {
  const wren = JSON.parse(fixture("wren-dnd5e"));
  wren.system.traits.dr = { value: ["cold"] };
  wren.items.push({ name: "Scale mail", type: "equipment", system: { type: { value: "medium" }, equipped: true } });
  await openFirstScreen(page);
  await page.getByRole("link", { name: "New journey" }).click();
  await choose(page, "Choose Foundry actors", JSON.stringify(wren));
  await expect(page.locator(".actor")).toContainText("Brings Supply 7, Fatigue 1");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("5E");
  await expect(page.locator(".actor")).toContainText("Brings Food 7 lb, Exhaustion 1");
  await button(page, "Set out").click();
  await openTab(page, "Party");
  await expect(main(page)).toContainText("Medium or heavy armour, Resists cold");
});

test("a square map brings a warning, and hexes keep their numbers after a reload", async ({ page }) => {
  await importPlan(page, ON_FOOT);
  await openTab(page, "Map");
  await choose(page, "Open a Text Mapper file", '2107 grass fort "Stonewatch"\n2108 grass\ninclude icons-square.txt');
  await expect(main(page)).toContainText("This map is drawn on squares");
  await button(page, "Use this map").click();
  await expect(page.getByRole("application", { name: /^Map/ })).toBeVisible();
  await page.reload();
  await button(page, "Places").click();
  await button(page, "Stonewatch").click();
  await expect(main(page)).toContainText("Hex 21.07: Stonewatch");
});

test("the forecast offers no gallop to a party on foot", async ({ page }) => {
  await importPlan(page, ON_FOOT);
  await page.getByRole("link", { name: /^Arrival about/ }).click({ timeout: 20_000 });
  await expect(page.getByRole("row", { name: /^Fast/ })).toBeVisible({ timeout: 20_000 });
  await expect(button(page, "Fast")).toBeVisible();
  await expect(main(page)).not.toContainText("Gallop");
});
