/** From the bottom up: a layer imports only from those before it. */
const LAYERS = [
  'core',
  'solver',
  'generator',
  'formats',
  'scan',
  'analysis',
  'learn',
  'messages',
  'play',
  'library',
  'node',
  'terminal',
  'web',
  'cli',
];
const PURE = LAYERS.slice(0, LAYERS.indexOf('node'));

const inside = (layers) => `^src/(${layers.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-imports-a-later-layer`,
        { path: inside([layer]) },
        { path: inside(LAYERS.slice(index + 1)) },
      ),
    ),
    forbid('web-needs-node', { path: inside(['web']) }, { path: inside(['node', 'terminal']) }),
    forbid('library-needs-a-front-end', { path: '^src/index' }, { path: inside(LAYERS.slice(PURE.length)) }),
    forbid('node-module-in-portable-code', { path: inside([...PURE, 'web']) }, { dependencyTypes: ['core'] }),
    forbid('cycle', { path: '^src' }, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
