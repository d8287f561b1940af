// Words to read aloud, and the recap with its picture.
import { readFile } from "node:fs/promises";
import {
  PHONE,
  button,
  closeDialog,
  dialog,
  expect,
  importPlan,
  makeCamp,
  openTab,
  panel,
  plan,
  playDay,
  playSample,
  test,
  typeDice,
} from "./table.js";

const aloud = (page) => page.getByRole("group", { name: "Read aloud" });
const words = (page) => aloud(page).locator("q");
const TWO_SENTENCES = /^[^.]+\. [^.]+\.$/;

async function savedMap(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the map").click()]);
  expect(download.suggestedFilename()).toMatch(/map\.png$/);
  return readFile(await download.path());
}

test("the dawn's words outlast a reload, and can be changed or turned off", async ({ page }) => {
  await playSample(page);
  await expect(words(page)).toHaveText(TWO_SENTENCES);
  const first = await words(page).textContent();
  await button(page, "Other words").click();
  await expect(words(page)).not.toHaveText(first);
  const other = await words(page).textContent();
  await page.reload();
  await expect(words(page)).toHaveText(other);
  await button(page, "Undo").click();
  await expect(words(page)).toHaveText(first);

  await openTab(page, "Settings");
  await page.getByLabel("Words to read aloud").uncheck();
  await openTab(page, "Play");
  await expect(aloud(page)).toBeHidden();
});

test("the words move on to camp, and six characters still fit", async ({ page }) => {
  const six = plan("drovers-way");
  six.party.push({ name: "Brother Anselm", activity: "busk", fatigue: 1 });
  await importPlan(page, six);
  await expect(words(page)).toHaveText(TWO_SENTENCES);
  const dawn = await words(page).textContent();
  await typeDice(page, 10, 8, 15, 4, 12, 12, 15);
  await expect(aloud(page).locator(".caption")).toHaveText("Camp");
  await button(page, "Words for the dawn").click();
  await expect(words(page)).toHaveText(dawn);
  expect(await page.locator(".sheet").evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
});

test("one tap ends the night, and its recap can be copied and is recalled", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await playSample(page);
  for (let day = 0; day < 4; day++) await playDay(page);
  await button(page, "End game night").click();
  await button(page, "Copy recap").click();
  await expect(dialog(page).getByRole("status")).toHaveText("Copied.");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/^The Bell of Harrowmere, days 1 to 4.*\n\nWe travelled [^]*We have \d+ Supply left\.$/);
  await closeDialog(page);
  await page.reload();
  await expect(panel(page, "Previously")).toContainText("In 4 days last game night, the party covered");
  await page.setViewportSize(PHONE);
  await openTab(page, "Journal");
  await button(page, "Recap").click();
  await expect(dialog(page)).toContainText("days 1 to 4");
});

test("the map's picture shows the trail, and is the same whatever is hidden", async ({ page }) => {
  const pictureOf = async (far, places, days) => {
    await importPlan(page, {
      ruleset: "5a",
      weather: "clear",
      pace: "slow",
      supply: 20,
      options: { encounters: "none" },
      party: [{ name: "Ada" }],
      regions: [{ name: "Downs", type: "rolling-grasslands" }, { name: "Wood", type: "tangled-forest" }],
      map: { scale: 5760000, hexes: [`0r*9 ${far}r*3`], places },
      course: Array.from({ length: 12 }, (_, column) => [column, 0]),
    });
    for (let day = 0; day < days; day++) await makeCamp(page);
    await button(page, "End game night").click();
    return savedMap(page);
  };
  const plain = await pictureOf(0, [], 2);
  expect([plain.toString("latin1", 1, 4), plain.readUInt32BE(16)]).toEqual(["PNG", 1600]);
  expect(plain.equals(await pictureOf(1, [{ hex: [2, 0], name: "Cache", secret: true }], 2))).toBe(true);
  expect(plain.equals(await pictureOf(0, [], 1))).toBe(false);
});

test("a night can end in the middle of a day, and any past night's recap can be opened", async ({ page }) => {
  await playSample(page);
  await playDay(page);
  await button(page, "Roll for everyone").click();
  await button(page, "End game night").click();
  const letter = dialog(page).locator(".letter");
  await expect(letter).toHaveText(/days 1 to 2[^]*We left off .* day 2\./);
  const first = await letter.textContent();
  await closeDialog(page);
  await makeCamp(page);
  await playDay(page);
  await page.reload();
  await button(page, "End game night").click();
  await expect(letter).toContainText("days 2 to 3");
  await dialog(page).getByLabel("Game night").selectOption("Night 1: days 1 to 2");
  await expect(letter).toHaveText(first);
});
