import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { faultsOf } from './support/audit.ts';
import { field, linkTo, openEditor, press, save, sees } from './support/editor.ts';
import { site, textOf } from './support/site.ts';

const TRAPDOOR = '...#.##\n.@O..##\n..:.::<\n..!!X.#\n...<..#\n!*<..##\n';
const EDITOR = readFileSync('dist/editor.html');

it.each([
  ['in a worker', {}],
  ['where workers are forbidden', { 'content-security-policy': "worker-src 'none'" }],
])('shows the true par, idle pieces and where a level is lost, %s', async (_, headers) => {
  const page = await openEditor(linkTo(TRAPDOOR, site.put('analysing.html', EDITOR, headers)));
  await sees(page, 'True par: 19.');
  const found = await textOf(page, '.analysis');
  expect(found).toContain('Idle pieces: left arrow at column 7, row 3.');
  expect(found).toContain('Can be lost: down from column 2, row 5 at the start.');
  expect(await faultsOf(page)).toEqual([]);
});

it('says when a level is too large to analyse, and still gives it a par', async () => {
  const page = await openEditor(linkTo(`@${'*'.repeat(126)}X\n${`${':'.repeat(128)}\n`.repeat(127)}`));
  await sees(page, 'too many possible games');
  expect(await save(page)).toMatch(/^par: 127\n/);
});

it('sets a date and a hint, and warns of a date that is taken', async () => {
  const page = await openEditor(linkTo('@*X'));
  await field(page, 'Date').fill('2027-02-28');
  await field(page, 'Hint').fill('Go right.');
  await press(page, 'Add a level');
  expect(await field(page, 'Date').inputValue()).toBe('2027-03-01');
  expect(await save(page)).toMatch(
    /^date: 2027-02-28\nhint: Go right.\npar: 2\n\n@\*X\n---\ndate: 2027-03-01\npar: 19\n/,
  );
  await field(page, 'Date').fill('2027-02-28');
  await sees(page, 'level 1 has the date 2027-02-28 too');
});

it('saves the par of the board as it is now, and of levels that were never on show', async () => {
  const page = await openEditor(linkTo('par: 2\n\n@*X\n---\n@...*X\n'));
  await field(page, 'Text').fill('par: 9\n\n@*X\n');
  await field(page, 'Text').fill('par: 9\n\n@.*X\n');
  expect(await save(page)).toBe('par: 3\n\n@.*X\n---\npar: 5\n\n@...*X\n');
});
