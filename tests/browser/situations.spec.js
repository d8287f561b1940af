// Running an encounter from its halt. The party walks at 2 miles an hour, and the DC of a tier 1 region is 12.
import { audit } from "./audit.js";
import {
  button, chip, closeDialog, crowded, dialog, doubleTap, expect, exportJourney, fillIn, halt, importPlan, makeCamp, now,
  openTab, panel, PHONE, retypeDie, RULESETS, scrolling, test, today, typeDie,
} from "./table.js";

test.use({ hasTouch: true });

const tap = (scope, name) => button(scope, name).tap();
const named = (scope, name) => scope.getByRole("button", { name });
const title = (page) => now(page).getByRole("heading", { level: 2 }).first();
const card = (page) => page.locator(".situation");
const situation = (page) => card(page).locator(".name");

/** Faces of the d20 for the kind of encounter in grassland. */
const [COMBAT, SOCIAL] = [1, 5];

const GORGE = {
  id: "custom-1", name: "The gorge", kind: "natural-terrain", text: "A rope bridge sways.",
  parts: {
    challenge: {
      ways: [
        { text: "Test each plank", skills: ["perception"], success: { text: "It holds." }, failure: { text: "A pack falls.", hours: 2, food: -3 } },
        { text: "Creep across", skills: ["stealth"], group: true, success: { text: "All are over." }, failure: { text: "It tips.", fatigue: 1 } },
      ],
      way_round: { text: "Go up to the ford.", hours: 3 },
    },
  },
};

const road = (row, changes = {}) => ({
  ruleset: "5a", pace: "slow", weather: "clear", supply: 30,
  party: [{ name: "Ada", activity: "busk" }, { name: "Bo" }, { name: "Cy" }],
  regions: [{ name: "Downs", type: "rolling-grasslands", tier: 1 }],
  route: [{ region: "Downs", miles: 100, road: true }],
  house_rules: { challenges: [GORGE] },
  tables: row ? [{ name: "Here", dice: "d2", uses: [{ region: "Downs" }], rows: [{ from: 1, to: 2, text: row }] }] : [],
  ...changes,
});

/** Has the encounter come two hours in. `setOut` gives Ada's die, which decides whose dice the table uses. */
async function meet(page, plan, setOut = () => tap(page, "Roll for everyone"), kind) {
  await importPlan(page, plan);
  await panel(page, "GM only").getByText("Dice rolled for the GM").tap();
  await retypeDie(page, "Encounter roll", 20);
  await retypeDie(page, "Hour", 3);
  await setOut();
  if (kind) await retypeDie(page, "Kind of encounter", kind);
  await panel(page, "GM only").getByText("Dice rolled for the GM").tap();
  await expect(title(page)).toHaveText("An encounter");
  await expect(card(page)).toBeVisible();
}

test("with app dice, a challenge is settled in two taps", async ({ page }) => {
  await meet(page, road("[[The gorge]]"));
  await expect(card(page)).toContainText("A rope bridge sways.");
  // With no bonus, 9 faces of the d20 reach 12.
  await expect(named(card(page), /^Test each plank/)).toContainText("Perception, DC 12 · Ada, 45% (unknown bonuses as +0) · Fail: 2 h, −3 Supply");
  await named(card(page), /^Test each plank/).tap();
  await expect(title(page)).toHaveText("How it went");
  await expect(now(page)).toContainText(/It holds\.|A pack falls\./);
  await tap(page, "Go on");
  await expect(title(page)).toHaveText("Evening");
});

test("with physical dice the pad asks for each, and a failure costs its hours and its stores", async ({ page }) => {
  await meet(page, road("[[The gorge]]"), () => typeDie(page, 15));
  await doubleTap(named(card(page), /^Test each plank/));
  await card(page).getByLabel("Who tries").selectOption("Cy");
  await expect(page.locator(".die.target")).toHaveAccessibleName(/Cy/);
  await typeDie(page, 11);
  await expect(now(page)).toContainText("A pack falls.");
  await expect(chip(page, `Supply ${30 - 3}`)).toBeVisible();
  await makeCamp(page, "tap");
  await expect(chip(page, `${(8 - 2) * 2} of 100 mi`)).toBeVisible();

  await openTab(page, "Journal");
  await expect(page.locator("main")).toContainText(/A rope bridge sways\..*test each plank.*A pack falls\./s);
});

test("the players' own idea takes any skill, and going round or waving through needs no die", async ({ page }) => {
  await meet(page, road("[[The gorge]]"), () => typeDie(page, 15));
  await tap(page, "Another way");
  await tap(dialog(page), "Arcana");
  await typeDie(page, 12);
  await expect(now(page)).toContainText("It works.");

  for (let taps = 0; taps < 2; taps++) await tap(page, "Undo");
  await named(card(page), /^Go round: 3 h/).tap();
  await tap(page, "Go on");
  await expect(chip(page, `${(8 - 3) * 2} of 100 mi`)).toBeVisible();

  for (let taps = 0; taps < 2; taps++) await tap(page, "Undo");
  await tap(page, "Wave through");
  await expect(chip(page, `${8 * 2} of 100 mi`)).toBeVisible();
});

test("a row that names a creature has its figures, and Easier and Harder change the foes", async ({ page }) => {
  // Three characters of level 1 have budgets of 150, 225 and 300 XP, and a wolf is 50.
  await meet(page, road("4 wolves"));
  await expect(now(page)).toContainText("4 Wolves: moderate difficulty");
  await expect(card(page)).toContainText(/Wolf: AC 12, 11 hp.*Bite \+4/);
  await expect(card(page)).toContainText("First sight:");
  await tap(page, "Harder");
  await expect(now(page)).toContainText("6 Wolves: high difficulty");
  for (let taps = 0; taps < 2; taps++) await tap(page, "Easier");
  await expect(now(page)).toContainText("3 Wolves: low difficulty");
});

