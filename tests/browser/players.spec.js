import {
  button, chooseFile, dialog, downloaded, expect, expectDay, importPlan, openFirstScreen, openTab, plan, playDay,
  playSample, test, typeDie,
} from "./table.js";

const SAMPLE_SECRETS = /Margrave|Moth Court|Bell Tower|Harrowmere,|GM only|Pursuer|Undo/;

test("Hide secrets turns the tablet round, and a reload keeps it so", async ({ page }) => {
  await playSample(page);
  await button(page, "Roll for everyone").click();
  await expect(page.locator("body")).toContainText(SAMPLE_SECRETS);
  await button(page, "Hide secrets").click();
  await page.reload();
  await expectDay(page, 1);
  await expect(page.locator(".member", { hasText: "Dagna" })).toContainText(/Hunt and Gather.*(success|failure)/i);
  await expect(page.locator("body")).not.toContainText(SAMPLE_SECRETS);
  await button(page, "Hide secrets").click();
  await expect(button(page, "Make camp")).toBeVisible();
});

test("a lost party sees the same screen as one that is on its way", async ({ page }) => {
  const shown = async () => {
    await button(page, "Hide secrets").click();
    const markup = await page.locator(".players").innerHTML();
    await button(page, "Hide secrets").click();
    return markup;
  };
  const shownAfter = async (navigation) => {
    await importPlan(page, plan("cold-harbour"), { seed: 2 });
    await page.getByRole("button", { name: /Call a halt$/ }).click();
    await button(dialog(page), "After 1 h").click();
    await typeDie(page, navigation);
    await expect(page.locator(".sheet").getByText("The party is lost")).toHaveCount(navigation === 1 ? 1 : 0);
    const atTheHalt = await shown();
    await button(page, "Go on").click();
    while (await page.locator(".pad-title", { hasText: "Navigation" }).count()) await typeDie(page, navigation);
    return [atTheHalt, await shown()];
  };
  expect(await shownAfter(1)).toEqual(await shownAfter(20));
});

test("the players' file has no secret or seed, and opens read-only", async ({ page }) => {
  await playSample(page);
  await playDay(page);
  await button(page, "More").click();
  const file = await downloaded(page, () => button(dialog(page), "Players' file").click());
  expect(file).not.toMatch(SAMPLE_SECRETS);
  expect(file).not.toContain("seed");

  await page.evaluate(() => localStorage.clear());
  await openFirstScreen(page);
  await chooseFile(page, file);
  await expectDay(page, 2);
  await page.reload();
  await expect(page.getByRole("heading", { name: "The journal" })).toBeVisible();
  await expect(page.getByRole("button")).toHaveText(["+", "−", ""]);
});

test("the players' window says when the GM opens another journey, and can follow", async ({ page, context }) => {
  await importPlan(page, plan("campaign"));
  await openTab(page, "Map");
  const [players] = await Promise.all([context.waitForEvent("page"), button(page, "Open the players' window").click()]);
  await expectDay(players, 1);
  const notice = players.getByText("The GM has opened another journey");
  await expect(notice).toBeHidden();

  await importPlan(page, plan("cold-harbour"));
  await expect(notice).toBeVisible();
  await expect(players.getByRole("main")).toContainText("Hearth");
  await players.getByRole("link", { name: "Follow the GM" }).click();
  await expect(players.getByRole("main")).toContainText("Runa");
  await expect(notice).toBeHidden();
});

test("Back does not lead from the players' view to the GM's, even after a reload", async ({ page }) => {
  await playSample(page);
  await openTab(page, "Map");
  await button(page, "Hide secrets").click();
  for (const steps of [-1, -2, -2]) {
    await page.evaluate((steps) => new Promise((moved) => (addEventListener("hashchange", moved), history.go(steps))), steps);
    await expect(page).toHaveURL(/play\/players$/);
    await expect(page.locator("body")).not.toContainText(SAMPLE_SECRETS);
    await page.reload();
    await expectDay(page, 1);
  }
  await button(page, "Hide secrets").click();
  await expect(button(page, "Make camp")).toBeVisible();
});
