// The map's places: their editor, and what the players know of them.
import { pickTool, tapHex } from "./hexes.js";
import { button, expect, fillIn, importPlan, makeCamp, openTab, plan, test } from "./table.js";

test.use({ hasTouch: true });

const main = (page) => page.getByRole("main");
const nameField = (page) => page.getByLabel(/^Name of the place/);
const inThisHex = (page) => page.getByRole("group", { name: "Places in this hex" });
const knownPlaces = (page) => page.getByRole("list", { name: "Known places" });

async function openPlaces(page, hex) {
  await openTab(page, "Map");
  await pickTool(page, "Places");
  await tapHex(page, hex);
}

async function openPlayersWindow(page) {
  const opened = page.context().waitForEvent("page");
  await button(page, "Open the players' window").tap();
  return opened;
}

test("a hex holds several places, and a new one is secret until it is revealed", async ({ page }) => {
  await importPlan(page, plan("campaign"));
  await openPlaces(page, [1, 1]);
  const players = await openPlayersWindow(page);
  await button(page, "Add another place").tap();
  await fillIn(page, /^Name of the place/, "Old Well");
  await page.getByRole("combobox", { name: "Kind" }).selectOption("Cave");
  await fillIn(page, "Text for the players", "It hums at night.");
  await fillIn(page, "GM notes", "An aboleth.");
  await expect(main(page)).toContainText("The players do not know of it.");
  await expect(page.locator(".place-name.unknown", { hasText: "Old Well" })).toBeVisible();
  await expect(knownPlaces(players).getByRole("heading")).toHaveText(["Hearth"]);

  await button(page, "Reveal").tap();
  await expect(knownPlaces(players)).toContainText("Old WellCave, hex 02.02It hums at night.");
  await expect(page.locator(".place-name.unknown", { hasText: "Old Well" })).toBeHidden();
  expect(await players.content()).not.toContain("aboleth");

  await button(inThisHex(page), "Hearth").tap();
  await expect(page.getByLabel("Text for the players")).toHaveValue("Smoke and sheep bells.");
  await button(inThisHex(page), "Old Well").tap();
  await button(page, "Remove this place").tap();
  await expect(nameField(page)).toHaveValue("Hearth");
  await expect(knownPlaces(players).getByRole("heading")).toHaveText(["Hearth"]);
});

test("a known place is shown from afar, and can be hidden again", async ({ page }) => {
  await importPlan(page, plan("campaign"));
  await openPlaces(page, [1, 3]);
  const players = await openPlayersWindow(page);
  await page.getByRole("combobox", { name: "Visibility" }).selectOption({ label: "Known: on their map already" });
  await expect(knownPlaces(players)).toContainText("The Long Barrow");
  await button(page, "Hide again").tap();
  await expect(knownPlaces(players)).not.toContainText("The Long Barrow");
});

test("text that is being typed is kept when another place or tool is picked", async ({ page }) => {
  await importPlan(page, plan("campaign"));
  await openPlaces(page, [1, 3]);
  const listed = (name) => button(page.getByRole("group", { name: "Places on this map" }), name);
  await page.getByLabel("Text for the players").pressSequentially("A green mound.");
  await listed("Bandit Cache").tap();
  await page.getByLabel("Text for the players").pressSequentially("Three stones.");
  await pickTool(page, "Paint");
  await pickTool(page, "Places");
  await expect(page.getByLabel("Text for the players")).toHaveValue("Three stones.");
  await listed("The Long Barrow").tap();
  await expect(page.getByLabel("Text for the players")).toHaveValue("A green mound.");
});

test("a visit shows on the place, on the GM's map and as a trip in the journal", async ({ page }) => {
  await importPlan(page, plan("campaign"));
  await openTab(page, "Map");
  const unknown = page.locator(".place-name.unknown");
  await expect(unknown).toHaveText(["The Long Barrow", "Bandit Cache"]);
  // The party has seen the hexes next to it, and no further.
  const isVeiled = ([column, row]) =>
    page.locator("path.veil").evaluate((veil, [x, y]) => veil.isPointInFill({ x, y }), [column * 90, row * 104 + 52]);
  expect([await isVeiled([1, 2]), await isVeiled([1, 3])]).toEqual([false, true]);

  await tapHex(page, [1, 3]);
  await page.getByRole("button", { name: /^Go this way: Fastest/ }).tap();
  await openTab(page, "Play");
  await makeCamp(page, "tap");
  await makeCamp(page, "tap");
  await openPlaces(page, [1, 3]);
  await expect(main(page)).toContainText("The players know of it. Visited on day 1.");
  await expect(unknown).toHaveText(["Bandit Cache"]);
  expect(await isVeiled([1, 3])).toBe(false);

  await openTab(page, "Journal");
  const daysOf = (name) => page.getByRole("group", { name }).getByRole("heading", { name: /^Day/ });
  await expect(daysOf(/^To .?The Long Barrow/)).toHaveText([/^Day 1/]);
  await expect(daysOf(/^At .?The Long Barrow/)).toHaveText([/^Day 3/, /^Day 2/]);
});
