// The loading screen, and the screen for when Rutter cannot start or has panicked. It needs no wasm.

/** As in src/save/shelf.rs. */
const KEY_PREFIX = "rutter.";
/** The app listens for these on the window, and must not act on them once it has panicked. */
const APP_EVENTS = ["keydown", "paste", "drop", "hashchange", "storage", "pagehide", "visibilitychange"];

let hasStarted = false;
let isShowing = false;

/** @returns {[string, string][]} */
function savedRecords() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(KEY_PREFIX));
  } catch {
    return [];
  }
}

/** Import takes this file: see RescueFile in src/save/file.rs. */
function downloadSavedData() {
  const file = { format: 3, records: Object.fromEntries(savedRecords()) };
  rutterHost.deliver("download", "rutter-saved-data.json", JSON.stringify(file, null, 2), (outcome) => {
    if (outcome === "failed") alert("The share sheet did not open, so no file was saved. Try again.");
  });
}

/** A newer build may be the cure, and the screen that would offer it may never be reached. */
function reload() {
  const plainly = () => location.reload();
  if (globalThis.rutterOffline) rutterOffline.acceptUpdate(plainly);
  else plainly();
}

function reloadAtHome() {
  history.replaceState(null, "", "#/");
  reload();
}

/**
 * @param {"crashed" | "unstarted"} trouble
 * @param {string} detail
 */
function show(trouble, detail) {
  if (isShowing) return;
  isShowing = true;
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("recovery"));
  document.body.replaceChildren(template.content);
  document.title = "Rutter has stopped";
  for (const name of APP_EVENTS) addEventListener(name, (event) => event.stopImmediatePropagation(), true);

  const holds = [trouble, savedRecords().length > 0 && "saved", globalThis.rutterOffline?.hasUnsaved() && "unsaved"];
  for (const part of document.querySelectorAll("[data-if]")) {
    if (!holds.some((name) => name === part.getAttribute("data-if"))) part.remove();
  }
  if (globalThis.rutterUnsupported) document.getElementById("cause")?.replaceChildren(globalThis.rutterUnsupported);
  document.getElementById("detail")?.append(detail);
  document.getElementById("rescue")?.addEventListener("click", downloadSavedData);
  document.getElementById("reload")?.addEventListener("click", reload);
  document.getElementById("home")?.addEventListener("click", reloadAtHome);
  document.querySelector("h1")?.focus();
  globalThis.rutterOffline?.guardUnsaved(false);
}

/**
 * Running out of memory or stack stops the wasm without a panic.
 * @param {unknown} error
 */
function uncaught(error) {
  if (!hasStarted) show("unstarted", String(error));
  else if (error instanceof WebAssembly.RuntimeError) show("crashed", String(error));
}

// A script that cannot be fetched tells only its own element, so this listens on the way down.
addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement) uncaught("A script could not be fetched.");
    else if (event.target === window) uncaught(event.error ?? event.message);
  },
  true,
);
addEventListener("unhandledrejection", (event) => uncaught(event.reason));

export const recovery = {
  started() {
    hasStarted = true;
    document.getElementById("loading")?.remove();
  },

  /** @param {string} message */
  crashed(message) {
    console.error(message);
    show("crashed", message);
  },
};

globalThis.rutterRecovery = recovery;
