// `npm run check:released`: fails if the source has lost or narrowed anything that the release offers.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { schemaOf } from '@duelog/contracts';
import { openApiDocument } from '@duelog/gateway/openapi';
import { settingsSchema } from '@duelog/service-kit';
import { createProgram } from '../../apps/cli/src/program.js';
import { apiBreaks } from './api.js';
import { commandBreaks } from './commands.js';
import { isCorrection } from './corrections.js';
import { settingBreaks } from './settings.js';
import { resolvedBreaks, sampleBreaks } from './stored-data.js';
import { compilerOptionsIn, typeBreaks } from './types.js';

const RELEASE = 'tests/released/0.1.0';
const MAX_SHOWN_BREAKS = 30;

const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

const manifest = readJson('package.json');

const modules = ['client', 'game-kit'].map((name) => ({
  name: `duelog/${name}`,
  released: resolve(`${RELEASE}/types/${name}/src/index.d.ts`),
  current: resolve(manifest.exports[`./${name}`].source),
}));

const findings = {
  'the API': apiBreaks(readJson(`${RELEASE}/openapi.json`), openApiDocument()),
  'the command': commandBreaks(readJson(`${RELEASE}/commands.json`), createProgram(manifest)),
  'the settings': settingBreaks(readJson(`${RELEASE}/settings.json`), settingsSchema),
  'the types': typeBreaks(modules, compilerOptionsIn('tsconfig.base.json')),
  'the events': resolvedBreaks(schemaOf),
  'the frozen samples': sampleBreaks(readJson(`${RELEASE}/checksums.json`), '.'),
};

for (const [part, all] of Object.entries(findings)) {
  const breaks = [...new Set(all)].filter((text) => !isCorrection(text));
  console.log(`${breaks.length > 0 ? 'FAIL' : 'ok  '}  ${part}`);
  for (const text of breaks.slice(0, MAX_SHOWN_BREAKS)) console.log(`        ${text}`);
  if (breaks.length > MAX_SHOWN_BREAKS) console.log(`        and ${breaks.length - MAX_SHOWN_BREAKS} more`);
  if (breaks.length > 0) process.exitCode = 1;
}
if (process.exitCode) {
  console.log(`\nPrograms rely on these. Keep them, and add the new beside them: ${RELEASE} never changes.`);
}
