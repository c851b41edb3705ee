import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.ts?(x)'],
  testEnvironment: '<rootDir>/scripts/jest-environment.js',
  testSequencer: '<rootDir>/scripts/jest-sequencer.js',
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: {
    // Imports name the emitted `.js` file; jest must find the source beside it.
    '^(\\.{1,2}/.*)\\.js$': '$1',
    // As in the bundle, every library measures text with the one version.
    '^string-width$': '<rootDir>/node_modules/string-width/index.js',
    '^@alcalzone/ansi-tokenize$': '<rootDir>/scripts/quick-ansi-tokenize.js',
  },
  transform: { '^.+\\.tsx?$': ['ts-jest', { useESM: true }] },
  // Many tests wait on a child process or a time-out, so a worker more than the cores pays.
  maxWorkers: availableParallelism() + 1,
  // A worker keeps the modules of every file that it has run, and slows as its heap grows.
  workerIdleMemoryLimit: '600MB',
  testTimeout: 60_000,
};
