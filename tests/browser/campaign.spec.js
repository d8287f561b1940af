// A campaign is one journey that goes on: routes, stays and exploring, by touch.
import {
  button, chip, dialog, doubleTap, expect, expectDay, importPlan, makeCamp, now, openTab, panel, plan, rowOf, test,
  typeDie,
} from "./table.js";
import { pixelOf } from "./hexes.js";

test.use({ hasTouch: true });

const nearby = (page) => page.getByRole("group", { name: "Nearby hexes" });
const card = (page, name) => page.getByRole("region", { name });
const go = (page, direction) => button(page, `Go ${direction}`).tap();
const face = (page, number) => button(page.getByRole("group", { name: "Die faces" }), String(number)).tap();
const expectHex = (page, number) => expect(chip(page, `Hex ${number}`)).toBeVisible();

async function setOutFor(page, hex) {
  await openTab(page, "Map");
  const { x, y } = await pixelOf(page, hex);
  await page.touchscreen.tap(x, y);
  await page.getByRole("button", { name: /^Go this way: Fastest/ }).tap();
  await openTab(page, "Play");
}

/** Three taps, the last of which closes the summary. */
async function stay(page, length, summary) {
  await button(page, "Stay").tap();
  await button(dialog(page), length).tap();
  await expect(dialog(page)).toContainText(summary);
  await button(dialog(page), "Play on").tap();
}

test("town, a dungeon, three days inside, a week in town, and five days of exploring", async ({ page }) => {
  await importPlan(page, plan("campaign"));
  await expect(card(page, "Hearth")).toContainText("Settlement, hex 02.02, here");
  await expect(page.getByText("Journey's end")).toBeHidden();

  // Two hexes of road are 24 miles, which is one day.
  await setOutFor(page, [1, 3]);
  await button(page, "Go on").tap();
  await expect(card(now(page), "The Long Barrow")).toContainText("The king is not dead.");
  await makeCamp(page, "tap");
  await expect(page.getByText("the party has arrived at The Long Barrow")).toBeVisible();

  // Two eat from the packs for one night on the road and three inside.
  await stay(page, "Three days", "The party stayed at The Long Barrow for 3 days.");
  await expectDay(page, 5);
  await expect(chip(page, "Supply 32")).toBeVisible();

  await setOutFor(page, [1, 1]);
  await makeCamp(page, "tap");
  await stay(page, "A week", "Ada: Coin −7 gp");
  await expectDay(page, 13);
  await expect(chip(page, "Supply 30")).toBeVisible();

  // Off the road, a pathfinder's success is half pace: one hex of 12 miles in a day.
  for (const [direction, number] of [["northeast", "03.02"], ["southeast", "04.02"]]) {
    await go(page, direction);
    await face(page, 10);
    await expectHex(page, number);
    await expect(nearby(page)).toContainText("No hours left today");
    await makeCamp(page, "tap");
  }

  await expect(card(page, "Bandit Cache")).toContainText("Unknown to the players.");
  await face(page, 10);
  await button(page, "Search this hex").tap();
  await face(page, 15);
  await expect(card(page, "Bandit Cache")).toContainText("The players know of it.");
  await expect(nearby(page)).toContainText("6 h left today");

  // Six hours make 9 of the step's 12 miles, and the rest take two hours of the next day.
  await go(page, "south");
  await expect(nearby(page)).toContainText("This step carries on tomorrow.");
  await makeCamp(page, "tap");
  await face(page, 10);
  await expect(nearby(page)).toContainText("6 h left today");
  await expectHex(page, "04.03");
  await makeCamp(page, "tap");
  await go(page, "northwest");
  await face(page, 10);
  await makeCamp(page, "tap");
  await expectDay(page, 18);
  await expect(page.getByText("Journey's end")).toBeHidden();

  await button(page, "Past visits: Bandit Cache").tap();
  await expect(card(page, "Bandit Cache")).toContainText("Visited on day 14.");
  await openTab(page, "Journal");
  await expect(page.getByText("The party found Bandit Cache.")).toBeVisible();
});

test("one Undo takes back a stay, and it offers to restock", async ({ page }) => {
  await importPlan(page, plan("campaign", { supply: 4 }));
  await stay(page, "A week", "The party stayed in Hearth for 7 days.");
  await page.reload();
  await button(page, "Undo").tap();
  await expectDay(page, 1);
  await expect(button(page, "Undo")).toBeDisabled();

  await button(page, "Stay").tap();
  await button(dialog(page), "One day").tap();
  await expect(dialog(page)).toContainText("Supply +10, for 5 gp.");
  await button(dialog(page), "Restock").tap();
  await button(dialog(page), "Play on").tap();
  await expect(chip(page, "Supply 14")).toBeVisible();
});

test("a stay in camp stops before anyone goes hungry", async ({ page }) => {
  await importPlan(page, plan("campaign", { supply: 5, start: [4, 4] }));
  await stay(page, "A week", "The packs would not feed everyone for another day.");
  await expectDay(page, 3);
  await expect(chip(page, "Supply 1")).toBeVisible();
});

test("a double tap is one step, and a barred hex says why", async ({ page }) => {
  await importPlan(page, plan("campaign"));
  await doubleTap(button(page, "Go south"));
  await expect(now(page)).toContainText("In sight: The Long Barrow");
  await button(page, "Go on").tap();
  await expectHex(page, "02.03");
  await expect(nearby(page)).toContainText("4 h left today");

  await importPlan(page, plan("campaign", { start: [4, 2] }));
  await go(page, "southeast");
  await expect(page.getByRole("alert")).toContainText("06.03 is sea, and the party has no vessel");
  await expectHex(page, "05.03");
});

test("Reveal puts a hidden place on the players' map", async ({ page }) => {
  await importPlan(page, plan("campaign", { start: [2, 1] }));
  await expect(button(page, "Search: Bandit Cache")).toBeDisabled();
  await button(page, "Hide secrets").tap();
  await expect(page.getByText("Hearth").first()).toBeVisible();
  await expect(page.getByText("Bandit Cache")).toBeHidden();
  await button(page, "Hide secrets").tap();
  await button(page, "Reveal: Bandit Cache").tap();
  await button(page, "Hide secrets").tap();
  await expect(page.getByText("Bandit Cache").first()).toBeVisible();
  await expect(page.getByText("Under the third stone.")).toBeHidden();
});

test("somebody who leaves after the dice keeps what they found", async ({ page }) => {
  const party = [{ name: "Ada", activity: "hunt-and-gather" }, { name: "Bo" }];
  await importPlan(page, plan("campaign", { party }));
  await typeDie(page, 15);
  await typeDie(page, 4);
  await openTab(page, "Party");
  await page.getByRole("button", { name: /Leave/ }).first().tap();
  await dialog(page).getByRole("button", { name: /^From now/ }).tap();
  await openTab(page, "Play");
  await button(page, "Stop here").tap();
  await expect(rowOf(page, "Ada")).toContainText("Has left");
  await expect(panel(page, "Tonight")).toContainText("43 left");
});
