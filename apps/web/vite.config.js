import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

/** The gateway sends these copies to browsers that accept them, and so compresses nothing itself. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }) {
    for (const name of readdirSync(dir, { recursive: true }).filter((name) => /\.(js|css)$/.test(name))) {
      const file = join(dir, name);
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
      writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
    }
  },
};

export default defineConfig({
  plugins: [react(), precompress],
  resolve: { conditions: ['source', ...defaultClientConditions] },
  // The Content-Security-Policy allows no font in a data: address.
  build: { assetsInlineLimit: 0, license: { fileName: 'licenses.txt' } },
  server: { proxy: { '/api': process.env.DUELOG_URL ?? 'http://127.0.0.1:8080' } },
});
