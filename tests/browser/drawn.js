// Pictures of maps whose grids and terrain are known, for the specs and the benchmark.

/**
 * `hex` is the pixels between two flat sides, and `first` the centre of one hex. With no `ink` there are no lines.
 * @typedef {{
 *   size: number[], isPointy: boolean, hex: number, stretch: number, first: number[], ink: number, noise: number,
 *   labels: number, colours: string[], type: string,
 * }} Drawing
 */

/** Sea in the west, then grass, and forest in the east. */
const COAST = ["#4682c8", "#a0cd6e", "#286e32"];

/**
 * @param {Partial<Drawing>} changes
 * @returns {Drawing}
 */
export const plain = (changes = {}) => ({
  size: [600, 480], isPointy: false, hex: 48, stretch: 1, first: [30, 26], ink: 0.8, noise: 0, labels: 0, colours: COAST,
  type: "image/png", ...changes,
});

/** @param {number} seed */
export function random(seed) {
  let state = seed * 7919 + 1;
  const between = (/** @type {number} */ low, /** @type {number} */ high) =>
    low + ((high - low) * (state = (state * 48271) % 2147483647)) / 2147483647;
  const [size, hex] = [[between(500, 900), between(500, 900)].map(Math.round), between(28, 70)];
  const [stretch, first, noise] = [between(0.9, 1.1), [between(0, hex), between(0, hex)], between(0, 12)];
  return plain({ size, hex, stretch, first, noise, isPointy: seed % 2 === 1, labels: 8, type: seed % 3 ? "image/png" : "image/jpeg" });
}

/**
 * The pixel at a hex's centre. Odd columns of flat hexes sit lower, and odd rows of pointy ones to the right.
 * @param {Drawing} drawing
 * @param {number[]} hex Its column and row.
 */
export function centre({ isPointy, hex, stretch, first }, [column, row]) {
  const [line, place] = isPointy ? [row, column] : [column, row];
  const [across, along] = [line * hex * 0.866 * stretch, (place + (line & 1) / 2) * hex];
  return isPointy ? [first[0] + along, first[1] + across] : [first[0] + across, first[1] + along];
}

/**
 * Draws it in a page, and returns a file for an input.
 * @param {import("@playwright/test").Page} page
 * @param {Drawing} drawing
 */
export async function pictureFile(page, drawing, name = "map.png") {
  const span = (/** @type {number} */ side) => Array.from({ length: side / drawing.hex / 0.75 + 4 }, (_, index) => index - 2);
  const centres = span(drawing.size[0]).flatMap((column) => span(drawing.size[1]).map((row) => centre(drawing, [column, row])));
  const url = await page.evaluate(({ size: [width, height], isPointy, hex, stretch, ink, noise, labels, colours, type, centres }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    let state = 1;
    const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const band = (/** @type {number} */ x) => colours[Math.max(0, Math.min(colours.length - 1, Math.floor((x / width) * colours.length)))];
    for (let x = 0; x < width; x++) Object.assign(pen, { fillStyle: band(x) }).fillRect(x, 0, 1, height);
    const reach = (hex * 0.866 * stretch) / 3;
    const corners = [[-1, -1], [1, -1], [2, 0], [1, 1], [-1, 1], [-2, 0]].map(([across, along]) => [across * reach, (along * hex) / 2]);
    Object.assign(pen, { strokeStyle: `rgb(0 0 0 / ${ink})`, lineWidth: 1.5, font: `bold ${hex / 3}px serif` });
    for (const [x, y] of ink ? centres : []) {
      pen.beginPath();
      for (const [across, along] of corners) pen.lineTo(x + (isPointy ? along : across), y + (isPointy ? across : along));
      pen.closePath();
      Object.assign(pen, { fillStyle: band(x) }).fill();
      pen.stroke();
    }
    pen.fillStyle = "black";
    for (let label = 0; label < labels; label++) pen.fillText("Crow Keep", next() * width, next() * height);
    const pixels = pen.getImageData(0, 0, width, height);
    for (let at = 0; noise && at < pixels.data.length; at++) pixels.data[at] += at % 4 === 3 ? 0 : (2 * next() - 1) * noise;
    pen.putImageData(pixels, 0, 0);
    return canvas.toDataURL(type);
  }, { ...drawing, centres });
  return { name, mimeType: drawing.type, buffer: Buffer.from(url.split(",")[1], "base64") };
}
