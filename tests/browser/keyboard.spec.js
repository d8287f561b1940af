import { button, chip, dialog, expect, expectDay, halt, importPlan, openFirstScreen, plan, rowOf, test } from "./table.js";

const MOST_STOPS = 150;

async function tabTo(page, control) {
  await expect(control).toBeVisible();
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
  await expect(control).not.toHaveCSS("outline-style", "none");
}

async function press(page, control) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

test("the sample is started and played without a pointer", async ({ page }) => {
  await openFirstScreen(page);
  await press(page, button(page, "Play the 5A sample"));
  await press(page, button(page, "Roll for everyone"));
  await expect(halt(page)).toBeVisible();
  while (await halt(page).isVisible()) await press(page, button(page, "Go on"));
  await press(page, button(page, "Make camp"));
  await expectDay(page, 2);
  await expect(button(page, "Make camp")).toBeFocused();
});

test.describe(() => {
  test.beforeEach(async ({ page }) => {
    await importPlan(page, plan("drovers-way"));
  });

  /** Holds the pause after a digit open, however slowly the test runs. */
  async function stopTheClock(page) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
  }

  test("a whole day is played by keyboard: a job, typed dice and camp", async ({ page }) => {
    await press(page, button(page, "Dov: Pray"));
    await press(page, dialog(page).getByRole("button", { name: /^Gossip/ }));
    await expect(button(page, "Dov: Gossip")).toBeFocused();

    await stopTheClock(page);
    // The 2 could become 20, so Enter ends it. The 4 is Cora's d6.
    await page.keyboard.type("10" + "8" + "15" + "4" + "2\n" + "9");
    await expect(dialog(page)).toBeHidden();
    await expect(rowOf(page, "Dov")).toContainText("2 against DC 12");
    await press(page, button(page, "Make camp"));
    await expectDay(page, 2);
    await expect(chip(page, "8 of 40 mi")).toBeVisible();
    await expect(chip(page, `Supply ${60 + 6 - 5}`)).toBeVisible();
  });

  test("Escape closes a dialog and gives the focus back", async ({ page }) => {
    await press(page, button(page, "Adjust"));
    await expect(dialog(page).locator(":focus")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toBeHidden();
    await expect(button(page, "Adjust")).toBeFocused();
  });

  test("Tab moves from field to field while each change is saved", async ({ page }) => {
    await press(page, rowOf(page, "Ada").getByRole("button", { name: "Ada", exact: true }));
    await tabTo(page, dialog(page).getByLabel("Strength", { exact: true }));
    for (const score of ["15", "14", "13"]) {
      await page.keyboard.type(score);
      await page.keyboard.press("Tab");
    }
    for (const [skill, bonus] of [["Athletics", "+2"], ["Stealth", "+2"], ["Constitution save", "+1"]]) {
      await expect(dialog(page).getByLabel(`${skill} bonus`)).toHaveAttribute("placeholder", bonus);
    }
  });

  test("a lone digit is entered after a pause", async ({ page }) => {
    await page.keyboard.type("1");
    await expect(rowOf(page, "Ada")).toContainText("Critical failure 6 against");
  });

  test("a digit that is still waiting goes to its own die when the GM moves on", async ({ page }) => {
    await stopTheClock(page);
    await page.keyboard.type("2");
    await button(page, "Make camp").click();
    await expectDay(page, 2);
    await page.clock.runFor(5000);
    // 2 + 5 fails, for a quarter of 16 miles.
    await expect(chip(page, "4 of 40 mi")).toBeVisible();
    await expect(page.locator(".character .grade")).toHaveCount(0);
  });

  test("a number that the die cannot show is refused", async ({ page }) => {
    await stopTheClock(page);
    await page.keyboard.type("25");
    await expect(page.getByRole("alert")).toContainText("d20 cannot show 25");
    await expect(button(page, "Undo")).toBeDisabled();
  });
});
