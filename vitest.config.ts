import { defineConfig } from 'vitest/config';

/** These run in `npm run test:slow`, and all others in `npm test`. */
const SLOW = '**/*.slow.test.ts';

const inBrowser = {
  globalSetup: 'tests/pages/support/find-browser.ts',
  setupFiles: 'tests/pages/support/after-each.ts',
  expect: { poll: { timeout: 15_000 } },
};

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // One more than two cores, since a page test spends some of its time waiting for frames.
    maxWorkers: 3,
    // The files that a worker runs share its modules, and so its browser and its generated mazes.
    isolate: false,
    projects: [
      { extends: true, test: { name: 'unit', expect: { requireAssertions: true }, dir: 'tests/unit', exclude: [SLOW] } },
      { extends: true, test: { name: 'pages', dir: 'tests/pages', exclude: [SLOW], ...inBrowser } },
      { extends: true, test: { name: 'slow-unit', dir: 'tests/unit', include: [SLOW] } },
      { extends: true, test: { name: 'slow-pages', dir: 'tests/pages', include: [SLOW], ...inBrowser } },
    ],
  },
});
