import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** In `files`, forbids the imports that match `regex`. Tests may import anything. */
const forbid = (files, regex, message) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const above = '/(programs|scripts)/';
const stage = (name, later, extra = '') =>
  forbid(
    [`core/${name}/**`],
    `${above}|\\.\\./(${later.join('|')})/${extra}`,
    `Data flows transcript → run → judge → report, and core names no program.`,
  );

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: {
      globals: {
        module: 'writable',
        require: 'readonly',
        process: 'readonly',
        console: 'readonly',
      },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['**/*.ts'],
    ignores: ['**/*.test.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  forbid(['core/**'], above, 'Imports run scripts → programs → core.'),
  forbid(['core/runtime/**'], '^\\.\\./(?!\\.\\./package\\.json$)', 'The runtime stands alone.'),
  forbid(['core/support/**'], '^\\.\\./', 'Support code depends on no stage.'),
  stage('transcript', ['run', 'judge', 'report', 'check', 'grading']),
  stage('run', ['judge', 'report', 'check', 'grading']),
  stage('judge', ['report', 'check', 'grading'], '|^node:(fs|child_process|net)'),
  stage('report', ['grading']),
  forbid(
    ['programs/*/*.ts'],
    '^(?!\\./|\\.\\./\\.\\./core/runtime$)',
    'A program imports only its own folder and core/runtime.',
  ),
  forbid(
    ['programs/*/*/*.ts'],
    '^(?!\\./|\\.\\./[\\w-]+$|\\.\\./\\.\\./\\.\\./core/runtime$)',
    'A program imports only its own folder and core/runtime.',
  ),
  forbid(['programs/*.ts'], '/scripts/', 'Imports run scripts → programs → core.'),
);
