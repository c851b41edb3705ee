export default {
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.ts?(x)'],
  testEnvironment: '<rootDir>/scripts/jest-environment.js',
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: {
    // Imports name the emitted `.js` file; jest must find the source beside it.
    '^(\\.{1,2}/.*)\\.js$': '$1',
    // As in the bundle, every library measures text with the one version.
    '^string-width$': '<rootDir>/node_modules/string-width/index.js',
    '^@alcalzone/ansi-tokenize$': '<rootDir>/scripts/quick-ansi-tokenize.js',
  },
  transform: { '^.+\\.tsx?$': ['ts-jest', { useESM: true }] },
  // Most slow tests wait on a child process, so a worker for every core pays.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
