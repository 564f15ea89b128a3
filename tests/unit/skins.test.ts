import { readdirSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { makeTemplate } from '../../scripts/art/skins.ts';
import { isOwnSkin } from '../../src/embed/own-skin.ts';
import { strings as english } from '../../src/languages/en/strings.ts';
import { parseSkin } from '../../src/shell/skin/files.ts';
import { COLOURS, SPRITES } from '../../src/shell/skin/names.ts';
import { POSES } from '../../src/shell/skin/poses.ts';
import { skinSheet } from '../../src/shell/skin/sheet.ts';
import { SOUNDS } from '../../src/shell/skin/sounds.ts';
import { textsIn } from '../../src/shell/skin/words.ts';

const sheetOf = (name: string) => ({
  png: '',
  sprites: JSON.parse(readFileSync(`sprites/sheets/${name}.json`, 'utf8')),
});

describe.each(readdirSync('src/languages'))('a renamed diamond in %s', async (tag) => {
  const { strings } = await import(`../../src/languages/${tag}/strings.ts`);
  const own = textsIn({ tag, strings }, new Map([[tag, { texts: {}, diamond: ['xone', 'xmany'] }]]));

  it('leaves no text that speaks of diamonds', () => {
    const left = Object.entries({ ...strings, ...own }).filter(
      ([key, text]) => /^(dig|classic)\./.test(key) && /diam[aeo]n|ダイヤ/i.test(text),
    );
    // A text of the skin also stands for the plural forms of ours.
    expect(left.filter(([key]) => !own[key.replace(/\.(one|few|many)$/, '')])).toEqual([]);
    expect(Object.values(own).filter((text) => !/xone|xmany/i.test(text))).toEqual([]);
  });
});

it("a region's words add to its language's, and no other language has them", () => {
  const words = new Map([
    ['pt', { texts: { undo: 'A', redo: 'B' } }],
    ['pt-br', { texts: { undo: 'C' } }],
    ['en', { texts: { hint: 'D' } }],
  ]);
  const textsOf = (tag) => textsIn({ tag, strings: english }, words);
  expect(['pt-br', 'pt-pt', 'es'].map(textsOf)).toEqual([
    { undo: 'C', redo: 'B' },
    { undo: 'A', redo: 'B' },
    {},
  ]);
});

it.each(['worlds', 'classic', 'slide', 'dodge', 'quest'])(
  'every sprite of the player or the diamond in %s has a pose for each frame',
  (name) => {
    const shown = /^(player|walk|dig$|push|cheer|flinch|hurt|dead)|diamond/;
    for (const [sprite, { frames }] of Object.entries(sheetOf(name).sprites)) {
      if (!shown.test(sprite)) continue;
      expect(POSES, sprite).toHaveProperty([sprite]);
      const poses = Array.from({ length: frames }, (_, frame) => POSES[sprite](frame)).flat();
      expect(poses.flatMap(Object.values), sprite).not.toContain(NaN);
    }
  },
);

it('a boulder rests upright on every square, and a strip is in step with it', () => {
  const turns = (frames) => {
    const sheet = skinSheet(sheetOf('dig'), {}, { boulder: { frames, decode: undefined } });
    return [0, 4, 8, 16, 48].map((pixels) => sheet.frameFor('boulder', pixels / 8, 7));
  };
  expect(turns(1)).toEqual([0, 4, 8, 0, 0]);
  expect(turns(4).map((frame) => Math.floor(frame / 16))).toEqual([0, 1, 2, 0, 0]);
});

it('a skin reads the same however it was saved', () => {
  const text = '{\r\n"name": "Café ☕"\r\n}\r\n';
  const files = [Buffer.from(text), Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, 'utf16le')];
  for (const file of files) expect(parseSkin(file)).toEqual({ name: 'Café ☕' });
});

it.each([
  ['coffee.json', true],
  ['https://site.example/a/b.json', true],
  ['//other.example/b.json', false],
  ['\\\\other.example/b.json', false],
  ['https://site.example@other.example/b.json', false],
  ['blob:https://site.example/1', false],
  ['/out?to=https://other.example', false],
  ['https://', false],
])('a link may name the skin %s: %s', (address, allowed) => {
  expect(isOwnSkin(address, 'https://site.example/game/embed.html?seed=1')).toBe(allowed);
});

it('the template shows our sprites as they are now', () => {
  expect(decode(readFileSync('demo/skins/template/sheet.png')).data).toEqual(decode(makeTemplate()).data);
});

it('the docs list every name', () => {
  const docs = readFileSync('docs/skins.md', 'utf8');
  expect([...SPRITES, ...SOUNDS, ...COLOURS].filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
});
