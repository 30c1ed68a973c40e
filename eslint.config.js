import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", ".cache", "injected/dist"] },
  js.configs.recommended,
  {
    files: ["**/*.{js,jsx}"],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["injected/build.js", "injected/test/**", "packaging/**", "tests/clients/**"], languageOptions: { globals: globals.node } },
];
