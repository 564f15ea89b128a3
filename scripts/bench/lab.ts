import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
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

const INERT_BYTES = 60_000;

/** How a page is opened. */
export interface Visit {
  /** The one-file script, unless another is named. */
  readonly script?: string;
  /** Where to go in place of the page with the game: a fragment of that page, or another file of `dist`. */
  readonly address?: string;
  /** At 1.6 Mbit/s and 150 ms. */
  readonly slow?: boolean;
  /** How many times the CPU is slowed. */
  readonly cpu?: number;
  /** The day that the page takes for today. */
  readonly today?: string;
  /** What the player did on an earlier visit. Its files are not kept in the cache. */
  readonly earlier?: (page: Page) => Promise<unknown>;
  /** Called just before the page is asked for. */
  readonly begin?: (page: Page) => Promise<unknown>;
}

/** Opens pages with the built scripts in Chromium, each in a new profile with an empty cache. */
export class Lab {
  static async open(launch: () => Promise<Browser> = launchBrowser): Promise<Lab> {
    const server = await serveFolder('dist');
    const put = (name: string, code: string | Buffer) =>
      server.put(name, gzipSync(code), { 'content-encoding': 'gzip' });
    // Bytes to fetch, and nothing to run.
    put('inert.js', `//${randomBytes(INERT_BYTES).toString('base64')}`.slice(0, INERT_BYTES * 1.32));
    for (const name of readdirSync('dist')) if (name.endsWith('.js')) put(name, readFileSync(`dist/${name}`));
    return new Lab(await launch(), server);
  }

  private constructor(
    readonly browser: Browser,
    readonly server: StaticServer,
  ) {}

  /** `game` is the element's markup, 700 pixels wide; without it the page is blank, with an inert script of 60 kB. */
  async measure<Result>(
    game: string,
    use: (tab: Tab) => Result | Promise<Result>,
    { script = 'maze-dig-game.js', address = '', slow, cpu = 1, today, earlier, begin }: Visit = {},
  ): Promise<Result> {
    const context = await this.browser.newContext({ viewport: { width: 700, height: 700 } });
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await page.addInitScript({ path: 'scripts/bench/page-probe.js' });
    if (today)
      await page.addInitScript(
        (aheadMs) => {
          const { now } = Date;
          Date.now = () => now() + aheadMs;
        },
        Date.parse(`${today}T12:00`) - Date.now(),
      );
    const tag = `<script src="${game ? script : 'inert.js'}"></script>`;
    const url = this.server.put(
      'bench.html',
      `<!doctype html><body style="margin: 0">${tag}${game || '<p>Blank</p>'}`,
    );
    await devtools.send('Network.enable');
    if (earlier) {
      await page.goto(url);
      await earlier(page);
      await page.goto('about:blank');
      await devtools.send('Network.clearBrowserCache');
    }
    if (slow) await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpu });
    await begin?.(page);
    await page.goto(new URL(address, url).href, { waitUntil: 'domcontentloaded' });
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
