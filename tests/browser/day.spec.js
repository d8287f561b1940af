// One 5A day. The plan's party goes 16 miles a day at DC 12, and eats 6 Supply a night.
import {
  button, chip, closeDialog, dialog, expect, expectDay, exportJourney, fillIn, importPlan, makeCamp, openRows, panel,
  plan, playDay, retypeDie, rowOf, test, typeDice, typeDie,
} from "./table.js";

test.beforeEach(({ page }) => importPlan(page, plan("drovers-way")));

/** Counts the taps from now on. */
async function tapCounter(page) {
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("click", () => window.taps++, true);
  });
  return () => page.evaluate(() => window.taps);
}

/** The dice of the first day that players rolled. */
async function playersDice(page) {
  const rolls = (await exportJourney(page)).days[0].facts.flatMap((fact) => fact.rolled ?? []);
  return rolls.filter((roll) => ["activity", "yield"].includes(roll.key.for));
}

test("physical dice take one tap each, plus Make camp", async ({ page }) => {
  const taps = await tapCounter(page);
  const faces = [10, 8, 15, 4, 5, 9];
  await typeDice(page, ...faces);
  await expect(rowOf(page, "Ada")).toContainText("Success 15 against DC 12");
  await expect(rowOf(page, "Bram")).toContainText("Success 12 against DC 12");
  await expect(rowOf(page, "Cora")).toContainText("Supply +6");
  await expect(rowOf(page, "Dov")).toContainText("Failure 8 against DC 12");
  await expect(rowOf(page, "Edda")).toContainText("Failure 11 against DC 12");
  await expect(page.locator("input:focus, textarea:focus"), "a field would open the keyboard").toHaveCount(0);
  await makeCamp(page);
  expect(await taps()).toBe(faces.length + 1);

  // Half progress; Cora finds 4 + 2, and the cook saves 1.
  await expect(chip(page, "8 of 40 mi")).toBeVisible();
  await expect(chip(page, `Supply ${60 + 6 - 5}`)).toBeVisible();
  expect((await playersDice(page)).map((roll) => [roll.shown, roll.typed])).toEqual(faces.map((face) => [face, true]));
});

test("app dice take two taps", async ({ page }) => {
  const taps = await tapCounter(page);
  await button(page, "Roll for everyone").click();
  await expect(page.locator(".character .grade")).toHaveCount(5);
  await expect(page.locator(".die[aria-label$='not rolled']")).toHaveCount(0);
  await makeCamp(page);
  expect(await taps()).toBe(2);
  expect((await playersDice(page)).filter((roll) => roll.key.for === "activity" && !roll.typed)).toHaveLength(5);
});

test("dice come in any order, and the app rolls only those left", async ({ page }) => {
  await retypeDie(page, "Edda", 20);
  await retypeDie(page, "Bram", 1);
  await button(page, "Roll for everyone").click();
  await expect(rowOf(page, "Edda")).toContainText("Critical success 22 against");
  await expect(rowOf(page, "Bram")).toContainText("Critical failure 5 against");
  await expect(page.locator(".character .grade")).toHaveCount(5);
});

test("a reload in mid-day loses nothing, and the pad carries on", async ({ page }) => {
  await playDay(page);
  await typeDice(page, 10, 8);
  const before = await exportJourney(page);
  await page.reload();
  await expectDay(page, 2);
  await expect(page.locator(".pad")).toContainText("Cora: Hunt and Gather");
  expect(await exportJourney(page)).toEqual(before);
});

test("undo works tap by tap after a reload, and redo brings it all back", async ({ page }) => {
  const atDawn = await exportJourney(page);
  await typeDie(page, 10);
  await playDay(page);
  const played = await exportJourney(page);
  await page.reload();

  await button(page, "Undo").click();
  await expectDay(page, 1);
  await expect(page.locator(".character .grade")).toHaveCount(5);
  await button(page, "Undo").click();
  await expect(page.locator(".character .grade")).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(button(page, "Undo")).toBeDisabled();
  expect(await exportJourney(page)).toEqual(atDawn);

  for (let tap = 0; tap < 3; tap++) await button(page, "Redo").click();
  expect(await exportJourney(page)).toEqual(played);
});

test("undo cannot reroll", async ({ page }) => {
  await playDay(page);
  const first = await playersDice(page);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await playDay(page);
  expect(first.length).toBeGreaterThanOrEqual(5);
  expect(await playersDice(page)).toEqual(first);
});

test("a check explains itself, and the GM can overrule its bonus and its grade", async ({ page }) => {
  await typeDice(page, 5, 4, 4, 4, 4);
  await expect(chip(page, "4 of 40 mi")).toBeVisible();
  await openRows(page);
  await button(page, "Failure 10 against DC 12").click();
  // 7 to 20 pass.
  await expect(dialog(page)).toContainText("Survival, d20 +5 against DC 12: 70%");

  await fillIn(dialog(page), "Extra bonus", 2);
  await expect(dialog(page)).toContainText("success (12 against DC 12)");
  await dialog(page).getByRole("combobox", { name: "Grade" }).selectOption("Critical success");
  await closeDialog(page);
  await expect(rowOf(page, "Ada")).toContainText("Critical success by the GM's word");
  await expect(chip(page, "16 of 40 mi")).toBeVisible();
});

test("a job that cannot be done says why, and the GM can allow it", async ({ page }) => {
  await button(page, "Dov: Pray").click();
  await dialog(page).getByRole("button", { name: /^Cover Tracks/ }).click();
  await expect(rowOf(page, "Dov")).toContainText("Idle: nobody is pursuing the party. Pick another job, or add a pursuer under More.");
  await button(page, "Dov: Cover Tracks").click();
  await dialog(page).getByLabel("Allow it today").click();
  await expect(button(page, "Dov: Cover Tracks, d20: not rolled")).toBeVisible();
});

test("the GM sets the weather, loses time and adjusts the stores", async ({ page }) => {
  await button(page, "Clear Weather").click();
  await button(dialog(page), "Snow").click();
  await closeDialog(page);
  await expect(chip(page, "Snow")).toBeVisible();

  await button(page, "Lose time").click();
  await button(dialog(page), "Half the day").click();
  await typeDice(page, 20, 4, 4, 4, 4);
  await expect(panel(page, "On the road")).toContainText("8 mi in Long Acre");

  await button(page, "Adjust").click();
  await fillIn(dialog(page), "Amount (now 60)", 15);
  await button(dialog(page), "Add").click();
  await expect(chip(page, "Supply 75")).toBeVisible();
});

test("the pad's advice is for the die that it now asks for", async ({ page }) => {
  await importPlan(page, plan("drovers-way", { party: [{ name: "Ada", activity: "hunt-and-gather" }, { name: "Bo", activity: "cook" }] }));
  const advice = page.locator(".pad-title .hint");
  await expect(advice).toContainText("Roll a d20");
  await typeDie(page, 19);
  await expect(advice).toContainText("Roll a d6");
  await button(page, "Undo").click();
  await expect(advice).toContainText("Roll a d20");
});
