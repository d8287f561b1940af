// A picture becomes a map, by touch.
import { audit } from "./audit.js";
import { centre, pictureFile, plain, random } from "./drawn.js";
import { mapSurface, pickTool } from "./hexes.js";
import {
  button, cell, chip, dialog, expect, expectDay, exportJourney, fillIn, fixSeed, importPlan, openFirstScreen, openTab, plan, playDay,
  sharedBytes, test,
} from "./table.js";

test.use({ hasTouch: true });

const picture = (page) => mapSurface(page).locator("image");
const legend = (page) => page.locator(".legend");
const terrain = (page, name) => button(page.getByRole("group", { name: "Terrains" }), name);
const groups = (page) => page.getByRole("group", { name: "Groups" }).getByRole("button");
const sample = (name) => ({ name, mimeType: "image/png", buffer: sharedBytes(`samples/pictures/${name}`) });

/** Where one of the picture's pixels is in the window. */
async function onScreen(page, [width, height], [x, y]) {
  await mapSurface(page).locator("svg:not([viewBox='0 0 1 1'])").scrollIntoViewIfNeeded();
  const box = await picture(page).evaluate((image) => image.getBoundingClientRect().toJSON());
  return [box.x + (x / width) * box.width, box.y + (y / height) * box.height];
}

const tapAt = async (page, size, spot) => page.touchscreen.tap(...(await onScreen(page, size, spot)));
const tapDrawn = (page, drawing, hex) => tapAt(page, drawing.size, centre(drawing, hex));

/** How far the worst of some pixels is from a centre of Rutter's grid, in hexes. That has lines 90 apart and hexes of 104. */
async function worstMiss(page, { size, isPointy }, spots) {
  const [left, top, width, height] = await picture(page).evaluate((image) => ["x", "y", "width", "height"].map((part) => +image.getAttribute(part)));
  const miss = ([x, y]) => {
    const seen = [left + (x / size[0]) * width, top + (y / size[1]) * height];
    const [across, along] = isPointy ? seen.toReversed() : seen;
    const line = Math.round(across / 90);
    const place = along / 104 - (line & 1) / 2;
    return Math.hypot((across - line * 90) / 104, place - Math.round(place));
  };
  return Math.max(...spots.map(miss));
}

function corners(drawing) {
  const [columns, rows] = drawing.size.map((side) => Math.floor(side / drawing.hex) - 2);
  return [[1, 1], [columns, 1], [1, rows], [columns, rows]].map((hex) => centre(drawing, hex));
}

async function onTheMapTab(page) {
  await importPlan(page, plan("drovers-way"));
  await openTab(page, "Map");
}

async function open(page, file) {
  await page.getByLabel("Open a picture").setInputFiles(file);
  await expect(picture(page)).toBeVisible({ timeout: 60_000 });
}

async function useAsProposed(page) {
  for (const name of ["The grid fits", "On to the terrain", "Use this map"]) await button(page, name).tap();
  await expect(page.getByText("Tap the hex where it stands.")).toBeVisible();
}

/** A drawn map, with the party in its grass. */
async function playOn(page, drawing = plain()) {
  await onTheMapTab(page);
  await open(page, await pictureFile(page, drawing));
  await useAsProposed(page);
  await tapDrawn(page, drawing, [6, 4]);
}

/** `kind` is "drop" or "paste". */
function hand(page, kind, { name, mimeType, buffer }) {
  return page.evaluate(([kind, name, type, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], name, { type }));
    const event = kind === "drop" ? new DragEvent(kind, { dataTransfer: data }) : new ClipboardEvent(kind, { clipboardData: data });
    window.dispatchEvent(event);
  }, [kind, name, mimeType, [...buffer]]);
}

/** The shares of a PNG that are pure red, and pure blue. */
function coloursIn(page, png) {
  return page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    pen.drawImage(bitmap, 0, 0);
    const { data } = pen.getImageData(0, 0, bitmap.width, bitmap.height);
    const counts = { red: 0, blue: 0, all: data.length / 4 };
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] > 200 && data[at + 1] < 60 && data[at + 2] < 60) counts.red++;
      if (data[at] < 60 && data[at + 1] < 60 && data[at + 2] > 200) counts.blue++;
    }
    return { red: counts.red / counts.all, blue: counts.blue / counts.all };
  }, [...png]);
}

