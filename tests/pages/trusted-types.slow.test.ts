import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { levelFragment } from '../../src/embed/snippets.ts';
import { button, documentOf, newTab, ready, SCRIPT, site, stateOf } from './support/site.ts';
import { expectHintFromWorker, ROOMY, searchedGame, watchWorkers } from './support/worker.ts';

/** The docs' policies: the first for one script, and the second where there are more copies of Lit. */
const [POLICY, SHARED_POLICY] = readFileSync('docs/embedding.md', 'utf8').match(
  /require-trusted-types-for.*/g,
);

async function openUnder(policy: string, html: string, suffix = '') {
  const page = await newTab({ before: watchWorkers });
  await page.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ sample }) =>
      reportError(new Error(`Violation: ${sample}`)),
    );
  });
  await page.goto(site.put('strict.html', html, { 'content-security-policy': policy }) + suffix);
  return page;
}

it('embed.html plays a level from its address, searches in a worker, and fetches a language', async () => {
  const page = await openUnder(
    POLICY,
    readFileSync('dist/embed.html', 'utf8'),
    `?lang=de${levelFragment(ROOMY)}`,
  );
  await ready(page);
  expect((await stateOf(page)).text).toContain('O:.:O:.:');
  await expectHintFromWorker(page);
  await button(page, 'help').click();
  await page.waitForSelector('text=So geht');
});

it.each(['dig', 'slide'])("the loader's %s searches in a worker", async (mode) => {
  const loader = SCRIPT.replace('game.js', 'game-loader.js');
  const page = await openUnder(POLICY, documentOf(loader + searchedGame(mode)));
  await ready(page);
  await expectHintFromWorker(page);
});

it('the editor tries its level', async () => {
  const page = await openUnder(SHARED_POLICY, readFileSync('dist/editor.html', 'utf8'));
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect
    .poll(() => page.locator('maze-dig-game').evaluate((game) => game.state.status))
    .toBe('playing');
});
