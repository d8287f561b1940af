import { expect, exportJourney, importPlan, plan, playSample, playToArrival, sharedFile, test } from "./table.js";

test.describe.configure({ timeout: 120_000 });

async function expectToArrive(page, where, length) {
  const day = await playToArrival(page);
  await expect(page.getByText(`the party has arrived ${where}`)).toBeVisible();
  await expect(page.getByRole("button", { name: `${length} of ${length}` })).toBeVisible();
  expect((await exportJourney(page)).days).toHaveLength(day - 1);
}

test("a 5A plan plays to arrival with app dice", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await expectToArrive(page, "in Hag Wood", 32 + 8);
});

test("the 5A sample plays to arrival", async ({ page }) => {
  await playSample(page, "5A");
  await expectToArrive(page, "at The Bell Tower, in Harrowmere", 42 + 18 + 6 + 18);
});

test("the Adventuring sample plays to arrival", async ({ page }) => {
  await playSample(page, "Adventuring");
  await expectToArrive(page, "at The Last Lantern, in Lantern Wood", 80 + 60 + 60);
});

test("the Salt Road plays to arrival", async ({ page }) => {
  await importPlan(page, sharedFile("plans/salt-road.json"));
  await expectToArrive(page, "in The Glass", 48 + 10 + 24);
});
