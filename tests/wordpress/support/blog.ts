import { readFileSync } from 'node:fs';
import { expect, inject, onTestFinished } from 'vitest';
import { newTab } from '../../pages/support/site.ts';

export const { url, log, author } = inject('wordpress');

/** Every character that WordPress likes to rewrite, blank lines, and a backslash at the very end. */
export const LEVEL = [
  'title: "Tom" & Jerry\'s -- <b>año</b> [gallery] :) ...',
  'tip: </script><script>window.hacked = 1</script> <!-- x',
  '',
  '@:*X####',
  '#<O>:<.>',
  '',
  '',
  '  </:\\>!',
  '---',
  '@*X<\\',
].join('\n');

/** A tab in which a request to another host, or a warning from the plugin's PHP, fails the test. */
export async function openTab(options = {}) {
  const page = await newTab(options);
  const strays = [];
  await page.route(
    (address) => address.protocol.startsWith('http') && address.origin !== url,
    (route) => (strays.push(route.request().url()), route.abort()),
  );
  onTestFinished(() => {
    expect(strays).toEqual([]);
    expect(readFileSync(log, 'utf8').match(/^.*maze-dig-game.*$/gm)).toBeNull();
  });
  return page;
}

/** Publishes as the Author, through the interface that the editor uses. */
export async function publish(content, type = 'posts') {
  const { request } = await openTab({ storageState: author });
  const nonce = await (await request.get(`${url}/wp-admin/admin-ajax.php?action=rest-nonce`)).text();
  const response = await request.post(`${url}/?rest_route=/wp/v2/${type}`, {
    headers: { 'X-WP-Nonce': nonce },
    data: { title: 'A puzzle', status: 'publish', content },
  });
  if (!response.ok()) throw new Error(await response.text());
  return response.json();
}

/** Opens a post as a visitor. */
export async function read({ link }, options = {}) {
  const page = await openTab(options);
  await page.goto(link);
  return page;
}

export const attributesOf = (page, index = 0) =>
  page.evaluate(
    (index) => Object.fromEntries([...games()[index].attributes].map(({ name, value }) => [name, value])),
    index,
  );

/** The level file that a game was given. */
export const levelOf = (page, index = 0) =>
  page.evaluate(async (index) => (await fetch(games()[index].getAttribute('src'))).text(), index);
