import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { preview } from 'vite';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { exampleIn } from './support/docs.ts';
import { projectWithPackage } from './support/project.ts';
import { expectPlayable, newTab, play, stateOf, textOf } from './support/site.ts';

const GENERATORS = 'tests/sites';
/** With all that Markdown or a template would rewrite. */
const ROWS = '#######\n#@*:*X#\n#:\\<::#\n#######';

// npm passes its settings to scripts, and this checkout's must not reach another project's install.
// Vitest's own variables would change how Astro builds.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|config_local)|VITEST|(NODE_ENV|MODE|DEV|PROD|SSR|BASE_URL)$)/.test(name),
    ),
  ),
  ASTRO_TELEMETRY_DISABLED: '1',
};

beforeAll(() => {
  execFileSync(process.execPath, [resolve('scripts/setup/install.js')], { cwd: GENERATORS, env });
}, 600_000);

const { scratch, run } = projectWithPackage(GENERATORS, ['astro', '@11ty/eleventy']);

/** Builds a site of these files, and opens its front page. */
async function openSite(files, command, outDir) {
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) {
    mkdirSync(dirname(join(scratch, name)), { recursive: true });
    writeFileSync(join(scratch, name), text);
  }
  const { failed, output } = await run(join(resolve(GENERATORS), 'node_modules/.bin', command), scratch, env);
  expect(failed, output).toBe(false);
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: join(scratch, outDir) },
    preview: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  const page = await newTab();
  await page.goto(server.resolvedUrls.local[0]);
  await expectPlayable(page);
  expect((await stateOf(page)).daily).not.toBeNull();
  return page;
}

async function expectLevelWon(page, index) {
  expect((await stateOf(page, index)).text).toContain(ROWS);
  await play(page, 'RRRR', index);
  expect((await stateOf(page, index)).status).toBe('won');
}

it("the Astro recipe plays a daily and a level file, and hears the level's win", async () => {
  const files = {
    'src/pages/index.astro': exampleIn('frameworks', 'set:html'),
    'src/levels/first.txt': `title: First\n\n${ROWS}\n`,
  };
  const page = await openSite(files, 'astro build', 'dist');
  await expectLevelWon(page, 1);
  expect(await textOf(page, 'output')).toBe('Solved!');
});

it('the Eleventy recipe plays a daily, and carries a level through Markdown with or without its shortcode', async () => {
  const files = {
    'eleventy.config.js': exampleIn('frameworks', 'addPassthroughCopy'),
    'index.md': `${exampleIn('frameworks', '{% maze %}')}\n${exampleIn('frameworks', '">\n<script type')}`,
  };
  const page = await openSite(files, 'eleventy', '_site');
  for (const index of [1, 2]) await expectLevelWon(page, index);
  // A file beside the script has to load for this.
  await page.evaluate(() => (games()[0].lang = 'es'));
  await expect.poll(() => textOf(page, '.hud')).toContain('Diamantes');
});
