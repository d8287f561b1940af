// What the page's Rust asks of the browser: see src/bin/app/browser/host.rs.

/**
 * @param {string} name
 * @param {string} text
 */
const shareable = (name, text) => new File([text], name, { type: "application/json" });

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
   * @param {string} name
   * @param {string} text
   */
  download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  /**
   * @param {string} name
   * @param {string} text
   */
  share(name, text) {
    navigator.share({ files: [shareable(name, text)] }).catch((error) => {
      if (error.name !== "AbortError") this.download(name, text);
    });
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

  screenChanged() {
    scrollTo(0, 0);
  },
};

globalThis.rutterHost = host;
