/** @type {import('jest').Config} */
module.exports = {
  roots: ['core', 'programs', 'scripts'],
  testMatch: ['**/*.test.ts'],
  transform: {
    // CommonJS turns import() into require(), which is all that jest can load.
    '\\.ts$': [
      'ts-jest',
      { diagnostics: false, tsconfig: { module: 'commonjs', moduleResolution: 'bundler' } },
    ],
    '\\.(java|py|sh|css)$': '<rootDir>/scripts/testing/text-transform.cjs',
  },
  // Only a guard against a hang: no test measures time.
  testTimeout: 180_000,
  maxWorkers: '100%',
};
