// The house-rule editors, imported characters, and taking both into a new journey.
import { readFileSync } from "node:fs";
import {
  button,
  closeDialog,
  dialog,
  expect,
  expectDay,
  exportJourney,
  fillIn,
  importPlan,
  makeCamp,
  openFirstScreen,
  openTab,
  rowOf,
  sharedFile,
  test,
  typeDie,
} from "./table.js";

const ODD = "(Odd) Crème brûlée / 語";

const PLAN = {
  name: "Fenward",
  ruleset: "5a",
  supply: 20,
  options: { encounters: "none" },
  party: [{ name: "Ada", bonuses: { nature: 4 } }],
  regions: [{ name: "The Levels", type: "rolling-grasslands", tier: 1 }],
  route: [{ region: "The Levels", miles: 500, road: true }],
};

const link = (page, name) => page.getByRole("link", { name });
const choice = (scope, name) => scope.getByRole("combobox", { name, exact: true });
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const card = (page, name) => page.locator(".card", { has: page.getByRole("heading", { name, exact: true }) });
const preview = (page, name) => page.locator(".actor", { has: page.getByRole("heading", { name }) });
const fixture = (name) => readFileSync(new URL(`../actors/${name}.json`, import.meta.url), "utf8");

async function openHouseRules(page) {
  await openTab(page, "Settings");
  await link(page, "Edit the house rules").click();
}

async function save(page) {
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: "House rules", level: 1 })).toBeVisible();
}

function chooseActors(page, texts) {
  const file = (text, index) => ({ name: `${index}.json`, mimeType: "application/json", buffer: Buffer.from(text) });
  return page.getByLabel("Choose Foundry actors").setInputFiles(texts.map(file));
}

async function addEelFishing(page) {
  await link(page, "New activity").click();
  await field(page, "Name").fill("Fish for eels");
  await choice(page, "Skill 1").selectOption("Nature");
  await button(page, "Add an effect to Success").click();
  await choice(card(page, "Success"), "Dice").selectOption("1d6");
  await button(page, "Add an effect to Critical failure").click();
  await choice(page, "Critical failure, effect 1").selectOption("Gain one strife");
  await save(page);
}

async function addOddMarsh(page) {
  await link(page, "Unrelenting Marsh").click();
  await link(page, "Make a copy").click();
  await expect(field(page, "Name")).toHaveValue("Unrelenting Marsh (copy)");
  await field(page, "Name").fill(ODD);
  await choice(page, "Fish for eels").selectOption("Advantage");
  await field(page, "Weather").fill("d20\tSky\n1-12\tsnow\n13-25\tSnow");
  await save(page);
}

test("a custom region and activity are played, exported, and opened in a clean profile", async ({ page, browser }) => {
  await importPlan(page, PLAN);
  await openHouseRules(page);
  await addEelFishing(page);
  await addOddMarsh(page);

  await openTab(page, "Route");
  await page.getByRole("button", { name: /^The Levels/ }).click();
  await choice(dialog(page), "Type").selectOption(ODD);
  await closeDialog(page);
  await openTab(page, "Play");
  await button(page, "Ada: Choose a job").click();
  // DC 12 at +4 with advantage passes 1 − 0.35² of the time, for 3.5 Supply.
  const job = dialog(page).getByRole("button", { name: /^Fish for eels/ });
  await expect(job).toContainText("Nature, d20 +4 with advantage against DC 12: 88% to pass");
  await expect(job).toContainText("+3.1 Supply");
  await job.click();
  await typeDie(page, 10);
  await typeDie(page, 5);
  await makeCamp(page);
  const exported = await exportJourney(page);

  const profile = await browser.newContext({ baseURL: page.url().split("#")[0] });
  const clean = await profile.newPage();
  await importPlan(clean, exported);
  await expectDay(clean, 2);
  for (const part of [ODD, "Snow", "Supply 24", "Fish for eels"]) {
    await expect(clean.getByRole("main")).toContainText(part);
  }
  expect(await exportJourney(clean)).toEqual(exported);

  await openHouseRules(clean);
  await link(clean, "Fish for eels").click();
  await field(clean, "Name").fill("Angle");
  await save(clean);
  for (const name of ["Angle", ODD]) {
    await link(clean, `${name} Your own`).click();
    await button(clean, "Delete").click();
    await expect(button(clean, `Bring back ${name}`)).toBeVisible();
  }
  await openTab(clean, "Play");
  await makeCamp(clean);
  await openTab(clean, "Journal");
  await expect(clean.getByRole("main")).toContainText("Fish for eels");
  await profile.close();
});

