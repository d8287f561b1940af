import { button, expect, importPlan, PHONE, plan, rowOf, test, typeDice } from "./table.js";

/** How far the page and the sheet within it could be scrolled. */
function overflow(page) {
  return page.locator("html, .sheet").evaluateAll((boxes) =>
    boxes.map((box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth));
}

async function expectAllInView(page) {
  expect(await overflow(page)).toEqual([0, 0]);
  await expect(page.locator(".character")).toHaveCount(6);
  for (const part of await page.locator(".character, .pad, .tools, .actions").all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
}

test("six 5A characters fit a landscape tablet, before and after their dice", async ({ page }) => {
  const six = plan("drovers-way");
  six.party.push({ name: "Brother Anselm", activity: "busk", fatigue: 1 });
  await importPlan(page, six);
  await expectAllInView(page);
  await typeDice(page, 10, 8, 15, 4, 12, 12, 15);
  await expect(page.getByText("Every die is in")).toBeVisible();
  await expectAllInView(page);
});

test("six Adventuring characters fit a landscape tablet, before and after their dice", async ({ page }) => {
  const party = ["Runa", "Teig", "Old Hob", "Quill", "Sefa", "Brother Anselm"].map((name) => ({ name }));
  await importPlan(page, plan("cold-harbour", { party }));
  await expectAllInView(page);
  await typeDice(page, 20);
  await button(page, "Roll all foraging").click();
  await expect(page.getByText("Every die is in")).toBeVisible();
  await expectAllInView(page);
});

test("on a phone, the die that is wanted stays clear of the pad", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await importPlan(page, plan("drovers-way"));
  await typeDice(page, 4, 4, 4, 4);
  const die = rowOf(page, "Edda").locator(".die.target");
  await expect(async () => {
    const [wanted, pad] = [await die.boundingBox(), await page.locator(".pad").boundingBox()];
    expect(wanted.y).toBeGreaterThanOrEqual(0);
    expect(wanted.y + wanted.height).toBeLessThanOrEqual(pad.y);
  }).toPass({ timeout: 5000 });
  await expect(button(page, "Make camp")).toBeInViewport({ ratio: 0.99 });
});
