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
/** Each folder of core/ may import only from those before it, and likewise within the judge. */
const STAGES = [
  'support',
  'runtime',
  'judge',
  'execute',
  'languages',
  'suite',
  'check',
  'grading',
  'invent',
  'export',
];
const JUDGE_STAGES = ['transcript', 'compare', 'key', 'explain', 'draws', 'report'];

const laterThan = (name, all) => all.slice(all.indexOf(name) + 1);
const anyOf = (folders) => [above, ...folders.map((name) => `\\.\\./${name}(/|$)`)].join('|');
const stages = STAGES.map((name) =>
  forbid(
    [`core/${name}/**`],
    anyOf(laterThan(name, STAGES)),
    `Imports run ${STAGES.toReversed().join(' → ')}.`,
  ),
);
const judgeStages = ['.', ...JUDGE_STAGES].map((name) => {
  const inJudge = name === '.' ? [] : laterThan(name, JUDGE_STAGES);
  return forbid(
    [name === '.' ? 'core/judge/*' : `core/judge/${name}/**`],
    `${anyOf([...inJudge, ...laterThan('judge', STAGES)])}|^node:`,
    `The judge imports nothing of Node, and its data flows ${JUDGE_STAGES.join(' → ')}.`,
  );
});

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { complexity: ['error', 20] } },
  { files: ['core/judge/{compare,key,explain,draws}/**'], rules: { complexity: ['error', 15] } },
  {
    files: ['core/judge/**'],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-globals': ['error', 'Buffer', 'process'] },
  },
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
  judgeStages,
  forbid(
    ['core/runtime/*'],
    '^\\.\\./(?!\\.\\./package\\.json$)|^node:',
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
