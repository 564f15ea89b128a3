import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as site from './support/site.ts';
import { newTab, publish, ready, SCRIPT, stateOf, tag, textOf } from './support/site.ts';

const CODE = readFileSync('dist/maze-dig-game.js');
const { origin } = site.site;

/** Opens a page on which only the folder `/game/` has the script's other files. */
async function open(body, headers?) {
  const page = await newTab();
  const asked = [];
  await page.route(/maze-dig-game-\w+\.js/, (route) => {
    asked.push(route.request().url());
    return route.request().url().includes('/game/') ? route.continue() : route.fulfill({ status: 404 });
  });
  await page.goto(publish(body, headers));
  await ready(page);
  return { page, asked };
}

it('no file has a second dot, which WordPress would change', () => {
  expect(readdirSync('dist').filter((name) => name.split('.').length > 2)).toEqual([]);
});

it('a script that an optimiser has moved names the address that it tried, and base leads it home', async () => {
  const moved = `<script src="/cache/${site.site.put('all.js', CODE).split('/').at(-1)}"></script>`;
  const lost = await open(moved + tag('mode="slide"'));
  expect(await textOf(lost.page, '.card')).toContain(`${origin}/cache/maze-dig-game-slide.js is missing`);
  const { page } = await open(moved + tag('mode="slide" base="/game"'));
  expect((await stateOf(page)).status).toBe('playing');
});

it('a module finds its folder', async () => {
  const { page } = await open(
    `<script type="module" src="/game/maze-dig-game.js"></script>${tag('mode="slide"')}`,
  );
  expect((await stateOf(page)).status).toBe('playing');
});

it.each(['maze-dig-game', 'maze-dig-game@0.1.0'])(
  "from a CDN's short address %s, no code is fetched from a guess",
  async (name) => {
    site.site.put(name, CODE, { 'content-type': 'text/javascript' });
    const { page, asked } = await open(`<script src="/npm/${name}"></script>${tag('mode="slide"')}`);
    expect(await textOf(page, '.card')).toMatch(/is not known.*set base/);
    expect(asked).toEqual([]);
  },
);

it("embed.html takes no base from its address, which anyone's link could set", async () => {
  const page = await newTab();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(`${origin}/embed.html?mode=slide&lang=es&base=${site.elsewhere.origin}/`);
  await ready(page);
  expect(await textOf(page, '.counter .name')).toBe('Nivel');
  expect(requests.filter((url) => url.startsWith(site.elsewhere.origin))).toEqual([]);
});

it('modes load under Trusted Types', async () => {
  const policy = "require-trusted-types-for 'script'; trusted-types lit-html maze-dig-game";
  const { page } = await open(SCRIPT.replace('maze', '/game/maze') + tag('mode="quest" lang="es"'), {
    'content-security-policy': policy,
  });
  expect((await stateOf(page)).status).toBe('playing');
});
