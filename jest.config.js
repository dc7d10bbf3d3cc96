import { readFileSync } from 'node:fs';

const swc = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'));

const project = (displayName, options) => ({
  displayName,
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { ...swc, swcrc: false }] },
  moduleNameMapper: {
    '^(\\.{1,2}/.*)\\.js$': '$1',
    // Fastify's middie requires an ES module, which Jest cannot do before Node 24.9. Nest's copy is CommonJS.
    '^path-to-regexp$': '<rootDir>/node_modules/path-to-regexp',
    // It has a "source" condition of its own, which is not meant for us.
    '^eventsource-parser$': '<rootDir>/node_modules/eventsource-parser/dist/index.js',
  },
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/(apps|packages)/[^/]+/dist'],
  testEnvironmentOptions: { customExportConditions: ['source', 'node'] },
  ...options,
});

// Jest runs a project's set-up only if the run holds one of its tests, and each set-up file once.
const setUp = (name) => `<rootDir>/tests/support/setup/${name}.js`;
const testsIn = (folder) => [`<rootDir>/tests/${folder}/**/*.test.ts`];
const onSharedStack = (mode) => ({ globalSetup: setUp(`shared-${mode}`), globals: { DUELOG_MODE: mode } });

export default {
  projects: [
    project('unit', {
      testMatch: ['<rootDir>/{apps,packages}/*/src/**/*.test.ts', ...testsIn('released')],
      testPathIgnorePatterns: ['\\.(servers|contract)\\.test\\.ts$'],
    }),
    project('servers', {
      testMatch: ['<rootDir>/{apps,packages}/*/src/**/*.{servers,contract}.test.ts'],
      globalSetup: setUp('servers'),
    }),
    project('acceptance', { testMatch: testsIn('acceptance'), ...onSharedStack('single') }),
    project('acceptance-kafka', { testMatch: testsIn('acceptance'), ...onSharedStack('cluster') }),
    project('web', { testMatch: testsIn('web'), globalSetup: setUp('web') }),
    project('system', { testMatch: testsIn('system'), globalSetup: setUp('own-stacks') }),
    project('faults', { testMatch: testsIn('faults'), globalSetup: setUp('own-stacks') }),
  ],
  globalTeardown: setUp('tear-down'),
  // Tests wait on conditions, so this only bounds a failure. It allows for starting a cluster on a busy machine.
  testTimeout: 180_000,
  // Every worker runs servers and services of its own beside it.
  maxWorkers: 2,
  // Node never frees the modules of a finished test file.
  workerIdleMemoryLimit: '1GB',
};
