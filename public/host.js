// What the page's Rust asks of the browser: see src/bin/app/browser/host.rs.

/**
 * Chromium shares plain text, and refuses JSON although `canShare` says yes.
 * @param {string} name
 * @param {string} text
 */
const shareable = (name, text) => new File([text], `${name}.txt`, { type: "text/plain" });

/**
 * @param {string} name
 * @param {string} text
 */
function saveByLink(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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
   * @param {string} text
   * @param {(outcome: "done" | "cancelled" | "failed") => void} done
   */
  async deliver(way, name, text, done) {
    // In an iOS Home Screen app a link is reported to save nothing. The share sheet has "Save to Files".
    const canLink = !Reflect.get(navigator, "standalone");
    if (way === "share" || !canLink) {
      try {
        await navigator.share({ files: [shareable(name, text)] });
      } catch (error) {
        if (error instanceof Error && error.name === "AbortError") return done("cancelled");
        if (!canLink) return done("failed");
        saveByLink(name, text);
      }
    } else {
      saveByLink(name, text);
    }
    done("done");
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
