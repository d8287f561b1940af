import {
  button, crowded, expect, importPlan, makeCamp, now, openRows, passHalts, PHONE, plan, rowOf, RULESETS, TABLET, test,
  typeDice, typeDie,
} from "./table.js";

const WHOLLY = { ratio: 0.98 };

const enlargeText = (page) => page.addStyleTag({ content: "html { font-size: 200% }" });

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

/** Once their dice are in, the rows fold to a line with every word of it showing. Opened again, they are all in view. */
async function expectResultsInView(page) {
  await expect(page.getByText("Every die is in")).toBeVisible();
  expect(await overflow(page)).toEqual([0, 0]);
  expect(await page.locator(".deeds").evaluate((deeds) => deeds.scrollHeight - deeds.clientHeight)).toBeLessThanOrEqual(1);
  await expect(now(page)).toBeInViewport({ ratio: 0.99 });
  await openRows(page);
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
  await expectResultsInView(page);
});

test("six Adventuring characters fit a landscape tablet, before and after their dice", async ({ page }) => {
  const party = ["Runa", "Teig", "Old Hob", "Quill", "Sefa", "Brother Anselm"].map((name) => ({ name }));
  await importPlan(page, plan("cold-harbour", { party }));
  await expectAllInView(page);
  await typeDice(page, 20);
  await expectAllInView(page);
  await button(page, "Roll all foraging").click();
  await expectResultsInView(page);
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

for (const ruleset of RULESETS) {
  test(`${ruleset} on a phone: each die's row is in view when it is asked for, and then its result`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await importPlan(page, crowded(ruleset));
    await expect(page.locator(".aloud q")).not.toBeEmpty();
    const target = page.locator(".die.target");
    for (const day of [1, 2]) {
      await expect(target, `a die on day ${day}`).toBeVisible();
      while (await target.count()) {
        await expect(page.locator(".character, .step, .halt .rolled").filter({ has: target })).toBeInViewport(WHOLLY);
        const title = (await target.getAttribute("aria-label")).split(",")[0];
        const isACheck = (await target.getAttribute("aria-label")).includes("d20");
        const die = await target.elementHandle();
        await typeDie(page, isACheck ? 19 : 3);
        if (isACheck) await expect(page.locator(".latest")).toContainText(title);
        await expect(page.locator(".latest")).toBeInViewport(WHOLLY);
        // The result itself stays in view whenever the next die is in the same row or the next.
        const row = await die.evaluateHandle((die) => die.closest(".character"));
        const isNear = await row.evaluate((row) => [row, row?.nextElementSibling].some((one) => one?.querySelector(".target")));
        const isClear = (row) => row.getBoundingClientRect().top >= row.closest(".above-pad").getBoundingClientRect().top - 1;
        if (isNear) await expect.poll(() => row.evaluate(isClear)).toBe(true);
      }
      await makeCamp(page);
    }
  });

  test(`${ruleset}: six characters fit a tablet with a map, a calendar and a reminder`, async ({ page }) => {
    await importPlan(page, crowded(ruleset));
    await expect(page.locator(".aloud q")).not.toBeEmpty();
    await expectAllInView(page);
    const pad = page.locator(".pad");
    while (await page.locator(".die.target").count()) await typeDie(page, (await button(pad, "14").isVisible()) ? 14 : 3);
    await expectResultsInView(page);
  });

  for (const [device, size] of Object.entries({ phone: PHONE, tablet: TABLET })) {
    test(`${ruleset} on a ${device}: who went hungry is on the screen`, async ({ page }) => {
      await page.setViewportSize(size);
      const starving = crowded(ruleset, ruleset === "5A" ? { supply: 0 } : { food_lb: 0 });
      if (ruleset === "Adventuring") starving.party.filter(({ kind }) => !kind).forEach((one) => (one.forage = false));
      await importPlan(page, starving);
      await button(page, "Roll for everyone").click();
      await passHalts(page);
      await expect(page.locator(".alarm")).toContainText("went hungry");
      await expect(page.locator(".alarm")).toBeInViewport(WHOLLY);
    });

    test(`${ruleset} on a ${device} with text at 200%: Make camp is in view, and no die covers its odds`, async ({ page }) => {
      await page.setViewportSize(size);
      await importPlan(page, crowded(ruleset, { pace: "fast" }));
      await enlargeText(page);
      await expect(page.locator(".who .label").first()).toHaveCSS("font-size", "34px");
      for (const press of ["App rolls", "Roll for everyone"]) {
        await button(page, press).click();
        for (const name of ["Make camp", "Roll for everyone", "Undo"]) await expect(button(page, name)).toBeInViewport(WHOLLY);
        const spills = await page.locator("html, .above-pad, .sheet, .play button").evaluateAll((boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className + box.textContent.slice(0, 30)));
        expect(spills).toEqual([]);
        // One die may be all that lies between dawn and the first halt.
        const wanted = (await page.locator(".die.target").count()) ? page.locator(".die.target") : button(page, "Go on");
        if (press === "App rolls") await expect(wanted).toBeInViewport(WHOLLY);
      }
    });
  }
}

test("a die on a tablet does not scroll a sheet that fits", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await page.evaluate(() => {
    window.scrolls = 0;
    Element.prototype.scrollIntoView = () => window.scrolls++;
  });
  await page.keyboard.type("989");
  await expect(page.locator(".character .grade")).toHaveCount(3);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
  expect(await page.evaluate(() => window.scrolls)).toBe(0);
});
