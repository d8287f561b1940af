// The notices of the software in the site. run.spec.js has the check that keeps them current.
import { readFileSync } from "node:fs";
import { expectOfflineReady, test } from "./keeping.js";
import { PHONE, expect, openFirstScreen } from "./table.js";

const LOCK = readFileSync(new URL("../../Cargo.lock", import.meta.url), "utf8");
const locked = (name) => `Crate: ${name} ${LOCK.match(new RegExp(`name = "${name}"\\s+version = "(.+)"`))[1]}`;

async function unfold(page) {
  await page.getByText("Software licences").click();
  return page.locator(".credit pre");
}

test("they are fetched only when asked for, and fit a phone", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.setViewportSize(PHONE);
  await openFirstScreen(page);
  expect(fetched.join()).not.toContain("licences");

  const notices = await unfold(page);
  // Of the page, and of the worker.
  for (const name of ["leptos", "pulldown-cmark"]) await expect(notices).toContainText(locked(name));
  await expect(notices).toContainText("Permission is hereby granted");
  // The command line's crates are not in the site, and nor is anything about the computer that built it.
  await expect(notices).not.toContainText(/Crate: clap|NOT FOUND|\.cargo|registry/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test("a failure to fetch them is said, and unfolding tries again", async ({ page, pageErrors }) => {
  await openFirstScreen(page);
  await page.route("**/licences.txt", (route) => route.abort(), { times: 1 });
  await expect(await unfold(page)).toContainText("could not be loaded");
  await unfold(page);
  await expect(await unfold(page)).toContainText(locked("leptos"));
  pageErrors.length = 0;
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });
  test("they are read with the server gone, and without leaving the app", async ({ page, site }) => {
    await openFirstScreen(page, site.url);
    await expectOfflineReady(page);
    await site.stop();
    await page.reload();
    const address = page.url();
    await expect(await unfold(page)).toContainText(locked("leptos"));
    expect(page.url()).toBe(address);
  });
});