test("grids of any orientation, size, stretch and offset are found under noise and labels", async ({ page }) => {
  test.slow();
  await onTheMapTab(page);
  for (let seed = 1; seed <= 6; seed++) {
    const drawing = random(seed);
    await open(page, await pictureFile(page, drawing));
    await expect(page.getByText(`${drawing.isPointy ? "pointy" : "flat"}-topped hexes.`)).toBeVisible();
    expect(await worstMiss(page, drawing, corners(drawing)), JSON.stringify(drawing)).toBeLessThan(0.1);
    await button(page, "Cancel").tap();
  }
});

test("a dropped picture is numbered, keyed and named, outlasts a reload, and is one Undo", async ({ page }) => {
  test.slow();
  const drawing = plain();
  await openFirstScreen(page);
  await page.getByRole("link", { name: "New journey" }).tap();
  await cell(page, 1).fill("Ada");
  await hand(page, "drop", await pictureFile(page, drawing));
  await expect(page.getByText(/^map.png has \d+ flat-topped hexes/)).toBeVisible();
  await button(page, "Set out").tap();
  await expect(picture(page)).toBeVisible();
  await audit(page, "a picture's grid");
  await button(page, "The grid fits").tap();

  await tapDrawn(page, drawing, [6, 2]);
  await fillIn(page, "This hex's number", "north");
  await expect(page.getByRole("alert")).toContainText('"north" is not a hex number');
  await fillIn(page, "This hex's number", "1207");
  await page.getByLabel("Numbers give the row first").check();
  await tapDrawn(page, drawing, [6, 4]);
  await expect(page.getByLabel("This hex's number")).toHaveValue("14.07");
  const key = { name: "key.csv", mimeType: "text/csv", buffer: Buffer.from("Hex,Settlement\n1407,Oxby\n9090,Far") };
  await page.getByLabel("Open a hex key").setInputFiles(key);
  await expect(page.getByText("1 of the key's 2 places are on this map. It has no hex 90.90")).toBeVisible();
  await audit(page, "a picture's numbers");

  await page.reload();
  await button(page, "3 Terrain").tap();
  await tapDrawn(page, drawing, [12, 4]);
  await expect(page.getByText("Proposed: Tangled Forest")).toBeVisible();
  await audit(page, "a picture's terrain");
  await terrain(page, "Feywood").tap();
  await button(page, "Use this map").tap();
  await tapDrawn(page, drawing, [6, 4]);
  await expect(legend(page)).toHaveText(/14.07.*Oxby.*Rolling Grasslands/);
  await pickTool(page, "Places");
  for (const [column, name] of [[1, "Restless Sea"], [12, "Feywood"]]) {
    await tapDrawn(page, drawing, [column, 4]);
    await expect(legend(page)).toContainText(name);
  }
  for (let tap = 0; tap < 2; tap++) await button(page, "Undo").tap();
  await expect(page.getByText("Bring a map or a hex key")).toBeVisible();
});

test("a pasted picture with no grid is given one to scale, whose lines can be hidden", async ({ page }) => {
  const drawing = plain({ ink: 0 });
  await onTheMapTab(page);
  await hand(page, "paste", await pictureFile(page, drawing));
  await expect(page.getByText("Rutter found no printed grid.")).toBeVisible();
  await button(page, "Lay the grid").tap();
  await expect(page.getByRole("alert")).toContainText("Tap two points on the picture first.");
  for (const spot of [[100, 240], [500, 240]]) await tapAt(page, drawing.size, spot);
  await fillIn(page, "Between them, in mi", 30);
  await button(page, "3 mi").tap();
  await button(page, "Pointy-topped").tap();
  await audit(page, "a grid to scale");
  await button(page, "Lay the grid").tap();
  await page.getByLabel("Hide Rutter's hex lines in play").check();
  await useAsProposed(page);
  // Ten hexes lie between the two points.
  expect(await worstMiss(page, { ...drawing, isPointy: true }, [[100, 240], [140, 240], [500, 240]])).toBeLessThan(0.1);
  await expect(page.locator(".ruling")).toHaveCSS("stroke", "none");
  await pickTool(page, "Paint");
  await expect(page.locator(".ruling")).not.toHaveCSS("stroke", "none");
  await pickTool(page, "Set-up");
  await expect(page.getByLabel("One hex, in mi")).toHaveValue("3");
});

