// Starts the worker's wasm. Trunk's own loader would keep a failure to itself, and leave the page waiting.
/* global wasm_bindgen */

// For src/bin/worker/pictures.rs.
Reflect.set(self, "rutterDecoder", {
  /** @param {Blob | string} picture A file, or the address of one. */
  async read(picture) {
    return new Uint8Array(await (typeof picture === "string" ? await fetch(picture) : picture).arrayBuffer());
  },

  /**
   * @param {Uint8Array<ArrayBuffer>} file
   * @param {number} mostPixels
   */
  async decode(file, mostPixels) {
    const bitmap = await createImageBitmap(new Blob([file]));
    const scale = Math.min(1, Math.sqrt(mostPixels / (bitmap.width * bitmap.height)));
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.floor(side * scale)));
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("no canvas");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return pen.getImageData(0, 0, width, height);
  },
});

importScripts("worker.js");
// The page names the worker by the hash that it expects, so a tab from before an update gets no newer build's worker.
const wasm = fetch("worker_bg.wasm", { integrity: self.name });
// @ts-expect-error: worker.js declares it.
wasm_bindgen({ module_or_path: wasm }).catch((/** @type {unknown} */ error) => {
  // Only an uncaught error reaches the page.
  setTimeout(() => {
    throw error;
  });
});
