import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** In `files`, forbids the imports that match `regex`. Tests may import anything. */
const forbid = (files, regex, message) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const above = '/(programs|scripts)/';
/** Each may import only from those before it. */
const STAGES = [
  ...['support', 'runtime', 'transcript', 'suite', 'process', 'solution', 'run'],
  ...['compare', 'key', 'explain', 'random', 'report', 'check', 'fuzz', 'grading', 'suggest'],
];
const JUDGE = ['compare', 'key', 'explain', 'random'];
const NO_IO = '|^node:(fs|child_process|net)';
const stages = STAGES.map((name, index) =>
  forbid(
    [`core/${name}/**`],
    [above, ...STAGES.slice(index + 1).map((later) => `\\.\\./${later}(/|$)`)].join('|') +
      (JUDGE.includes(name) ? NO_IO : ''),
    'Data flows suite → solution → run → compare → key → explain → report. The judge does no I/O, and core names no program.',
  ),
);

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { complexity: ['error', 20] } },
  { files: JUDGE.map((name) => `core/${name}/**`), rules: { complexity: ['error', 15] } },
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: {
      globals: globals.node,
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['core/grading/html/browser.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.ts'],
    ignores: ['**/*.test.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  stages,
  forbid(
    ['core/runtime/*'],
    '^\\.\\./(?!\\.\\./package\\.json$)|^node:(?!util$)',
    'The runtime stands alone, and is pure.',
  ),
  forbid(
    ['programs/*/*.ts'],
    '^(?!\\./|\\.\\./\\.\\./core/runtime$)',
    'A program imports only its own folder and core/runtime.',
  ),
  forbid(
    ['programs/*/*/*.ts'],
    '^(?!\\./|\\.\\./(rules/)?[\\w-]+$|\\.\\./\\.\\./\\.\\./core/runtime$)',
    'A program imports only its own folder and core/runtime.',
  ),
  forbid(['programs/*.ts'], '/scripts/', 'Imports run scripts → programs → core.'),
);
