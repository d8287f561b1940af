// Names in a right-to-left script leave the numbers beside them in order.
import { button, closeDialog, dialog, expect, exportJourney, importPlan, openFirstScreen, openTab, plan, playDay, test } from "./table.js";

const [REGION, MONTH] = ["הרים", "ניסן"];

const hebrew = () =>
  plan("campaign", {
    name: "מסע",
    party: [{ name: "נועה", activity: "hunt-and-gather" }, { name: "דן" }],
    regions: [{ name: REGION, type: "rolling-grasslands", tier: 1 }, { name: "ים", type: "restless-sea" }],
    map: { scale: 11520000, hexes: ["0*4", "0*4", "0*4"], places: [{ hex: [1, 1], name: "כפר", haven: true, known: true }] },
    calendar: { months: [{ name: MONTH, days: 30 }], weekdays: ["שבת", "ראשון"], era: "לבריאה" },
    date: { year: 812, month: 1, day: 9 },
    tables: [{ name: "חיות", dice: "2d6", rows: [{ from: 2, to: 12, text: "Wolves" }] }],
  });

/** The lines on the screen in which a Hebrew word that is not set apart has a number or another name after it. */
function disordered(page) {
  return page.evaluate(() => {
    const ownText = (element) => [...element.childNodes].map((node) => (node instanceof Text ? node.data : node instanceof Element ? "x" : "")).join("");
    const lines = [...document.body.querySelectorAll("*")].map(ownText);
    return lines.filter((line) => /\p{sc=Hebrew}\P{L}*[\d\u2068]/u.test(line.replace(/\u2068[^\u2069]*\u2069/g, "\u2068")));
  });
}

test("a date in a right-to-left month reads day, month, year", async ({ page }) => {
  await importPlan(page, hebrew());
  const lefts = await page.locator(".today-date .label").evaluate((label, words) => {
    const text = document.createTreeWalker(label, NodeFilter.SHOW_TEXT).nextNode();
    return words.map((word) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().left;
    });
  }, ["9", MONTH, "812", "לבריאה"]);
  expect(lefts).toEqual([...lefts].sort((one, other) => one - other));
});

test("no screen puts a number straight after such a name, and nothing invisible is saved", async ({ page }) => {
  await importPlan(page, hebrew());
  await playDay(page);
  await page.locator(".today-date").click();
  await expect(dialog(page)).toContainText(MONTH);
  expect(await disordered(page)).toEqual([]);
  await closeDialog(page);
  for (const tab of ["Map", "Party", "Route", "Journal", "Rules", "Settings", "Play"]) {
    await openTab(page, tab);
    expect(await disordered(page), tab).toEqual([]);
  }
  expect(JSON.stringify(await exportJourney(page))).not.toMatch(/[\u2066-\u2069]/);
  await openTab(page, "Play");
  await button(page, "Hide secrets").click();
  await expect(page.getByRole("heading", { name: new RegExp(`Day 2.*${REGION}`) })).toBeVisible();
  expect(await disordered(page)).toEqual([]);
  await openFirstScreen(page);
  await expect(page.getByRole("link", { name: /מסע/ })).toBeVisible();
  expect(await disordered(page)).toEqual([]);
  expect(await page.evaluate(() => Object.values(localStorage).join(""))).not.toMatch(/[\u2066-\u2069]/);
});
