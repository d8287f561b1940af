// Slips of a finger: double taps, deleting, and leaving while something is half typed.
import { mapSurface, pixelOf } from "./hexes.js";
import { goHome, shelved, stored } from "./keeping.js";
import { PHONE, TABLET, button, cell, dialog, doubleTap, expect, expectDay, exportJourney, importPlan } from "./table.js";
import { openFirstScreen, openTab, plan, rowOf, test, typeDie } from "./table.js";

test.use({ hasTouch: true });

/** No day of it halts, so each Make camp ends one. */
const quietRoad = () => plan("drovers-way", { route: [{ region: "Long Acre", miles: 300 }] });

async function threeJourneys(page) {
  for (const [seed, name] of ["Cedar", "Birch", "Alder"].entries()) await importPlan(page, plan("drovers-way", { name }), { seed });
  await goHome(page);
}

for (const [device, viewport] of Object.entries({ tablet: TABLET, phone: PHONE })) {
  test(`${device}: a double tap deletes one journey, moves nothing, and the bin has it later`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await threeJourneys(page);
    await button(page, "Delete Cedar").scrollIntoViewIfNeeded();
    const before = await button(page, "Delete Cedar").boundingBox();
    await doubleTap(button(page, "Delete Birch"));
    await expect(shelved(page)).toHaveText([/^Alder/, /^Cedar/]);
    expect(await button(page, "Delete Cedar").boundingBox()).toEqual(before);

    await shelved(page, "Cedar").tap();
    await goHome(page);
    await page.reload();
    await button(page, "Restore Birch").tap();
    await expect(shelved(page)).toHaveText([/^Alder/, /^Birch/, /^Cedar/]);
  });
}

test("deleting one journey while renaming another does both", async ({ page }) => {
  await threeJourneys(page);
  await button(page, "Rename Cedar").tap();
  await page.getByLabel("New name").fill("Cypress");
  await button(page, "Delete Alder").tap();
  await expect(shelved(page)).toHaveText([/^Birch/, /^Cypress/]);
});

test("the bin keeps a journey for 30 days, or until it is emptied", async ({ page }) => {
  const reloadOn = async (date) => {
    await page.clock.setFixedTime(new Date(date));
    await page.reload();
  };
  await threeJourneys(page);
  await reloadOn("2040-03-01");
  await button(page, "Delete Alder").tap();
  await reloadOn("2040-03-30");
  await expect(page.getByText("Kept for 1 more day.")).toBeVisible();
  await button(page, "Delete Birch").tap();
  await reloadOn("2040-04-01");
  await expect(page.getByRole("button", { name: /^Restore/ })).toHaveAccessibleName("Restore Birch");

  await button(page, "Delete Cedar").tap();
  await doubleTap(button(page, "Empty the bin"));
  await expect(page.getByText("Erase 2 journeys?")).toBeVisible();
  await button(page, "Erase for good").tap();
  await expect.poll(() => stored(page)).toEqual({});
});

test("a second press within 400 ms does nothing, except on Undo and the pad", async ({ page }) => {
  await importPlan(page, quietRoad());
  await doubleTap(button(page, "Make camp"), 399);
  await expectDay(page, 2);
  await doubleTap(button(page, "Make camp"), 400);
  await expectDay(page, 4);
  await doubleTap(button(page, "Undo"));
  await expectDay(page, 2);
  await doubleTap(button(page.getByRole("group", { name: "Die faces" }), "12"));
  expect((await exportJourney(page)).today).toHaveLength(2);
});

test("a doubled key presses once", async ({ page }) => {
  await importPlan(page, quietRoad());
  await page.evaluate(() => (window.nextTapAfter = [1000, 150]));
  await page.keyboard.type("cc");
  await page.waitForFunction(() => window.nextTapAfter.length === 0);
  await expectDay(page, 2);
});

test("a double tap on the last die presses nothing that takes the pad's place", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  const face = button(page.getByRole("group", { name: "Die faces" }), "10");
  await face.evaluate((face) => {
    const { left, top, width, height } = face.getBoundingClientRect();
    const next = Object.assign(document.createElement("button"), { id: "next", onclick: () => next.remove() });
    Object.assign(next.style, { position: "fixed", left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    face.addEventListener("click", () => document.body.append(next));
  });
  await doubleTap(face);
  await expect(page.locator("#next")).toBeVisible();
});

test("a quick press counts when another has come between", async ({ page }) => {
  await importPlan(page, quietRoad());
  await page.evaluate(() => (window.nextTapAfter = [1000, 50, 50]));
  for (const name of ["Make camp", "Roll for everyone", "Make camp"]) await button(page, name).tap();
  await expectDay(page, 3);
});

test("a double tap leaves Fast-forward's summary open, and secrets hidden", async ({ page }) => {
  await importPlan(page, quietRoad());
  await doubleTap(button(page, "Hide secrets"));
  await expect(button(page, "Hide secrets")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Hide secrets").tap();
  await doubleTap(button(page, "Fast-forward"));
  await expect(dialog(page)).toHaveAccessibleName(/went by/);
});

test("a place's name and notes are kept when the next hex is touched", async ({ page }) => {
  const touch = async (hex) => {
    const { x, y } = await pixelOf(page, hex);
    await page.touchscreen.tap(x, y);
  };
  await importPlan(page, plan("drovers-way"));
  await openTab(page, "Map");
  await button(page, "Make the map").tap();
  await button(page, "Places").tap();
  await expect(mapSurface(page)).toBeVisible();
  for (const [label, words] of [[/^Name of the place/, "Crow Keep"], ["GM notes", "A ghoul."]]) {
    await touch([4, 4]);
    await page.getByLabel(label).pressSequentially(words);
    await touch([8, 4]);
    await expect(page.getByLabel(/^Name of the place/)).toHaveValue("");
  }
  await touch([4, 4]);
  await expect(page.getByLabel(/^Name of the place/)).toHaveValue("Crow Keep");
  await expect(page.getByLabel("GM notes")).toHaveValue("A ghoul.");
});

test("a journal note that is being typed outlasts a reload", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await openTab(page, "Journal");
  await page.getByRole("button", { name: /^Notes/ }).tap();
  await page.getByLabel(/^Secret note/).pressSequentially("Ada is the heir.");
  await page.reload();
  await expect(page.getByText("Ada is the heir.")).toBeVisible();
});

test("the New journey form outlasts a reload and Back, until the party sets out", async ({ page }) => {
  const [title, region] = ["Journey's name", "Leg 1: region"].map((label) => page.getByLabel(label));
  const name = cell(page, 2);
  const openForm = () => page.getByRole("link", { name: "New journey", exact: true }).tap();
  await openFirstScreen(page);
  await openForm();
  await name.fill("Bo");
  await title.fill("Salt");
  await page.reload();
  await region.fill("The Pans");
  await page.goBack();
  await openForm();
  await expect(name).toHaveValue("Bo");
  await expect(title).toHaveValue("Salt");
  await expect(region).toHaveValue("The Pans");
  await button(page, "Set out").tap();
  await goHome(page);
  await openForm();
  await expect(name).toHaveValue("");
});

test("Redo brings back a typed die after a reload", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await typeDie(page, 17);
  await button(page, "Undo").tap();
  await page.reload();
  await button(page, "Redo").tap();
  await expect(rowOf(page, "Ada").getByText("17", { exact: true }).first()).toBeVisible();
});
