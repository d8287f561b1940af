// What the GM types is taken as typed or refused, and what the screens say is so.
import {
  button, cell, closeDialog, dayHeading, dialog, expect, fillIn, importPlan, makeCamp, openFirstScreen, openRows, openTab,
  PHONE, TABLET, test, typeDice,
} from "./table.js";

const road = (changes) => ({
  ruleset: "5a",
  weather: "clear",
  pace: "slow",
  supply: 20,
  options: { encounters: "none" },
  party: [{ name: "Ada" }, { name: "Bo" }],
  regions: [{ name: "Downs", type: "rolling-grasslands", tier: 2 }],
  route: [{ region: "Downs", miles: 200, road: true }],
  ...changes,
});

const main = (page) => page.getByRole("main");
const named = (scope, name) => scope.getByRole("button", { name });
const number = (scope, name) => scope.getByRole("spinbutton", { name });

test("a new gap may be part of a day", async ({ page }) => {
  await importPlan(page, road({ pursuer: { name: "Riders", days: 1 } }));
  await button(page, "More").click();
  await button(dialog(page), "Rest today").click();
  await button(page, "Go on").click();
  for (const days of ["0.5", "0.25"]) {
    await number(page, "New gap in days").fill(days);
    await page.keyboard.press("Enter");
    await expect(named(page, `Pursuer ${days} days behind`)).toBeVisible();
    await expect(number(page, "New gap in days")).toHaveValue(days);
  }
});

test("hours are refused in hours, and lost time can be reduced", async ({ page }) => {
  await importPlan(page, road());
  await button(page, "Lose time").click();
  await fillIn(dialog(page), "Stop after, hours", 10);
  await expect(page.getByRole("alert")).toContainText("Today's travel ends after 8 h anyway");
  await expect(number(page, "Stop after, hours")).toHaveValue("");
  await button(dialog(page), "2 h").click();

  await button(page, "Lose time").click();
  await fillIn(dialog(page), "Forced march, hours", 20);
  await expect(page.getByRole("alert")).toHaveText("Forced march, hours: the most is 16.");
  await expect(number(page, "Lost so far, hours")).toHaveValue("2");
  await fillIn(dialog(page), "Lost so far, hours", 0.5);
  await closeDialog(page);
  await expect(button(page, "7 h 30 min 30 min lost")).toBeVisible();
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a negative Supply is refused, and the tap that left it does not set out", async ({ page }) => {
    await openFirstScreen(page);
    await page.getByRole("link", { name: "New journey" }).tap();
    await cell(page, 1).fill("Ada");
    await number(page, "Supply").fill("-5");
    await button(page, "Set out").tap();
    await expect(page.getByRole("alert")).toHaveText("Supply: it cannot be negative.");
    await expect(number(page, "Supply")).toHaveValue("");
    await number(page, "Supply").fill("5");
    await button(page, "Set out").tap();
    await expect(named(page, /^Supply 5\b/)).toBeVisible();
  });
});

test("a hunter's row shows the Wisdom in the find, and a doubled find once", async ({ page }) => {
  await importPlan(page, road({ party: [{ name: "Ada", abilities: { wis: 14 }, activity: "hunt-and-gather" }] }));
  await typeDice(page, 20, 4);
  await expect(main(page)).toContainText(/\+2 Wisdom\s*Supply \+12/);
});

test("the picker says what a job does, and a row says disadvantage", async ({ page }) => {
  await importPlan(page, road({ pace: "fast" }));
  await button(page, "Ada: Choose a job").click();
  await named(dialog(page), /^Pray Seek a blessing that helps the next check here\./).click();
  await expect(named(page, /^d20 \+0, disadvantage/)).toBeVisible();
  await expect(page.locator(".pad")).toContainText("Disadvantage: tap the lower of two d20s");
});

test("the GM rations while Supply suffices", async ({ page }) => {
  await importPlan(page, road());
  await named(page, /^Supply 20/).click();
  await page.getByRole("checkbox", { name: "Ration tonight" }).check();
  await closeDialog(page);
  await button(page, "Go on").click();
  await button(page.getByRole("group", { name: "Bo: Meal" }), "Goes without").click();
  await makeCamp(page);
  await expect(named(page, /^Supply 19/)).toBeVisible();
  await expect(button(page, "Bo Fatigue 1")).toBeVisible();
});

