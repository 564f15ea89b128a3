import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Preferences } from '../../src/shell/storage/preferences.ts';
import { SaveSlot } from '../../src/shell/storage/save-slot.ts';
import { Scores } from '../../src/shell/storage/scores.ts';
import { Store } from '../../src/shell/storage/store.ts';

function storageOf(items) {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

let lasting;
let store;

beforeEach(() => {
  vi.useFakeTimers();
  const tab = new Map();
  lasting = new Map([['theme', 'dark']]);
  store = new Store((lifetime) => storageOf(lifetime === 'tab' ? tab : lasting));
});
afterEach(() => vi.useRealTimers());

describe('saves', () => {
  function inSlot(name, use) {
    const slot = new SaveSlot(store, name);
    const result = use(slot);
    slot.release();
    vi.advanceTimersByTime(1);
    return result;
  }

  it("are kept for the 60 latest games, beside the site's own data and newer formats", () => {
    lasting.set('maze-dig:save:future:1:a', '{"format":2}');
    for (let game = 0; game <= 60; game++) inSlot(`game${game}`, (slot) => slot.save({ game }));
    const loaded = [0, 1, 60].map((game) => inSlot(`game${game}`, (slot) => slot.load((run) => run)));
    expect(loaded).toEqual([undefined, { game: 1 }, { game: 60 }]);
    expect([lasting.size, lasting.get('theme'), lasting.has('maze-dig:save:future:1:a')]).toEqual([
      62,
      'dark',
      true,
    ]);
  });

  it('take one key however often they are written', () => {
    for (let visit = 0; visit < 3; visit++) {
      inSlot('game', (slot) => [slot.load((run) => run), slot.save({ visit }), slot.save({ visit })]);
    }
    expect(lasting.size).toBe(2);
  });
});

describe('preferences', () => {
  it('keep what another tab has chosen since', () => {
    const [here, there] = [new Preferences(store), new Preferences(store)];
    there.choose({ name: 'Digger' });
    here.choose({ muted: true });
    expect(new Preferences(store).choices).toEqual({ muted: true, name: 'Digger' });
  });

  it('leave those of a newer format alone', () => {
    lasting.set('maze-dig:preferences', '{"format":2}');
    new Preferences(store).choose({ muted: true });
    expect(lasting.get('maze-dig:preferences')).toBe('{"format":2}');
  });
});

describe('high scores', () => {
  const enter = (scores, run, score, table = 'table') => {
    scores.open(table, run);
    scores.enter({ score, level: 1, seed: null, assisted: false });
  };

  it('keep the ten best of each table, one for a run, and none of no points', () => {
    const scores = new Scores(store, new Preferences(store));
    enter(scores, 'other', 1, 'another');
    for (let run = 0; run <= 12; run++) enter(scores, `run${run}`, run);
    for (const score of [20, 15]) enter(scores, 'run5', score);
    expect(scores.list().map(({ score }) => score)).toEqual([20, 12, 11, 10, 9, 8, 7, 6, 4, 3]);
    expect(lasting.size).toBe(12);
  });

  it('rank an unassisted score above an earlier, equal one that had help', () => {
    const scores = new Scores(store, new Preferences(store));
    scores.open('table', 'helped');
    scores.enter({ score: 5, level: 1, seed: null, assisted: true });
    vi.advanceTimersByTime(1);
    enter(scores, 'alone', 5);
    expect(scores.list().map(({ run }) => run)).toEqual(['alone', 'helped']);
  });

  it('take a name of at most 24 characters, for this run and later ones only', () => {
    const scores = new Scores(store, new Preferences(store));
    enter(scores, 'earlier', 1);
    enter(scores, 'this', 2);
    scores.sign(` ${'💎'.repeat(30)}`);
    enter(new Scores(store, new Preferences(store)), 'later', 3);
    expect(scores.list().map(({ name }) => name)).toEqual(['💎'.repeat(24), '💎'.repeat(24), '']);
  });
});
