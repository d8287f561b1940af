// What a tap leaves alone. Redrawing costs time, and takes the focus from whatever had it.
import { button, dialog, expect, makeCamp, playSample, rowOf, test, typeDie } from "./table.js";

test("a die redraws its own row, and only moves the mark in the next", async ({ page }) => {
  await playSample(page);
  const names = await page.locator(".character:has(.die) .who .label").allTextContents();
  await page.locator(".rows").evaluate((rows) => {
    window.changes = [];
    const note = ({ target, attributeName }) => {
      const row = (target.parentElement ?? target).closest(".character");
      window.changes.push({ name: row?.querySelector(".who .label").textContent, attributeName });
    };
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver((records) => records.forEach(note)).observe(rows, everything);
  });
  await typeDie(page, 2);
  await expect(rowOf(page, names[0]).locator(".die")).toHaveText("2");
  const elsewhere = (await page.evaluate(() => window.changes)).filter(({ name }) => name && name !== names[0]);
  expect(elsewhere).toEqual([{ name: names[1], attributeName: "class" }]);
});

test("the pad's faces last from one day to the next", async ({ page }) => {
  await playSample(page);
  const face = await button(page.locator(".pad"), "20").elementHandle();
  await button(page, "Roll for everyone").click();
  await expect(button(page.locator(".pad"), "20")).toBeHidden();
  await makeCamp(page);
  expect(await face.isVisible()).toBe(true);
});

test("a field keeps the focus when it changes the journey, and a dialog gives it back", async ({ page }) => {
  await playSample(page);
  await button(page, "Wren").press("Enter");
  const level = dialog(page).getByLabel("Level", { exact: true });
  await level.fill("9");
  await level.press("Enter");
  await expect(button(page, "Undo")).toBeEnabled();
  await expect(level).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Wren")).toBeFocused();
});
