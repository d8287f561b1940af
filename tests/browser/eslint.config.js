// Patterns start at the project's root: ./run passes this file to --config from there.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "tests/browser/test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["public/**"],
    languageOptions: {
      globals: { ...globals.browser, ...globals.serviceworker, rutterHost: "readonly", rutterOffline: "readonly" },
    },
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
