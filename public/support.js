// Tells a browser that is too old, or has WebAssembly switched off, what it lacks. docs/offline.md lists the versions.
// This is ES5 and no module, so that it runs where nothing else of the site can be parsed.

(function () {
  var NEWER = "Rutter needs Chrome or Edge 108, Firefox 121, Safari 16.4 (iOS 16.4), or later.";
  /** A module that only names the type `externref`: reference types came last of what Rust emits, in every browser. */
  var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

  /** @typedef {[name: string, test: () => unknown]} Feature */

  /** Nothing starts without these. Each test relies on those before it. @type {Feature[]} */
  var TO_START = [
    ["JavaScript modules", function () { return "noModule" in document.createElement("script"); }],
    ["WebAssembly reference types", function () { return WebAssembly.validate(new Uint8Array(PROBE)); }],
    [
      "WebAssembly under a Content-Security-Policy (wasm-unsafe-eval)",
      function () { return new WebAssembly.Module(new Uint8Array(PROBE)); },
    ],
  ];

  /** Without these it may start, and a GM can at least reach their journeys. @type {Feature[]} */
  var TO_WORK_WELL = [
    ["dialogs", function () { return HTMLDialogElement.prototype.showModal; }],
    ["BroadcastChannel", function () { return BroadcastChannel; }],
    ["the CSS selector :has()", function () { return CSS.supports("selector(:has(a))"); }],
    ["the CSS unit dvh", function () { return CSS.supports("height", "1dvh"); }],
    // Earlier Safaris accept reference types, and then trap. Lookbehind came in the release that mended that.
    ["the WebAssembly repairs of Safari 16.4", function () { return new RegExp("(?<=a)"); }],
  ];

  /** @param {Feature[]} features */
  function lacking(features) {
    var lacks = features.filter(function (feature) {
      try {
        return !feature[1]();
      } catch (error) {
        return true;
      }
    });
    return lacks.map(function (feature) { return feature[0]; });
  }

  /** @param {string[]} lacks */
  function tooOld(lacks) {
    return "This browser is too old: it lacks " + lacks.join(", ") + ". " + NEWER;
  }

  /**
   * @param {Element} parent
   * @param {string} tag
   * @param {string} text
   */
  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  /**
   * recovery.js, if it can run, replaces this with a screen that also offers the saved data.
   * @param {string} words
   */
  function refuse(words) {
    var loading = document.getElementById("loading");
    if (loading && loading.parentNode) loading.parentNode.removeChild(loading);
    var screen = add(document.body, "main", "");
    screen.className = "page cover prose";
    add(screen, "h1", "Rutter could not start");
    add(screen, "p", words).setAttribute("role", "alert");
  }

  /** @param {string} words */
  function warn(words) {
    var banner = document.body.insertBefore(document.createElement("div"), document.body.firstChild);
    banner.className = "banner calm";
    banner.setAttribute("role", "alert");
    add(banner, "span", words + " Here, parts of it will look wrong or fail.").className = "grow";
    add(banner, "button", "Carry on anyway").onclick = function () { document.body.removeChild(banner); };
  }

  var fatal = lacking(TO_START).slice(0, 1);
  var lesser = lacking(TO_WORK_WELL);
  // Every browser that has modules has had WebAssembly.
  if (typeof WebAssembly === "undefined" && fatal[0] !== TO_START[0][0]) {
    window.rutterUnsupported =
      "WebAssembly is switched off in this browser, and Rutter cannot run without it. Safari's Lockdown Mode does " +
      "that, as do the strictest security settings of some others. Exempt this site, then reload.";
  } else if (fatal.length + lesser.length > 0) {
    window.rutterUnsupported = tooOld(fatal.length > 0 ? fatal : lesser);
  }
  if (window.rutterUnsupported) (fatal.length > 0 ? refuse : warn)(window.rutterUnsupported);
})();
