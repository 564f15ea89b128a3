import { expect, it } from 'vitest';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { addFiles } from '../../src/shell/shelf/files.ts';

const pack = (levels) => '@X\n---\n'.repeat(levels);
const text = (key, { file, detail = '' }) => `${key} ${file} ${detail}`.trim();
const kept = [{ name: 'a', text: pack(499) }];

it.each([
  ['fills it', 'b', pack(1), ['b'], []],
  ['would overfill it', 'b', pack(2), [], ['shelf.full b']],
  ['is there already', 'a', pack(499), ['a'], []],
  ['has the name of another', 'a', pack(1), ['a (2)'], ['shelf.renamed a']],
  ['is past 1 MB', 'b', ' '.repeat(2 ** 20 + 1), [], [expect.stringMatching(/^shelf.refused b .*1 MB/)]],
])('a shelf of 499 levels, and a file that %s', async (_, name, content, names, expected) => {
  const { files, added, notes } = await addFiles(kept, [new File([content], name)], digRules, text);
  expect([added.map((file) => file.name), notes]).toEqual([names, expected]);
  expect(files).toContain(kept[0]);
});
