import { readFileSync } from 'node:fs';

const swc = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'));

const project = (displayName, options) => ({
  displayName,
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { ...swc, swcrc: false }] },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/(apps|packages)/[^/]+/dist'],
  testEnvironmentOptions: { customExportConditions: ['source', 'node'] },
  ...options,
});

export default {
  projects: [
    project('unit', {
      testMatch: ['<rootDir>/{apps,packages}/*/src/**/*.test.ts'],
      testPathIgnorePatterns: ['\\.servers\\.test\\.ts$'],
    }),
  ],
};
