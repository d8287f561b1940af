// What the page's Rust asks of the browser: see src/bin/app/browser/host.rs.

/**
 * @param {string} name
 * @param {string} text
 */
const shareable = (name, text) => new File([text], name, { type: "application/json" });

Object.assign(globalThis, {
  rutterHost: {
    started() {
      document.getElementById("loading")?.remove();
    },

    /** @param {string} message */
    crashed(message) {
      console.error(message);
    },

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

    /** @param {(offline: string, updateReady: boolean, shouldInstall: boolean) => void} changed */
    watchDevice(changed) {
      changed("unavailable", false, false);
    },

    acceptUpdate() {
      location.reload();
    },

    /** @param {boolean} on */
    keepAwake(on) {
      if (on) navigator.wakeLock?.request().catch(() => {});
    },

    askToPersist() {
      navigator.storage?.persist?.();
    },

    /** @param {boolean} on */
    guardUnsaved(on) {
      onbeforeunload = on ? (event) => event.preventDefault() : null;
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
  },
});
