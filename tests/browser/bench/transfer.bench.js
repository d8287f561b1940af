import { statSync } from "node:fs";
import { row } from "./figures.js";
import { importField, journeyOf, slowly, tapToPaint, watchFor } from "./stage.js";

export const title = "Import and export";

/** Ten times the days may take a fifth more than ten times as much, for the timer's noise. */
const LINEAR = 12;
const MEGABYTE = 2 ** 20;

/** Runs in the page before its own scripts. */
function keepWatch() {
  addEventListener("change", () => performance.mark("chosen"), { capture: true });
  // The page compiles its wasm first, and then instantiates that. Its parts share the memory, and come another way.
  const original = WebAssembly.instantiate;
  const instantiate = async (/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) => {
    const instance = await original(module, imports);
    Object.assign(window, { wasmMemory: instance.exports.memory });
    return instance;
  };
  Object.assign(WebAssembly, { instantiate });
}

/**
 * Wasm memory never shrinks, so its size now is its peak.
 * @param {import("./stage.js").Page} page
 */
const peakMemory = async (page) => Number(await page.evaluate("wasmMemory.buffer.byteLength")) / MEGABYTE;

/**
 * @param {import("./stage.js").Stage} stage
 * @param {number} days
 */
async function roundTrip(stage, days) {
  const [file, page] = [journeyOf(days), await stage.newPage()];
  await page.addInitScript(keepWatch);
  const opened = await watchFor(page, ".play", `Day ${days + 1}`);
  await page.goto(stage.url);
  await importField(page).waitFor({ state: "attached" });
  const importTime = await slowly(page, async () => {
    await importField(page).setInputFiles(file);
    return (await opened()) - (await page.evaluate(() => performance.getEntriesByName("chosen")[0].startTime));
  });
  const importMemory = await peakMemory(page);

  await page.reload();
  await opened();
  const download = page.waitForEvent("download");
  const exportTime = await slowly(page, () => tapToPaint(page.getByRole("button", { name: "Export", exact: true })));
  const [size, exported] = [file, await (await download).path()].map((path) => statSync(path).size);
  if (size !== exported) throw new Error(`${size} bytes went in, and ${exported} came out`);
  const exportMemory = await peakMemory(page);
  await page.close();
  return { size: size / MEGABYTE, importTime, importMemory, exportTime, exportMemory };
}

/** @param {import("./stage.js").Stage} stage */
export default async function measure(stage) {
  const [short, long] = [await roundTrip(stage, 1000), await roundTrip(stage, 10_000)];
  /** @type {(what: string, key: keyof typeof short, unit: string) => import("./figures.js").Row[]} */
  const growth = (what, key, unit) => [
    row(`${what}, 1,000 days`, short[key], unit),
    row(`${what}, 10,000 days ÷ 1,000`, long[key] / short[key], "×", LINEAR),
  ];
  return [
    row("The file, 1,000 days", short.size, "MB"),
    ...growth("Import time", "importTime", "ms"),
    ...growth("Import memory", "importMemory", "MB"),
    ...growth("Export time", "exportTime", "ms"),
    ...growth("Export memory", "exportMemory", "MB"),
  ];
}
