// A large key in the browser's real storage.
import { randomBytes } from "node:crypto";
import { fillStorage, goHome } from "./keeping.js";
import { button, expect, expectDay, importPlan, makeCamp, openTab, plan, test } from "./table.js";

const two = (number) => String(number).padStart(2, "0");
const alarm = (page) => page.getByText("This journey is not being saved");

/** A key whose notes are random, so that they deflate worse than prose. */
function chooseKey(page, hexes, noteLength) {
  const note = () => randomBytes(noteLength).toString("base64").replace(/\W/g, " ").slice(0, noteLength);
  const row = (_, nth) => `${two(1 + (nth % 60))}${two(1 + Math.floor(nth / 60))},plain,Stone ${nth},${note()}`;
  const buffer = Buffer.from(["hex,terrain,name,notes", ...Array.from({ length: hexes }, row)].join("\n"));
  return page.getByLabel("Open a hex key").setInputFiles({ name: "key.csv", mimeType: "text/csv", buffer });
}

async function bringKey(page, hexes, noteLength) {
  await importPlan(page, plan("drovers-way", { supply: 1000 }));
  await openTab(page, "Map");
  await chooseKey(page, hexes, noteLength);
  await button(page, "Use this map").click({ timeout: 60_000 });
}

test("a journey on a key of 2.4 MB saves past its second volume", async ({ page }) => {
  test.slow();
  await bringKey(page, 2400, 1000);
  await openTab(page, "Play");
  for (let day = 1; day <= 66; day++) await makeCamp(page);
  await expect(alarm(page)).toHaveCount(0);
  await page.reload();
  await expectDay(page, 67);
  await goHome(page);
  await expect(page.getByText(/^[45]\d% of this browser's space is used/)).toBeVisible();
});

test("a key that cannot fit is refused with the reason, and is still there to cancel", async ({ page }) => {
  test.slow();
  await bringKey(page, 2400, 2400);
  await expect(page.getByRole("alert")).toContainText(/needs 5\.\d MB of the browser's storage, which can spare 4\.7 MB/);
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(button(page, "Cancel")).toBeVisible();
  await expect(alarm(page)).toHaveCount(0);
});

test("Undo gets the GM out of a full store, and the meter stops at 100%", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await fillStorage(page);
  await makeCamp(page);
  await expect(alarm(page)).toBeVisible();
  await button(page, "Undo").click();
  await expect(alarm(page)).toHaveCount(0);
  await goHome(page);
  await expect(page.getByText("100% of this browser's space is used")).toBeVisible();
});
