// What the page's Rust asks of the browser: see src/bin/app/browser/host.rs.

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
