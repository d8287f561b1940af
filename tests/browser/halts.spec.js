// The day halts when something happens. The watchtower's road runs south through hexes of a mile, and a slow pace is
// 2 miles an hour, so a hex takes half an hour. After four hexes the road bends, and Crow Tower stands straight on.
import { audit } from "./audit.js";
import { standingOn, tapHex } from "./hexes.js";
import {
  button, chip, closeDialog, crowded, dialog, doubleTap, expect, expectDay, exportJourney, halt, importPlan, makeCamp,
  now, openTab, panel, PHONE, plan, retypeDie, RULESETS, scrolling, test, today, typeDie,
} from "./table.js";

test.use({ hasTouch: true });

const WHOLLY = { ratio: 0.98 };
const TOWER = [1, 5];
const PHONES = [PHONE, { width: 375, height: 553 }, { width: 360, height: 553 }];

const tap = (scope, name) => button(scope, name).tap();
const named = (scope, name) => scope.getByRole("button", { name });
const title = (page) => now(page).getByRole("heading", { level: 2 }).first();
const card = (page, name) => page.getByRole("region", { name, exact: true });
const ahead = (page) => panel(page, "GM only").locator(".ahead");

async function expectHalt(page, what, hour, miles) {
  await expect(title(page)).toHaveText(what);
  await expect(chip(page, hour)).toBeVisible();
  await expect(named(page.locator(".totals"), new RegExp(`^${miles} of `))).toBeVisible();
}

/** The GM's dice put the day's encounter in its eighth hour, which begins 7 hours in. */
async function wake(page) {
  await importPlan(page, plan("watchtower"));
  await panel(page, "GM only").getByText("Dice rolled for the GM").tap();
  await retypeDie(page, "Encounter roll", 20);
  await retypeDie(page, "Hour", 8);
  await panel(page, "GM only").getByText("Dice rolled for the GM").tap();
}

/** The tower is seen from the edge of the hex before it, which is three and a half miles out. */
async function sightTheTower(page) {
  await wake(page);
  await typeDie(page, 15);
  await expectHalt(page, "In sight: Crow Tower", "1 h 45 min into the day", 3.5);
}

test("a tower is found, turned aside to and searched, and the party stops for the night at an encounter", async ({ page }) => {
  await sightTheTower(page);
  await expect(card(now(page), "Crow Tower")).toContainText("The stair is rotten");

  // Half a hex to the centre, and one more to the tower, take 45 minutes.
  await tap(page, "Turn aside to Crow Tower");
  await expectHalt(page, "At Crow Tower", "2 h 30 min into the day", 3.5 + 1.5);
  await expect(page.locator("g.party")).toHaveAttribute("transform", standingOn(TOWER));

  // A search takes 2 hours.
  await expect(card(page, "Smugglers' Cellar")).toContainText("Unknown to the players.");
  await tap(page, "Search this hex");
  await typeDie(page, 18);
  await expect(card(page, "Smugglers' Cellar")).toContainText("The players know of it.");
  await expectHalt(page, "At Crow Tower", "4 h 30 min into the day", 5);

  await tap(page, "Lose time");
  await tap(dialog(page), "2 h");
  await expectHalt(page, "At Crow Tower", "6 h 30 min into the day", 5);

  // Half an hour is left before the encounter, which is a mile.
  await tap(page, "Go on");
  await expectHalt(page, "An encounter", "7 h into the day", 5 + 1);
  await expect(now(page)).toContainText("A drover with a lame ox");
  await expect(named(page, "1 h left today")).toBeVisible();

  // Of the 7 hours, 4 were spent at the tower and 3 on the road, at 2 miles an hour.
  await tap(page, "Stop here");
  await expectHalt(page, "Evening", "Dusk", 3 * 2);
  await expect(named(page, "3 h 2 h lost")).toBeVisible();
  await expect(panel(page, "On the road").getByRole("listitem").filter({ hasText: "mi in Downs" })).toHaveText([
    /3\.5 mi in Downs 1 h 45 min/, /1\.5 mi in Downs 45 min/, /1 mi in Downs 30 min/,
  ]);
  await tap(page, "Make camp");
  await expectDay(page, 2);
  await expect(named(page.locator(".totals"), /^6 of /)).toBeVisible();
  await expect(chip(page, `Supply ${30 - 2}`)).toBeVisible();
});