test("a traveller and a region are deleted, and can be brought back", async ({ page }) => {
  await importPlan(page, road());
  await openTab(page, "Party");
  await button(page, "Edit Bo").click();
  await button(dialog(page), "Delete this traveller").click();
  await expect(page.getByRole("heading", { name: "Bo", exact: true })).toBeHidden();
  await page.getByText("Deleted travellers").click();
  await button(page, "Bring back Bo").click();
  await expect(button(page, "Bo: Leave")).toBeVisible();

  await openTab(page, "Route");
  await named(page, /^Downs/).click();
  await button(dialog(page), "Delete this region").click();
  await expect(page.getByRole("alert")).toContainText("Leg 1 is in Downs");
  await closeDialog(page);
  await button(page, "Add a region").click();
  await button(dialog(page), "Delete this region").click();
  await page.reload();
  await expect(page.getByRole("combobox", { name: "Leg 1" }).getByRole("option")).toHaveText(["Downs"]);
  await page.getByText("Deleted regions").click();
  await button(page, "Bring back Region 2").click();
  await expect(named(page, /^Region 2/)).toBeVisible();
});

test("a house rule's error never covers Save, and goes when it is mended", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await importPlan(page, road());
  await openTab(page, "Settings");
  await page.getByRole("link", { name: "Edit the house rules" }).click();
  await page.getByRole("link", { name: /tables/i }).click();
  const obstacles = page.getByRole("textbox", { name: "Obstacles", exact: true });
  await obstacles.fill("1 A wall\n3 A ditch");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("needs mending");
  await obstacles.fill("1 A wall\n2 A ditch");
  await expect(page.getByRole("alert")).toBeHidden();
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: "House rules" })).toBeVisible();
});

test("a die corrected twice with the story kept pays once, and is marked", async ({ page }) => {
  await importPlan(page, road({ party: [{ name: "Ada", activity: "busk" }] }));
  await typeDice(page, 10);
  await makeCamp(page);
  await openTab(page, "Journal");
  for (const [listed, face, row] of [
    ["10 (total 10)", "15", "0 gp 1 gp 5 sp"],
    ["15 (total 15), corrected", "16", "1 gp 5 sp 1 gp 6 sp"],
  ]) {
    await button(page, "Correct day 1").click();
    await button(dialog(page), `Ada: Busk ${listed}`).click();
    await button(dialog(page), face).click();
    await expect(dialog(page).getByRole("row", { name: `Ada: Coin ${row}` })).toBeVisible();
    await named(dialog(page), "Keep the story").click();
  }
  await button(page, "Ledger").click();
  await expect(page.getByRole("row", { name: "2 Ada Correction Coin +1 sp 1 gp 6 sp" })).toBeVisible();
});

/** How far from the left each of some words is drawn, in the text that holds them all. */
function lefts(locator, words) {
  return locator.evaluate((element, words) => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    return words.map((word) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().left;
    });
  }, words);
}

test("a right-to-left name leaves the rest of its line in order", async ({ page }) => {
  const regions = [{ name: "הרים", type: "rolling-grasslands" }];
  await importPlan(page, road({ regions, route: [{ region: "הרים", miles: 200, road: true }] }));
  await openTab(page, "Route");
  const [name, miles] = await lefts(main(page).getByText("0 of 200 mi"), ["הרים", "0 of"]);
  expect(name).toBeLessThan(miles);
});

/** The text that is drawn past the side of the window, or of the button that holds it. */
function spilling(page) {
  return page.evaluate(() => {
    const spills = (box) => box.scrollWidth > box.clientWidth + 1;
    const boxes = [document.documentElement, ...document.querySelectorAll("main button, dialog, dialog button")];
    return boxes.filter(spills).map((box) => `${box.tagName} ${box.textContent.slice(0, 30)}`);
  });
}

for (const [device, size] of Object.entries({ phone: PHONE, tablet: TABLET })) {
  test(`a very long name keeps to its row on a ${device}`, async ({ page }) => {
    const [name, region] = ["M".repeat(200), "N".repeat(200)];
    await page.setViewportSize(size);
    await importPlan(page, road({
      party: [{ name, activity: "busk" }, { name: "Bo", activity: "pray" }],
      pursuer: { name, days: 3 },
      regions: [{ name: region, type: "feywood" }],
      route: [{ region, miles: 200, road: true }],
    }));
    await typeDice(page, 15, 15);
    expect(await spilling(page), "Play").toEqual([]);
    await openRows(page);
    expect(await spilling(page), "the rows").toEqual([]);
    expect((await button(page, name).boundingBox()).height).toBeLessThan(60);
    expect((await dayHeading(page).boundingBox()).height).toBeLessThan(70);
    for (const opener of [/^Supply 20/, "Adjust", "More"]) {
      await named(page, opener).click();
      expect(await spilling(page), String(opener)).toEqual([]);
      await closeDialog(page);
    }
    for (const tab of ["Party", "Route", "Journal"]) {
      await openTab(page, tab);
      expect(await spilling(page), tab).toEqual([]);
    }
    await button(page, "Ledger").click();
    expect(await spilling(page), "Ledger").toEqual([]);
  });
}
