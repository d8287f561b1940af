// Patterns start at the project's root: ./run passes this file to --config from there.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "tests/browser/test-results/", "tests/fixtures/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["public/**"],
    languageOptions: {
      globals: { ...globals.browser, ...globals.serviceworker, rutterHost: "readonly", rutterWasm: "readonly", rutterOffline: "readonly" },
    },
  },
  {
    // It speaks to browsers that can parse nothing newer.
    files: ["public/support.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { ignores: ["public/**"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    // Tests hand functions to the page.
    files: ["tests/browser/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        { property: "only", message: "A focused test skips all the others." },
      ],
    },
  },
];
