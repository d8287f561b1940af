// A backup is whole, or says what it lacks.
import { readFileSync } from "node:fs";
import { SAMPLE, goHome, journeyId, shelved } from "./keeping.js";
import { button, chooseFile, downloaded, expect, expectDay, exportJourney, importPlan } from "./table.js";
import { makeCamp, openFirstScreen, openTab, plan, playSample, test, today } from "./table.js";

const buffer = readFileSync(new URL("../../public/icons/192.png", import.meta.url));
const PICTURE = `data:image/png;base64,${buffer.toString("base64")}`;

const reminder = (page) => page.getByText(/days? played/);
const choosePicture = (page) => page.getByLabel("Choose a picture").setInputFiles({ name: "map.png", mimeType: "image/png", buffer });

async function withPicture(page) {
  await playSample(page);
  await openTab(page, "Map");
  await button(page, "Set-up").click();
  await choosePicture(page);
  await page.getByLabel("Include the picture in exports").check();
}

/** Calls a method of the store of pictures. */
function pictures(page, method) {
  const call = (method) =>
    new Promise((resolve) => {
      indexedDB.open("rutter-pictures").onsuccess = ({ target: { result: database } }) => {
        const request = database.transaction("pictures", "readwrite").objectStore("pictures")[method]();
        request.transaction.oncomplete = () => resolve(request.result);
      };
    });
  return page.evaluate(call, method);
}

/** A share sheet that, like Chromium's, takes only plain text. It fails with `window.refusal` if that is set. */
function withShareSheet(page, { standalone = false } = {}) {
  return page.addInitScript((standalone) => {
    navigator.standalone = standalone;
    navigator.canShare = () => true;
    window.offered = [];
    navigator.share = async ({ files: [file] }) => {
      if (file.type !== "text/plain" || !file.name.endsWith(".txt")) throw new DOMException("", "NotAllowedError");
      window.offered.push(file);
      if (window.refusal) throw new DOMException("", window.refusal);
    };
  }, standalone);
}

async function share(page, name, refusal) {
  await page.evaluate((refusal) => Object.assign(window, { refusal, offered: [] }), refusal);
  await button(page, name).click();
  await page.waitForFunction(() => window.offered.length === 1);
  return page.evaluate(() => window.offered[0].text());
}

test("Download all carries a map's picture to another browser", async ({ page, browser, baseURL }) => {
  await withPicture(page);
  await goHome(page);
  const file = await downloaded(page, () => button(page, "Download all").click());
  const elsewhere = await browser.newPage({ baseURL });
  await openFirstScreen(elsewhere);
  await chooseFile(elsewhere, file);
  await shelved(elsewhere, SAMPLE).click();
  await openTab(elsewhere, "Map");
  await expect(elsewhere.locator("image")).toHaveAttribute("href", PICTURE);
  await elsewhere.close();
});

test("a missing picture is named on the map and at each export, until it is chosen again", async ({ page }) => {
  await withPicture(page);
  await pictures(page, "clear");
  await page.reload();
  const warning = page.getByText("The map's picture is missing");
  await expect(warning).toBeVisible();
  await exportJourney(page);
  await expect(page.getByRole("alert")).toContainText(`lacks the map's picture for ${SAMPLE}`);
  await goHome(page);
  await downloaded(page, () => button(page, "Download all").click());
  await expect(page.getByRole("alert")).toContainText(`lacks the map's picture for ${SAMPLE}`);

  await page.goBack();
  await button(page, "Set-up").click();
  await choosePicture(page);
  await expect(page.locator("image")).toHaveAttribute("href", PICTURE);
  await expect(warning).toBeHidden();
});

test("a picture goes when the last journey that uses it is erased", async ({ page }) => {
  await withPicture(page);
  await goHome(page);
  await button(page, `Duplicate ${SAMPLE}`).click();
  for (const [name, left] of [[SAMPLE, 1], [`${SAMPLE} (copy)`, 0]]) {
    for (const press of [`Delete ${name}`, "Empty the bin", "Erase for good"]) await button(page, press).click();
    await expect.poll(() => pictures(page, "count")).toBe(left);
  }
});