test("two hex centres give a grid that cannot be made out, and margins and a legend are left out", async ({ page }) => {
  const drawing = plain({ ink: 0 });
  await onTheMapTab(page);
  await open(page, await pictureFile(page, drawing));
  await button(page, "Tap two hex centres").tap();
  for (const hex of [[4, 1], [4, 8]]) await tapDrawn(page, drawing, hex);
  await fillIn(page, "Steps between them", 7);
  await button(page, "Fit the grid").tap();
  await expect(page.getByText("these follow your two taps alone")).toBeVisible();
  expect(await worstMiss(page, drawing, corners(drawing))).toBeLessThan(0.2);

  // Columns 2 to 9 have rows 1 to 7. Then columns 8 and 9 lose rows 6 and 7.
  for (const [choice, spots, hexes] of [["Keep only this", [[90, 55], [425, 405]], 56], ["Leave this out", [[345, 300], [425, 405]], 52]]) {
    await button(page, "Leave out margins or a legend").tap();
    for (const spot of spots) await tapAt(page, drawing.size, spot);
    await button(page, choice).tap();
    await expect(page.getByText(`has ${hexes} flat-topped hexes`)).toBeVisible();
  }
});

test("a group is split in two", async ({ page }) => {
  await onTheMapTab(page);
  await open(page, await pictureFile(page, plain({ colours: ["#a0cd6e", "#a4d172"] })));
  await button(page, "3 Terrain").tap();
  await expect(groups(page).first()).toBeVisible();
  const count = await groups(page).count();
  await button(page, "Split this group").tap();
  await expect(groups(page)).toHaveCount(count + 1);
});

test("paint shows only while painting, and a road is drawn by dragging", async ({ page }) => {
  const drawing = plain();
  await playOn(page, drawing);
  await expect(picture(page)).toHaveCSS("opacity", "1");
  await pickTool(page, "Paint");
  await expect(picture(page)).toHaveCSS("opacity", "0.3");
  await button(page, "Fill").tap();
  await button(page, "Road").tap();
  await page.mouse.move(...(await onScreen(page, drawing.size, centre(drawing, [7, 1]))));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, drawing.size, centre(drawing, [7, 6]))), { steps: 10 });
  await page.mouse.up();
  await pickTool(page, "Places");
  await tapDrawn(page, drawing, [7, 3]);
  await expect(legend(page)).toHaveText(/Road$/);
  await tapDrawn(page, drawing, [8, 3]);
  await expect(legend(page)).toHaveText(/Grasslands$/);
});

test("pointy hexes are walked by their own six ways, by key too, and the players' map is turned with them", async ({ page }) => {
  await playOn(page, plain({ isPointy: true, first: [26, 30] }));
  await openTab(page, "Play");
  await expect(chip(page, "Hex 07.05")).toBeVisible();
  await expect(button(page, "Go north")).toHaveCount(0);
  await page.keyboard.press("d");
  // The drawing holds row 4 and column 7 with its axes swapped.
  await expect(page.locator("path.course")).toHaveAttribute("d", new RegExp(`L${4 * 90} ${7 * 104}$`));
  await button(page, "Hide secrets").tap();
  await expect(page.locator(".players .hex-numbers text")).toHaveCount(7);
  const [west, east] = await Promise.all(["06.05", "08.05"].map((number) => page.getByText(number, { exact: true }).boundingBox()));
  expect([east.x > west.x, Math.round(east.y - west.y)]).toEqual([true, 0]);
});

