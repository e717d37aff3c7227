import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { indent: ["error", 2, { SwitchCase: 1 }] } },
  { languageOptions: { globals: { ...globals.browser, loadProgram: "readonly", vivarium: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
