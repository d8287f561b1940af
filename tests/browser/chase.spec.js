import {
  button, chip, dayHeading, dialog, expect, fillIn, importPlan, makeCamp, now, openTab, panel, passHalts, plan, retypeDie,
  rowOf, test, typeDie,
} from "./table.js";

test.beforeEach(({ page }) => importPlan(page, plan("hue-and-cry")));

test("a chase runs through three regions, with a social encounter and a night at an inn", async ({ page }) => {
  const secrets = panel(page, "GM only");

  await test.step("Sheep Walk: a covered trail gains a day", async () => {
    await expect(secrets).toContainText("Pursuer 2 days behind");
    await typeDie(page, 10);
    await expect(rowOf(page, "Fen")).toContainText("Success 15 against DC 15");
    await expect(secrets).toContainText("Pursuer 3 days behind");
    await makeCamp(page);
  });

  await test.step("The Turnpike: a scam takes the party in", async () => {
    await expect(dayHeading(page)).toContainText("The Turnpike");
    await typeDie(page, 9);
    await expect(secrets).toContainText("Pursuer 3 days behind");
    await button(page, "More").click();
    await dialog(page).getByRole("combobox", { name: "Kind" }).selectOption("Social encounter");
    await button(dialog(page), "Add it").click();
    await secrets.getByText("Dice rolled for the GM").click();
    await retypeDie(page, "Subtext", 18);
    await expect(now(page)).toContainText("Subtext: A scam");
    await expect(now(page)).toContainText(/Involvement: \w+/);
    await button(now(page), "What happened").click();
    await dialog(page).getByLabel("For the journal").fill("Gale bought a <b>genuine</b> relic");
    await button(dialog(page), "Record it").click();
    await button(page, "Go on").click();
  });

  await test.step("The inn costs 1d3 gp each, and lifts a fatigue that camp could not", async () => {
    await expect(rowOf(page, "Gale")).toContainText("Fatigue 2");
    await button(panel(page, "Tonight"), "Paid beds").click();
    await retypeDie(page, "Price of a bed", 3);
    await expect(panel(page, "Tonight")).toContainText("Fen: −3 gp");
    await expect(panel(page, "Tonight")).toContainText("Gale: −3 gp");
    await makeCamp(page);
    await expect(rowOf(page, "Gale")).toContainText("Fatigue 1");
    await expect(secrets).toContainText("The next encounter is a tier higher");
  });

  await test.step("Applegarth: a plain trail loses a day, and a perfect one ends the chase", async () => {
    await expect(dayHeading(page)).toContainText("Applegarth");
    await typeDie(page, 1);
    await expect(secrets).toContainText("Pursuer 2 days behind");
    await makeCamp(page);
    await typeDie(page, 20);
    await passHalts(page);
    await expect(secrets).toContainText("The party lost its pursuer");
    await makeCamp(page);
    await expect(page.getByText("the party has arrived in Applegarth")).toBeVisible();
    await expect(chip(page, `Supply ${20 - 4 * 2}`)).toBeVisible();
  });

  await openTab(page, "Journal");
  await expect(page.getByRole("main")).toContainText("Gale bought a <b>genuine</b> relic");
  await expect(page.getByRole("main")).toContainText("The party slept in a haven");
});

test("the gap shows nowhere but under GM only, until the two sides meet", async ({ page }) => {
  const gaps = (scope) => scope.getByText(/Lead on the pursuer|days? behind|pursuer caught up/);
  const expectItSecret = async (words) => {
    await expect(panel(page, "GM only")).toContainText(words);
    await expect(gaps(page)).toHaveCount(await gaps(panel(page, "GM only")).count());
  };
  await typeDie(page, 10);
  await expectItSecret("Pursuer 3 days behind");
  await page.getByRole("button", { name: /^Pursuer 3 days behind/ }).click();
  await fillIn(dialog(page), "Gap now, days", 1);
  await button(dialog(page), "Keep these").click();
  await expectItSecret("Pursuer 1 day behind");
  await makeCamp(page);
  await typeDie(page, 1);
  await expect(now(page)).toContainText("The pursuer caught up");
  await button(page, "Go on").click();
  await expectItSecret("The pursuer caught up");
  await expect(page.locator(".alarm")).toHaveText("News of the chase: see GM only.");
});

test("turning back asks the GM for the new gap", async ({ page }) => {
  await typeDie(page, 9);
  await makeCamp(page);
  await button(page, "More").click();
  await button(dialog(page), "Turn back").click();
  await dialog(page).getByLabel("Pursuer: days away").fill("5");
  await button(dialog(page), "Done").click();
  await expect(panel(page, "GM only")).toContainText("Pursuer 5 days behind");
});
