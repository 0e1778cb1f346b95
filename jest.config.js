const ES_MODULES = '@exodus/bytes|p-map|string-width|strip-ansi|ansi-regex|get-east-asian-width';

/** @type {import('jest').Config} */
module.exports = {
  roots: ['core', 'programs', 'scripts'],
  testMatch: ['**/*.test.ts'],
  moduleNameMapper: { '^(.*)\\?raw$': '$1' },
  transform: {
    // CommonJS turns import() into require(), which is all that jest can load.
    '\\.ts$': [
      'ts-jest',
      { diagnostics: false, tsconfig: { module: 'commonjs', moduleResolution: 'bundler' } },
    ],
    [`/node_modules/(${ES_MODULES})/`]: '<rootDir>/scripts/testing/esm-transform.cjs',
    '\\.(java|py|c|h|sh|css|cjs)$|(browser|readline-sync|\\.min)\\.js$':
      '<rootDir>/scripts/testing/text-transform.cjs',
  },
  transformIgnorePatterns: [`/node_modules/(?!(${ES_MODULES}|readline-sync)/|seedrandom/.*\\.min)`],
  collectCoverageFrom: ['programs/*/**/*.ts', '!**/*.test.ts'],
  coverageReporters: ['text'],
  coverageThreshold: { global: { lines: 100, branches: 100 } },
  // Only a guard against a hang: no test measures time.
  testTimeout: 180_000,
  maxWorkers: '100%',
};
