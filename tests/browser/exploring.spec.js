// Steering from the map. The campaign's road runs south from Hearth, and its hexes of 12 miles take 4 hours each.
import { mapSurface, pickTool, pixelOf, standingOn, tapHex } from "./hexes.js";
import { button, dialog, expect, importPlan, now, openTab, passHalts, plan, retypeDie, test, typeDie } from "./table.js";

test.use({ hasTouch: true });

const [HEARTH, HALFWAY, BARROW] = [[1, 1], [1, 2], [1, 3]];
const main = (page) => page.getByRole("main");
const expectPartyOn = (page, hex) => expect(page.locator("g.party")).toHaveAttribute("transform", standingOn(hex));
const option = (page, name) => dialog(page).getByRole("button", { name });

/** The barrow would halt the party as it came into sight. */
function nothingToFind() {
  const { map } = plan("campaign");
  return { map: { ...map, places: map.places.slice(0, 1) } };
}

async function openMap(page, changes) {
  await importPlan(page, plan("campaign", changes));
  await openTab(page, "Map");
}

async function routeTo(page, hex) {
  await tapHex(page, hex);
  await page.getByRole("button", { name: /^Go this way: Fastest/ }).tap();
}

async function goOn(page) {
  await openTab(page, "Play");
  await passHalts(page, "tap");
  await openTab(page, "Map");
}

/** The day's travel is told as far as the barrow, where it ends. */
async function walkToTheBarrow(page) {
  await openMap(page, { party: [{ name: "Ada", activity: "hunt-and-gather" }] });
  await routeTo(page, BARROW);
  await openTab(page, "Play");
  await button(page, "Roll for everyone").tap();
  await goOn(page);
  await expectPartyOn(page, BARROW);
}

/** Takes the day back to its fourth hour, which the party spends in reaching the next hex. */
async function haltHalfway(page) {
  await openTab(page, "Play");
  await page.getByRole("button", { name: /Call a halt$/ }).tap();
  await option(page, "After 4 h").tap();
  await expect(now(page)).toContainText("A halt that you called");
  await openTab(page, "Map");
  await expectPartyOn(page, HALFWAY);
}

test("at dawn the map and the route show the party in its camp", async ({ page }) => {
  await openMap(page);
  await routeTo(page, BARROW);
  await expect(main(page)).toContainText("24 mi to go");
  await expectPartyOn(page, HEARTH);
  await openTab(page, "Route");
  await expect(main(page)).toContainText("0 of 24 mi");
});

test("after the dice, a new way holds from now or from this morning", async ({ page }) => {
  await walkToTheBarrow(page);
  await routeTo(page, [0, 3]);
  await option(page, /^From now/).tap();
  await expect(dialog(page)).toBeHidden();
  await expect(page.locator("path.course")).toHaveAttribute("d", `M90 ${3 * 104 + 52}L0 ${3 * 104}`);
  await expectPartyOn(page, BARROW);

  await button(page, "Undo").tap();
  await routeTo(page, HALFWAY);
  await option(page, /^From this morning/).tap();
  await expectPartyOn(page, HALFWAY);

  // Four hours out, and four back.
  await walkToTheBarrow(page);
  await haltHalfway(page);
  await routeTo(page, HEARTH);
  await option(page, /^From now/).tap();
  await goOn(page);
  await expectPartyOn(page, HEARTH);
});

test("a party leaves its route at any hour for free steps, and takes a route again", async ({ page }) => {
  await walkToTheBarrow(page);
  // Four hours south, and then a step north.
  await haltHalfway(page);
  await pickTool(page, "Step");
  await tapHex(page, HEARTH);
  await expectPartyOn(page, HEARTH);
  await expect(main(page)).toContainText("hex 02.02; exploring");

  await pickTool(page, "Route");
  await routeTo(page, BARROW);
  await expect(main(page)).toContainText("24 mi to go");
  await expectPartyOn(page, HEARTH);
});

test("a step is one tap, and a tap further off moves nobody", async ({ page }) => {
  await openMap(page, nothingToFind());
  await pickTool(page, "Step");
  await tapHex(page, HALFWAY);
  await expectPartyOn(page, HALFWAY);
  await expect(main(page)).toContainText("4 h left today");
  await tapHex(page, [4, 4]);
  await expect(button(page, "Put the party in hex 05.05")).toBeVisible();
  await page.reload();
  await expectPartyOn(page, HALFWAY);
  await button(page, "Undo").tap();
  await expectPartyOn(page, HEARTH);
});

test("a double tap marks a destination once", async ({ page }) => {
  await openMap(page);
  const { x, y } = await pixelOf(page, BARROW);
  await mapSurface(page).evaluate((surface) => {
    surface.addEventListener("pointerup", (event) => Object.defineProperty(event, "timeStamp", { value: 0 }), true);
  });
  for (const drift of [0, 3]) await page.touchscreen.tap(x + drift, y);
  await expect(page.getByRole("button", { name: /^Go this way: Fastest/ })).toBeVisible();
});

test("a party is put on a new map with no destination", async ({ page }) => {
  await importPlan(page, plan("drovers-way"));
  await openTab(page, "Map");
  await button(page, "Make the map").tap();
  await pickTool(page, "Route");
  await tapHex(page, [4, 4]);
  await button(page, "Put the party in hex 05.05").tap();
  await expectPartyOn(page, [4, 4]);
  await openTab(page, "Route");
  await expect(main(page)).toContainText("The party is exploring, and needs no route");
  await expect(button(page, "Add a leg")).toBeHidden();
  await openTab(page, "Play");
  await expect(page.getByRole("group", { name: "Nearby hexes" })).toBeVisible();
});

test("a refused step leaves the zoom as it was", async ({ page }) => {
  await openMap(page, { start: [4, 2] });
  await pickTool(page, "Step");
  const hexHeight = async () => (await pixelOf(page, [0, 1])).y - (await pixelOf(page, [0, 0])).y;
  await button(page, "Zoom out").tap();
  const before = await hexHeight();
  await tapHex(page, [5, 2]);
  await expect(page.getByRole("alert")).toContainText("06.03 is sea, and the party has no vessel");
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  expect(await hexHeight()).toBeCloseTo(before, 0);
});

test("a lost party's marker stays in view", async ({ page }) => {
  const SOUTH = 5;
  const map = { scale: 4 * 960_000, hexes: Array(14).fill("0*14") };
  const course = Array.from({ length: 13 }, (_, column) => [column, 1]);
  await importPlan(page, { ...plan("cold-harbour", { map, course }), route: undefined });
  await typeDie(page, 1);
  await retypeDie(page, "Direction", SOUTH);
  await retypeDie(page, "Hours astray", 6);
  await openTab(page, "Map");
  await expect(main(page)).toContainText("Lost, and truly");
  await expect(page.locator("g.believed-party")).toBeInViewport();

  // Zoomed in on the middle of the map, the morning's camp is far off the screen.
  for (let times = 0; times < 4; times++) await button(page, "Zoom in").tap();
  for (let taps = 0; taps < 3; taps++) await button(page, "Undo").tap();
  await expectPartyOn(page, [0, 1]);
  await expect(page.locator("g.party")).toBeInViewport();
  for (let taps = 0; taps < 3; taps++) await button(page, "Redo").tap();
  await expect(main(page)).toContainText("Lost, and truly");
  await expect(page.locator("g.party")).toBeInViewport();
});
