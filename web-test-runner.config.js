import { chromeLauncher } from '@web/test-runner-chrome';
import { tsImport } from 'tsx/esm/api';
import { BROWSER_FLAGS, browserPath } from './scripts/setup/browser.js';

/** Gives the tests the samples that each recipe should make, so that they can name what they hear. */
const soundPrints = {
  name: 'sound-prints',
  async executeCommand({ command, payload: sampleRate }) {
    if (command !== 'sound-prints') return undefined;
    const { printsAt } = await tsImport('./tests/browser/support/sound-prints.ts', import.meta.url);
    return printsAt(sampleRate);
  },
};

export default {
  files: 'tests/browser/*.test.js',
  nodeResolve: true,
  // Real key presses go to the page that has the focus.
  concurrency: 1,
  hostname: '127.0.0.1',
  browsers: [chromeLauncher({ launchOptions: { executablePath: browserPath(), args: BROWSER_FLAGS } })],
  plugins: [soundPrints],
  testFramework: { config: { timeout: 30_000 } },
  testsFinishTimeout: 300_000,
  filterBrowserLogs: ({ args }) => !/^<maze-dig-game>|GL Driver/.test(String(args[0])),
  testRunnerHtml: (framework) => `<!doctype html>
    <script src="/dist/maze-dig-game.js"></script>
    <body><script type="module" src="${framework}"></script></body>`,
};