test("a quiet day is two taps, and each halt is one more", async ({ page }) => {
  await importPlan(page, plan("watchtower", { options: { encounters: "none" } }));
  for (const [name, next] of [["Roll for everyone", /Crow Tower/], ["Go on", /Gallows Oak/], ["Go on", "Evening"]]) {
    await expect(page.locator(".play .primary")).toHaveAccessibleName(name);
    await tap(page, name);
    await expect(title(page)).toHaveText(next);
  }
  await expect(page.locator(".play .primary")).toHaveAccessibleName("Make camp");
  await tap(page, "Make camp");
  await expectDay(page, 2);
  await expect(chip(page, `${8 * 2} of 20 mi`)).toBeVisible();
});

test("the players' window follows from halt to halt, and shows nothing that is ahead", async ({ page, context }) => {
  await wake(page);
  await tap(page, "More");
  const [players] = await Promise.all([context.waitForEvent("page"), tap(dialog(page), "Open the players' window")]);
  await closeDialog(page);
  const expectShown = async (words, untold) => {
    await expect(players.locator(".masthead")).toContainText(words);
    expect(await players.locator("body").innerHTML()).not.toMatch(untold);
  };
  await expect(ahead(page)).toContainText(/Ahead, if they go on.*Crow Tower.*Gallows Oak.*7 h in · .*drover/);
  await expect(page.locator(".halt-mark.guess")).toHaveCount(3);
  await expectShown("0 of 20 mi", /Crow|Gallows|drover|Cellar/);

  await typeDie(page, 15);
  await expectShown(/1 h 45 min into the day.*3.5 of 20 mi/, /Gallows|drover|Cellar|rotten/);
  await expect(players.getByRole("heading", { name: "Crow Tower" })).toBeVisible();
  await expect(page.locator(".halt-mark.guess")).toHaveCount(2);

  // The oak is seen from ten and a half miles out.
  await tap(page, "Go on");
  await expectShown(/5 h 15 min into the day.*10.5 of 20 mi/, /drover|Cellar|ghost/);
  await expect(players.getByRole("heading", { name: "Gallows Oak" })).toBeVisible();

  await tap(page, "Undo");
  await expectShown("3.5 of 20 mi", /Gallows/);
});

test("a halt outlasts a reload, and Undo goes back a halt at a time", async ({ page }) => {
  await sightTheTower(page);
  const atTheTower = await exportJourney(page);
  await tap(page, "Go on");
  await page.reload();
  await expectHalt(page, "In sight: Gallows Oak", "5 h 15 min into the day", 10.5);

  await tap(page, "Undo");
  await expectHalt(page, "In sight: Crow Tower", "1 h 45 min into the day", 3.5);
  expect(await exportJourney(page)).toEqual(atTheTower);
  await tap(page, "Undo");
  await expect(halt(page)).toBeHidden();
  await expect(chip(page, "0 of 20 mi")).toBeVisible();
  await expect(page.locator(".rows")).toBeVisible();
});

for (const name of ["Go on", "Make camp"]) {
  test(`a double tap on ${name} passes one halt`, async ({ page }) => {
    await sightTheTower(page);
    await doubleTap(button(page, name));
    await expect(title(page)).toHaveText("In sight: Gallows Oak");
    await expect(page.locator(".unseen[role=status]")).toHaveText("7 mi in Downs. The day halts");
  });
}

test("a new pace holds from now or from this morning, as the GM says", async ({ page }) => {
  const speedUp = async (since) => {
    await named(page, / Pace$/).tap();
    await named(dialog(page), /^Normal/).tap();
    await named(page, new RegExp(`^${since}`)).tap();
    await expect(dialog(page)).toHaveCount(0);
  };
  await sightTheTower(page);
  await speedUp("From now");
  await expectHalt(page, "In sight: Crow Tower", "1 h 45 min into the day", 3.5);
  // The 7 miles to the oak take 2 h 20 min at 3 miles an hour.
  await tap(page, "Go on");
  await expectHalt(page, "In sight: Gallows Oak", "4 h 5 min into the day", 10.5);

  for (let taps = 0; taps < 2; taps++) await tap(page, "Undo");
  await speedUp("From this morning");
  await expectHalt(page, "In sight: Crow Tower", "1 h 10 min into the day", 3.5);
});

test("somebody who joins at a halt is in the party", async ({ page }) => {
  await sightTheTower(page);
  await openTab(page, "Party");
  await page.getByLabel("Name", { exact: true }).fill("Cy");
  await tap(page, "Add to the party");
  await closeDialog(page);
  await openTab(page, "Play");
  await expectHalt(page, "In sight: Crow Tower", "1 h 45 min into the day", 3.5);
  await expect(page.locator(".who")).toHaveText(["Ada", "Bo", "Cy"]);
  await makeCamp(page, "tap");
  await expect(chip(page, `Supply ${30 - 3}`)).toBeVisible();
});

