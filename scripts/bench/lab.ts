import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { launchBrowser } from '../setup/browser.js';
import { serveFolder, type StaticServer } from '../static-server.ts';

declare global {
  /** What page-probe.js records. */
  const probe: { frames: { costMs: number }[]; keyToFrameMs: number[]; drawn: Promise<number> };
}

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
  /** From the start of navigation to the frame that shows the board, or the blank page. */
  readonly drawnMs: number;
  /** How long the main thread works during a wait. Call `Performance.enable` first. */
  readonly busyMsDuring: (waitMs: number) => Promise<number>;
}

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** Opens pages with the built script in Chromium, each in a new profile with an empty cache. */
export class Lab {
  static async open(): Promise<Lab> {
    const server = await serveFolder('dist');
    // The same bytes to fetch, and nothing to run.
    const inert = gzipSync(readFileSync('dist/maze-dig-game.js', 'utf8').replace(/^/gm, '//'));
    server.put('inert.js', inert, { 'content-encoding': 'gzip' });
    server.put('maze-dig-game.js', gzipSync(readFileSync('dist/maze-dig-game.js')), {
      'content-encoding': 'gzip',
    });
    return new Lab(await launchBrowser(), server);
  }

  private constructor(
    readonly browser: Browser,
    readonly server: StaticServer,
  ) {}

  /** `game` is the element's markup, 700 pixels wide; without it the page is blank, with an inert script. */
  async measure<Result>(
    game: string,
    use: (tab: Tab) => Result | Promise<Result>,
    slow = false,
  ): Promise<Result> {
    const context = await this.browser.newContext({ viewport: { width: 700, height: 700 } });
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await page.addInitScript({ path: 'scripts/bench/page-probe.js' });
    await devtools.send('Network.enable');
    if (slow) await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    const script = `<script src="${game ? 'maze-dig-game' : 'inert'}.js"></script>`;
    await page.goto(
      this.server.put(
        'bench.html',
        `<!doctype html><body style="margin: 0">${script}${game || '<p>Blank</p>'}`,
      ),
    );
    const drawnMs = await page.evaluate(() => probe.drawn);
    const busySeconds = async () =>
      (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!
        .value;
    const busyMsDuring = async (waitMs: number) => {
      const before = await busySeconds();
      await page.waitForTimeout(waitMs);
      return ((await busySeconds()) - before) * 1000;
    };
    try {
      return await use({ page, devtools, drawnMs, busyMsDuring });
    } finally {
      await context.close();
    }
  }

  async close(): Promise<void> {
    await this.browser.close();
    this.server.close();
  }
}
