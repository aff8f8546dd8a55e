import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** What each folder of src may import, besides itself. */
const MAY_IMPORT = {
  rules: [],
  statblock: ["rules"],
  stored: ["rules"],
  scenario: ["rules", "statblock"],
  modules: ["rules", "statblock", "scenario"],
  foundry: ["rules", "statblock", "stored", "scenario", "modules"],
  table: [],
  cli: ["rules", "statblock", "stored", "scenario", "modules", "table"],
  build: ["rules", "statblock", "stored", "scenario"],
};
const RULE_SETS = ["dnd35", "psionics", "pf1", "dnd2024"];

function banImports(folders, message) {
  const regex = `^(\\.\\./)+(${folders.join("|")})/`;
  return { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] };
}

function outside(layer) {
  return Object.keys(MAY_IMPORT).filter((other) => other !== layer && !MAY_IMPORT[layer].includes(other));
}

const V13_NAMES = "rollMode|rollModes|applyRollMode|MeasuredTemplate|CHAT_MESSAGE_TYPES";

export default defineConfig(
  { ignores: ["dist", ".table*"] },
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "no-eval": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  { files: ["test/**/*.ts", "examples/*.ts", "*.ts"], extends: [tseslint.configs.recommended] },
  Object.keys(MAY_IMPORT).map((layer) => ({
    files: [`src/${layer}/**/*.ts`],
    rules: banImports(outside(layer), "Imports point one way: see docs/architecture.md."),
  })),
  {
    files: ["src/rules/engine/**/*.ts"],
    rules: banImports(
      [...outside("rules"), "common", "advancement", "third", ...RULE_SETS],
      "The engine imports no rule set.",
    ),
  },
  {
    files: ["src/rules/{common,advancement}/**/*.ts"],
    rules: banImports([...outside("rules"), "third", ...RULE_SETS], "What all games share imports none of them."),
  },
  {
    files: ["src/rules/dnd2024/**/*.ts"],
    rules: banImports([...outside("rules"), "third", "dnd35", "psionics", "pf1"], "One game imports no other."),
  },
  {
    files: ["src/rules/third/**/*.ts"],
    rules: banImports([...outside("rules"), ...RULE_SETS], "Shared rules import no rule set."),
  },
  {
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: "Time comes from the snapshot." }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Use the dice log." }],
    },
  },
  {
    files: ["src/foundry/**/*.ts"],
    rules: {
      ...banImports(
        [...outside("foundry"), ...["third", ...RULE_SETS].map((game) => `rules/${game}`)],
        "The system asks the rule set, or its display, and imports no game.",
      ),
      // The Foundry types describe a stored document as a mapped type, which this rule takes for a plain object.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "no-restricted-syntax": [
        "error",
        { selector: `Identifier[name=/^(${V13_NAMES})$/]`, message: "Foundry 14 replaced this." },
        { selector: "Literal[value=/(^|\\.)(-=|==)\\w/]", message: "Use _del or _replace." },
        { selector: "TemplateElement[value.raw=/(^|\\.)(-=|==)$/]", message: "Use _del or _replace." },
      ],
    },
  },
);
