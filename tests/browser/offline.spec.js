// Working with the server gone, and moving from one build to the next.
import { readdir } from "node:fs/promises";
import path from "node:path";
import { SAMPLE, expectOfflineReady, expectUpdate, fillStorage, goHome, shelved, test } from "./keeping.js";
import { button, expect, expectDay, exportJourney, openFirstScreen, openTab } from "./table.js";
import { playDay, playSample, tabs, typeDie } from "./table.js";

test.use({ serviceWorkers: "allow" });
test.describe.configure({ timeout: 90_000 });

async function install(page, site) {
  await openFirstScreen(page, site.url);
  await expectOfflineReady(page);
}

/** The build of the page, and the build of a file that it fetches now. */
function builds(page) {
  return page.evaluate(async () => {
    const loader = await (await fetch("worker_loader.js")).text();
    return [document.documentElement.dataset.build, loader.match(/build (\w+)$/)?.[1]];
  });
}

const cacheNames = (page) => page.evaluate(() => caches.keys());
const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
const afterReload = (page, action) => Promise.all([page.waitForEvent("load"), action()]);

test("after one visit, everything works with the server gone", async ({ page, context, site }) => {
  await install(page, site);
  await site.stop();
  await button(page, "Play the 5A sample").click();
  await playDay(page);
  const before = await exportJourney(page);
  await page.reload();
  await expectDay(page, 2);
  expect(await exportJourney(page)).toEqual(before);

  const files = await readdir(site.folder, { recursive: true });
  const wanted = files.filter((file) => path.extname(file) && file !== "service-worker.js");
  expect(wanted).toContain("worker_bg.wasm");
  await page.close();
  const later = await context.newPage();
  await openFirstScreen(later, `${site.url}?from=home-screen`);
  for (const file of wanted) expect(await later.evaluate(async (file) => (await fetch(file)).ok, file), file).toBe(true);
  await shelved(later, SAMPLE).click();
  await openTab(later, "Forecast");
  await expect(later.locator("main svg.drawing").first()).toBeVisible({ timeout: 60_000 });
});

test("an update waits until it is accepted, and keeps a day half played", async ({ page: first, context, site }) => {
  await site.publish("one");
  await install(first, site);
  await button(first, "Play the 5A sample").click();
  await playDay(first);
  await typeDie(first, 17);
  const halfPlayed = await exportJourney(first);
  expect(halfPlayed.today).toHaveLength(1);

  await site.publish("two");
  await comeOnline(first);
  await openTab(first, "Party");
  await expectUpdate(first);
  expect(await builds(first)).toEqual(["one", "one"]);

  // Closing every tab is not accepting it.
  const address = first.url();
  await first.close();
  const page = await context.newPage();
  await page.goto(address);
  await expectUpdate(page);
  expect(await builds(page)).toEqual(["one", "one"]);

  await site.stop();
  await afterReload(page, () => button(page, "Update now").click());
  expect(await builds(page)).toEqual(["two", "two"]);
  expect(await cacheNames(page)).toHaveLength(1);
  expect(await exportJourney(page)).toEqual(halfPlayed);
  await expect(button(page, "Update now")).toBeHidden();
  await openTab(page, "Play");
  await playDay(page);
});

test("an update moves every tab at once, but not while one has an unsaved journey", async ({ page, context, site }) => {
  await site.publish("one");
  await install(page, site);
  const [unsaved, idle] = [await context.newPage(), await context.newPage()];
  await openFirstScreen(idle, site.url);
  await fillStorage(page);
  await playSample(unsaved, "5A", { url: site.url });

  await site.publish("two");
  await comeOnline(page);
  await expectUpdate(page);
  await button(page, "Update now").click();
  await expect(page.getByRole("alert")).toContainText("Another tab has a journey that is not saved");
  expect(await builds(unsaved)).toEqual(["one", "one"]);

  await unsaved.close();
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
  await afterReload(idle, () => afterReload(page, () => button(page, "Update now").click()));
  expect([await builds(page), await builds(idle)].flat()).toEqual(["two", "two", "two", "two"]);
});

test("a build that is half uploaded is not taken", async ({ page, site, pageErrors }) => {
  await site.publish("one");
  await install(page, site);
  await site.publish("two");
  const [whole] = await site.edit("worker_loader.js", (text) => text.replace("\n// build two", ""));
  const outcome = await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing;
    await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker.state;
  });
  expect(outcome).toBe("redundant");
  await expect(button(page, "Update now")).toBeHidden();
  expect(await builds(page)).toEqual(["one", "one"]);

  await site.edit("worker_loader.js", () => whole);
  await expect(async () => {
    await comeOnline(page);
    await expect(button(page, "Update now")).toBeVisible();
  }).toPass();
  pageErrors.length = 0;
});

