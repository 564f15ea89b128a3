import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Preferences } from '../../src/shell/storage/preferences.ts';
import { SaveSlot } from '../../src/shell/storage/save-slot.ts';
import { Scores } from '../../src/shell/storage/scores.ts';
import { sign } from '../../src/shell/ui/name-field.ts';
import { Store } from '../../src/shell/storage/store.ts';

function storageOf(items) {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (items === lasting && !items.has(key) && items.size >= room) throw new Error('Full');
      items.set(key, text);
    },
    removeItem: (key) => items.delete(key),
  };
}

let lasting;
let store;
/** How many keys fit. */
let room;
let failures;

const newPreferences = () => {
  const life = new AbortController();
  const preferences = new Preferences(store, () => undefined, life.signal);
  onTestFinished(() => life.abort());
  return preferences;
};

beforeEach(() => {
  vi.useFakeTimers();
  const tab = new Map();
  lasting = new Map([['theme', 'dark']]);
  [room, failures] = [Infinity, 0];
  store = new Store(
    (lifetime) => storageOf(lifetime === 'tab' ? tab : lasting),
    () => failures++,
  );
});
afterEach(() => vi.useRealTimers());

describe('saves', () => {
  const runOf = (progress) => ({
    progress: { won: 0, score: 0, moves: 0, ...progress },
    toSaved: () => progress,
  });

  function save(game, progress) {
    const life = new AbortController();
    const slot = new SaveSlot(store, game, runOf, life.signal);
    slot.load();
    slot.save(runOf(progress));
    life.abort();
  }

  const games = () => store.keys('save:').map((key) => key.split(':')[1]);

  it('make way least progress first, and never if they have a won level or cannot be read', () => {
    lasting.set('maze-dig:save:future:1:a', '{"format":2}');
    save('won', { won: 1, moves: 2 });
    save('long', { moves: 90 });
    save('short', { moves: 9 });
    save('shortest', { moves: 1 });
    room = lasting.size;
    save('new', { moves: 20 });
    expect(games()).toEqual(['future', 'won', 'long', 'short', 'new']);
    for (const game of ['a', 'b', 'c']) save(game, { won: 1 });
    expect([games(), failures]).toEqual([['future', 'won', 'a', 'b', 'c'], 0]);
    save('best', { won: 9 });
    expect([games(), failures, lasting.get('theme')]).toEqual([['future', 'won', 'a', 'b', 'c'], 1, 'dark']);
  });

  it('of many moves do not make way for a game that has just begun', () => {
    save('long', { moves: 205 });
    room = lasting.size;
    save('new', { moves: 1 });
    expect([games(), failures]).toEqual([['long'], 1]);
  });

  it('that state no progress are judged by their runs', () => {
    for (const name of ['storage-1', 'dodge-storage-1']) {
      const sample = JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
      for (const [key, text] of Object.entries(sample.localStorage)) lasting.set(key, text);
    }
    const kept = games();
    lasting.set('maze-dig:save:small:1:a', '{"format":1,"run":{"finished":[],"actions":"R"}}');
    room = lasting.size;
    for (const game of ['a', 'b']) save(game, { won: 1 });
    expect([games(), failures]).toEqual([[...kept, 'a'], 1]);
  });

  it('take one key however often they are written', () => {
    for (let moves = 0; moves < 3; moves++) save('game', { moves });
    expect(lasting.size).toBe(2);
  });
});

describe('preferences', () => {
  it('keep what another tab has chosen since', () => {
    const [here, there] = [newPreferences(), newPreferences()];
    there.choose({ name: 'Digger' });
    here.choose({ muted: true });
    expect(newPreferences().choices).toEqual({ muted: true, name: 'Digger' });
  });

  it('leave those of a newer format alone', () => {
    lasting.set('maze-dig:preferences', '{"format":2}');
    newPreferences().choose({ muted: true });
    expect(lasting.get('maze-dig:preferences')).toBe('{"format":2}');
  });
});

describe('high scores', () => {
  const enter = (scores, run, score, table = 'table') => {
    scores.open({ game: table, firstLevel: 1 }, run);
    scores.enter({ score, level: 1, seed: null, assisted: false });
  };

  it('keep the ten best of each table, one for a run, and none of no points', () => {
    const scores = new Scores(store, newPreferences());
    enter(scores, 'other', 1, 'another');
    for (let run = 0; run <= 12; run++) enter(scores, `run${run}`, run);
    for (const score of [20, 15]) enter(scores, 'run5', score);
    expect(scores.list().map(({ score }) => score)).toEqual([20, 12, 11, 10, 9, 8, 7, 6, 4, 3]);
    expect(lasting.size).toBe(12);
  });

  it('rank an unassisted score above an earlier, equal one that had help', () => {
    const scores = new Scores(store, newPreferences());
    scores.open({ game: 'table', firstLevel: 1 }, 'helped');
    scores.enter({ score: 5, level: 1, seed: null, assisted: true });
    vi.advanceTimersByTime(1);
    enter(scores, 'alone', 5);
    expect(scores.list().map(({ run }) => run)).toEqual(['alone', 'helped']);
  });

  it('give a tie to the earlier score, though the clock has been put back', () => {
    const scores = new Scores(store, newPreferences());
    enter(scores, 'earlier', 5);
    vi.setSystemTime(0);
    enter(scores, 'later', 5);
    expect(scores.list().map(({ run }) => run)).toEqual(['earlier', 'later']);
  });

  it('take a name of at most 24 characters, for this run and later ones only', () => {
    const scores = new Scores(store, newPreferences());
    enter(scores, 'earlier', 1);
    enter(scores, 'this', 2);
    sign(scores, ` ${'💎'.repeat(30)}`, {}, true);
    enter(new Scores(store, newPreferences()), 'later', 3);
    expect(scores.list().map(({ name }) => name)).toEqual(['💎'.repeat(24), '💎'.repeat(24), '']);
  });
});
