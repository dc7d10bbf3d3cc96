// `npm run check:types` and `npm run lint` together. Both need every expression's type, which this works out once.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { TYPED_FILES } from '../eslint.config.js';
import { root } from './checkout.js';

// An import would scan the whole compiler for its exports first.
const ts = createRequire(import.meta.url)('typescript');

function programOf(file) {
  const { fileNames, options, errors } = ts.getParsedCommandLineOfConfigFile(join(root, file), {}, ts.sys);
  return ts.createProgram({ rootNames: fileNames, options, configFileParsingDiagnostics: errors });
}

const programs = ['tsconfig.json', 'apps/web/tsconfig.json'].map(programOf);
const typeErrors = programs.flatMap((program) => ts.getPreEmitDiagnostics(program));
const paths = { getCurrentDirectory: () => root, getCanonicalFileName: String, getNewLine: () => '\n' };
process.stdout.write(ts.formatDiagnostics(typeErrors, paths));

const eslint = new ESLint({
  cwd: root,
  overrideConfig: { ...TYPED_FILES, languageOptions: { parserOptions: { projectService: false, programs } } },
});
const results = await eslint.lintFiles('.');
process.stdout.write(await (await eslint.loadFormatter()).format(results));

if (typeErrors.length > 0 || results.some(({ errorCount }) => errorCount > 0)) process.exitCode = 1;
