// It is run from the project's root.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["assets/web/*.js"], languageOptions: { globals: { ...globals.browser, createFlingwalk: "readonly" } } },
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
