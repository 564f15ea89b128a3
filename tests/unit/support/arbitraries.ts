import fc from 'fast-check';

export const SEEDED = { seed: 1988, numRuns: 300 };

const anyTile = fc.constantFrom(...'........::#*OO<>/\\!');

/** Rows with one player and one exit. */
export const anyRows = fc
  .record({ width: fc.integer({ min: 2, max: 9 }), height: fc.integer({ min: 1, max: 8 }) })
  .chain(({ width, height }) =>
    fc
      .tuple(
        fc.array(anyTile, { minLength: width * height, maxLength: width * height }),
        fc.uniqueArray(fc.nat(width * height - 1), { minLength: 2, maxLength: 2 }),
      )
      .map(([tiles, [player, exit]]) => {
        const glyphs = tiles.with(player, '@').with(exit, 'X').join('');
        return Array.from({ length: height }, (_, y) => glyphs.slice(y * width, (y + 1) * width));
      }),
  );

export const anyLevel = anyRows.map((rows) => rows.join('\n'));

export const anyMoves = fc.string({ unit: fc.constantFrom(...'UDLR'), maxLength: 40, size: 'max' });
