// The first screen, before the wasm arrives and after.
import { PHONE, TABLET, button, expect, expectDay, playSample, test } from "./table.js";

const pitch = (page) => page.getByRole("heading", { name: /^The players roll the dice/ });
const top = async (part) => (await part.boundingBox()).y;

/** Opens an address with the wasm held back, and returns what lets it through. */
async function withoutWasm(page, address) {
  let resolve;
  const promise = new Promise((letThrough) => (resolve = letThrough));
  await page.route("**/app-*.wasm", (route) => promise.then(() => route.continue()));
  await page.goto(address, { waitUntil: "commit" });
  await page.locator("#recovery").waitFor({ state: "attached" });
  return resolve;
}

for (const size of [TABLET, PHONE]) {
  test(`at ${size.width} px it explains itself before the wasm, and nothing moves when that comes`, async ({ page }) => {
    await page.setViewportSize(size);
    const arrive = await withoutWasm(page, "./");
    const map = page.getByRole("img", { name: /^A hex map/ });
    const parts = [map, pitch(page), page.getByRole("heading", { name: "Rutter", exact: true })];
    parts.push(...(await page.getByText(/^\s*For groups who/).all()));
    expect(parts).toHaveLength(3 + 3);
    await expect(map).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("button")).toHaveCount(0);
    const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
    const before = await boxes();
    arrive();
    await expect(button(page, "Play the 5A sample")).toBeInViewport({ ratio: 1 });
    expect(await boxes()).toEqual(before);
  });
}

test("a returning GM sees their journeys first, and no pitch on the way to them", async ({ page, context }) => {
  await playSample(page);
  const address = page.url();
  await page.close();
  const home = await context.newPage();
  const arrive = await withoutWasm(home, "./");
  await expect(home.getByText("Unrolling the map")).toBeVisible();
  await expect(pitch(home)).toBeHidden();
  arrive();
  expect(await top(home.getByRole("heading", { name: "Your journeys" }))).toBeLessThan(await top(pitch(home)));

  const journey = await context.newPage();
  const open = await withoutWasm(journey, address);
  await expect(journey.getByText("Unrolling the map")).toBeVisible();
  await expect(journey.getByRole("heading")).toHaveCount(0);
  open();
  await expectDay(journey, 1);
  await journey.getByRole("link", { name: /^All journeys/ }).click();
  await expect(pitch(journey)).toBeVisible();
});
