import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "out/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  // These run in Node, and hand functions to the page.
  { files: ["tests/**", "benchmarks/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
