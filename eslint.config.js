import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

export const TYPED_FILES = {
  files: ['{apps,packages}/*/src/**/*.{ts,tsx}', 'bench/**/*.ts'],
  ignores: ['**/*.test.ts', '**/testing/**'],
};

export default defineConfig(
  { ignores: ['**/dist', '**/.turbo', '.duelog', '**/*.generated.ts', 'tests/released/*/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    ...TYPED_FILES,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ['apps/web/src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['tests/web/*.ts'],
    ignores: ['tests/web/browser.ts'],
    rules: { 'no-restricted-properties': ['error', { property: 'getByLabel', message: 'Use field().' }] },
  },
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', { max: 400 }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
);
