// Adventuring's day. A moderate pace is 6 km/h for 10 hours, and Navigation is DR 18.
import {
  button, chip, closeDialog, dialog, expect, exportJourney, importPlan, makeCamp, panel, plan, playToArrival,
  retypeDie, rowOf, sharedFile, test, typeDice, typeDie,
} from "./table.js";

const SOUTH = 5;

test("a party gets lost, finds the way and arrives", async ({ page }) => {
  await importPlan(page, plan("cold-harbour"));
  const road = panel(page, "On the road");
  const track = page.getByRole("img", { name: /^The true track/ });

  await typeDie(page, 9);
  await expect(road).toContainText("Failure 17 against DR 18");
  await retypeDie(page, "Direction", SOUTH);
  await retypeDie(page, "Hours astray", 2);
  await expect(road).toContainText("12 km in The Levels, lost and heading south");
  await expect(track).toHaveAccessibleName(new RegExp(`Lost, and truly ${80 + 12} km from the next waypoint`));
  await expect(chip(page, `lost, ${100 + 12} km to go`)).toBeVisible();

  await typeDie(page, 10);
  await expect(road).toContainText("The party found the way again");
  await expect(road.getByRole("listitem")).toHaveText([
    /^Start.*Failure 17/, /^12 km in The Levels/, /^2 h in.*found the way again/, /^48 km in The Levels/,
  ]);

  // A night's foraging finds a quarter of each total. Two people need 2 lb and 2 gal.
  await typeDice(page, 6, 1);
  await makeCamp(page);
  await expect(chip(page, `${48 - 12} of 100 km`)).toBeVisible();
  await expect(chip(page, `Food ${100 + 10 / 4 - 2} lb, Water ${100 + 5 / 4 - 2} gal`)).toBeVisible();

  // 64 km are left, which is a day and a bit.
  for (let day = 2; day <= 3; day++) {
    await typeDie(page, 20);
    await makeCamp(page);
  }
  await expect(page.getByText("the party has arrived in Cold Harbour")).toBeVisible();

  // The track has grown with each day, so reading the days afresh draws the same.
  const drawn = await page.locator(".track .on-course").getAttribute("d");
  await page.reload();
  await expect(page.locator(".track .on-course")).toHaveAttribute("d", drawn);
});

test("the Northern Reach plays to arrival after getting lost", async ({ page }) => {
  test.setTimeout(120_000);
  await importPlan(page, sharedFile("plans/northern-reach.json"));
  await typeDie(page, 1);
  await expect(panel(page, "On the road")).toContainText("The party is lost");
  await retypeDie(page, "Hours astray", 1);
  await typeDie(page, 20);
  await expect(panel(page, "On the road")).toContainText("The party found the way again");
  await playToArrival(page);
  await expect(chip(page, `${90 + 60} of 150 km`)).toBeVisible();
  expect(JSON.stringify((await exportJourney(page)).days[0])).toMatch(/got-lost.*found-the-way/);
});

test("one tap rolls all the foraging, and leaves Navigation to the navigator", async ({ page }) => {
  await importPlan(page, plan("cold-harbour"));
  await expect(page.getByRole("button", { name: /not rolled$/ })).toHaveAccessibleName(/^Runa: Navigation/);
  await expect(button(page, "Roll all foraging")).toBeHidden();
  await typeDie(page, 20);
  await button(page, "Roll all foraging").click();
  await expect(rowOf(page, "Teig")).toContainText(/Food \+.*Water \+/);
  await expect(rowOf(page, "Runa")).toContainText("Not foraging");
  await expect(page.getByRole("button", { name: /^Runa: Navigation, d20: / })).toHaveText("20");
  await expect(page.getByText("Every die is in")).toBeVisible();
});

test("a skipped night goes further and costs a quarter of everyone's Health", async ({ page }) => {
  await importPlan(page, plan("cold-harbour", { route: [{ region: "The Levels", km: 500 }] }));
  await button(page, "Lose time").click();
  await dialog(page).getByLabel("the night's rest").check();
  await closeDialog(page);
  await typeDie(page, 20);
  await makeCamp(page);
  await expect(chip(page, `${(10 + 8) * 6} of 500 km`)).toBeVisible();
  await expect(rowOf(page, "Runa")).toContainText("Health 30 of 40");
  await expect(rowOf(page, "Teig")).toContainText("Health 45 of 60");
});

test("the GM is warned when the navigator cannot pass at all", async ({ page }) => {
  const route = [{ region: "The Levels", km: 50, difficult: true }];
  await importPlan(page, plan("cold-harbour", { party: [{ name: "Runa", bonuses: { navigation: 3 } }], route }));
  await expect(page.getByText("the highest possible total is 23, against DR 24")).toBeVisible();
});
