import { builtinModules } from 'node:module';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/**
 * The folders of `src`, lowest first. Each may import only itself and the rows above it.
 * `npm run lint:circles` refuses import circles, which ESLint's plugins miss when they go through types.
 */
const LAYERS = [['game'], ['ai'], ['session'], ['text'], ['io', 'arena', 'ui'], ['cli', 'web']];
/** These run in a browser. */
const WITHOUT_NODE = ['game', 'ai', 'session', 'text', 'web'];
/** These give the same result every time: no clock, and no randomness but what they are handed. */
const REPEATABLE = ['game', 'ai'];

const NODE_MODULE = `^(node:.*|${builtinModules.join('|')})$`;
const NODE_GLOBALS = ['process', 'Buffer', 'require', 'setImmediate', 'clearImmediate', 'global'];
const UNREPEATABLE_GLOBALS = ['Date', 'performance', 'crypto'];

/** By syntax, since `no-restricted-imports` does not see `import()`. */
function barredImport(pattern, message) {
  const imports = 'ImportDeclaration, ImportExpression, TSImportType';
  const exports = 'ExportNamedDeclaration, ExportAllDeclaration';
  const source = `Literal.source[value=/${pattern.replaceAll('/', '\\x2f')}/]`;
  return { selector: `:matches(${imports}, ${exports}) > ${source}`, message };
}

/** Screens say what there is. Only these may draw it or know the window, behind the kit's index. */
const DRAWING = ['src/ui/kit/**', 'src/ui/host/**', 'src/ui/full-screen.tsx', 'src/web/**'];

function kitRules(files, ignores, inside) {
  const group = ['ink', 'ink/*', 'chalk', '**/kit/**', '!**/kit/index.js', ...inside];
  const patterns = [{ group, message: "A screen draws only through the kit's index." }];
  return { files, ignores, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

function folderRules(folder, row) {
  const barred = LAYERS.slice(row)
    .flat()
    .filter((other) => other !== folder);
  const [isPortable, isRepeatable] = [WITHOUT_NODE, REPEATABLE].map((of) => of.includes(folder));
  const imports = [
    barredImport(`^(\\.\\./)+(${barred.join('|')})/`, `${folder} may not import this folder.`),
    ...(isPortable ? [barredImport(NODE_MODULE, `${folder} may use no Node API.`)] : []),
  ];
  const globals = [
    ...(isPortable ? NODE_GLOBALS : []),
    ...(isRepeatable ? UNREPEATABLE_GLOBALS : []),
  ];
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-syntax': ['error', ...imports],
      'no-restricted-globals': ['error', { globals, checkGlobalObject: true }],
      ...(isRepeatable && {
        'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      }),
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'react-hooks': reactHooks },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  LAYERS.flatMap((folders, row) => folders.map((folder) => folderRules(folder, row))),
  kitRules(['src/**'], DRAWING, []),
  kitRules(['src/ui/**'], DRAWING, ['**/host/**']),
  {
    files: ['**/*.{js,jsx,mjs}'],
    languageOptions: {
      parserOptions: { ecmaFeatures: { jsx: true } },
      globals: { console: 'readonly', performance: 'readonly', process: 'readonly' },
    },
  },
);
