import { defineConfig } from 'vite';

// The command and the library are bundled, dependencies included, because loading modules one by one
// is most of Node's start-up time. Packages that find their own files at run time stay outside.
export default defineConfig({
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['tinypool', 'open'] },
  build: {
    ssr: true,
    target: 'node20.19',
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', index: 'src/index.ts', worker: 'src/node/worker.ts' },
      // One flat folder, so that every chunk finds `worker.js` and `web/` beside itself.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