test("the players' own picture is uncovered as they go, and the GM's never reaches them", async ({ page }) => {
  test.slow();
  const [gms, theirs] = [plain({ colours: ["#f00"] }), plain({ colours: ["#00f"], ink: 0, size: [300, 240] })];
  const give = async (drawing) => page.getByLabel("Give the players their own picture").setInputFiles(await pictureFile(page, drawing, "theirs.png"));
  await playOn(page, gms);
  await pickTool(page, "Set-up");
  await give(gms);
  await expect(page.getByRole("alert")).toContainText("That is your own picture");
  await give({ ...theirs, size: [300, 300] });
  await expect(page.getByRole("alert")).toContainText("theirs.png was not used: it is not the shape of your own picture");
  await give(theirs);
  await expect(page.getByText("They have their own picture")).toBeVisible();
  const exported = await exportJourney(page);
  expect(exported.players_picture).toMatch(/^data:image\/png/);

  await button(page, "Hide secrets").tap();
  await expect(picture(page)).toHaveAttribute("href", exported.players_picture);
  expect(await page.content()).not.toContain(exported.picture);
  const shown = await coloursIn(page, await mapSurface(page).screenshot());
  // Seven hexes have been seen, and the party's marker covers a little of them.
  const hexShare = await mapSurface(page).locator("svg").evaluate(({ viewBox: { baseVal } }) => (90 * 104) / (baseVal.width * baseVal.height));
  expect(shown.red).toBe(0);
  expect(shown.blue / hexShare).toBeGreaterThan(5);
  expect(shown.blue / hexShare).toBeLessThan(7.1);
  await button(page, "Hide secrets").tap();

  // The recap's map is in the page beside the GM's.
  await openTab(page, "Play");
  await playDay(page, "tap");
  await button(page, "End game night").tap();
  await expect(dialog(page).locator("image")).toHaveAttribute("href", exported.players_picture);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the map").tap()]);
  const saved = await coloursIn(page, Buffer.concat(await (await download.createReadStream()).toArray()));
  for (const { red, blue } of [saved, await coloursIn(page, await dialog(page).locator(".surface").screenshot())]) {
    expect([red, blue > 0.03]).toEqual([0, true]);
  }
});

test("a picture is laid under a map that is there, by their numbers", async ({ page }) => {
  const drawing = plain();
  await onTheMapTab(page);
  await button(page, "Make the map").tap();
  await hand(page, "drop", await pictureFile(page, drawing));
  await button(page, "The grid fits").tap();
  await tapDrawn(page, drawing, [0, 0]);
  await fillIn(page, "This hex's number", "0304");
  await button(page, "Lay it under my map").tap();
  await pickTool(page, "Places");
  await tapDrawn(page, drawing, [2, 1]);
  await expect(legend(page)).toHaveText(/05.05: Long Acre/);
});

