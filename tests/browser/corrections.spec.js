// Correcting a past day from the journal.
import {
  button,
  dialog,
  expect,
  expectDay,
  exportJourney,
  importPlan,
  makeCamp,
  openTab,
  panel,
  test,
  typeDie,
} from "./table.js";

const CHASE = {
  name: "The chase",
  ruleset: "5a",
  weather: "clear",
  pace: "slow",
  supply: 20,
  options: { encounters: "none" },
  pursuer: { name: "Riders", days: 2, passive_survival: 15 },
  party: [
    { name: "Wren", activity: "cover-tracks", bonuses: { survival: 8 } },
    { name: "Lucan", activity: "busk" },
  ],
  regions: [{ name: "Downs", type: "rolling-grasslands", tier: 2 }],
  route: [{ region: "Downs", miles: 200, road: true }],
};

/** Wren's 26 shakes off the pursuer on day 1. Lucan busks with a 15 and then a 17. */
async function shakeOffThePursuer(page) {
  await importPlan(page, CHASE);
  await typeDie(page, 18);
  await typeDie(page, 15);
  await makeCamp(page);
  await typeDie(page, 17);
  await makeCamp(page);
  await expect(panel(page, "GM only")).not.toContainText("Pursuer");
  return exportJourney(page);
}

/** The 26 was a 24. Wren then had tracks to cover on day 2 as well, and rolls a failure. */
async function proposeTheCorrection(page) {
  await openTab(page, "Journal");
  await button(page, "Correct day 1").click();
  await button(dialog(page), "Wren: Cover Tracks 18 (total 26)").click();
  await button(dialog(page), "16").click();
  await expect(dialog(page)).toContainText("Wren: Cover Tracks, on day 2");
  await expect(way(page, "Replay from there")).toBeDisabled();
  await button(page.locator(".new-dice"), "4").click();
  await expect(page.locator(".new-dice")).toBeHidden();
  await expect(dialog(page).getByRole("row", { name: "Lead on the pursuer no chase 3 days" })).toBeVisible();
}

const way = (page, name) => dialog(page).getByRole("button", { name });

test("a replay brings the pursuer back, keeps later dice, and undoes after a reload or an import", async ({ page }) => {
  const before = await shakeOffThePursuer(page);
  await proposeTheCorrection(page);
  await way(page, "Replay from there").click();
  await expect(page.getByText(/Day 1 was corrected, and replayed.*is now 16 \(total 24\)/)).toBeVisible();
  await expect(page.getByText("Wren hid the trail, and Riders fell a day behind.")).toBeVisible();
  await button(page, "Dice of day 2").click();
  await expect(page.getByRole("row", { name: "Lucan: Busk d20 17, typed" })).toBeVisible();
  await openTab(page, "Play");
  await expectDay(page, 3);
  await expect(panel(page, "GM only")).toContainText("Pursuer 3 days behind");
  const after = await exportJourney(page);

  for (const reopen of [() => page.reload(), () => importPlan(page, after)]) {
    await reopen();
    await button(page, "Undo").click();
    expect(await exportJourney(page)).toEqual(before);
    await button(page, "Redo").click();
    expect(await exportJourney(page)).toEqual(after);
  }
});

test("keeping the story leaves the past alone and adjusts today", async ({ page }) => {
  const before = await shakeOffThePursuer(page);
  await proposeTheCorrection(page);
  await way(page, "Keep the story").click();
  await expect(page.getByText("Day 1 was corrected, and the story kept.")).toBeVisible();
  expect((await exportJourney(page)).days).toEqual(before.days);
  await openTab(page, "Play");
  await expect(panel(page, "GM only")).toContainText("Pursuer 3 days behind");
  await page.reload();
  await button(page, "Undo").click();
  expect(await exportJourney(page)).toEqual(before);
});

test("a choice can be corrected, and closing the preview changes nothing", async ({ page }) => {
  const before = await shakeOffThePursuer(page);
  await openTab(page, "Journal");
  await button(page, "Correct day 2").click();
  await button(dialog(page), "Pace Slow").click();
  await dialog(page).getByLabel("It should have been").selectOption("Normal");
  await expect(dialog(page).getByRole("row", { name: "Distance 168 mi to go 160 mi to go" })).toBeVisible();

  await button(dialog(page), "Something else").click();
  await button(dialog(page), "Lucan's job Busk").click();
  await dialog(page).getByLabel("First job").selectOption("None");
  await expect(dialog(page).getByRole("row", { name: "Lucan: Coin 3 gp 2 sp 1 gp 5 sp" })).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await exportJourney(page)).toEqual(before);
});