test("it says so when it cannot be kept, and still plays", async ({ page, site, pageErrors }) => {
  await site.edit("worker_loader.js", (text) => `${text} `);
  await openFirstScreen(page, site.url);
  await expect(page.getByText("the browser could not keep a copy")).toBeVisible({ timeout: 30_000 });
  await button(page, "Play the 5A sample").click();
  await playDay(page);
  pageErrors.length = 0;
});

test("caches that are emptied fill again, and another project's are left alone", async ({ page, site }) => {
  await install(page, site);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
    await caches.open("another project");
  });
  await page.reload();
  await expectOfflineReady(page);
  await site.stop();
  await page.reload();
  await expectOfflineReady(page);
  expect(await cacheNames(page)).toContain("another project");
});

test("a development server at the same address is not hidden by a kept build", async ({ page, site }) => {
  await install(page, site);
  await site.edit("index.html", (text) => text.replace(/data-build="\w+"/, 'data-build=""'));
  await site.edit("service-worker.js", (text) => text.replace(/BUILD = "\w+"/, 'BUILD = ""'));
  await afterReload(page, () => comeOnline(page));
  await expect(page.locator("html")).toHaveAttribute("data-build", "");
  expect(await cacheNames(page)).toEqual([]);
});

test("over plain HTTP it plays, and says that it is not available offline", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ["serviceWorker", "wakeLock", "locks", "storage"]) delete Navigator.prototype[name];
    delete window.caches;
    Object.defineProperty(window, "isSecureContext", { value: false });
  });
  await openFirstScreen(page, site.url);
  await expect(page.getByText("that needs HTTPS or localhost")).toBeVisible();
  await button(page, "Play the 5A sample").click();
  await playDay(page);
});

test("it has a manifest with icons that load", async ({ page, context, baseURL }) => {
  await openFirstScreen(page);
  const { errors, data, url } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect([errors, manifest.display, new URL(manifest.start_url, url).href]).toEqual([[], "standalone", baseURL]);
  const width = (src) => {
    const image = Object.assign(new Image(), { src });
    return image.decode().then(() => image.naturalWidth);
  };
  const widths = await Promise.all(manifest.icons.map(({ src }) => page.evaluate(width, src)));
  expect(widths).toEqual(expect.arrayContaining([192, 512]));
});

test("no screen contacts another origin, and the policy forbids inline scripts", async ({ page, context, baseURL }) => {
  const origins = new Set();
  context.on("request", (request) => request.url().startsWith("data:") || origins.add(new URL(request.url()).origin));
  for (const ruleset of ["5A", "Adventuring", "5E"]) {
    await playSample(page, ruleset);
    await playDay(page);
    for (const tab of await tabs(page).all()) if (!(await tab.textContent()).includes("All journeys")) await tab.click();
    await goHome(page);
  }
  await expectOfflineReady(page);
  expect([...origins]).toEqual([new URL(baseURL).origin]);

  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'self'; script-src 'self' 'wasm-unsafe-eval'( 'sha256-\S+')+;/);
  expect(policy).not.toMatch(/https?:|\*/);
});

test("the screen is kept awake during play, and again after it was hidden", async ({ page }) => {
  await page.addInitScript(() => {
    window.wakeLocks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => void (lock.released = true) };
      window.wakeLocks.push(lock);
      return lock;
    };
  });
  const expectHeld = (held) => expect.poll(() => page.evaluate(() => window.wakeLocks.map((lock) => !lock.released))).toEqual(held);
  await playSample(page);
  await playDay(page);
  await expectHeld([true]);
  await page.evaluate(() => window.wakeLocks[0].release().then(() => document.dispatchEvent(new Event("visibilitychange"))));
  await expectHeld([false, true]);
  await goHome(page);
  await expectHeld([false, false]);
});

test.describe("in a browser that calls itself a Mac", () => {
  test.use({ userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15" });
  const devices = [
    ["an iPad is told to install", { maxTouchPoints: 5, standalone: false }, 1],
    ["an iPad that has installed is not", { maxTouchPoints: 5, standalone: true }, 0],
    ["a real Mac is not", { maxTouchPoints: 0 }, 0],
  ];
  for (const [title, traits, banners] of devices) {
    test(title, async ({ page }) => {
      await page.addInitScript((traits) => {
        for (const [name, value] of Object.entries(traits)) Object.defineProperty(navigator, name, { value });
      }, traits);
      await openFirstScreen(page);
      await expectOfflineReady(page);
      await expect(page.getByText("Add Rutter to your Home Screen")).toHaveCount(banners);
    });
  }
});
