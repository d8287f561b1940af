// Finding a hex on the screen, for the map's specs and its benchmark.

/** @typedef {[column: number, row: number]} Hex */

/** @param {import("@playwright/test").Page} page */
export const mapSurface = (page) => page.getByRole("application", { name: /^Map/ });

/**
 * Where a hex's centre is in the window. The drawing has columns 90 apart and hexes 104 tall.
 * @param {import("@playwright/test").Page} page
 * @param {Hex} hex
 */
export async function pixelOf(page, [column, row]) {
  const drawing = mapSurface(page).locator("svg:not([viewBox='0 0 1 1'])");
  return drawing.evaluate(
    (/** @type {SVGSVGElement} */ svg, [east, south]) => {
      const { x, y } = new DOMPoint(east, south).matrixTransform(svg.getScreenCTM() ?? undefined);
      return { x, y };
    },
    [column * 90, row * 104 + (column % 2) * 52],
  );
}

/**
 * Needs `hasTouch`.
 * @param {import("@playwright/test").Page} page
 * @param {Hex} hex
 */
export async function tapHex(page, hex) {
  await mapSurface(page).scrollIntoViewIfNeeded();
  const { x, y } = await pixelOf(page, hex);
  await page.touchscreen.tap(x, y);
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */
export const pickTool = (page, name) =>
  page.getByRole("group", { name: "Tool" }).getByRole("button", { name, exact: true }).click();

/**
 * The `transform` of a marker that stands on a hex's centre.
 * @param {Hex} hex
 */
export const standingOn = ([column, row]) => `translate(${column * 90} ${row * 104 + (column % 2) * 52})`;