test("a situation is rolled again, picked and edited, and Undo and a reload keep it", async ({ page }) => {
  await meet(page, road(), undefined, SOCIAL);
  const first = await situation(page).textContent();
  for (const part of ["Manner:", "Wants:", "Offers:", "Subtext:"]) await expect(card(page)).toContainText(part);
  await tap(page, "Roll again");
  await expect(situation(page)).not.toHaveText(first);
  const second = await situation(page).textContent();
  await page.reload();
  await expect(situation(page)).toHaveText(second);
  await tap(page, "Undo");
  await expect(situation(page)).toHaveText(first);

  await tap(page, "Pick");
  await named(dialog(page), /^The gorge/).tap();
  await expect(situation(page)).toHaveText("The gorge");
  await tap(page, "Edit");
  await fillIn(dialog(page), "What the party sees, which goes in the players' journal", "<b>Two</b> ropes, and no planks.");
  await closeDialog(page);
  await expect(card(page).locator(".told")).toHaveText("<b>Two</b> ropes, and no planks.");
});

test("a GM writes a challenge in house rules, and a table calls it", async ({ page }) => {
  await importPlan(page, road("[[The toll]]", { house_rules: undefined }));
  await openTab(page, "Settings");
  await page.getByRole("link", { name: "Edit the house rules" }).or(button(page, "Edit the house rules")).tap();
  await page.getByRole("link", { name: "New challenge" }).or(button(page, "New challenge")).tap();
  await expect(page.locator(".save-bar")).toContainText("Not ready");
  await fillIn(page, "Name", "The toll");
  await fillIn(page, "Words to read aloud", "A chain bars the road.");
  for (const [number, text] of ["Lift it", "Talk"].entries()) {
    const way = page.locator(".card", { has: page.getByRole("heading", { name: `Way ${number + 1}` }) });
    await fillIn(way, "What the party does", text);
    for (const outcome of ["On a success", "On a failure"]) await fillIn(way.getByRole("group", { name: outcome }), outcome, `${outcome}, so be it.`);
  }
  await fillIn(page.getByRole("group", { name: "The way round" }), "The way round", "Cross the fields.");
  await audit(page, "the editor of a challenge");
  await tap(page, "Save");
  await openTab(page, "Play");
  await panel(page, "GM only").getByText("Dice rolled for the GM").tap();
  await retypeDie(page, "Encounter roll", 20);
  await tap(page, "Roll for everyone");
  await expect(card(page)).toContainText("A chain bars the road.");
  await expect(named(card(page), /^(Lift it|Talk|Go round)/)).toHaveCount(3);
  expect(JSON.stringify(await exportJourney(page))).toContain("Cross the fields.");
});

test("a challenge, its outcome, a fight and their dialogs are accessible", async ({ page }) => {
  test.setTimeout(120_000);
  await meet(page, road(), undefined, COMBAT);
  await audit(page, "a fight");
  await tap(page, "Pick");
  await audit(page, "the situations to pick from");
  await named(dialog(page), /^The gorge/).tap();
  await audit(page, "a challenge");
  await named(card(page), /^Creep across/).tap();
  await audit(page, "an outcome");
});

/** Plays on to the first built-in situation. */
async function reachASituation(page, ruleset) {
  await importPlan(page, crowded(ruleset, { tables: undefined }));
  while (!(await button(page, "Pick").isVisible())) {
    expect(await today(page)).toBeLessThan(20);
    await tap(page, "Make camp");
    if ((await halt(page).isVisible()) && /^An encounter/.test(await title(page).textContent())) {
      await expect(card(page)).toBeAttached();
    }
  }
}

for (const ruleset of RULESETS) {
  test(`${ruleset}, six characters on a tablet: 20 situations in a row need no scrolling`, async ({ page }) => {
    test.setTimeout(90_000);
    await reachASituation(page, ruleset);
    const seen = new Set();
    await tap(page, "Pick");
    const offers = await dialog(page).locator(".option").count();
    await closeDialog(page);
    for (let nth = 0; nth < 20; nth++) {
      await tap(page, "Pick");
      await dialog(page).locator(".option").nth(Math.floor((nth * offers) / 20)).tap();
      await expect(dialog(page)).toBeHidden();
      const name = await situation(page).textContent();
      expect.soft(await scrolling(page), name).toEqual([]);
      seen.add(name);
    }
    expect(seen.size).toBe(Math.min(20, offers));
  });
}

test("on a phone, an encounter's words and the halt's choices are in view", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await reachASituation(page, "5A");
  for (const part of [situation(page), page.locator(".choices")]) await expect(part).toBeInViewport({ ratio: 0.98 });
});

test("an explorer meets an encounter in the night, and it is told once", async ({ page }) => {
  const map = { scale: 5_760_000, hexes: ["0 0 0", "0 0 0", "0 0 0"] };
  const regions = [{ name: "Downs", type: "grassland", encounter_from: 21, night_encounter_from: 1 }];
  await importPlan(page, { ruleset: "5e", food_lb: 9, water_gal: 9, party: [{ name: "Ada" }], regions, map, start: [1, 1] });
  await tap(page, "Make camp");
  await expect(title(page)).toHaveText("An encounter in the night");
  await expect(card(page)).toContainText("First watch, Ada awake");
  await expect(now(page).getByText(/^An encounter/)).toHaveCount(1);
});
