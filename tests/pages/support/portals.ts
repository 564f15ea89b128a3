import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { elsewhere, newTab, publish, ready } from './site.ts';

/** Runs the command, and gives the files of its zip. */
export function zip(...args: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'maze-dig-'));
  const file = join(folder, 'game.zip');
  try {
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/zip.ts', file, ...args], { stdio: 'pipe' });
    return unzipSync(readFileSync(file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/*
 * Stand-ins for the portals' scripts, written from their docs. Each notes its calls in `calls`, and leaves
 * `endBreak` for the test to call. `quirk` makes one behave as the real script can, or is the visitor's locale.
 */

function poki(quirk) {
  const note = (name) => () => void calls.push(name);
  window.PokiSDK = {
    async init() {
      calls.push('init');
      if (quirk === 'slow') await new Promise((resolve) => (window.endInit = resolve));
      if (quirk === 'refuses') throw new Error('Blocked');
    },
    gameLoadingFinished: note('gameLoadingFinished'),
    gameplayStart: note('gameplayStart'),
    gameplayStop: note('gameplayStop'),
    commercialBreak(started) {
      calls.push('commercialBreak');
      window.onRequest = [games()[0].paused, games()[0].sound];
      if (quirk === 'refuses') return Promise.reject(new Error('Blocked'));
      started();
      return new Promise((resolve) => (window.endBreak = resolve));
    },
  };
}

function crazygames(quirk) {
  let usable = false;
  const note = (name) => () => {
    calls.push(usable ? name : `${name}, which is not allowed`);
    if (!usable) throw new Error('The SDK is not initialised, or is disabled');
  };
  const SDK = {
    environment: quirk === 'disabled' ? 'disabled' : 'crazygames',
    async init() {
      calls.push('init');
      await new Promise((resolve) => (quirk === 'slow' ? (window.endInit = resolve) : setTimeout(resolve)));
      usable = quirk !== 'disabled';
    },
    game: {
      settings: { muteAudio: quirk === 'muted' },
      addSettingsChangeListener: (listener) => (window.changeSettings = listener),
      loadingStart: note('loadingStart'),
      loadingStop: note('loadingStop'),
      gameplayStart: note('gameplayStart'),
      gameplayStop: note('gameplayStop'),
    },
    user: { systemInfo: { locale: /^\w\w-\w\w$/.test(quirk) ? quirk : undefined } },
    ad: {
      requestAd(type, { adStarted, adFinished, adError }) {
        note(`requestAd ${type}`)();
        window.onRequest = [games()[0].paused, games()[0].sound];
        if (quirk === 'refuses') return adError({ code: 'unfilled' });
        adStarted();
        window.endBreak = adFinished;
      },
    },
  };
  window.CrazyGames = { SDK };
}

const STAND_INS = {
  'https://game-cdn.poki.com/scripts/v2/poki-sdk.js': poki,
  'https://sdk.crazygames.com/crazygames-sdk-v3.js': crazygames,
};

/** Shows a zip in a frame of another origin. No request leaves the browser but that for the outer page. */
export async function host(files, { quirk = '', query = '', size = [836, 470], fakeClock = false } = {}) {
  const page = await newTab({
    viewport: { width: 1100, height: 700 },
    before: 'window.calls = []',
    fakeClock,
  });
  const inner = `${elsewhere.origin}/inner/`;
  const outer = publish(
    `<iframe width="${size[0]}" height="${size[1]}" src="${inner}index.html${query}" allow="fullscreen"></iframe>
    <button>Like</button><div style="height: 2000px"></div>`,
  );
  const outside = [];
  await page.route('**/*', (route) => {
    const url = route.request().url();
    if (url === outer) return route.continue();
    if (url.startsWith(inner)) {
      const name = decodeURIComponent(url.slice(inner.length).replace(/\?.*/, ''));
      const contentType = name.endsWith('.html') ? 'text/html' : 'text/javascript';
      return route.fulfill(files[name] ? { contentType, body: Buffer.from(files[name]) } : { status: 404 });
    }
    outside.push(url);
    if (quirk === 'hangs') return undefined;
    if (quirk === 'blocked' || !STAND_INS[url]) return route.abort();
    return route.fulfill({ contentType: 'text/javascript', body: `(${STAND_INS[url]})('${quirk}')` });
  });
  await page.goto(outer, { waitUntil: 'commit' });
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  await ready(frame);
  return { page, frame, outside, calls: () => frame.evaluate(() => calls) };
}
