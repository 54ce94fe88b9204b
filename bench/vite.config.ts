import { defineConfig } from 'vite';

// Bundled as the product is, so that the figures are those of the code that ships.
export default defineConfig({
  logLevel: 'warn',
  build: { ssr: 'bench/main.ts', outDir: '.build/bench', target: 'node20.19' },
});
