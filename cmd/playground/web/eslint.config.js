import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const prose = "Literal[value=/[a-zA-Z]{2}/]";
const untranslated = "Write it as one whole sentence in t(), tn() or rich(), so that it is translated.";

export default defineConfig(
  { ignores: ["*.js", "test-results"] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/switch-exhaustiveness-check": "error",
      // What users write must stay text, so nothing here may turn a string into markup.
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXText[value=/[a-zA-Z]{2}/]:not(JSXElement[openingElement.name.name='code'] > *)",
          message: untranslated,
        },
        {
          selector: `JSXAttribute[name.name=/^(aria-label|label|title|placeholder|heading)$/] > ${prose}`,
          message: untranslated,
        },
        {
          selector: `JSXExpressionContainer > :matches(ConditionalExpression, LogicalExpression) > Literal[value=/^[A-Z][a-z]/]`,
          message: untranslated,
        },
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: "Build elements, not markup." },
        {
          selector: "MemberExpression[property.name=/^(innerHTML|insertAdjacentHTML)$/]",
          message: "Build elements, not markup.",
        },
      ],
    },
  },
);
