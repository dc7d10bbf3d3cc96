import { BACKENDS, SERVICES } from '@duelog/contracts';

const anyOf = (names) => `(${names.join('|')})`;
const TESTS = '\\.test\\.tsx?$|/testing/';

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

export default {
  forbidden: [
    forbid(
      'only-cli-imports-apps',
      'Only events pass between services. What two apps share belongs in a package.',
      { path: '^apps/([^/]+)/', pathNot: '^apps/cli/' },
      { path: '^apps/', pathNot: '^apps/$1/' },
    ),
    forbid(
      'packages-import-no-app',
      'Apps are built from packages, never the other way round.',
      { path: '^packages/' },
      { path: '^apps/' },
    ),
    forbid(
      'domain-is-pure',
      'A decider takes time, ids and stored facts as arguments: no Nest, no database, no I/O.',
      { path: `^apps/${anyOf(SERVICES)}/src/domain/`, pathNot: TESTS },
      {
        pathNot: [
          '^apps/$1/src/domain/',
          '^packages/(contracts|game-kit)/',
          'node_modules/(zod|edmonds-blossom-fixed)/',
          '^(node:)?(assert|crypto|util)(/|$)',
        ],
        dependencyTypesNot: ['type-only'],
      },
    ),
    forbid(
      'domain-knows-no-framework',
      'Not even the types of Nest or Mongoose belong in a decider.',
      { path: '^apps/[^/]+/src/domain/', pathNot: TESTS },
      { path: 'node_modules/(@nestjs|mongoose|mongodb|kafkajs|fastify)/' },
    ),
    forbid(
      'services-know-no-game',
      'Services are handed a registry of games. Only the gateway has routes for particular ones.',
      { path: `^apps/${anyOf(BACKENDS)}/`, pathNot: TESTS },
      { path: '^packages/games/' },
    ),
    forbid(
      'gateway-keeps-no-log',
      'It calls the services and follows their logs. It opens no store.',
      { path: '^apps/gateway/', pathNot: TESTS },
      { path: '^packages/event-store/' },
    ),
    {
      ...forbid(
        'web-folders-form-no-circle',
        'A page that draws on several parts gets a folder above them.',
        { path: '^apps/web/src/' },
        { circular: true },
      ),
      scope: 'folder',
    },
    forbid(
      'client-runs-in-browsers',
      "The SDK and the web client cannot use Node's modules.",
      { path: '^(packages/client|apps/web)/src/', pathNot: TESTS },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'examples-use-public-exports',
      'An example must work where Duelog is installed, so it imports duelog/game-kit or duelog/client.',
      { path: '^examples/' },
      { path: '^(apps|packages|dist)/', pathNot: '^packages/(game-kit|client)/src/index\\.ts$' },
    ),
    forbid(
      'workspaces-meet-by-name',
      "Import another workspace by its package's name, not by a path into it.",
      { path: '^(apps/[^/]+|packages/[^/]+|examples)/', pathNot: TESTS },
      {
        path: '^(apps|packages)/',
        pathNot: '^$1/',
        dependencyTypes: ['local'],
        dependencyTypesNot: ['aliased'],
      },
    ),
    forbid(
      'no-cycles',
      'Move what both sides need into a third module.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid('no-unresolved-imports', 'The module is missing or not installed.', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: ['^(dist|coverage|\\.duelog|\\.turbo)/', '^(apps|packages|tests)/[^/]+/dist/'] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['source', 'import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