test("a file that is damaged or past a limit is refused by name", async ({ page }) => {
  await onTheMapTab(page);
  const [png, jpeg] = [(await pictureFile(page, plain())).buffer, (await pictureFile(page, plain({ type: "image/jpeg" }))).buffer];
  const vast = Buffer.from(png);
  for (const at of [16, 20]) vast.writeUInt32BE(9_000, at);
  const faults = [
    ["notes.png", Buffer.from("These are not pixels."), "it is not a PNG, JPEG, WebP or GIF picture"],
    ["half.png", png.subarray(0, png.length / 2), "the picture is damaged: it is cut short"],
    ["half.jpg", jpeg.subarray(0, jpeg.length / 2), "the picture is damaged: it is cut short"],
    ["holed.png", Buffer.from(png).fill(0x55, 100, 400), "the picture is damaged"],
    ["vast.png", vast, "the picture is 9000 by 9000 pixels, and the limit is 64 million"],
  ];
  for (const [name, buffer, why] of faults) {
    await page.getByLabel("Open a picture").setInputFiles({ name, mimeType: "image/png", buffer });
    await expect(page.getByRole("alert")).toContainText(`${name} was not used: ${why}`);
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array((30 << 20) + 1)], "heavy.png", { type: "image/png" }));
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(page.getByRole("alert")).toContainText("heavy.png was not used: a picture can be at most 30 MB");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("the Scorched Coast and its key go from the first screen to the first step in 25 taps, of 30 allowed", async ({ page }) => {
  test.slow();
  const [file, size] = [sample("scorchedcoast.png"), [1360, 1600]];
  const key = { name: "key.csv", mimeType: "text/csv", buffer: sharedBytes("samples/keys/scorchedcoast.csv") };
  await openFirstScreen(page);
  await page.evaluate(() => addEventListener("pointerup", () => (window.taps = (window.taps ?? 0) + 1), true));
  const choose = async (label, file) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByLabel(label).tap()]);
    await chooser.setFiles(file);
  };
  await page.getByRole("link", { name: "New journey" }).tap();
  await cell(page, 1).tap();
  await page.keyboard.type("Ada");
  await button(page, "My map or key").tap();
  await choose("Open a picture", file);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByText("scorchedcoast.png has 400 flat-topped hexes.")).toBeVisible({ timeout: 60_000 });
  await choose("Open a hex key", key);
  await expect(page.getByText(/^400 hexes and \d+ places/)).toBeVisible();
  await button(page, "Set out").tap();
  await button(page, "The grid fits").tap();
  await expect(page.getByText(/^(\d+) of the key's \1 places are on this map.$/)).toBeVisible();
  await button(page, "On to the terrain").tap();
  await expect(groups(page)).toHaveCount(12);
  for (let group = 0; group < 12; group++) await page.getByRole("group", { name: "Terrains" }).getByRole("button", { pressed: true }).tap();
  await button(page, "Use this map").tap();
  await expect(page.getByText("Tap the hex where it stands.")).toBeVisible();
  for (const row of [7, 8]) await tapAt(page, size, [45 + 6 * 66.9, 40 + row * 78.1]);
  await expect(page.locator("path.course")).toHaveAttribute("d", new RegExp(`L${6 * 90} ${8 * 104}$`));
  // Each picker takes one more tap, for its file.
  const taps = (await page.evaluate(() => window.taps)) + 2;
  // Five in New journey and its two files, Set out, two steps, twelve groups, the map, the party and its step.
  expect(taps).toBe(5 + 2 + 1 + 2 + 12 + 3);
});

const LAY = {
  "hexkit.png": async (page) => expect(page.getByText(/pointy-topped hexes/)).toBeVisible(),
  async "jhed.jpg"(page) {
    for (const spot of [[200, 700], [1800, 700]]) await tapAt(page, [2048, 1536], spot);
    await fillIn(page, "Between them, in mi", 300);
    await button(page, "Lay the grid").tap();
  },
};

for (const [name, size, start] of [["hexkit.png", [640, 532], [255, 220]], ["jhed.jpg", [2048, 1536], [870, 620]]]) {
  test(`${name} plays for a week`, async ({ page }) => {
    test.slow();
    const file = sample(name);
    await openFirstScreen(page);
    await page.getByRole("link", { name: "New journey" }).tap();
    await cell(page, 1).fill("Ada");
    await hand(page, "drop", file);
    await expect(page.getByText(`${name} has`)).toBeVisible({ timeout: 60_000 });
    await fixSeed(page);
    await button(page, "Set out").tap();
    await expect(picture(page)).toBeVisible();
    await LAY[name](page);
    await useAsProposed(page);
    await tapAt(page, size, start);
    await openTab(page, "Play");
    const camps = new Set();
    for (let day = 1; day <= 7; day++) {
      await page.locator(".petal:not(.barred) button").first().tap();
      await playDay(page, "tap");
      camps.add(await page.locator(".nearby .heart").textContent());
    }
    expect(camps.size, "hexes camped in").toBeGreaterThan(1);
    await page.reload();
    await expectDay(page, 8);
    await expect(picture(page)).toBeVisible();
  });
}
