import { defineConfig } from 'vitest/config';

/** Firefox and WebKit are slow to start, so they have a run of their own: `npm run test:browsers`. */
const OTHER_BROWSERS = 'test/browsers/**/*.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'browsers' ? OTHER_BROWSERS : 'test/**/*.test.ts'],
    exclude: mode === 'browsers' ? [] : [OTHER_BROWSERS],
    setupFiles: ['test/support/setup.ts'],
    // Most tests wait on a process or a browser, so no core need be kept free.
    maxWorkers: '100%',
    // Generous, because no test is about speed and machines can be busy.
    testTimeout: mode === 'browsers' ? 300_000 : 60_000,
    hookTimeout: 60_000,
  },
}));
