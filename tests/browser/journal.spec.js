// Reading, writing on, searching and exporting the journal.
import {
  TABLET,
  button,
  dayHeading,
  dialog,
  downloaded,
  expect,
  importPlan,
  makeCamp,
  openTab,
  panel,
  test,
  typeDie,
} from "./table.js";

const ROAD = {
  name: "The *long* road",
  ruleset: "5a",
  weather: "clear",
  pace: "slow",
  supply: 90,
  options: { encounters: "none" },
  party: [
    { name: "Dagna", activity: "hunt-and-gather" },
    { name: "Lucan", activity: "busk" },
  ],
  regions: [{ name: "Downs", type: "rolling-grasslands", tier: 2 }],
  route: [{ region: "Downs", miles: 2000, road: true }],
};

const PUBLIC = "<img src=x onerror=alert(1)> **Crème** / 語";
const SECRET = "The guide is a spy";
const entries = (page) => page.locator(".entry");

/** Dagna finds 4 Supply, Lucan earns 15 sp, and the GM writes both notes. */
async function playAndAnnotate(page) {
  await importPlan(page, ROAD);
  for (const face of [15, 4, 15]) await typeDie(page, face);
  await makeCamp(page);
  await openTab(page, "Journal");
  await button(page, "Notes on day 1").click();
  await dialog(page).getByLabel("Public note").fill(PUBLIC);
  await dialog(page).getByLabel("Secret note").fill(SECRET);
  await button(dialog(page), "Save the notes").click();
}

test("a day is an account with its dice one tap away, and notes that last", async ({ page }) => {
  await playAndAnnotate(page);
  await page.reload();
  const day = entries(page).filter({ hasText: "Day 1 · Downs · Clear" });
  for (const words of ["Dagna went hunting, and brought in 4 Supply.", PUBLIC, SECRET]) {
    await expect(day).toContainText(words);
  }
  await expect(day).not.toContainText("DC 14");
  await button(page, "Dice of day 1").click();
  await expect(day.getByRole("row", { name: "Lucan: Busk d20 15, typed Success, 15 against DC 14" })).toBeVisible();

  await button(page, "Players'").click();
  await expect(day).toContainText(PUBLIC);
  expect(await page.content()).not.toMatch(/guide is a spy|DC 14/);
  await button(page, "GM's").click();
  await button(page, "Undo").click();
  await expect(day).not.toContainText(SECRET);
});

test("search, filters and the ledger", async ({ page }) => {
  await playAndAnnotate(page);
  const passages = page.locator(".passage p");
  await page.getByLabel("Search").pressSequentially("CRÈME");
  await expect(passages).toHaveText([PUBLIC]);
  await page.getByLabel("Search").fill("dragon");
  await expect(page.getByText("Nothing in the journal matches.")).toBeVisible();
  await page.getByLabel("Search").clear();
  await page.getByLabel("Topic").selectOption("Checks");
  await page.getByLabel("Who").selectOption("Lucan");
  await expect(passages).toHaveText(["Lucan played for the passers-by, and made 1 gp 5 sp."]);

  await button(page, "Ledger").click();
  for (const name of ["Dagna +4 0 gp", "In all 92 1 gp 5 sp", "1 Lucan Busk Coin +1 gp 5 sp 1 gp 5 sp"]) {
    await expect(page.getByRole("row", { name })).toBeVisible();
  }
  await expect(page.getByRole("row", { name: "Hunt and Gather" })).toBeHidden();
});

test("Markdown comes in both editions, escaped", async ({ page }) => {
  await playAndAnnotate(page);
  const markdown = () => downloaded(page, () => button(page, "Save as Markdown").click());
  const gms = await markdown();
  await button(page, "Players'").click();
  const players = await markdown();
  for (const text of [gms, players]) {
    expect(text).toContain("# The \\*long\\* road\n");
    expect(text).toContain("&lt;img src=x onerror=alert(1)&gt; \\*\\*Crème\\*\\* / 語");
  }
  expect(gms).toContain(SECRET);
  expect(players).not.toContain(SECRET);
});

test("older days wait to be asked for, but search and print reach them all", async ({ page }) => {
  await importPlan(page, { ...ROAD, party: [{ name: "Dagna" }] });
  await button(page, "Fast-forward").click();
  await dialog(page).getByRole("link", { name: "Read each day" }).click();
  await expect(entries(page)).toHaveCount(20);
  await button(page, "Earlier days").click();
  await expect(entries(page)).toHaveCount(40);
  await page.getByLabel("Search").fill("day 3");
  await expect(dayHeading(page)).toHaveText(["Day 3 · Downs · Clear"]);
  await page.getByLabel("Search").clear();

  await page.evaluate(() => {
    window.print = () => (window.daysPrinted = document.querySelectorAll(".entry").length);
  });
  await button(page, "Print").click();
  await expect.poll(() => page.evaluate(() => window.daysPrinted)).toBe(61);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("The *long* road: GM's edition")).toBeVisible();
  await expect(page.locator(":is(button, a, input, select):visible")).toHaveCount(0);
  const [first, last] = await Promise.all([entries(page).last().boundingBox(), entries(page).first().boundingBox()]);
  expect(first.y).toBeLessThan(last.y);
});

test("reopening recalls the story, and costs neither a tap nor a character's row", async ({ page }) => {
  await page.setViewportSize(TABLET);
  const party = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"].map((name) => ({ name, activity: "busk" }));
  await importPlan(page, { ...ROAD, party });
  const recap = panel(page, "Previously");
  await expect(recap).toBeHidden();
  await makeCamp(page);
  await makeCamp(page);
  await expect(recap).toBeHidden();
  const rows = await page.locator(".rows").boundingBox();

  await page.reload();
  await expect(recap).toContainText("In the last 2 days the party covered 32 mi in Downs.");
  await expect(recap).toBeInViewport({ ratio: 1 });
  await expect(dayHeading(page)).toHaveCount(1);
  expect(await page.locator(".rows").boundingBox()).toEqual(rows);
  await expect(page.locator(".character").last()).toBeInViewport({ ratio: 1 });
  await typeDie(page, 10);
  await expect(page.locator(".character").first()).toContainText("Failure");
  await expect(recap).toBeHidden();
});

test("a day's dice stay open through a note, and are never in the players' edition", async ({ page }) => {
  await playAndAnnotate(page);
  const dice = page.getByRole("region", { name: "Dice of day 1" });
  await button(page, "Dice of day 1").click();
  await button(page, "Undo").click();
  await expect(page.getByRole("main")).not.toContainText(SECRET);
  await expect(dice).toBeVisible();
  await button(page, "Players'").click();
  await expect(dice).toBeHidden();
});
