import { type BuildEnvironmentOptions, defineConfig } from 'vite';

// One flat folder, so that every chunk finds `worker.js` and `web/` beside itself.
const FILE_NAMES = { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' };

/** What both terminal games need, so that the plain one does not load the full screen. */
const TABLE =
  /(play[\\/]table|keeper|game-title|core[\\/]face|messages[\\/](unfinished|storage[\\/]index))\.ts$/;

/** The way to a game's first frame. Each step is one file, with all that it imports and no earlier step has. */
const START_UP = [
  { name: 'program', test: /cli[\\/]program\.ts$/ },
  { name: 'play', test: /cli[\\/]play\.ts$/ },
  { name: 'table', test: TABLE },
  { name: 'full-screen', test: /screen[\\/]full-screen\.ts$/ },
  // Apart from the plain game, because commands that play no game use these two.
  { name: 'lines', test: /(progress-line|streamed-lines)\.ts$/ },
  { name: 'grid', test: /terminal[\\/]grid(-content)?\.ts$/ },
  { name: 'plain-game', test: /plain-game\.ts$/ },
].map((step, index, { length }) => ({ ...step, priority: length - index }));

const command: BuildEnvironmentOptions = {
  license: { fileName: 'THIRD-PARTY-LICENSES.md' },
  rolldownOptions: {
    input: { cli: 'src/cli/main.ts' },
    // Comments are a fifth of the text, which Node reads at every start.
    output: { ...FILE_NAMES, comments: { jsdoc: false }, codeSplitting: { groups: START_UP } },
  },
};

// Built apart, because sharing the command's files would bring Node's modules into the library.
const library: BuildEnvironmentOptions = {
  emptyOutDir: false,
  rolldownOptions: { input: { index: 'src/index.ts', worker: 'src/node/worker.ts' }, output: FILE_NAMES },
};

// Both are bundled, dependencies included, because loading modules one by one is most of Node's
// start-up time. Packages that find their own files at run time stay outside.
export default defineConfig(({ mode }) => ({
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['tinypool', 'open'] },
  build: { ssr: true, target: 'node20.19', ...(mode === 'library' ? library : command) },
}));
