// A hex key becomes a campaign, by touch.
import { audit } from "./audit.js";
import { mapSurface, pixelOf } from "./hexes.js";
import { button, cell, chip, closeDialog, dialog, expect, fixSeed, openFirstScreen, openTab, test } from "./table.js";

test.use({ hasTouch: true });

const two = (number) => String(number).padStart(2, "0");
const card = (page, name) => page.getByRole("region", { name, exact: true });

/** 23 columns of 28 hexes, with a town at 0505. */
function key(barrow = "Barrow. Its key is in [[2010]].") {
  const rows = ["hex_key,terrain,settlement,description"];
  for (let column = 1; column <= 23; column++) {
    for (let row = 1; row <= 28; row++) {
      const hex = two(column) + two(row);
      const written = { "0505": "Oxby,A market.", "0506": `,${barrow}`, 2010: ",Pond. <b>A pike</b> has the key." }[hex];
      rows.push(`${hex},${column > 21 ? "sea" : "plain"},${written ?? `,Stone ${column}-${row}.`}`);
    }
  }
  return rows.join("\r\n");
}

/** A paste is one change. `fill` enters 645 lines so slowly that it takes most of a test's time. */
const pasteKey = (page, text) =>
  page.getByLabel("Spreadsheet rows or notes").evaluate((field, text) => {
    field.value = text;
    field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
  }, text);

