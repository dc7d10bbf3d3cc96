// Runs a TypeScript program from tests/ without Jest: node scripts/run-typescript.js <file> [its arguments]
import { importTypeScript } from './import-typescript.js';

const [entry] = process.argv.splice(2, 1);
await importTypeScript(entry);
