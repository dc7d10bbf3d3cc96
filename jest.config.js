import { readFileSync } from 'node:fs';
import { BUNDLED_PACKAGES } from './tests/support/setup/bundled-packages.js';

const swc = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8'));

const setUp = (name) => `<rootDir>/tests/support/setup/${name}.js`;
const besideSource = (ending) => [`<rootDir>/{apps,packages}/*/src/**/*${ending}`];
const testsIn = (folder) => [`<rootDir>/tests/${folder}/**/*.test.ts`];

/** Jest runs the set-up that a project `needs` only if the run holds one of its tests. */
const project = (displayName, testMatch, { needs, ...options } = {}) => ({
  displayName,
  testMatch,
  globalSetup: needs && setUp(needs),
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { ...swc, swcrc: false }] },
  moduleNameMapper: {
    ...BUNDLED_PACKAGES,
    '^(\\.{1,2}/.*)\\.js$': '$1',
    // Fastify's middie requires an ES module, which Jest cannot do before Node 24.9. Nest's copy is CommonJS.
    '^path-to-regexp$': '<rootDir>/node_modules/path-to-regexp',
    // It has a "source" condition of its own, which is not meant for us.
    '^eventsource-parser$': '<rootDir>/node_modules/eventsource-parser/dist/index.js',
  },
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/(apps|packages)/[^/]+/dist'],
  testEnvironment: setUp('environment'),
  testEnvironmentOptions: { customExportConditions: ['source', 'node'] },
  ...options,
});

const acceptance = (names) => [`<rootDir>/tests/acceptance/(${names}).test.ts`];
const ON_KAFKA = { needs: 'shared-cluster', globals: { DUELOG_MODE: 'cluster' } };
/** The acceptance tests whose outcome depends most on how calls and events travel. */
const ACROSS_SERVICES =
  'corrections|events|keys|moderation|queue|races|retries|sign-in|stefamon-battles|streams|tables|tournaments';

/** Each of these tries Duelog in other surroundings, or with a further service. */
const OTHER_SYSTEMS = 'kafka-security|low-disk|ordinary-user|toy-service';

/** `npm test`: these need nothing but Node and MongoDB. */
export const QUICK = [
  project('unit', [...besideSource('.test.ts'), ...testsIn('released'), ...testsIn('docs')], {
    testPathIgnorePatterns: ['\\.(servers|contract|kafka)\\.test\\.ts$'],
  }),

  project('contract', besideSource('.contract.test.ts'), { needs: 'mongodb' }),
  project('acceptance', testsIn('acceptance'), { needs: 'shared-single' }),
];

/** What `npm run test:all` adds. */
export const SLOW = [
  project('servers', besideSource('.servers.test.ts'), { needs: 'mongodb' }),
  project('in-process', testsIn('in-process'), { needs: 'mongodb' }),
  project('kafka', besideSource('.kafka.test.ts'), { needs: 'kafka' }),
  project('acceptance-kafka', acceptance(ACROSS_SERVICES), ON_KAFKA),
  project('web', testsIn('web'), { needs: 'web', testPathIgnorePatterns: ['/commands\\.test\\.ts$'] }),
  project('system', testsIn('system'), {
    needs: 'own-stacks',
    testPathIgnorePatterns: [`/(${OTHER_SYSTEMS})\\.test\\.ts$`],
  }),
  project('faults', testsIn('faults'), { needs: 'build' }),
  project('install', ['<rootDir>/tests/install/tarball.test.ts'], { needs: 'build' }),
];

/** `npm run test:release`: too slow for every change, and seldom broken by one. */
export const RELEASE = [
  project('other-acceptance-kafka', testsIn('acceptance'), {
    ...ON_KAFKA,
    // The gateway answers nearly all malformed input itself, the same in either mode.
    testPathIgnorePatterns: [`/(malformed-input|${ACROSS_SERVICES})\\.test\\.ts$`],
  }),
  project('web-commands', ['<rootDir>/tests/web/commands.test.ts'], { needs: 'web' }),
  project('other-systems', [`<rootDir>/tests/system/(${OTHER_SYSTEMS}).test.ts`], { needs: 'own-stacks' }),
  project('git-install', ['<rootDir>/tests/install/git.test.ts'], { needs: 'build' }),
  project('bench', testsIn('bench'), { needs: 'build' }),
];

export default {
  projects: [...QUICK, ...SLOW, ...RELEASE],
  globalTeardown: setUp('tear-down'),
  reporters: ['default', setUp('stop-idle-stacks')],
  testSequencer: setUp('sequencer'),
  // Tests wait on conditions, so this only bounds a failure. It allows for starting a cluster on a busy machine.
  testTimeout: 180_000,
  // Every worker runs servers and services of its own beside it.
  maxWorkers: 2,
  // Node never frees the modules of a finished test file.
  workerIdleMemoryLimit: '1GB',
};
