// Prettier settles the layout. These rules are about what a reader has to untangle.

import js from "@eslint/js";
import globals from "globals";

const ONE_THING_AT_A_TIME = {
  "no-multi-assign": "error",
  "no-nested-ternary": "error",
  "no-return-assign": ["error", "always"],
  "no-sequences": ["error", { allowInParentheses: false }],
  "no-unused-expressions": "error",
  "one-var": ["error", "never"],
  "no-restricted-syntax": [
    "error",
    {
      selector: [
        "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression']",
        "AssignmentExpression[left.type='ArrayPattern'][right.type='ArrayExpression']",
      ].join(", "),
      message: "Write one binding a line.",
    },
    {
      selector:
        ":not(ExpressionStatement, ForStatement) > :matches(AssignmentExpression, UpdateExpression)",
      message: "Make this change a statement of its own.",
    },
  ],
};

const NO_SURPRISES = {
  "array-callback-return": "error",
  "consistent-return": "error",
  curly: ["error", "multi-line"],
  eqeqeq: "error",
  "max-depth": ["error", 3],
  "no-param-reassign": "error",
  "no-var": "error",
  "prefer-const": "error",
};

export default [
  js.configs.recommended,
  { rules: { ...ONE_THING_AT_A_TIME, ...NO_SURPRISES } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["web/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
  // Different things have different names. Tests repeat a name to pass its value into the browser.
  { files: ["web/**"], rules: { "no-shadow": "error" } },
  { files: ["web/site/offline.js"], languageOptions: { globals: globals.serviceworker } },
  // These are plain scripts, which `slime replay` also pastes into its page.
  { files: ["web/{translator,board,replay}.js"], languageOptions: { sourceType: "script" } },
  {
    files: ["web/{wording,language,board,replay,sudoku/pad}.js"],
    languageOptions: { globals: { Translator: "readonly" } },
  },
  {
    files: ["web/replay.js", "web/slime/*", "web/workshop/exhibits.js"],
    languageOptions: { globals: { SlimeBoard: "readonly" } },
  },
  {
    files: ["web/slime/*", "web/workshop/exhibits.js"],
    languageOptions: { globals: { SlimeReplay: "readonly" } },
  },
];
