import { execFileSync } from "node:child_process";
import { pictureFile, plain } from "../drawn.js";
import { median, row } from "./figures.js";
import { inProject } from "./stage.js";

export const title = "A picture's grid and groups";

/**
 * The milliseconds that the browser takes to decode a picture, that the page waits for its grid and groups, and that
 * the page goes without a frame meanwhile. The wait has a decoding in it, and ends once the picture is stored.
 * @param {import("./stage.js").Page} page On New journey.
 * @param {number[]} size
 */
async function inThePage(page, size) {
  const { buffer } = await pictureFile(page, plain({ size, hex: 80, noise: 6, labels: 200, type: "image/jpeg" }));
  const rounds = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const rounds = [];
    for (let round = 0; round < 5; round++) {
      const file = new File([bytes], `${bytes.length}-${round}.jpg`, { type: "image/jpeg" });
      let start = performance.now();
      const bitmap = await createImageBitmap(file);
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
      pen?.drawImage(bitmap, 0, 0);
      pen?.getImageData(0, 0, bitmap.width, bitmap.height);
      const decode = performance.now() - start;
      bitmap.close();

      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(file);
      let [last, stall] = [(start = performance.now()), 0];
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
      while (!document.body.textContent?.includes(`${file.name} has`)) {
        await new Promise(requestAnimationFrame);
        [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
      }
      rounds.push({ decode, wait: last - start, stall });
    }
    return rounds;
  }, buffer.toString("base64"));
  await page.getByText(/ has \d+ flat-topped hexes/).waitFor();
  const usual = (/** @type {"decode" | "wait" | "stall"} */ what) => median(rounds.map((round) => round[what]));
  return { decode: usual("decode"), wait: usual("wait"), stall: usual("stall") };
}

/** @param {import("./stage.js").Stage} stage */
export default async function measure(stage) {
  const page = await stage.newPage();
  await page.goto(stage.url);
  await page.getByRole("link", { name: "New journey" }).click();
  await page.getByRole("button", { name: "Set out" }).waitFor();
  const [large, small] = [await inThePage(page, [4_000, 3_000]), await inThePage(page, [2_000, 1_500])];
  const output = execFileSync(inProject("target/release/examples/picture"), { encoding: "utf8" });
  const { jpeg, png, quarter } = JSON.parse(output);
  return [
    row("In the page, from dropping a 4,000 × 3,000 JPEG to its grid and groups", large.wait, "ms"),
    row("That ÷ the browser's decoding it", large.wait / large.decode, "×", 10),
    row("The longest gap between frames meanwhile", large.stall, "ms", 100),
    row("Four times the pixels, in the page", large.wait / small.wait, "×", 4),
    row("Grid and groups of a 4,000 × 3,000 JPEG, natively", jpeg.search, "ms"),
    row("That ÷ decoding it", jpeg.search / jpeg.decode, "×", 10),
    row("The same for a PNG of flat colours", png.search / png.decode, "×", 10),
    row("Four times the pixels", jpeg.search / quarter.search, "×", 4),
  ];
}