test("sharing counts as a backup only if it is not cancelled", async ({ page }) => {
  await withShareSheet(page);
  await playSample(page);
  await makeCamp(page);
  await goHome(page);
  await share(page, "Share all", "AbortError");
  await shelved(page, SAMPLE).click();
  await openTab(page, "Settings");
  await share(page, "Share this journey", "AbortError");
  await expect(reminder(page)).toBeVisible();
  const file = await share(page, "Share this journey");
  await expect(reminder(page)).toBeHidden();
  expect(JSON.parse(file)).toEqual(await exportJourney(page));
});

test("in an iOS Home Screen app, files go by the share sheet, and a failure is told", async ({ page }) => {
  await withShareSheet(page, { standalone: true });
  await playSample(page);
  await makeCamp(page);
  await share(page, "Export", "NotAllowedError");
  await expect(page.getByRole("alert")).toContainText("no file was saved");
  await expect(reminder(page)).toBeVisible();
  expect(JSON.parse(await share(page, "Export")).days).toHaveLength(1);
  await openTab(page, "Journal");
  expect(await share(page, "Save as Markdown")).toContain(SAMPLE);
  await openTab(page, "Map");
  expect(await share(page, "Players' file")).toContain("players_view");
  await goHome(page);
  expect(JSON.parse(await share(page, "Download all")).journeys).toHaveLength(1);
});

test("the reminder counts the days that no export has", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  for (let day = 1; day < 6; day++) await makeCamp(page);
  const file = await exportJourney(page);
  while ((await today(page)) > 3) await button(page, "Undo").click();
  await makeCamp(page);
  await makeCamp(page);
  await expect(reminder(page)).toHaveText("2 days played since the last export.");

  await importPlan(page, file, { seed: 2 });
  await expect(reminder(page)).toBeHidden();
  await makeCamp(page);
  await expect(reminder(page)).toHaveText("1 day played since the last export.");
});

test("a day gone from storage is written again by an open tab, and otherwise the rest is rescued", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  const head = `rutter.${journeyId(page)}`;
  const loseDayTwo = () =>
    page.evaluate((head) => {
      const name = JSON.parse(localStorage[head]).recent[1].map((number) => number.toString(16));
      localStorage.removeItem(`${head}.${name.join("-")}`);
    }, head);
  for (let day = 1; day < 4; day++) await makeCamp(page);
  await loseDayTwo();
  await makeCamp(page);
  await page.reload();
  await expectDay(page, 5);

  await loseDayTwo();
  await page.reload();
  await button(page, "Rescue a copy").click();
  await expect(page.getByRole("alert")).toContainText("rescued, without the record of day 2.");
  await shelved(page, "The Drovers' Way").click();
  await expectDay(page, 5);
});

test("an export's name keeps Hindi vowel signs", async ({ page }) => {
  await withShareSheet(page, { standalone: true });
  await importPlan(page, plan("drovers-way", { name: "हिन्दी यात्रा" }));
  await share(page, "Export");
  expect(await page.evaluate(() => window.offered[0].name)).toBe("हिन्दी-यात्रा-day-1.json.txt");
});

test("the picture is off the players' view and the saved map until it is marked safe", async ({ page }) => {
  const picturesOnShow = async () => {
    await button(page, "Hide secrets").click();
    await expect(page.locator(".players .trail")).toBeAttached();
    return page.locator("image");
  };
  await withPicture(page);
  await expect(page.locator("image")).toHaveCount(1);
  await expect(await picturesOnShow()).toHaveCount(0);
  await expect(page.locator(".players .land").first()).toBeVisible();
  await button(page, "Hide secrets").click();
  await openTab(page, "Map");
  await page.getByLabel("The picture is safe for the players to see").check();
  await expect(await picturesOnShow()).toHaveCount(1);
});

test("an imported journey opens only once its picture is stored", async ({ page }) => {
  await withPicture(page);
  const file = await exportJourney(page);
  await pictures(page, "clear");
  await openFirstScreen(page);
  await page.evaluate(() => {
    const { keep } = window.rutterPictures;
    window.rutterPictures.keep = (...asked) => (window.goOn = () => keep(...asked));
  });
  await chooseFile(page, file);
  await page.waitForFunction(() => window.goOn);
  await expect(shelved(page, SAMPLE)).toHaveCount(1);
  await page.evaluate(() => window.goOn());
  await expectDay(page, 1);
  expect(await pictures(page, "getAll")).toEqual([PICTURE]);
});
