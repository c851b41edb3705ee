export default {
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.ts?(x)'],
  testEnvironment: '<rootDir>/scripts/jest-environment.js',
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  // Imports name the emitted `.js` file; jest must find the source beside it.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '^.+\\.tsx?$': ['ts-jest', { useESM: true }] },
  // Most slow tests wait on a child process, so a worker for every core pays.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
