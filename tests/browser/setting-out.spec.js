// The ways into a journey: the form, and files good and bad.
import {
  button, chip, chooseFile, dayHeading, dialog, expect, expectDay, exportJourney, fillIn, importPlan, openFirstScreen,
  plan, playDay, test, typeDie,
} from "./table.js";

test.describe("a new journey", () => {
  test.beforeEach(async ({ page }) => {
    await openFirstScreen(page);
    await page.getByRole("link", { name: "New journey" }).click();
  });

  async function setOut(page, names) {
    await page.getByLabel("Characters").fill(names);
    await button(page, "Set out").click();
  }

  test("needs only names, and helps to choose the first jobs", async ({ page }) => {
    await setOut(page, "Ada\n\n  Korr, Son of Korr \nCora\n");
    await expect(page.locator(".who")).toHaveText(["Ada", "Korr, Son of Korr", "Cora"]);
    await button(page, "Help me choose").click();
    await button(dialog(page), "Use these jobs").click();
    await expect(page.getByRole("button", { name: /: Pathfinding$/ })).toHaveCount(1);
    await playDay(page);
  });

  test("takes names on one line, between commas", async ({ page }) => {
    await setOut(page, "Ada, Bram,Cora");
    await expect(page.locator(".who")).toHaveText(["Ada", "Bram", "Cora"]);
  });

  test("says what is missing, and keeps what was typed", async ({ page }) => {
    await setOut(page, " ");
    await expect(page.getByRole("alert")).toContainText("Give at least one character a name");
    await fillIn(page, "Length, mi", "");
    await setOut(page, "Ada");
    await expect(page.getByRole("alert")).toContainText("Leg 1, miles: a leg must be longer than 0");
    await expect(page.getByLabel("Characters")).toHaveValue("Ada");
  });

  test("can be Adventuring, with a heading for each leg", async ({ page }) => {
    await page.getByRole("combobox", { name: "Rules" }).selectOption("Adventuring");
    await button(page, "Add a leg").click();
    await fillIn(page, "Leg 2: region", "The Wilds");
    await expect(page.getByText("The same region as leg 1")).toBeVisible();
    await page.getByRole("combobox", { name: "Heading" }).last().selectOption("West");
    await setOut(page, "Runa");
    await expect(chip(page, `0 of ${48 + 48} km`)).toBeVisible();
    const { regions, route } = (await exportJourney(page)).start.setup;
    expect(regions).toHaveLength(1);
    expect(route.legs[1].heading).toBe("west");
    await playDay(page);
  });
});

test("an export of a half-played day imports as the same journey", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await playDay(page);
  await typeDie(page, 12);
  const exported = await exportJourney(page);
  await importPlan(page, exported, { seed: 2 });
  await expectDay(page, 2);
  expect(await exportJourney(page)).toEqual(exported);
});

const good = JSON.stringify(plan("drovers-way", { name: "Sjøvegen" }), null, 2);

for (const [encoding, bytes] of [
  ["UTF-8 with a byte order mark and CRLF", Buffer.from(`\uFEFF${good.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\uFEFF${good}`, "utf16le")],
]) {
  test(`a plan saved as ${encoding} opens`, async ({ page }) => {
    await importPlan(page, bytes);
    await expect(page).toHaveTitle(/^Sjøvegen/);
  });
}

test("a bad file gets a message with its place and cause, and changes nothing", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await openFirstScreen(page);
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const [contents, message] of [
    ["", /the file is empty/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not a plan or a journey/],
    [good.slice(0, 200), /line \d+/],
    [good.replace("tangled-forest", "tangeld-forest"), /regions\[1\]\.type.*tangeld-forest.*tangled-forest/],
    [good.replace('"supply"', '"suply"'), /suply.*supply/],
    [good.replace('"miles": 8', '"miles": -8'), /route\[1\]\.miles/],
    [{ format: 99, start: {} }, /99/],
  ]) {
    await chooseFile(page, contents, "bad.json");
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByRole("alert")).toContainText("bad.json");
  }
  await expect(dayHeading(page)).toBeHidden();
  expect(await stored()).toEqual(before);
});
