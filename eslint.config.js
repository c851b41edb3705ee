import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const FRONT_END = [
  'game',
  'analysis',
  'adviser',
  'daily',
  'record',
  'settings',
  'match',
  'thinking',
  'players',
  'library',
  'text',
  'parse',
  'forms',
];

/** Imports point one way: each folder of `src` and the folders that it may use. */
const LAYERS = {
  game: [],
  opponent: ['game'],
  analysis: ['game', 'opponent', 'record'],
  adviser: ['game', 'opponent', 'analysis'],
  daily: ['game', 'opponent'],
  record: ['game', 'daily', 'opponent'],
  settings: [],
  match: ['game', 'daily', 'opponent', 'record'],
  thinking: ['game', 'daily', 'opponent', 'analysis', 'adviser', 'match'],
  players: ['game', 'opponent', 'adviser', 'record', 'match', 'thinking'],
  library: [
    'game',
    'analysis',
    'daily',
    'opponent',
    'record',
    'settings',
    'match',
    'thinking',
    'players',
  ],
  text: [
    'game',
    'daily',
    'opponent',
    'analysis',
    'adviser',
    'record',
    'match',
    'players',
    'library',
  ],
  parse: ['game', 'record', 'match', 'text'],
  forms: ['game', 'opponent', 'record', 'settings', 'match', 'library', 'text', 'parse'],
  storage: ['game', 'record', 'settings', 'match', 'text', 'parse'],
  bench: ['game', 'opponent', 'text', 'parse'],
  bots: ['game', 'record', 'match', 'text', 'bench'],
  duel: ['game', 'opponent', 'record', 'match', 'text', 'bench', 'bots'],
  network: ['game', 'record', 'match', 'players', 'text', 'parse'],
  terminal: [],
  ui: [...FRONT_END, 'terminal'],
  plain: FRONT_END,
};
const PURE = ['game', 'opponent', 'analysis', 'adviser'];
const FOLDERS = [...Object.keys(LAYERS), 'cli'];

const layerRules = Object.entries(LAYERS).map(([folder, allowed]) => {
  const barred = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join('|')})/`, message: `${folder} may not import this layer.` },
    ...(PURE.includes(folder) ? [{ regex: '^node:', message: `${folder} does no I/O.` }] : []),
  ];
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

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
  layerRules,
  {
    files: PURE.map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['**/*.{js,jsx,mjs}'],
    languageOptions: {
      parserOptions: { ecmaFeatures: { jsx: true } },
      globals: { console: 'readonly', performance: 'readonly', process: 'readonly' },
    },
  },
);
