import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

/** For the reader of uploads, which is large and seldom loaded. */
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };
const LICENSES = 'licenses.txt';
const FONTS = ['@fontsource-variable/bricolage-grotesque', '@fontsource-variable/figtree'];

/** Vite lists only the licences of the scripts that it bundles. */
const fontLicenses = {
  name: 'font-licenses',
  writeBundle({ dir }) {
    for (const font of FONTS) {
      const license = readFileSync(join(createRequire(import.meta.url).resolve(font), '../LICENSE'), 'utf8');
      appendFileSync(join(dir, LICENSES), `\n## ${font}\n\n${license}`);
    }
  },
};

/** The gateway sends these copies to browsers that accept them, and so compresses nothing itself. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }) {
    for (const name of readdirSync(dir, { recursive: true }).filter((name) => /\.(js|css)$/.test(name))) {
      const file = join(dir, name);
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
      writeFileSync(
        `${file}.br`,
        brotliCompressSync(readFileSync(file), /workbook|worker|jschardet/.test(name) ? QUICKLY : {}),
      );
    }
  },
};

export default defineConfig({
  plugins: [react(), precompress, fontLicenses],
  resolve: { conditions: ['source', ...defaultClientConditions] },
  // The Content-Security-Policy allows no font in a data: address.
  build: { assetsInlineLimit: 0, license: { fileName: LICENSES } },
  worker: { format: 'es' },
  server: { proxy: { '/api': process.env.DUELOG_URL ?? 'http://127.0.0.1:8080' } },
});
