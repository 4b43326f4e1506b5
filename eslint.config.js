import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "site", "dist", "test-results"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({
    ...config,
    files: ["studio/**/*.{ts,tsx}"],
  })),
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["browser/js/**/*.js", "templates/js/**/*.js", "cli/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
