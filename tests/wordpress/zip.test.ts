import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';

const files = unzipSync(readFileSync('out/maze-dig-game-wordpress.zip'));
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const headersOf = (name) =>
  Object.fromEntries(
    Array.from(
      strFromU8(files[`maze-dig-game/${name}`]).matchAll(/^(?: \* )?([A-Z][\w ]+): (.+)$/gm),
      (found) => found.slice(1),
    ),
  );

test('the plugin takes no update from another of its name', () => {
  expect(headersOf('maze-dig-game.php')).toMatchObject({ Version: version, 'Update URI': 'false' });
});

test("its readme agrees with the plugin's header", () => {
  const plugin = headersOf('maze-dig-game.php');
  expect(headersOf('readme.txt')).toMatchObject({
    'Stable tag': version,
    'Requires at least': plugin['Requires at least'],
    'Requires PHP': plugin['Requires PHP'],
    License: plugin.License,
  });
});
