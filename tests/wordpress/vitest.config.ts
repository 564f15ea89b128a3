import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    dir: 'tests/wordpress',
    globalSetup: 'tests/wordpress/support/start.ts',
    setupFiles: 'tests/pages/support/after-each.ts',
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // PHP's own server takes one request at a time.
    maxWorkers: 1,
    isolate: false,
  },
});
