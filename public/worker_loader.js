// Starts the worker's wasm. Trunk's own loader would keep a failure to itself, and leave the page waiting.
/* global wasm_bindgen */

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
