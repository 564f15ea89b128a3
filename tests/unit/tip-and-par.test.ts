import { describe, expect, it } from 'vitest';
import { Pars } from '../../src/editor/model/pars.ts';
import { editing } from '../../src/games/dig/editing.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { slideRules } from '../../src/games/slide/rules/rules.ts';
import { Store } from '../../src/shell/storage/store.ts';

const LAKE = 'dimension = [3, 1]\n[[block]]\nat = [0, 0]\nagents = 1\n[[block]]\nat = [2, 0]\ngoal = 1';

describe.each([
  ['dig', digRules, (tip, par) => `Tip: ${tip}\npar: ${par}\n@.X`],
  ['slide', slideRules, (tip, par) => `tip = "${tip}"\npar = ${par}\n${LAKE}`],
])('a level of %s', (_, rules, fileOf) => {
  it('has a tip and a par, also once it is written again', () => {
    const [level] = rules.readPack(fileOf('Look: é <b>', 12));
    expect(level).toMatchObject({ tip: 'Look: é <b>', par: 12 });
    expect(rules.readPack(level.text)).toEqual([level]);
  });

  it.each([
    ['x'.repeat(301), 3, /300 characters/],
    ['Go', 0, /whole number from 1/],
    ['Go', 2.5, /whole number from 1/],
  ])('is refused with a tip that is too long or a par that is none (%#)', (tip, par, remedy) => {
    expect(() => rules.readPack(fileOf(tip, par))).toThrow(remedy);
  });
});

describe("the editor's par", () => {
  const fresh = () => new Pars(new Store(() => undefined), 'dig', editing);
  const wonInTwo = { kind: 'winnable', win: { actions: 'RR', moves: 2 } };
  const soil = editing.brushes.find(({ key }) => key === ':');

  it("is the solver's for this very board, unless the author gave one", () => {
    const pars = fresh();
    const [level] = editing.read('@.X');
    pars.note(level, wonInTwo);
    const painted = editing.paint(level, [{ x: 1, y: 0 }], soil);
    const filled = [level, { ...level, title: 'New' }, { ...level, par: 9 }, painted].map(pars.fill);
    expect(filled.map(({ par }) => par)).toEqual([2, 2, 9, undefined]);
  });

  it.each([2, 9])('that a file gave as %i, where the solver needs 2, goes once the board changes', (par) => {
    const pars = fresh();
    const mode = pars.droppingStale();
    const [level] = mode.read(`par: ${par}\n@.X`);
    pars.note(level, wonInTwo);
    expect(mode.paint(level, [{ x: 1, y: 0 }], soil).par).toBeUndefined();
  });
});
