import { describe, expect, it } from 'vitest';
import { readPalette } from '../../scripts/art/pixel-source.ts';
import { enlarge, overturn, tint, turn } from '../../scripts/art/transforms.ts';
import data from '../../src/games/quest/data.json';
import { COLOURS } from '../../src/stage/palette.ts';
import { questSheet } from '../../src/games/quest/scene/sheet.ts';

describe('the sheet', () => {
  it.each(Object.keys(data.enemies))(
    'has the %s walking, winding up, striking, dead and as a larger boss',
    (kind) => {
      const { sprites } = questSheet;
      expect(sprites[kind]).toMatchObject({ width: 16, frames: 4 });
      expect(sprites[`${kind}-boss`]).toMatchObject({ width: 32, frames: 4 });
      expect([sprites[`${kind}-dead`].width, sprites[`${kind}-boss-dead`].width]).toEqual([16, 32]);
    },
  );

  it('has each weapon turned every way, and each building at the size of its pattern', () => {
    for (const weapon of Object.keys(data.weapons))
      expect(questSheet.sprites[`${weapon}-turned`].frames).toBe(8);
    for (const [name, rows] of Object.entries(data.buildings))
      expect(questSheet.sprites[`building-${name}`]).toMatchObject({
        width: 16 * rows[0].length,
        height: 16 * rows.length,
      });
  });

  it('is made by tinting, turning and enlarging', () => {
    expect(tint(['k1w.'], 'qr', readPalette())).toEqual(['kqr.']);
    expect(turn(['ab', 'cd'])).toEqual(['ca', 'db']);
    expect(overturn(['a.', 'bb', '..'])).toEqual(['..', 'bb', 'a.']);
    expect(enlarge(['.k.', 'kwk', '.k.'])).toEqual([
      '......',
      '..kk..',
      '.kwwk.',
      '.kwwk.',
      '..kk..',
      '......',
    ]);
  });

  it('shares its colours with the scene', () => {
    expect(readPalette().map(({ hex }) => hex)).toEqual(expect.arrayContaining(Object.values(COLOURS)));
  });
});
