import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const SERVICE_WORKER = 'service-worker.js';

/** Tells the service worker which files make up this build, and gives it a version that changes with any of them. */
function listFilesForOffline(): Plugin {
  return {
    name: 'list-files-for-offline',
    writeBundle({ dir = '' }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.name !== SERVICE_WORKER && !entry.name.endsWith('.md'))
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
        .sort();
      const hash = createHash('sha256');
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const build = JSON.stringify({ version: hash.digest('hex').slice(0, 16), files });
      const path = join(dir, SERVICE_WORKER);
      writeFileSync(path, `const BUILD = ${build};\n${readFileSync(path, 'utf8')}`);
    },
  };
}

export default defineConfig({
  logLevel: 'warn',
  root: 'src/web',
  // Relative addresses let the folder sit under any path.
  base: './',
  oxc: { jsx: { importSource: 'preact' } },
  worker: {
    format: 'es',
    // All that the first click needs is one file, which compresses better than a dozen.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'lay-mines', test: /lay-mines/ }] } } },
  },
  plugins: [listFilesForOffline()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no inline script, style or image.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    cssCodeSplit: false,
    reportCompressedSize: false,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    rolldownOptions: {
      input: { page: 'src/web/index.html', offline: 'src/web/platform/service-worker.ts' },
      output: {
        entryFileNames: ({ name }) => (name === 'offline' ? SERVICE_WORKER : 'assets/[name]-[hash].js'),
      },
    },
  },
});
