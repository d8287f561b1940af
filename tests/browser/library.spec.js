// The library, and journeys going out and coming in.
import { readFileSync } from "node:fs";
import { SAMPLE, fillStorage, goHome, makeRoom, shelved, stored, test } from "./keeping.js";
import { button, chooseFile, downloaded, expect, expectDay, exportJourney, importPlan } from "./table.js";
import { openFirstScreen, playDay, playSample, tabs, typeDie } from "./table.js";

const sample = (name) => readFileSync(new URL(`../../src/rules/${name.replace("-", "_")}/data/sample.json`, import.meta.url), "utf8");
const PLAN = sample("five-a");

async function clearSiteData(page) {
  const { origin } = new URL(page.url());
  await page.goto("about:blank");
  await (await page.context().newCDPSession(page)).send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await openFirstScreen(page);
  expect(await stored(page)).toEqual({});
}

/** `files` holds each file's text by its name. */
async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
    return data;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

for (const ruleset of ["5A", "Adventuring", "5E"]) {
  test(`${ruleset}: export, clear site data and import gives the same journey`, async ({ page }) => {
    await playSample(page, ruleset);
    await playDay(page);
    await playDay(page);
    await typeDie(page, 14);
    await expect(page.getByText("2 days played, and no export yet.")).toBeVisible();
    const exportText = () => downloaded(page, () => button(page, "Export").click());
    const screen = () => page.locator(".day, .character").allInnerTexts();
    const [file, before] = [await exportText(), await screen()];
    await expect(page.getByText("no export yet")).toBeHidden();

    await clearSiteData(page);
    await chooseFile(page, file);
    await expectDay(page, 3);
    expect([await exportText(), await screen()]).toEqual([file, before]);
  });
}

test("the whole library goes out in one file, and importing it replaces nothing", async ({ page }) => {
  await playSample(page, "Adventuring", { seed: 2 });
  await playSample(page);
  await playDay(page);
  await goHome(page);
  const downloadAll = async () => JSON.parse(await downloaded(page, () => button(page, "Download all").click()));
  const library = await downloadAll();
  expect(library.journeys.map((journey) => journey.days.length)).toEqual([1, 0]);

  await clearSiteData(page);
  await chooseFile(page, library);
  await expect(shelved(page)).toHaveText([/Harrowmere/, /Lantern/]);
  expect(await downloadAll()).toEqual(library);
  await chooseFile(page, library);
  await expect(shelved(page)).toHaveCount(4);
});

