import { describe, expect, it } from 'vitest';
import { parseIdeas } from '../../scripts/workshop/book.ts';
import { report } from '../../scripts/workshop/report.ts';
import { search } from '../../scripts/workshop/search.ts';
import { Rng } from '../../src/core/rng.ts';
import { cellAt, createBoard } from '../../src/games/dig/rules/board.ts';
import { parseLevel } from '../../src/games/dig/rules/parse.ts';
import { ideasIn, setOf } from '../../src/games/dig/solver/ideas.ts';
import { study } from '../../src/games/dig/solver/study.ts';
import { exampleIn } from '../pages/support/docs.ts';

const BURY = ['###O###', '@::*::X', '#:#.###', '#::.:*#'];

describe('the analysis', () => {
  it("of the docs' entry is what they show", () => {
    const { title, rows, ideas } = parseLevel(exampleIn('workshop', 'ratings:'));
    const shown = exampleIn('workshop', 'analyse sketch.txt').replace(/^\$.*\n/, '');
    expect(`${title}\n${report(rows, parseIdeas(ideas))}\n`).toBe(shown);
  });

  it('gives par, the ideas, and the choices that lose', () => {
    const text = report(BURY, ['bury']);
    expect(text).toMatch(/^Par 14: [UDLR]{14}$/m);
    expect(text).toMatch(/^Every win needs: bury/m);
    expect(text).toContain('loses instead: 2,1R');
    expect(text).not.toContain('FAULT');
  });

  it.each([
    [BURY, ['shelf'], 'FAULT: a win can do without: shelf'],
    [['@*X', '##/'], [], 'FAULT: idle pieces: / 2,1'],
    [['@*X'], [], 'FAULT: the careless player can win'],
    [['!@*X'], [], 'FAULT: a first move kills'],
    [['@#*X'], [], 'It cannot be won.'],
  ])('of %j finds what is wrong', (rows, ideas, fault) => {
    expect(report(rows, ideas)).toContain(fault);
  });

  it('names an idea that it does not know', () => {
    expect(() => parseIdeas('shelf, shelve')).toThrow('"shelve" is no idea');
  });
});

it('the search turns a sketch into a board that needs an idea', () => {
  const sketch = createBoard(['###O###', '@..:...', '>:....X', '.......', '...*...']);
  const kept = new Set([cellAt(sketch, 3, 0)]);
  const brief = {
    ideas: setOf(['ramp']),
    banned: 0,
    chain: 0,
    releases: 2,
    mostPar: 30,
    drift: 0,
    kept,
    tries: 2500,
  };
  const { rows, meetsBrief } = search(new Rng('ramp'), sketch, brief);
  expect(ideasIn(study(sketch, 1000).needs)).not.toContain('ramp');
  expect(meetsBrief).toBe(true);
  expect(ideasIn(study(createBoard(rows), 1000).needs)).toContain('ramp');
});
