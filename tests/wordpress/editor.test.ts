import { expect, test } from 'vitest';
import { expectPlayable, PHONE, play, ready } from '../pages/support/site.ts';
import { attributesOf, author, LEVEL, levelOf, openTab, read, url } from './support/blog.ts';

const PREVIEW = 'iframe[title="Maze Dig preview"]';

async function newPostWithBlock(name = 'Maze Dig') {
  const page = await openTab({ storageState: author, viewport: { width: 1280, height: 900 } });
  await page.goto(`${url}/wp-admin/post-new.php`);
  await page.getByRole('textbox', { name: 'Add title' }).fill('A puzzle');
  await page.keyboard.press('Enter');
  await page.keyboard.type(`/${name.slice(0, 4)}`);
  await page.getByRole('option', { name }).click();
  return page;
}

/** Undefined while the frame is being replaced. */
const previewState = (page) =>
  page.locator(PREVIEW).evaluate((frame) => frame.contentDocument?.querySelector('maze-dig-game')?.state);

async function publishFrom(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.locator('.editor-post-publish-panel');
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return { link: await panel.getByRole('link', { name: 'View Post' }).getAttribute('href') };
}

test('an Author sets up a daily, plays its preview and publishes it', async () => {
  const page = await newPostWithBlock();
  await page.getByLabel('One maze a day').check();
  await page.getByLabel('Difficulty').selectOption('easy');
  await expect.poll(() => page.getAttribute(PREVIEW, 'src')).toContain('difficulty=easy');
  await expect.poll(async () => (await previewState(page))?.daily).toBeTruthy();
  await expectPlayable(page, await (await page.$(PREVIEW)).contentFrame());
  await page.screenshot({ path: 'out/wordpress/editor-daily.png' });

  await page.getByRole('button', { name: 'Look and sound' }).click();
  await page.getByLabel('Theme', { exact: true }).selectOption('light');
  await page.getByLabel('Lighting').selectOption('off');
  await page.getByLabel('Sound', { exact: true }).uncheck();
  await page.getByLabel('Share button').uncheck();
  await page.getByLabel('High scores').uncheck();
  await page.getByRole('button', { name: 'In the page' }).click();
  await page.getByLabel('Start only when in view').check();

  const visitor = await read(await publishFrom(page));
  await expectPlayable(visitor);
  expect(await attributesOf(visitor)).toMatchObject({
    seed: 'daily',
    difficulty: 'easy',
    theme: 'light',
    effects: 'off',
    sound: 'off',
    hide: 'share scores',
    loading: 'lazy',
  });
});

test("the preview takes a relative level file from beside the post, as a visitor's page does", async () => {
  const page = await newPostWithBlock();
  await page.route(`${url}/levels.txt`, (route) => route.fulfill({ body: '@:*:*X' }));
  await page.getByRole('button', { name: 'Your own level' }).click();
  await page.getByLabel('Level file address').fill('levels.txt');
  await expect.poll(async () => (await previewState(page))?.text).toContain('@:*:*X');
});

test("an Author's level reaches the preview, a visitor and the next edit unchanged", async () => {
  const page = await newPostWithBlock();
  await page.getByRole('button', { name: 'Your own level' }).click();
  await page.getByLabel('Level text').fill(LEVEL);
  await expect.poll(async () => (await previewState(page))?.text).toContain('#<O>:<.>');
  await page.screenshot({ path: 'out/wordpress/editor-level.png' });

  const visitor = await read(await publishFrom(page), PHONE);
  expect(await levelOf(visitor)).toBe(LEVEL);
  await ready(visitor);
  await play(visitor, 'RRR');
  expect(await visitor.evaluate(() => events.map(({ name }) => name))).toContain('level-complete');
  expect(await visitor.evaluate(() => window.hacked)).toBeUndefined();

  await page.reload();
  await page.locator('[data-type="maze-dig-game/game"]').click();
  expect(await page.getByLabel('Level text').inputValue()).toBe(LEVEL);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(async () => (await previewState(page))?.status).toBe('playing');
  await page.screenshot({ path: 'out/wordpress/editor-phone.png' });
});

test("an Author's level in the Shortcode block survives a second edit", async () => {
  const page = await newPostWithBlock('Shortcode');
  const field = page.getByLabel('Shortcode text');
  await field.fill(`[maze-dig-game]\n${LEVEL}\n[/maze-dig-game]`);
  const post = await publishFrom(page);
  expect(await levelOf(await read(post))).toBe(`\n${LEVEL}\n`);

  await page.reload();
  await field.fill((await field.inputValue()).replace('@:*X', '@<*X'));
  await page.getByRole('button', { name: 'Update', exact: true }).click();
  await page.locator('.components-snackbar', { hasText: 'Post updated.' }).waitFor();
  expect(await levelOf(await read(post))).toBe(`\n${LEVEL.replace('@:*X', '@<*X')}\n`);
});
