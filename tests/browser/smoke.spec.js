// The one browser test of `./run check`: the page starts, plays, fetches its parts, asks the worker and saves.
import { button, closeDialog, dialog, expect, expectDay, openTab, playDay, playSample, test } from "./table.js";

test("a sample plays a day, opens a dialog and a tab, and is there after a reload", async ({ page }) => {
  test.slow();
  await playSample(page);
  await playDay(page);
  await button(page, "Wren: Cover Tracks").click();
  await expect(dialog(page)).toContainText("Expect ", { timeout: 60_000 });
  await closeDialog(page);
  await page.reload();
  await expectDay(page, 2);
  await openTab(page, "Journal");
  await expect(page.getByRole("heading", { name: /^Day 1\b/ })).toBeVisible();
});