async function setOutWithTheKey(page, text = key()) {
  await fixSeed(page);
  await openFirstScreen(page);
  await page.getByRole("link", { name: "New journey" }).tap();
  await cell(page, 1).fill("Ada");
  await button(page, "My map or key").tap();
  await page.getByLabel("Open a hex key").setInputFiles({ name: "key.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await expect(page.getByText("644 hexes and 644 places.")).toBeVisible();
  await page.reload();
  await button(page, "Set out").tap();
  await page.reload();
  await button(page, "Use this map").tap();
  await openTab(page, "Play");
}

test("a key of 644 hexes is playable in eight taps, and its references are links", async ({ page }) => {
  await setOutWithTheKey(page);
  await expect(chip(page, "Hex 05.05")).toBeVisible();
  await expect(card(page, "Oxby")).toContainText("The players know of it.");
  await button(card(page, "Barrow"), "Hex 2010").tap();
  await expect(dialog(page)).toContainText("Pond. <b>A pike</b> has the key.");
  await closeDialog(page);
  await page.reload();
  await button(page, "Go south").tap();
  // With no pathfinder, a day makes a quarter of 24 miles, which is half a hex.
  await expect(page.getByRole("button", { name: /^6 mi in Plain/ })).toBeVisible();
  await expect(page.getByText("This step carries on tomorrow.")).toBeVisible();
});

test("a crowded map says that it leaves places unmarked, until it is zoomed in", async ({ page }) => {
  await setOutWithTheKey(page);
  await openTab(page, "Map");
  const note = page.getByText("Zoom in to see more places");
  await expect(note).toBeVisible();
  for (let step = 0; step < 5; step++) await button(page, "Zoom in").tap();
  await expect(note).toBeHidden();
});

test("a key that is pasted again updates its places, and what was found stays found", async ({ page }) => {
  await setOutWithTheKey(page);
  await button(page, "Reveal: Barrow").tap();
  await openTab(page, "Map");
  await button(page, "Set-up").tap();
  await page.getByText("Paste a hex key").tap();
  await pasteKey(page, key("Barrow. It has been robbed."));
  await button(page, "Read the key").tap();
  await expect(page.getByText("0 places to add, 1 to update and 643 unchanged")).toBeVisible();
  await button(page, "Put its places on this map").tap();
  await openTab(page, "Play");
  await expect(card(page, "Barrow")).toContainText("It has been robbed.");
  await expect(card(page, "Barrow")).toContainText("The players know of it.");
});

async function openPlace(page, name) {
  await openTab(page, "Map");
  await button(page, "Places").tap();
  await button(page.getByRole("group", { name: "Places on this map" }), name).tap();
}

test("the players know a place by its kind, until the GM names it", async ({ page }) => {
  await setOutWithTheKey(page, key("Barrow of a false king. He is awake."));
  await button(page, "Reveal: Barrow of a false king").tap();
  await button(page, "Hide secrets").tap();
  await expect(page.getByText("A landmark").first()).toBeVisible();
  expect(await page.locator("body").innerHTML()).not.toContain("false king");
  await button(page, "Hide secrets").tap();

  await openPlace(page, "Barrow of a false king");
  await expect(page.getByText('The players see "A landmark" until you name it.')).toBeVisible();
  await button(page, "Use that as its name").tap();
  await openTab(page, "Play");
  await button(page, "Hide secrets").tap();
  await expect(page.getByText("Barrow of a false king").first()).toBeVisible();
});

test("a key that is pasted again keeps the notes that were typed since", async ({ page }) => {
  await setOutWithTheKey(page);
  await openPlace(page, "Barrow");
  await page.getByLabel("GM notes").fill("Barrow. Its key is in [[2010]].\nAda left a rope here.");
  await page.getByLabel("GM notes").blur();
  await button(page, "Set-up").tap();
  await page.getByText("Paste a hex key").tap();
  await pasteKey(page, key("Barrow. It has been robbed."));
  await button(page, "Read the key").tap();
  await button(page, "Put its places on this map").tap();
  await openPlace(page, "Barrow");
  await expect(page.getByLabel("GM notes")).toHaveValue("Barrow. It has been robbed.\nAda left a rope here.");
});

/** The pairs of names and hex numbers whose letters overlap, as the browser has set them. */
const overlappingLabels = (page) =>
  page.locator(".surface text").evaluateAll((texts) => {
    const boxes = texts.map((text) => ({ words: text.textContent, box: text.getBoundingClientRect() }));
    const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    return boxes.flatMap((one, nth) => boxes.slice(0, nth).filter(({ box }) => meet(one.box, box)).map(({ words }) => [one.words, words]));
  });

test("no two labels overlap at any zoom", async ({ page }) => {
  const wordy = (row, nth) => row.replace(/,,Stone (.*)\./, nth % 7 ? ",,A worn stone with MANY WORDS on it $1." : ",WORMWOOD $1,");
  await setOutWithTheKey(page, key().split("\r\n").map(wordy).join("\r\n"));
  await openTab(page, "Map");
  for (let step = 0; step < 7; step++) {
    await expect(page.locator(".place-name").first()).toBeAttached();
    expect(await overlappingLabels(page)).toEqual([]);
    await button(page, "Zoom in").tap();
  }
});

test("the list reaches every place, and a search by name, notes or number goes to the hex", async ({ page }) => {
  test.slow();
  await setOutWithTheKey(page);
  await openTab(page, "Map");
  await button(page, "Places").tap();
  test.slow();
  const search = page.getByRole("searchbox");
  const found = page.getByRole("group", { name: "Found" }).getByRole("button");
  const surface = await mapSurface(page).boundingBox();
  for (const [typed, name, hex] of [["oxb", "Oxby", [4, 4]], ["PIKE", "Pond", [19, 9]], ["2328", "Stone 23-28", [22, 27]]]) {
    await search.fill(typed);
    await (typed === "oxb" ? search.press("Enter") : found.filter({ hasText: name }).tap());
    await expect(page.getByLabel(`Name of the place in hex ${two(hex[0] + 1)}.${two(hex[1] + 1)}`)).toBeVisible();
    await expect(page.locator(".place-name", { hasText: name })).toBeInViewport();
    const { x, y } = await pixelOf(page, hex);
    expect(Math.hypot(x - surface.x - surface.width / 2, y - surface.y - surface.height / 2)).toBeLessThan(3);
  }
  await audit(page, "a search for a place");
  await search.fill("no such thing");
  await expect(page.getByText("Nothing matches.")).toBeVisible();

  const list = page.getByRole("group", { name: "Places on this map" });
  for (let shown = 100; shown < 644; shown += 100) await list.getByRole("button", { name: /^Show more/ }).tap();
  await expect(list.getByRole("button")).toHaveCount(644);
});
