// The players' screen, on a TV and on a phone.
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { audit } from "./audit.js";
import {
  button, chooseFile, closeDialog, crowded, dialog, downloaded, expect, halt, importPlan, now, openFirstScreen, passHalts,
  PHONE, playDay, test, typeDie,
} from "./table.js";

const TV = { width: 1920, height: 1080 };

const GORGE = {
  id: "custom-1", name: "The troll's gorge", kind: "natural-terrain",
  text: "A rope bridge sways over a gorge. Half of its planks are gone, and the river is a long way down.",
  parts: {
    challenge: {
      ways: [
        { text: "Test each plank", skills: ["perception"], success: { text: "A purse hangs from the last." }, failure: { text: "A pack falls.", hours: 2 } },
        { text: "Creep across together", skills: ["stealth"], group: true, success: { text: "It holds." }, failure: { text: "It tips.", fatigue: 1 } },
      ],
      way_round: { text: "Go up to the ford.", hours: 3 },
    },
  },
};

/** The 5A sample for six, on its map or on legs, where the only encounter is the gorge and comes when it is called for. */
function journey(hasMap) {
  const sample = crowded("5A", { house_rules: { challenges: [GORGE] }, options: { encounters: "none" } });
  const tables = [{ name: "Here", dice: "d1", rows: [{ from: 1, text: `[[${GORGE.name}]]` }], uses: sample.regions.map(({ name }) => ({ region: name })) }];
  const route = sample.regions.slice(0, 3).map(({ name }, nth) => ({ region: name, miles: 14 + 12 * nth, road: true }));
  return { ...sample, tables, ...(hasMap ? {} : { map: undefined, course: undefined, waypoints: undefined, route, destination: "Thornwick" }) };
}

async function openWindow(page, context) {
  await button(page, "More").click();
  const [players] = await Promise.all([context.waitForEvent("page"), button(dialog(page), "Open the players' window").click()]);
  await closeDialog(page);
  return players;
}

/** On a TV all of the stage is in sight, in type that reads from across a room. Axe finds nothing there or on a phone. */
async function inspect(players, what) {
  for (const size of [PHONE, TV]) {
    await players.setViewportSize(size);
    const { violations } = await new AxeBuilder({ page: players }).setLegacyMode().withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)), what).toEqual([]);
    expect.soft(await players.evaluate(() => document.documentElement.scrollWidth), what).toBe(size.width);
    await players.screenshot({ path: test.info().outputPath(`${what}-${size.width}.png`), fullPage: size === PHONE });
  }
  const stage = await players.locator(".stage").boundingBox();
  expect.soft([stage.y + stage.height <= TV.height, stage.height > 0.95 * TV.height], `${what} fills the TV`).toEqual([true, true]);
  expect.soft(await now(players).evaluate((part) => part.scrollHeight - part.clientHeight), `${what} needs no scrolling`).toBe(0);
  const sizes = await players.locator(".stage :is(p, li, h2, .flow > span)").evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
  expect.soft(Math.min(...sizes), `${what}: the smallest type`).toBeGreaterThanOrEqual(18);
}

for (const [ground, hasMap] of [["map", true], ["legs", false]]) {
  test(`the players' window fills a TV from dawn through a halt to camp, on ${ground}`, async ({ page, context }) => {
    test.slow();
    await importPlan(page, journey(hasMap));
    await playDay(page);
    const players = await openWindow(page, context);
    await expect(players.getByRole("list", { name: "Jobs on offer" })).toContainText("Hunt and Gather Find food and water");
    await expect(players.locator(".member", { hasText: "Dagna" })).toContainText(/Roll \w+/);
    await expect(players.locator(hasMap ? ".atlas" : ".strip")).toBeVisible();
    await expect(players.locator(".read-out")).toBeVisible();
    await inspect(players, "dawn");

    await button(page, "More").click();
    await button(dialog(page), "Add it").click();
    await typeDie(page, 12);
    await expect(players.getByRole("list", { name: "Rolls wanted" })).toBeVisible();
    await inspect(players, "rolls");
    await button(page, "Roll for everyone").click();
    while (!(await halt(page).textContent()).includes("rope bridge")) await button(page, "Go on").click();
    await expect(now(players)).toContainText("A rope bridge sways");
    await expect(players.locator("body")).not.toContainText(/troll|Test each plank/);
    await button(page, "Show players").click();
    await expect(now(players)).toContainText("Creep across together Stealth, everyone");
    await expect(players.locator("body")).not.toContainText(/troll|purse|DC \d|\d%/);
    await button(page, "More").click();
    await page.getByLabel("Players see DCs and odds").check();
    await closeDialog(page);
    await expect(now(players)).toContainText(/one of you DC \d+ · \d+%/);
    await inspect(players, "halt");

    await button(page, "Hide secrets").click();
    await expect(now(page)).toHaveText(await now(players).textContent());
    await audit(page, "Hide secrets at a halt");
    await page.screenshot({ path: test.info().outputPath("tablet.png") });
    await button(page, "Hide secrets").click();

    await expect(halt(page)).toBeVisible();
    while (await halt(page).isVisible()) {
      await button(page, (await button(page, "Go on").isVisible()) ? "Go on" : "Roll for everyone").click();
    }
    await button(page, "Roll for everyone").click();
    await passHalts(page);
    await expect(now(players)).toContainText("Evening");
    await expect(players.getByRole("list", { name: "Today" })).toBeVisible();
    await inspect(players, "camp");
  });
}

test("the players' file is one column on a phone, with nothing of the table's business", async ({ page }) => {
  await importPlan(page, journey(true));
  for (let day = 0; day < 3; day++) await playDay(page);
  await button(page, "More").click();
  const file = await downloaded(page, () => button(dialog(page), "Players' file").click());
  await page.setViewportSize(PHONE);
  await openFirstScreen(page);
  await chooseFile(page, file);
  await expect(page.locator(".atlas")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("body")).not.toContainText(/Jobs on offer|Roll \w/);
  await page.screenshot({ path: test.info().outputPath("file.png"), fullPage: true });
  await audit(page, "the players' file");
});

test("Save the handout writes one page that fetches nothing, reads on a phone and prints", async ({ page, context }) => {
  const name = "<b>Salt & \"ash\"</b>";
  await importPlan(page, { ...journey(true), name });
  for (const days of [3, 2]) {
    for (let day = 0; day < days; day++) await playDay(page);
    await button(page, "End game night").click();
    if (days === 3) await closeDialog(page);
  }
  const [file] = await Promise.all([page.waitForEvent("download"), button(dialog(page), "Save the handout").click()]);
  expect(file.suggestedFilename()).toMatch(/-day-6\.html$/);
  const path = test.info().outputPath("handout.html");
  await file.saveAs(path);

  const [phone, fetched] = [await context.newPage(), []];
  phone.on("request", (request) => fetched.push(request.url()));
  await phone.setViewportSize(PHONE);
  await phone.goto(pathToFileURL(path).href);
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(phone.getByRole("heading", { level: 3 })).toHaveText(["Night 1: days 1 to 3", "Night 2: days 4 to 5"]);
  await expect(phone.getByRole("img", { name: /^The map/ })).toBeInViewport();
  await expect(phone.locator("body")).not.toContainText(/Margrave|troll/);
  expect([fetched.length, await phone.locator("script").count()]).toEqual([1, 0]);
  await phone.screenshot({ path: test.info().outputPath("handout.png"), fullPage: true });
  await audit(phone, "the handout");
  await phone.emulateMedia({ media: "print" });
  await expect(phone.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});
