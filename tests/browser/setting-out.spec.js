// The ways into a journey: the form, and files good and bad.
import { audit } from "./audit.js";
import {
  button, cell, chip, chooseFile, dayHeading, dialog, expect, expectDay, exportJourney, fillIn, importPlan,
  openFirstScreen, openTab, plan, playDay, test, typeDie,
} from "./table.js";

test.describe("a new journey", () => {
  test.beforeEach(async ({ page }) => {
    await openFirstScreen(page);
    await page.getByRole("link", { name: "New journey" }).click();
  });

  const paste = (field, text) =>
    field.evaluate((input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);

  async function setOut(page, names) {
    await (names.includes("\n") ? paste(cell(page, 1), names) : cell(page, 1).fill(names));
    await expect(cell(page, 1)).not.toHaveValue("");
    await button(page, "Set out").click();
  }

  test("does not set out without rows that were pasted a moment before", async ({ page }) => {
    await cell(page, 1).fill("Ilse");
    await cell(page, 2).evaluate((input) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "Jory\nKit");
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      [...document.querySelectorAll("button")].find((button) => button.textContent.trim() === "Set out").click();
    });
    await expect(page.getByRole("alert")).toContainText("still reading the pasted rows");
    await expect(cell(page, 3)).toHaveValue("Kit");
    await button(page, "Set out").click();
    await expect(page.locator(".character")).toHaveCount(3);
  });

  test("reads pasted rows by their headings, and names the columns that it has no use for", async ({ page }) => {
    await paste(cell(page, 1), "Class\tWis\tCharacter\tSpeed\r\nMonk\t16 (+3)\tIlse\t40 ft.\r\nBard\t9\tJory\t25\r\n");
    await expect(cell(page, 2)).toHaveValue("Jory");
    await expect(page.getByLabel("Wisdom of character 1")).toHaveValue("16");
    await expect(page.getByLabel("Speed of character 1")).toHaveValue("40");
    await expect(page.getByLabel("Level of character 1")).toHaveValue("");
    await expect(page.getByRole("alert").filter({ hasText: 'Columns that were not read: "Class".' })).toBeVisible();
  });

  test("needs only names, and helps to choose the first jobs", async ({ page }) => {
    await setOut(page, "Ada\n\n  Korr, Son of Korr \nCora\n");
    await expect(page.locator(".who")).toHaveText(["Ada", "Korr, Son of Korr", "Cora"]);
    await button(page, "Help me choose").click();
    await button(dialog(page), "Use these jobs").click();
    await expect(page.getByRole("button", { name: /: Pathfinding$/ })).toHaveCount(1);
    await playDay(page);
  });

  test("takes five characters' numbers with one click and the keyboard", async ({ page }) => {
    await cell(page, 1).click();
    const names = ["Ada", "Bram", "Cora", "Dov", "Edda"];
    for (const [row, name] of names.entries()) {
      const cells = [name, row + 2, 8, 14, 12, 10, 16, 9, 25, "surv, perc"];
      for (const text of cells) {
        if (text !== name) await page.keyboard.press("Tab");
        await page.keyboard.type(String(text));
      }
      await page.keyboard.press("Enter");
      await expect(cell(page, row + 2)).toBeFocused();
    }
    await expect(cell(page, 5, "Proficient in")).toHaveValue("Perception, Survival");
    await cell(page, 1, "Wisdom").press("Enter");
    await expect(cell(page, 2, "Wisdom")).toBeFocused();
    await button(page, "Set out").click();
    const { party } = (await exportJourney(page)).start.setup;
    const abilities = { str: 8, dex: 14, con: 12, int: 10, wis: 16, cha: 9 };
    const sheet = (name, row) => ({ name, level: row + 2, abilities, speed: 25, proficient: ["perception", "survival"] });
    expect(party).toMatchObject(names.map(sheet));
  });

  test("refuses a cell where it was typed, and the click that left it does not set out", async ({ page }) => {
    await cell(page, 1).fill("Ada");
    await cell(page, 1, "Level").fill("99");
    await button(page, "Set out").click();
    await expect(page.getByRole("alert")).toHaveText("Level: 99 is outside 1 to 30.");
    await expect(cell(page, 1, "Level")).toHaveValue("");
    await expect(dayHeading(page)).toBeHidden();

    await cell(page, 2, "Proficient in").fill("surv, per");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("group", { name: "Character 2" }).getByRole("alert")).toContainText("Perception");
    await expect(cell(page, 2, "Proficient in")).toHaveValue("Survival");
  });

  test("puts a character on a horse, and the Party tab has the same grid and presets", async ({ page }) => {
    await page.getByRole("combobox", { name: "Rules" }).selectOption("Adventuring");
    await expect(cell(page, 1, "Level")).toHaveCount(0);
    await page.getByRole("combobox", { name: "Rides" }).first().selectOption("Riding horse (house rule)");
    await setOut(page, "Runa");
    await openTab(page, "Party");
    await expect(page.getByRole("heading", { name: "Runa's riding horse" })).toBeVisible();
    await cell(page, 1, "Survival").fill("-2");
    await page.keyboard.press("Enter");
    await expect(page.getByText("Survival −2")).toBeVisible();
    await button(page, "Undo").click();
    await expect(cell(page, 1, "Survival")).toHaveValue("");
    await page.getByRole("combobox", { name: "Kind" }).selectOption("Mule (house rule)");
    await button(page, "Add to the party").click();
    await expect(dialog(page)).toHaveAccessibleName("Mule");
    await expect(dialog(page).getByLabel("Can carry, lb")).toHaveValue("420");
  });

  test("starts on a blank map, ready to paint and to explore", async ({ page }) => {
    await button(page, "A blank map").click();
    await setOut(page, "Ada");
    await expect(button(page, "Paint")).toHaveAttribute("aria-pressed", "true");
    await openTab(page, "Play");
    await expect(button(page, "Go north")).toBeEnabled();
  });

  test("remembers through a reload which journey it takes from", async ({ page }) => {
    await setOut(page, "Ada");
    await openFirstScreen(page);
    await page.getByRole("link", { name: "New journey", exact: true }).click();
    await page.getByRole("combobox", { name: "Take from" }).selectOption({ index: 1 });
    await page.reload();
    await setOut(page, "Bo");
    await expect(page.locator(".who")).toHaveCount(2);
    await openTab(page, "Party");
    await fillIn(page, "Name of character 2", await cell(page, 1).inputValue());
    await expect(cell(page, 2)).toHaveValue(`${await cell(page, 1).inputValue()} 2`);
  });

  test("asks for the map file that it is to start from", async ({ page }) => {
    await button(page, "My map or key").click();
    await setOut(page, "Ada");
    await expect(page.getByRole("alert")).toContainText("Open your map or hex key first");
  });

  test("says what is missing, and keeps what was typed", async ({ page }) => {
    await setOut(page, " ");
    await expect(page.getByRole("alert")).toContainText("Give at least one character a name");
    await fillIn(page, "Length, mi", "");
    await setOut(page, "Ada");
    await expect(page.getByRole("alert")).toContainText("Leg 1, miles: a leg must be longer than 0");
    await expect(cell(page, 1)).toHaveValue("Ada");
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

test.describe("with no map", () => {
  const forecast = (page) => page.locator(".outlook");
  const warning = (page) => page.locator(".banner.hunger");

  for (const [ruleset, ground] of [["5A", "Tangled Forest"], ["5E", "Forest"]]) {
    test(`a ${ruleset} party sets out for somewhere, fed, in at most 10 taps besides the typing`, async ({ page }) => {
      await openFirstScreen(page);
      await page.evaluate(() => addEventListener("click", () => (window.taps = (window.taps ?? 0) + 1), true));
      let inLists = 0;
      // One tap opens a list, and one picks from it.
      const pick = (name, option) => page.getByRole("combobox", { name }).selectOption(option).then(() => (inLists += 2));
      const type = async (field, text) => {
        await field.click();
        await page.keyboard.type(text);
      };
      await page.getByRole("link", { name: "New journey" }).click();
      if (ruleset !== "5A") await pick("Rules", ruleset);
      await type(cell(page, 1), "Ada\nBo\nCy\nDi");
      await type(page.getByLabel("Going to"), "Thornwick");
      await pick(/^(Type|Looks like)/, ground);
      await type(page.getByLabel("Length, mi"), "36");
      await button(page, "Set out").click();
      await expect(chip(page, "0 of 36 mi")).toBeVisible();
      expect((await page.evaluate(() => window.taps)) + inLists).toBeLessThanOrEqual(10);

      await expect(page).toHaveTitle(/^To Thornwick/);
      await button(page, "Suggest").click();
      await button(dialog(page), "Use these jobs").click();
      await expect(forecast(page)).toContainText(/hunger (<?\d|10)%(?!.*nobody)/);
      await expect(warning(page)).toBeHidden();
    });
  }

  test("a party that is bound to starve is offered the cure in a tap, and Undo takes it back", async ({ page }) => {
    await importPlan(page, plan("drovers-way", { supply: 0, party: [{ name: "Ada", activity: "pathfinding" }] }));
    await expect(warning(page)).toContainText(/The party is bound to go hungry.*Add .*\d+ Supply, and that falls to/);
    await audit(page, "the warning of hunger");
    const added = (await warning(page).getByRole("button").textContent()).match(/(\d+) Supply/)[1];
    await warning(page).getByRole("button").click();
    await expect(chip(page, `Supply ${added}`)).toBeVisible();
    await expect(forecast(page)).toContainText(/hunger (<?\d|1\d)%/);
    await expect(warning(page)).toBeHidden();
    await button(page, "Undo").click();
    await openTab(page, "Forecast");
    await expect(warning(page)).toBeVisible();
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
