import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig(
  globalIgnores(["dist/", "pkg/built/", "target/", "test-results/"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["*.config.js"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["pkg/**/*.js", "www/editor/*.js"], languageOptions: { globals: globals.browser } },
  {
    // These run in Node, and hand functions to the page.
    files: ["bench/**/*.js", "tests/**/*.js"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
);