test("a journey can be renamed, duplicated, deleted and brought back", async ({ page }) => {
  await playSample(page);
  await playDay(page);
  await goHome(page);
  await button(page, `Rename ${SAMPLE}`).click();
  await page.getByLabel("New name").fill("Ναυς 旅");
  await page.keyboard.press("Enter");
  await button(page, "Duplicate Ναυς 旅").click();
  await expect(shelved(page)).toHaveText([/^Ναυς 旅5A, day 2/, /^Ναυς 旅 \(copy\)5A, day 2/]);
  await expect(page.getByText(/of this browser's space is used/)).toBeVisible();

  const before = await stored(page);
  await button(page, "Delete Ναυς 旅").click();
  await button(page, "Delete Ναυς 旅 (copy)").click();
  await expect(shelved(page)).toHaveCount(0);
  await button(page, "Undo deleting Ναυς 旅").click();
  await button(page, "Restore Ναυς 旅 (copy)").click();
  expect(await stored(page)).toEqual(before);

  await shelved(page, "(copy)").click();
  await playDay(page);
  await goHome(page);
  await page.reload();
  await expect(shelved(page)).toHaveText([/\(copy\)5A, day 3/, /旅5A, day 2/]);
});

test("with storage full, the bin still restores, and a journey can still be erased", async ({ page }) => {
  await playSample(page);
  await goHome(page);
  await button(page, `Delete ${SAMPLE}`).click();
  await fillStorage(page);
  await button(page, `Restore ${SAMPLE}`).click();
  await makeRoom(page);
  await fillStorage(page);
  await button(page, `Delete ${SAMPLE}`).click();
  await expect(page.getByRole("alert")).toContainText("too full to use the bin");
  await expect(shelved(page, SAMPLE)).toBeVisible();
  await button(page, "Erase for good").click();
  expect(await stored(page)).toEqual({});
});

test("dropped files open, and a bad one among them is named", async ({ page }) => {
  await openFirstScreen(page);
  await drop(page, { "notes.txt": "Buy rope", "plan.json": PLAN });
  await expectDay(page, 1);
  await expect(page.getByRole("alert")).toContainText("notes.txt was not opened");
});

test("a plan can be pasted into the page, or into the box", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await openFirstScreen(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `\uFEFF${PLAN}`);
  await page.keyboard.press("ControlOrMeta+V");
  await expectDay(page, 1);

  await goHome(page);
  await page.getByText("Paste a journey").click();
  await page.getByLabel("A plan or a journey").press("ControlOrMeta+V");
  await button(page, "Open it").click();
  await goHome(page);
  await expect(shelved(page, SAMPLE)).toHaveCount(2);
});

test("a file saved by Windows opens as a clean one does", async ({ page }) => {
  const clean = PLAN.replace("Isaude", "Ísolde 旅");
  const windows = `\uFEFF${clean.replaceAll("\n", "\r\n")}`;
  const starts = [];
  for (const file of [clean, windows, Buffer.from(windows, "utf16le"), Buffer.from(windows, "utf16le").swap16()]) {
    await importPlan(page, file);
    starts.push((await exportJourney(page)).start);
  }
  expect(starts[0].setup.party[0].name).toBe("Ísolde 旅");
  expect(starts).toEqual(Array(4).fill(starts[0]));
});

test("a file past the limit is refused without being read", async ({ page }) => {
  await openFirstScreen(page);
  await page.evaluate(() => Object.defineProperty(File.prototype, "size", { value: 5e9 }));
  await drop(page, { "huge.json": PLAN });
  await expect(page.getByRole("alert")).toContainText("larger than 256 MB");
});

test("a file with bytes that cannot be read is refused, wherever it is brought", async ({ page }) => {
  const buffer = Buffer.from(PLAN.replace("Isaude", "Café").replace(/[^\n -ÿ]/g, ""), "latin1");
  await openFirstScreen(page);
  await chooseFile(page, buffer);
  await expect(page.getByRole("alert")).toContainText("save the file as UTF-8");
  await importPlan(page, PLAN.replace("Isaude", "Caf\uFFFD"));
  await page.getByRole("link", { name: "Party", exact: true }).click();
  await page.getByLabel(/Foundry/).setInputFiles({ name: "actor.json", mimeType: "application/json", buffer });
  await expect(page.getByText("save the file as UTF-8")).toBeVisible();
});

for (const name of ["five-a", "adventuring", "five-e"]) {
  test(`${name}: markup in names stays text on every screen`, async ({ page }) => {
    const hostile = `"><img src=x class=injected onerror=alert(1)></svg><script class=injected>alert(1)</script>`;
    const plan = JSON.parse(sample(name), (key, value) => (key === "name" || key === "region" ? hostile + value : value));
    await importPlan(page, plan);
    await playDay(page);
    const [home, ...screens] = await tabs(page).all();
    for (const tab of [...screens, home]) {
      await tab.click();
      await expect(page.getByText(hostile).first()).toBeAttached();
      await expect(page.locator(".injected")).toHaveCount(0);
    }
    await chooseFile(page, { [hostile]: 1 }, hostile);
    await expect(page.getByRole("alert")).toContainText(hostile);
    await expect(page.locator(".injected")).toHaveCount(0);
  });
}

test("a browser that holds format 1 opens both journeys in mid-day", async ({ page }) => {
  const records = JSON.parse(readFileSync(new URL("../fixtures/format-1/storage.json", import.meta.url), "utf8"));
  await openFirstScreen(page);
  await page.evaluate((records) => Object.assign(localStorage, records), records);
  await page.reload();
  for (const [name, day, result] of [["Eel Road", 35, "23 against DC 12"], ["Cold Coast", 34, "10 against DR 24"]]) {
    await shelved(page, name).click();
    await expectDay(page, day);
    await expect(page.locator(".play")).toContainText(result);
    await goHome(page);
  }
});
