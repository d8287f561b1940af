// Each fault loses nothing, and tells the GM what to do.
import { SAMPLE, fillStorage, goHome, journeyId, makeRoom, shelved, stored, test } from "./keeping.js";
import { button, chooseFile, downloaded, expect, expectDay, exportJourney } from "./table.js";
import { importPlan, makeCamp, plan, playDay, playSample, typeDie } from "./table.js";

const alert = (page) => page.getByRole("alert");
const setItem = (page, key, value) => page.evaluate((item) => localStorage.setItem(...item), [key, value]);

test("with storage full, play goes on, and saving resumes once there is room", async ({ page }) => {
  await playSample(page);
  const before = await stored(page);
  await fillStorage(page);
  await playDay(page);
  await playDay(page);
  await expect(alert(page)).toContainText("not being saved");
  expect(await stored(page)).toEqual(before);
  expect(JSON.parse(await downloaded(page, () => button(page, "Download it now").click())).days).toHaveLength(2);

  await goHome(page);
  await expect(shelved(page, SAMPLE)).toContainText(/day 3.*Not saved/);
  await shelved(page, SAMPLE).click();
  await makeRoom(page);
  await makeCamp(page);
  await expect(alert(page)).toBeHidden();
  await page.reload();
  await expectDay(page, 4);
});

test("with storage blocked, play goes on, and closing the tab asks first", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "caches"]) Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  await playSample(page);
  await playDay(page);
  await expect(alert(page)).toContainText("full or blocked");
  expect((await exportJourney(page)).days).toHaveLength(1);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

const harms = [
  ["a damaged head", "damaged", (keys) => keys[0], (value) => value.slice(0, 40)],
  ["a damaged part", "damaged", (keys) => keys[1], (value) => value.slice(1)],
  ["a save from a newer version", "newer Rutter", (keys) => keys[0], (value) => value.replace(/"format":\d+/, '"format":99')],
];
for (const [title, cause, pick, harm] of harms) {
  test(`${title} is kept and can be downloaded, and other journeys open`, async ({ page }) => {
    await playSample(page, "Adventuring", { seed: 2 });
    await playSample(page);
    await playDay(page);
    const id = journeyId(page);
    const records = await stored(page, id);
    const key = pick(Object.keys(records).sort());
    records[key] = harm(records[key]);
    await setItem(page, key, records[key]);

    await page.reload();
    await expect(alert(page)).toContainText(cause);
    await expect(page.getByText("It has been left just as it was")).toBeVisible();
    const file = await downloaded(page, () => button(page, "Download it").click());
    expect(JSON.parse(file)).toEqual({ format: 3, records });
    await shelved(page, "The Lantern Coast").click();
    await playDay(page);
    expect(await stored(page, id)).toEqual(records);
  });
}

test("a file from a newer version is refused", async ({ page }) => {
  await playSample(page);
  const file = { ...(await exportJourney(page)), format: 99, unheard_of: true };
  await goHome(page);
  const before = await stored(page);
  await chooseFile(page, file);
  await expect(alert(page)).toContainText("newer Rutter");
  expect(await stored(page)).toEqual(before);
});

test("of two tabs one writes, and the other follows and can take over", async ({ page: first, context }) => {
  await playSample(first);
  const second = await context.newPage();
  await second.goto(first.url());
  await expect(button(first, "Take over")).toBeVisible();
  await playDay(second);
  await expectDay(first, 2);

  await button(first, "Make camp").click();
  await expect(alert(first)).toContainText("Take over to make changes");
  await expectDay(first, 2);

  await button(first, "Take over").click();
  await expect(button(second, "Take over")).toBeVisible();
  await playDay(first);
  await expectDay(second, 3);
  expect(await exportJourney(second)).toEqual(await exportJourney(first));
  await goHome(second);
  await expect(shelved(second, SAMPLE)).toHaveCount(1);
});

test("a tab that slept through another's play keeps both versions", async ({ page: sleeper, context }) => {
  await sleeper.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await playSample(sleeper);
  const other = await context.newPage();
  await other.goto(sleeper.url());
  await playDay(other);
  await playDay(other);
  await expect.poll(() => stored(sleeper)).toEqual(await stored(other));
  await button(sleeper, "Roll for everyone").click();
  await expect(alert(sleeper)).toContainText("Both versions are kept");
  await makeCamp(sleeper);
  await goHome(sleeper);
  await expect(shelved(sleeper, SAMPLE)).toHaveText([/day 2/, /day 3/]);
});

test("a tab closed between any two writes reopens before or after the tap", async ({ page }) => {
  test.slow();
  await importPlan(page, plan("drovers-way"));
  await typeDie(page, 12);
  const records = await stored(page);
  const reopened = [];
  for (let writes = 0; writes < 5; writes++) {
    await page.evaluate((left) => {
      for (const name of ["setItem", "removeItem"]) {
        const real = Storage.prototype[name];
        Storage.prototype[name] = (...item) => left-- > 0 && real.apply(localStorage, item);
      }
    }, writes);
    await makeCamp(page);
    await page.reload();
    const { days, today } = await exportJourney(page);
    reopened.push([days.length, today.length]);
    await page.evaluate((records) => void (localStorage.clear(), Object.assign(localStorage, records)), records);
    await page.reload();
    await expectDay(page, 1);
  }
  // Making camp writes the new dawn, then the day, and then the head that names them.
  expect(reopened).toEqual([[0, 1], [0, 1], [0, 1], [1, 0], [1, 0]]);
});

test("after a panic, the recovery screen offers saved data that imports", async ({ page, pageErrors }) => {
  await playSample(page);
  await playDay(page);
  await typeDie(page, 9);
  const before = await exportJourney(page);
  await setItem(page, "another-project", "private");

  // Leptos unwraps the result of this call.
  await page.evaluate(() => {
    const real = document.createElement;
    document.createElement = (tag) => real.call(document, tag === "a" ? tag : "no such tag");
    Node.prototype.cloneNode = () => real.call(document, "no such tag");
  });
  await page.getByRole("link", { name: "Party", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Rutter has stopped" })).toBeFocused();
  await expect(page.getByText(/For a bug report: panicked at/)).toBeVisible();

  const records = await stored(page);
  await page.keyboard.type("15");
  const file = await downloaded(page, () => button(page, "Download saved data").click());
  expect(JSON.parse(file)).toEqual({ format: 3, records });

  await page.evaluate(() => localStorage.clear());
  await button(page, "Go to all journeys").click();
  pageErrors.length = 0;
  await chooseFile(page, file);
  await shelved(page, SAMPLE).click();
  expect(await exportJourney(page)).toEqual(before);
});

const failedLoads = [
  ["the wasm does not arrive", (page) => page.route("**/app-*.wasm", (route) => route.abort())],
  ["its script does not arrive", (page) => page.route("**/app-*.js", (route) => route.abort())],
  ["WebAssembly is switched off", (page) => page.addInitScript(() => delete window.WebAssembly)],
];
for (const [title, breakIt] of failedLoads) {
  test(`if ${title}, the page says so and offers the saved data`, async ({ page, context, pageErrors }) => {
    await playSample(page);
    const broken = await context.newPage();
    await breakIt(broken);
    await broken.goto("./");
    await expect(broken.getByRole("heading", { name: "Rutter could not start" })).toBeVisible();
    const file = await downloaded(broken, () => button(broken, "Download saved data").click());
    expect(JSON.parse(file).records).toEqual(await stored(page));
    pageErrors.length = 0;
  });
}

test("it asks for persistent storage when a journey begins", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await playSample(page);
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});
