// Starts the worker's wasm. Trunk's own loader would keep a failure to itself, and leave the page waiting.
/* global wasm_bindgen */

importScripts("worker.js");
// @ts-expect-error: worker.js declares it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch((/** @type {unknown} */ error) => {
  // Only an uncaught error reaches the page.
  setTimeout(() => {
    throw error;
  });
});
