import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "site", "dist", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["browser/js/**/*.js", "templates/js/**/*.js", "cli/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