test("gaps and overlaps show as they are typed, and an unfinished table is neither saved nor lost", async ({ page }) => {
  await importPlan(page, PLAN);
  await openHouseRules(page);
  await link(page, "Roll tables").click();
  const obstacles = field(page, "Obstacles");
  const findings = page.locator(".roll-table", { has: obstacles }).getByRole("status");
  await obstacles.clear();
  await obstacles.pressSequentially("1-2 A wall\n5-6 A pit");
  await expect(findings).toHaveText("Gap: no row covers 3–4");
  await obstacles.pressSequentially("\n2-4 A hedge");
  await expect(findings).toHaveText("Overlap: more than one row covers 2");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText('The table "Obstacles" needs mending');

  await openTab(page, "Rules");
  await page.goBack();
  await expect(obstacles).toHaveValue("1-2 A wall\n5-6 A pit\n2-4 A hedge");
  await obstacles.fill("A wall\n<b>A pit</b>");
  await expect(findings).toContainText("Rolled on a d2");
  await save(page);
  await link(page, "Roll tables Changed").click();
  await expect(obstacles).toHaveValue("1: A wall\n2: <b>A pit</b>\n");
  await button(page, "Undo").click();
  await expect(obstacles).toHaveValue(/^1: A vast, deep gorge/);
});

test("several actors are previewed and join, and a level-up updates one", async ({ page }) => {
  await importPlan(page, PLAN);
  await openTab(page, "Party");
  await chooseActors(page, [fixture("wren-dnd5e"), '{"type": "loot", "system": {}}', fixture("dapple-a5e")]);
  await expect(page.getByRole("alert")).toContainText("1.json was not read: this is a Foundry item");
  await expect(preview(page, "Wren")).toContainText("Level 5 · Small · 35 ft · Outlander");
  await expect(preview(page, "Wren")).toContainText('Nature: the formula "1d4" is not added');
  await expect(preview(page, "Dapple")).toContainText("Large · 60 ft");
  await button(page, "Bring them in").click();
  await expect(card(page, "Dapple")).toContainText("Animal · Large · 60 ft");

  await chooseActors(page, [fixture("wren-dnd5e").replace('"levels": 3', '"levels": 4')]);
  await expect(choice(page, "Wren joins or updates").locator("option:checked")).toHaveText("Updates Wren");
  await button(page, "Bring them in").click();
  await expect(card(page, "Wren")).toContainText("Level 6");
  await openTab(page, "Play");
  await expect(page.getByRole("main")).toContainText("Supply 27");
  await expect(rowOf(page, "Wren")).toContainText("Fatigue 1");
});

test("a new journey takes actors, and another journey's party and house rules", async ({ page }) => {
  await importPlan(page, PLAN);
  await openHouseRules(page);
  await addEelFishing(page);
  await addOddMarsh(page);
  await openFirstScreen(page);
  await link(page, "New journey").click();
  await chooseActors(page, [fixture("anselm-a5e")]);
  await expect(preview(page, "Anselm")).toContainText("Brings Supply 7, Fatigue 2, Strife 1");
  await choice(page, "Take from").selectOption("Fenward, day 1");
  await choice(page, "Type").selectOption(ODD);
  await fillIn(page, "Supply", 10);
  await button(page, "Set out").click();
  await expectDay(page, 1);
  for (const part of ["Ada", "Anselm", ODD, "Supply 17"]) {
    await expect(page.getByRole("main")).toContainText(part);
  }
});

test("actors exported by Foundry itself have the right level, size, speed and bonuses", async ({ page }) => {
  // Each bonus is the ability's modifier, and +2 where proficient.
  const expected = {
    "v2.4-quillathe-elf-ranger": ["Quillathe", "Level 1 · Medium · 30 ft", "Stealth +5", "Survival +3", "tools +2"],
    "v4.1-aoth-human-druid": ["Aoth", "Level 1 · Medium · 30 ft", "Nature +4", "Survival +5", "Wisdom save +5"],
    "v4.1-merric-halfling-barbarian": ["Merric", "Level 1 · Small · 25 ft", "Athletics +4", "Investigation +1"],
    "npc-scout": ["Scout", "Level 1 · Medium · 30 ft", "Perception +4 and expertise 1", "Stealth +5"],
    "npc-mule": ["Mule", "Medium · 40 ft", "Strength 12"],
  };
  const names = [...Object.keys(expected), "item-hunt-and-gather"];
  const files = names.map((name) => sharedFile(`samples/foundry/${name}.json`));
  await importPlan(page, PLAN);
  await openTab(page, "Party");
  await chooseActors(page, files);
  await expect(page.getByRole("alert")).toContainText("not an actor");
  for (const [name, ...parts] of Object.values(expected)) {
    for (const part of parts) {
      await expect(preview(page, name)).toContainText(part);
    }
  }
  await button(page, "Bring them in").click();
  await expect(card(page, "Mule")).toContainText("Animal · Medium · 40 ft");
});
