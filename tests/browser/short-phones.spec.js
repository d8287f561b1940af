// What a phone's browser leaves of its screen: the wanted die, its result and a halt's choices need no scrolling.
import { button, crowded, dialog, expect, halt, importPlan, RULESETS, test, today } from "./table.js";

const WHOLLY = { ratio: 0.98 };
const DAYS = 4;

test.use({ hasTouch: true });

/** Something that sticks to the edge of the sheet can lie over what is in view. */
async function expectClear(part) {
  await expect(part).toBeInViewport(WHOLLY);
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [y + 2, y + height - 2].every((down) => element.contains(document.elementFromPoint(x + width / 2, down)));
  };
  await expect.poll(() => part.evaluate(isOnTop), "nothing covers it").toBe(true);
}

async function giveTheWantedDie(page) {
  const die = page.locator(".die.target");
  await expectClear(die);
  const label = await die.getAttribute("aria-label");
  const faces = page.locator(".pad .faces:visible button");
  await expectClear(faces.last());
  await faces.nth(label.includes("d20") ? 13 : 1).tap();
  if (label.includes("d20")) await expect(page.locator(".latest")).toContainText(label.split(",")[0]);
  await expectClear(page.locator(".latest"));
}

async function runTheHalt(page) {
  for (const part of [halt(page).getByRole("heading").first(), halt(page).locator(".choices")]) await expectClear(part);
  const way = page.locator(".responses .option").first();
  await ((await way.count()) ? way : button(page, "Go on")).tap();
}

const tables = [
  ...RULESETS.map((ruleset) => ({ ruleset, width: 360, totals: false })),
  { ruleset: "5A", width: 375, totals: true },
  { ruleset: "5E", width: 360, totals: true },
];
for (const { ruleset, width, totals } of tables) {
  test(`${ruleset} at ${width} × 553, on ${totals ? "totals" : "dice"}: nothing that is wanted is out of view`, async ({ page }) => {
    test.setTimeout(90_000);
    await page.setViewportSize({ width, height: 553 });
    await importPlan(page, crowded(ruleset, { tables: undefined, options: { totals } }));
    await expect(page.locator(".aloud q")).not.toBeEmpty();
    const seen = { dice: 0, halts: 0 };
    while ((await today(page)) <= DAYS) {
      if (await dialog(page).isVisible()) {
        await button(dialog(page), "Close").tap();
      } else if (await page.locator(".die.target").count()) {
        await giveTheWantedDie(page);
        seen.dice++;
      } else if (await halt(page).isVisible()) {
        await runTheHalt(page);
        seen.halts++;
      } else {
        await expectClear(button(page, "Make camp"));
        await button(page, "Make camp").tap();
      }
    }
    expect(Math.min(seen.dice, seen.halts)).toBeGreaterThan(1);
    expect(await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([width, 553]);
  });
}

test("the wanted die stays in view when one roll is given as a total", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 553 });
  await importPlan(page, crowded("5A"));
  await giveTheWantedDie(page);
  await button(page, "Total").tap();
  await expectClear(button(page, "Nat 20"));
  await expectClear(page.locator(".die.target"));
});
