import { importTypeScript } from '../../../scripts/import-typescript.js';

let loading;

/** Jest cannot load TypeScript modules in a global set-up, so this compiles them first. */
export const loadFixtures = () => (loading ??= importTypeScript('tests/support/setup/fixtures.ts'));

export const loadedFixtures = () => loading;
