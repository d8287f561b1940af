// Keys for the main actions.
import {
  button, chip, closeDialog, dialog, expect, expectDay, importPlan, now, openTab, plan, rowOf, test,
} from "./table.js";

const grades = (page) => page.locator(".character .grade");

/** Each `down` after the first is a repeat. */
async function hold(page, key) {
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test("keys roll, camp, undo and redo, and each button declares its own", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await page.keyboard.press("r");
  await expect(grades(page)).toHaveCount(5);
  await page.keyboard.press("c");
  await expectDay(page, 2);
  await page.keyboard.press("Control+z");
  await expectDay(page, 1);
  await page.keyboard.press("Meta+Shift+z");
  await expectDay(page, 2);
  await expect(button(page, "Make camp")).toHaveAttribute("aria-keyshortcuts", "C");

  // With no dice to wait for, dawn has a Go on.
  await importPlan(page, plan("drovers-way", { party: [{ name: "Ada" }] }));
  await page.keyboard.press("?");
  await expect(dialog(page)).toHaveAccessibleName("Keyboard shortcuts");
  const declared = await page.locator("[aria-keyshortcuts]").evaluateAll((all) => all.map((one) => one.ariaKeyShortcuts));
  const listed = await dialog(page).locator("td:first-child").allTextContents();
  const inWords = (keys) => keys.replaceAll(" ", " or ").replaceAll("Control", "Ctrl").replaceAll("Meta", "Cmd");
  expect(listed.sort()).toEqual(["0 to 9", ...declared.map(inWords)].sort());
});

test("six keys step to the hexes that they lie towards", async ({ page }) => {
  await importPlan(page, plan("campaign"));
  const ways = { north: "W", northeast: "E", southeast: "D", south: "S", southwest: "A", northwest: "Q" };
  for (const [way, key] of Object.entries(ways)) {
    await expect(button(page, `Go ${way}`)).toHaveAttribute("aria-keyshortcuts", key);
  }
  const here = page.locator(".nearby .heart");
  const [home, south] = [await here.textContent(), await page.locator(".petal.south").textContent()];
  await page.keyboard.press("s");
  await expect(here).toHaveText(south);
  // The barrow comes into sight on the way.
  await page.keyboard.press("n");
  await expect(now(page)).toContainText("Where to?");
  await page.keyboard.press("w");
  await expect(here).toHaveText(home);
});

test("a held key acts once", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await hold(page, "9");
  await expect(grades(page)).toHaveCount(1);
  await hold(page, "c");
  await expectDay(page, 2);
  await button(page, "Make camp").focus();
  await hold(page, "Enter");
  await expectDay(page, 3);
});

test("a half-typed die goes in before the key that follows it", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.keyboard.type("2c");
  await expectDay(page, 2);
  // 2 + 5 fails, for a quarter of 16 miles.
  await expect(chip(page, "4 of 40 mi")).toBeVisible();
  await expect(grades(page)).toHaveCount(0);
});

test("keys do nothing in a dialog, in a field or in the players' view", async ({ page }) => {
  const pressAll = async () => {
    for (const key of ["r", "c", "h", "9", "Control+z"]) await page.keyboard.press(key);
  };
  await importPlan(page, plan("drovers-way"));
  await page.keyboard.press("c");
  await expectDay(page, 2);
  await page.keyboard.press("m");
  await expect(dialog(page)).toHaveAccessibleName("More");
  await pressAll();
  await closeDialog(page);

  await openTab(page, "Journal");
  await page.getByRole("searchbox").focus();
  await pressAll();
  await openTab(page, "Play");

  await page.keyboard.press("h");
  await expect(button(page, "Hide secrets")).toHaveAttribute("aria-pressed", "true");
  await pressAll();
  await expect(button(page, "Hide secrets")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Hide secrets").click();
  await expectDay(page, 2);
  await expect(button(page, "Redo")).toBeDisabled();
  await expect(grades(page)).toHaveCount(0);
});

test("single keys can be switched off, and stay off", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  const toggle = async () => {
    await button(page, "Keyboard shortcuts").click();
    await page.getByLabel("Use single letters and digits").click();
    await closeDialog(page);
  };
  await page.keyboard.press("c");
  await toggle();
  await page.reload();
  await expect(button(page, "Make camp")).not.toHaveAttribute("aria-keyshortcuts");
  await page.keyboard.type("9rc");
  await page.keyboard.press("Control+z");
  await expectDay(page, 1);
  await expect(button(page, "Undo")).toBeDisabled();

  await toggle();
  await page.keyboard.press("9");
  await expect(rowOf(page, "Ada")).toContainText("14 against DC 12");
});