test("on Play's map, a tap on a neighbour goes there, and one further off shows its key", async ({ page }) => {
  await importPlan(page, plan("watchtower", { course: undefined, start: [2, 7], options: { encounters: "none" } }));
  await tap(page, "Roll for everyone");
  await expect(title(page)).toHaveText("Where to?");
  await tapHex(page, TOWER);
  await expect(dialog(page)).toContainText("The stair is rotten");
  await closeDialog(page);
  await tapHex(page, [2, 8]);
  await expect(chip(page, "Hex 03.09")).toBeVisible();
  await expect(chip(page, "30 min into the day")).toBeVisible();
});

test("with no map, Play has none of its controls, and the foot has six buttons", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await tap(page, "Roll for everyone");
  await expect(title(page)).toHaveText("Evening");
  await expect(page.locator(".nearby")).toHaveCount(0);
  await expect(named(page, /^(Search|Turn aside|Go )/)).toHaveCount(0);
  const foot = ["Adjust", "Stay", "More", "Hide secrets", "Roll for everyone", "Make camp"];
  await expect(page.locator(".tools, .actions").getByRole("button")).toHaveText(foot);
});

test("a find, an encounter and the evening are accessible", async ({ page }) => {
  test.setTimeout(120_000);
  await sightTheTower(page);
  await expect(page.locator(".country g.party")).toBeVisible();
  await audit(page, "a find");
  for (let halts = 0; halts < 2; halts++) await tap(page, "Go on");
  await expect(title(page)).toHaveText("An encounter");
  await audit(page, "an encounter");
  await tap(page, "Stop here");
  await audit(page, "the evening");
});

/** Looks at dawn, at each halt and at the evening of a sample's first days, and returns what it saw. */
async function lookAtEachStop(page, ruleset, look) {
  const seen = [];
  await importPlan(page, crowded(ruleset));
  await expect(page.locator(".aloud q")).not.toBeEmpty();
  for (const day of [1, 2]) {
    await expectDay(page, day);
    await look(`dawn of day ${day}`);
    await tap(page, "Roll for everyone");
    for (let isOver = false; !isOver; ) {
      seen.push(await title(page).textContent());
      await look(`${seen.at(-1)}, day ${day}`);
      await tap(page, (await halt(page).isVisible()) ? "Go on" : "Make camp");
      isOver = (await today(page)) > day;
    }
  }
  return seen;
}

for (const ruleset of RULESETS) {
  test(`${ruleset}, six characters on a tablet: no dawn, halt or evening needs scrolling`, async ({ page }) => {
    const seen = await lookAtEachStop(page, ruleset, async (what) => {
      expect(await scrolling(page), what).toEqual([]);
      for (const part of [now(page), page.locator(".country")]) await expect(part, what).toBeInViewport(WHOLLY);
      expect((await page.locator(".country").boundingBox()).height, what).toBeGreaterThan(120);
    });
    expect(seen).toContain("Evening");
    expect(seen.filter((what) => what !== "Evening")).not.toEqual([]);
  });
}

test("six characters on a tablet: a hex's key and the evening share the centre without scrolling", async ({ page }) => {
  const party = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"].map((name) => ({ name, activity: "busk" }));
  await importPlan(page, plan("watchtower", { party, options: { encounters: "none" } }));
  for (const name of ["Roll for everyone", "Turn aside to Crow Tower", "Stop here"]) {
    await tap(page, name);
    await expect(card(now(page), "Crow Tower")).toBeInViewport(WHOLLY);
    expect(await scrolling(page), name).toEqual([]);
  }
  await expect(panel(page, "Tonight")).toBeInViewport(WHOLLY);
});

for (const size of PHONES) {
  test(`at ${size.width} × ${size.height}, each die, its result and a halt's choices are in view`, async ({ page }) => {
    await page.setViewportSize(size);
    await importPlan(page, crowded("5A"));
    await expect(page.locator(".aloud q")).not.toBeEmpty();
    const wanted = page.locator(".die.target");
    while (await wanted.count()) {
      for (const part of [wanted, page.locator(".pad")]) await expect(part).toBeInViewport(WHOLLY);
      const [whose] = (await wanted.getAttribute("aria-label")).split(",");
      await typeDie(page, 3);
      await expect(page.locator(".latest")).toContainText(whose);
      await expect(page.locator(".latest")).toBeInViewport(WHOLLY);
    }
    await expect(halt(page)).toBeVisible();
    while (await halt(page).isVisible()) {
      for (const part of [title(page), page.locator(".choices")]) await expect(part).toBeInViewport(WHOLLY);
      await tap(page, "Go on");
    }
    await expect(button(page, "Make camp")).toBeInViewport(WHOLLY);
    expect(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
  });
}
