import {
  button, closeDialog, dialog, expect, expectDay, fillIn, importPlan, makeCamp, now, openTab, panel, plan, retypeDie,
  test,
} from "./table.js";

const WOLVES = "Second watch, Pip awake, passive Perception 14: 5 wolves";

/** The card of the night's encounter. */
const nightCard = (page) => page.locator(".encounter", { hasText: "watch," });

/** Types the GM's dice, so that five wolves come on the second watch. */
async function meetWolves(page) {
  await retypeDie(page, "Watch", 2);
  await button(nightCard(page), "Pick a row").click();
  await button(dialog(page), "2d4 wolves 1–4").click();
  await retypeDie(page, "Number in the result, 2d4", 5);
}

test("wolves come on the second watch, before the day closes, and only the GM hears of them", async ({ page }) => {
  await importPlan(page, plan("wolf-moor"));
  await panel(page, "GM only").getByText("Dice rolled for the GM").click();
  await retypeDie(page, "Encounter roll", 1);
  await button(page, "Make camp").click();
  await expect(now(page).getByRole("heading")).toHaveText("An encounter in the night");
  await expectDay(page, 1);

  await meetWolves(page);
  await expect(nightCard(page)).toContainText(WOLVES);
  await expect(nightCard(page)).toContainText("5 from 2d4");
  await page.reload();
  await expect(nightCard(page)).toContainText(WOLVES);

  await button(nightCard(page), "Pick a row").click();
  await dialog(page).getByRole("button", { name: "lantern" }).click();
  await expect(nightCard(page)).toContainText("A <b>lantern</b>, far off");
  await button(page, "Undo").click();
  await expect(nightCard(page)).toContainText(WOLVES);

  await makeCamp(page);
  await openTab(page, "Journal");
  await expect(page.getByRole("main")).toContainText(WOLVES);
  await openTab(page, "Play");
  await button(page, "Hide secrets").click();
  await expect(page.getByText("Pip").first()).toBeVisible();
  await expect(page.locator("body")).not.toContainText("wolves");
});

test("a table is rolled by hand, with a physical die or the app's", async ({ page }) => {
  await importPlan(page, plan("wolf-moor"));
  const secrets = panel(page, "GM only");
  await button(secrets, "Roll on a table").click();
  await dialog(page).getByRole("combobox", { name: "Table" }).selectOption("Wares (1d2)");
  await button(dialog(page), "2").click();
  await expect(secrets).toContainText("Wares: tin whistles");
  await button(secrets, "Roll on a table").click();
  await button(dialog(page), "App rolls").click();
  await expect(secrets.getByText(/^Wares: /)).toHaveCount(2);
  await button(secrets, "Roll again").last().click();
  await openTab(page, "Journal");
  await expect(page.getByRole("main")).toContainText("Wares: tin whistles");
});

test("watches are out of sight until they are switched on, and their order carries over", async ({ page }) => {
  await importPlan(page, plan("wolf-moor", { watch_order: null, options: { encounters: "none" } }));
  const watches = panel(page, "Tonight").getByRole("button", { name: "Watches" });
  await button(page, "Roll for everyone").click();
  await expect(panel(page, "Tonight")).toBeVisible();
  await expect(watches).toBeHidden();
  await button(page, "Undo").click();
  await openTab(page, "Settings");
  await button(page.getByRole("group", { name: "Watches" }), "On").click();

  await openTab(page, "Party");
  await button(page.getByRole("group", { name: "First watch" }), "Quill").click();
  await button(page.getByRole("group", { name: "Third watch" }), "Remove this watch").click();
  await openTab(page, "Play");
  await page.getByRole("button", { name: /Rolling Grasslands/i }).click();
  await fillIn(dialog(page), "Night encounter from", 21);
  await closeDialog(page);
  await makeCamp(page);
  await button(page, "Roll for everyone").click();
  await expect(watches).toContainText("Odo and Quill, then Pip");
  await watches.click();
  await expect(button(dialog(page).getByRole("group", { name: "Second watch" }), "Pip")).toHaveAttribute("aria-pressed", "true");
});
