import { defineConfig } from 'vitest/config';

/** These run in `npm run test:slow`, and all others in `npm test`. */
const SLOW = '**/*.slow.test.ts';

const inNode = { expect: { requireAssertions: true } };

const inBrowser = {
  globalSetup: 'tests/pages/support/find-browser.ts',
  setupFiles: 'tests/pages/support/after-each.ts',
  expect: { poll: { timeout: 15_000 } },
};

export default defineConfig({
  test: {
    // These only end a test that hangs. A busy machine can be ten times slower than an idle one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // One more than two cores, since a page test spends some of its time waiting for frames.
    maxWorkers: 3,
    // The files that a worker runs share its modules, and so its browser and its generated mazes.
    isolate: false,
    projects: [
      { extends: true, test: { name: 'unit', ...inNode, dir: 'tests/unit', exclude: [SLOW] } },
      { extends: true, test: { name: 'pages', dir: 'tests/pages', exclude: [SLOW], ...inBrowser } },
      { extends: true, test: { name: 'webkit', dir: 'tests/webkit', expect: inBrowser.expect } },
      { extends: true, test: { name: 'slow-unit', ...inNode, dir: 'tests/unit', include: [SLOW] } },
      { extends: true, test: { name: 'slow-pages', dir: 'tests/pages', include: [SLOW], ...inBrowser } },
    ],
  },
});
