import js from "@eslint/js";

const K6_GLOBALS = ["__ENV", "__VU", "clearTimeout", "console", "crypto", "open", "setTimeout"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: Object.fromEntries(K6_GLOBALS.map((name) => [name, "readonly"])) },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
];
