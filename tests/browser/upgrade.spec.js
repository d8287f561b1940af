// From the releases of formats 1 and 2 to this site. They had one service worker and one offline.js, and those and the
// saves are the real ones. A stub stands in for their wasm, which only drew "Update now" and passed the press on.
// To use a whole site that was built at the release of format 2, name its folder in RUTTER_OLD_SITE.
import { cp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { expectUpdate, integrity, test } from "./keeping.js";
import { DIST } from "./server.js";
import { button, expect, expectDay, exportJourney, openTab, today } from "./table.js";

test.use({ serviceWorkers: "allow" });
test.describe.configure({ timeout: 90_000 });

const fixture = (name) => readFile(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

const OLD_PAGE = `<!doctype html>
<html lang="en" data-build="old">
  <link rel="icon" href="data:," />
  <output></output><button hidden>Update now</button>
  <script type="module">
    import { offline } from "./offline.js";
    const [status, update] = document.querySelectorAll("output, button");
    offline.watchDevice((state, isWaiting) => ([status.textContent, update.hidden] = [state, !isWaiting]));
    update.onclick = () => offline.acceptUpdate(() => (status.textContent = "refused"));
  </script>
</html>`;

async function empty(folder) {
  for (const name of await readdir(folder)) await rm(path.join(folder, name), { recursive: true });
}

/** The old files have the names of new ones, so whatever the old cache still served would break the new site. */
async function publishStub({ folder }) {
  const files = { "index.html": OLD_PAGE, "offline.js": await fixture("format-1-site/offline.js") };
  for (const name of ["worker_loader.js", "worker.js", "worker_bg.wasm", "reference.json"]) files[name] = "old";
  const hashes = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, integrity(text)]));
  files["service-worker.js"] = (await fixture("format-1-site/service-worker.js"))
    .replace('BUILD = ""', 'BUILD = "old"')
    .replace("FILES = {}", `FILES = ${JSON.stringify(hashes)}`);
  await empty(folder);
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(folder, name), text);
}

async function publishCopy({ folder }, built) {
  await empty(folder);
  await cp(built, folder, { recursive: true });
}

/** The dice, answers and numbers of a day. The gate waves its challenges through, and rewrites its positions. */
const lasting = ({ number, taps, facts = [] }) => ({
  number,
  answers: taps.flat().filter(({ answer }) => answer && answer[1].handling?.response !== "waved_through"),
  rolls: facts.filter((fact) => fact.rolled),
  levels: facts.filter(({ changed }) => changed && changed.tally.stat !== "wandered").map(({ changed }) => [changed.tally, changed.to]),
});
const played = ({ seed, start, days, today }) => [seed, start.setup.party, ...[...days, { taps: today }].map(lasting)];

// The die that had been typed, and the total and the target that the old site showed for it.
const journeys = [
  { format: 1, name: "5a", day: 35, purpose: "activity", typed: 17, total: 23, dc: 12, note: "Rain at last." },
  { format: 1, name: "adventuring", day: 34, purpose: "navigation", typed: 1, total: 10, dc: 24, isLost: true },
  { format: 2, name: "adventuring", day: 20, purpose: "navigation", typed: 3, total: 11, dc: 24, isLost: true },
];
for (const { format, name, day, purpose, typed, total, dc, note, isLost } of journeys) {
  test(`format ${format}, ${name}: the update keeps the day half played, and it can be finished offline`, async ({ page, site }) => {
    const records = JSON.parse(await fixture(`format-${format}/storage.json`));
    const before = JSON.parse(await fixture(`format-${format}/${name}.json`));
    const id = Object.keys(records).find((key) => records[key].includes(`"seed":"${before.seed}"`)).split(".")[1];
    const wholeSite = format === 2 && process.env.RUTTER_OLD_SITE;
    await (wholeSite ? publishCopy(site, wholeSite) : publishStub(site));
    await page.goto(site.url);
    await expect(page.getByText(/^ready/i)).toBeVisible({ timeout: 30_000 });
    const oldBuild = await page.locator("html").getAttribute("data-build");
    await page.evaluate((records) => void Object.assign(localStorage, records), records);
    // An update is not offered on Play.
    await page.goto(`${site.url}#/journey/${id}/party`);

    await publishCopy(site, DIST);
    await page.reload();
    await expectUpdate(page);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-build", oldBuild);
    // A whole site notes which tab is writing, and the stub does not.
    const stored = await page.evaluate(() => ({ ...localStorage }));
    expect({ ...stored, "rutter-writer": undefined }).toEqual({ ...records, "rutter-writer": undefined });

    await site.stop();
    await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
    await openTab(page, "Play");
    await expectDay(page, day);
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.not.stringContaining(oldBuild)]);
    await expect(page.locator(".play")).toContainText(new RegExp(`${total} against \\D+${dc}`));
    if (isLost) await expect(page.locator(".secrets")).toContainText(/lost/i);
    // Format 1 kept no results to compare. Format 2 did: 4 hours at half of 3 km/h, which still hold.
    const results = format === 1 ? "Its dice stand, but check its results." : "6 km in Tanglewood, lost and heading southwest";
    await expect(page.getByText(results)).toBeVisible();
    expect(played(await exportJourney(page))).toEqual(played(before));

    // Make camp stops short if the app's dice turn up a decision.
    await expect(async () => {
      if ((await today(page)) === day) await button(page, "Make camp").click();
      expect(await today(page)).toBe(day + 1);
    }).toPass({ timeout: 20_000 });
    await page.reload();
    await expectDay(page, day + 1);
    const { days } = await exportJourney(page);
    expect(days.slice(0, -1).map(lasting)).toEqual(before.days.map(lasting));
    const { taps, facts } = days.at(-1);
    expect(lasting({ taps }).answers).toEqual(lasting({ taps: before.today }).answers);
    expect(facts.find(({ rolled }) => rolled?.typed).rolled).toMatchObject({ key: { for: purpose }, shown: typed });
    expect(facts.find(({ checked }) => checked?.attempt.key.for === purpose).checked).toMatchObject({ total, dc });

    await openTab(page, "Journal");
    await expect(page.getByText(note ?? `Day ${day - 1}`).first()).toBeVisible();
    await openTab(page, "Forecast");
    await expect(page.locator("main svg.drawing").first()).toBeVisible({ timeout: 60_000 });
  });
}
