// What the page's Rust asks of the browser: see src/bin/app/browser/host.rs.

/**
 * Chromium shares plain text, and refuses JSON although `canShare` says yes.
 * @param {string} name
 * @param {string | Blob} contents
 */
const shareable = (name, contents) =>
  contents instanceof Blob
    ? new File([contents], name, { type: contents.type })
    : name.endsWith(".html")
      ? new File([contents], name, { type: "text/html" })
      : new File([contents], `${name}.txt`, { type: "text/plain" });

/**
 * @param {string} name
 * @param {string | Blob} contents
 */
function saveByLink(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The longer side of a saved picture, in pixels. */
const PICTURE_SIZE = 1600;
const INKS = /^(fill|stroke|font-(family|size|style|weight)|letter-spacing|paint-order|text-anchor|transform$)/;

/**
 * A picture of an SVG. It has no stylesheet there, so each element takes its inks with it.
 * @param {Element} svg
 * @returns {Promise<Blob>}
 */
async function rasterise(svg) {
  const copy = /** @type {SVGElement} */ (svg.cloneNode(true));
  const twins = [copy, .../** @type {NodeListOf<SVGElement>} */ (copy.querySelectorAll("*"))];
  [svg, ...svg.querySelectorAll("*")].forEach((element, index) => {
    const style = getComputedStyle(element);
    // Some browsers report no transform for an element that has one as an attribute.
    const inks = [...style].filter((name) => INKS.test(name) && !(name === "transform" && element.hasAttribute(name)));
    for (const name of inks) twins[index].style.setProperty(name, style.getPropertyValue(name).replace(/".*#/, '"#'));
  });
  const { width, height } = svg.getBoundingClientRect();
  const [canvas, scale] = [document.createElement("canvas"), PICTURE_SIZE / Math.max(width, height)];
  [canvas.width, canvas.height] = [Math.round(width * scale), Math.round(height * scale)];
  copy.setAttribute("width", String(canvas.width));
  copy.setAttribute("height", String(canvas.height));
  copy.style.background = getComputedStyle(svg.parentElement ?? svg).backgroundColor;

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("empty")))));
}

let wantsAwake = false;
/** Each change waits for the one before, so that no lock is left behind. @type {Promise<WakeLockSentinel | void>} */
let wakeLock = Promise.resolve();

function settleWakeLock() {
  wakeLock = wakeLock
    .then(async (lock) => {
      if (!wantsAwake || document.hidden) return lock?.release();
      return lock && !lock.released ? lock : navigator.wakeLock?.request("screen");
    })
    .catch(() => {});
}

// The browser drops the lock whenever the page is hidden, and Safari may grant one only after a tap.
document.addEventListener("visibilitychange", settleWakeLock);
document.addEventListener("click", settleWakeLock);

export const host = {
  /**
   * Every file leaves through here.
   * @param {"download" | "share"} way
   * @param {string} name
   * @param {string | Blob} contents
   * @param {(outcome: "done" | "cancelled" | "failed") => void} done
   */
  async deliver(way, name, contents, done) {
    // In an iOS Home Screen app a link is reported to save nothing. The share sheet has "Save to Files".
    const canLink = !Reflect.get(navigator, "standalone");
    if (way === "share" || !canLink) {
      try {
        await navigator.share({ files: [shareable(name, contents)] });
      } catch (error) {
        if (error instanceof Error && error.name === "AbortError") return done("cancelled");
        if (!canLink) return done("failed");
        saveByLink(name, contents);
      }
    } else {
      saveByLink(name, contents);
    }
    done("done");
  },

  /**
   * @param {string} selector
   * @param {string} name
   * @param {(outcome: "done" | "cancelled" | "failed") => void} done
   */
  async saveDrawing(selector, name, done) {
    const svg = document.querySelector(selector);
    const picture = svg && (await rasterise(svg).catch(() => null));
    if (picture) host.deliver("download", name, picture, done);
    else done("failed");
  },

  /**
   * @param {string} text
   * @param {(copied: boolean) => void} done
   */
  copy(text, done) {
    // There is no clipboard on a page that is served over plain HTTP.
    if (!navigator.clipboard) return done(false);
    navigator.clipboard.writeText(text).then(() => done(true), () => done(false));
  },

  canShare: () => navigator.canShare?.({ files: [shareable("journey.json", "{}")] }) ?? false,

  /** @param {boolean} on */
  keepAwake(on) {
    wantsAwake = on;
    settleWakeLock();
  },

  askToPersist() {
    navigator.storage?.persist?.().catch(() => {});
  },

  /**
   * @param {string} path
   * @param {(text?: string) => void} done
   */
  fetchText(path, done) {
    fetch(path)
      .then((response) => (response.ok ? response.text() : undefined))
      .then(done, () => done());
  },

  /** @param {string} selector */
  reveal(selector) {
    requestAnimationFrame(() => document.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
  },

  cancelPress() {
    const over = new AbortController();
    const options = { capture: true, signal: over.signal };
    const drop = (/** @type {Event} */ click) => {
      click.preventDefault();
      click.stopPropagation();
      over.abort();
    };
    addEventListener("click", drop, options);
    for (const next of ["pointerdown", "keydown"]) addEventListener(next, () => over.abort(), options);
  },

  screenChanged() {
    scrollTo(0, 0);
  },
};

globalThis.rutterHost = host;
