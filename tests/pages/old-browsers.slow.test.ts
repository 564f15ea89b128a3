import { readFileSync } from 'node:fs';
import data from '@mdn/browser-compat-data' with { type: 'json' };
import { parseAst } from 'vite';
import { expect, it } from 'vitest';
import { uncaught } from './support/browser.ts';
import { exampleIn } from './support/docs.ts';
import { FIELD, newTab, publish, ready, SCRIPT, site, tag } from './support/site.ts';

const NOTICE = 'This browser is too old for this game. Update it, or try another.';

const SCRIPTS = [
  ['maze-dig-game.js', 'maze-dig-game'],
  ['maze-dig-game-loader.js', 'maze-dig-game'],
  ['maze-dig-board.js', 'maze-dig-board'],
];

/** By MDN, what came to Safari after this version, as paths from `window`. */
function newerThanSafari(version) {
  const isNewer = (feature) =>
    parseFloat([feature.__compat?.support.safari].flat()[0]?.version_added) > version;
  return Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(([owner, members]) =>
    isNewer(members)
      ? [owner]
      : Object.keys(members)
          .filter((name) => isNewer(members[name]))
          .flatMap((name) => [`${owner}.${name.replace('_static', '')}`, `${owner}.prototype.${name}`]),
  );
}

/** A tab that lacks these features, but only while the page's scripts run, since the test's own need them. */
async function openWithout(paths, body) {
  const remove = `<script>
    const removed = ${JSON.stringify(paths)}.flatMap((path) => {
      const names = path.split('.'), name = names.pop(), owner = names.reduce((each, key) => each?.[key], window);
      const was = owner && Object.getOwnPropertyDescriptor(owner, name);
      return was && delete owner[name] ? [[owner, name, was]] : [];
    });
  </script>`;
  const restore = '<script>for (const each of removed) Object.defineProperty(...each)</script>';
  const page = await newTab();
  await page.goto(publish(remove + body + restore));
  return page;
}

it.each(['AbortSignal.any', 'URL.canParse'])(
  "a browser without %s shows a message, the site's fallback, and what an unclosed tag swallowed",
  async (feature) => {
    const body = `${SCRIPT}${SCRIPT}${exampleIn('embedding', 'recent browser')}<maze-dig-game /><h2>Next</h2>`;
    const page = await openWithout([feature], body);
    expect(await page.getByText(NOTICE).filter({ visible: true }).count()).toBe(2);
    expect(await page.isVisible('p[slot=fallback]')).toBe(true);
    expect(await page.isVisible('h2')).toBe(true);
  },
);

it.each(SCRIPTS)('%s shows the message with only the features of Safari 15', async (file, name) => {
  const body = `<script src="${file}"></script>${tag('', FIELD).replaceAll('maze-dig-game', name)}`;
  const page = await openWithout(newerThanSafari(15), body);
  expect(await page.evaluate(() => removed.map(([, name]) => name))).toContain('toSorted');
  expect(await page.getByText(NOTICE).isVisible()).toBe(true);
  // The rest of the script may fail there.
  uncaught.length = 0;
});

it.each([...SCRIPTS.map(([file]) => file), 'embed.js'])(
  '%s has no syntax that Safari 15 cannot read',
  (file) => {
    const found = [];
    JSON.stringify(parseAst(readFileSync(`dist/${file}`, 'utf8')), (_, node) => {
      const { pattern = '', flags = '' } = node?.regex ?? {};
      if (node?.type === 'StaticBlock' || /\(\?<[=!]/.test(pattern) || flags.includes('v'))
        found.push(node.start);
      return typeof node === 'bigint' ? null : node;
    });
    expect(found).toEqual([]);
  },
);

it("embed.html has words of its own only where the game's script cannot be read", async () => {
  const page = await newTab();
  await page.goto(`${site.origin}/embed.html`);
  await ready(page);
  expect(await page.getByText('a recent browser').count()).toBe(0);

  await page.route(/maze-dig-game(-loader)?\.js/, (route) => route.fulfill({ body: 'class { unreadable' }));
  await page.reload();
  expect(await page.getByText('a recent browser').isVisible()).toBe(true);
  await expect.poll(() => uncaught).toHaveLength(1);
  uncaught.length = 0;
});
