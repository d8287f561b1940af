// A browser that cannot run Rutter is told what it lacks. Chromium stands in for each, with a feature taken away.
import { stored } from "./keeping.js";
import { button, downloaded, expect, openFirstScreen, playDay, playSample, test } from "./table.js";

const VERSIONS = "Chrome or Edge 108, Firefox 121, Safari 16.4";
const alert = (page) => page.getByRole("alert");

async function rewritePage(page, change) {
  await page.route("**/rutter/", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });
}

async function withoutModules(page) {
  await page.addInitScript(() => delete HTMLScriptElement.prototype.noModule && delete window.WebAssembly);
  await rewritePage(page, (html) => html.replaceAll('type="module"', 'type="unheard-of"'));
}

function withoutReferenceTypes() {
  const refuse = () => {
    throw new WebAssembly.CompileError("invalid value type 'externref'");
  };
  const refuseLater = async () => refuse();
  Object.assign(WebAssembly, { validate: () => false, Module: refuse, compileStreaming: refuseLater, instantiateStreaming: refuseLater });
}

function withoutCss(feature) {
  const supports = CSS.supports;
  CSS.supports = (...query) => !query.join().includes(feature) && supports(...query);
}

function withoutLookbehind() {
  const construct = (real, [source, flags]) => new real(String(source).includes("(?<=") ? "(" : source, flags);
  window.RegExp = new Proxy(RegExp, { construct });
}

test("a browser with no modules is told so, though none of the app's scripts runs", async ({ page }) => {
  await withoutModules(page);
  await page.goto("./");
  await expect(page.getByRole("heading")).toHaveText("Rutter could not start");
  await expect(alert(page)).toContainText(`too old: it lacks JavaScript modules. Rutter needs ${VERSIONS}`);
  expect(await page.evaluate(() => typeof window.rutterRecovery)).toBe("undefined");
});

const failedStarts = [
  ["lacks WebAssembly reference types.", (page) => page.addInitScript(withoutReferenceTypes)],
  // A browser ignores a keyword that it does not know.
  ["(wasm-unsafe-eval)", (page) => rewritePage(page, (html) => html.replace("'wasm-unsafe-eval'", ""))],
  ["WebAssembly is switched off", (page) => page.addInitScript(() => delete window.WebAssembly)],
];
for (const [cause, age] of failedStarts) {
  test(`"${cause}" is given as the cause, with the saved data`, async ({ page, context, pageErrors }) => {
    await playSample(page);
    const old = await context.newPage();
    await age(old);
    await old.goto("./");
    const file = await downloaded(old, () => button(old, "Download saved data").click());
    expect(JSON.parse(file).records).toEqual(await stored(page));
    await expect(alert(old)).toContainText(cause);
    await expect(alert(old)).toContainText(cause.includes("switched off") ? "Lockdown Mode" : VERSIONS);
    await expect(old.locator("body")).not.toContainText("connection");
    pageErrors.length = 0;
  });
}

const lesserLacks = [
  ["the CSS selector :has()", withoutCss, ":has"],
  ["the CSS unit dvh", withoutCss, "dvh"],
  ["dialogs", () => delete HTMLDialogElement.prototype.showModal],
  ["the WebAssembly repairs of Safari 16.4", withoutLookbehind],
];
for (const [feature, ...script] of lesserLacks) {
  test(`a browser that lacks only ${feature} is warned, and may play`, async ({ page }) => {
    await page.addInitScript(...script);
    await openFirstScreen(page);
    await expect(alert(page)).toContainText(`it lacks ${feature}. Rutter needs ${VERSIONS}`);
    await button(page, "Carry on anyway").click();
    await expect(alert(page)).toBeHidden();
    await button(page, "Play the 5A sample").click();
    await playDay(page);
  });
}

test("a lack that stops a script is blamed on the browser", async ({ page, pageErrors }) => {
  await page.addInitScript(() => delete window.BroadcastChannel);
  await page.goto("./");
  await expect(button(page, "Reload")).toBeVisible();
  await expect(alert(page).first()).toContainText("it lacks BroadcastChannel");
  pageErrors.length = 0;
});

test("only a file that fails to arrive is blamed on the connection", async ({ page, pageErrors }) => {
  await openFirstScreen(page);
  await expect(page.getByText("too old")).toHaveCount(0);
  await page.route("**/app-*.wasm", (route) => route.abort());
  await page.reload();
  await expect(alert(page)).toHaveText("Part of it did not load. Check the connection, then reload.");
  pageErrors.length = 0;
});
