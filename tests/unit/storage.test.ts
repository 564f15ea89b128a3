import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { SaveSlot } from '../../src/shell/storage/save-slot.ts';
import { Scores } from '../../src/shell/storage/scores.ts';
import { exportRecords, parseRecords } from '../../src/shell/storage/transfer.ts';
import { newBrowser } from './support/storage.ts';

let browser;
let lasting;
let profile;

beforeEach(() => {
  vi.useFakeTimers();
  browser = newBrowser({ theme: 'dark' });
  lasting = browser.items;
  profile = browser.openTab();
});
afterEach(() => vi.useRealTimers());

describe('saves', () => {
  const runOf = (progress) => ({
    progress: { won: 0, score: 0, moves: 0, ...progress },
    toSaved: () => progress,
  });

  function inSlot(of, game, use) {
    const life = new AbortController();
    const slot = new SaveSlot(of, game, runOf, life.signal);
    const run = slot.load();
    use?.(slot);
    life.abort();
    return run?.toSaved();
  }

  const save = (game, progress, of = profile) => inSlot(of, game, (slot) => slot.save(runOf(progress)));
  const newGame = (game, id, of) => inSlot(of, game, (slot) => (slot.startOver(), slot.save(runOf({ id }))));
  const send = (from, to) => to.merge(parseRecords(exportRecords(from)));

  const games = () => profile.store.keys('save:').map((key) => key.split(':')[1]);

  it('make way least progress first, and never if they have a won level or cannot be read', () => {
    lasting.set('maze-dig:save:future:1:a', '{"format":2}');
    save('won', { won: 1, moves: 2 });
    save('long', { moves: 90 });
    save('short', { moves: 9 });
    save('shortest', { moves: 1 });
    browser.room = lasting.size;
    save('new', { moves: 20 });
    expect(games()).toEqual(['future', 'won', 'long', 'short', 'new']);
    for (const game of ['a', 'b', 'c']) save(game, { won: 1 });
    expect([games(), browser.refusals]).toEqual([['future', 'won', 'a', 'b', 'c'], 0]);
    save('best', { won: 9 });
    expect([games(), browser.refusals, lasting.get('theme')]).toEqual([
      ['future', 'won', 'a', 'b', 'c'],
      1,
      'dark',
    ]);
  });

  it('of many moves do not make way for a game that has just begun', () => {
    save('long', { moves: 205 });
    browser.room = lasting.size;
    save('new', { moves: 1 });
    expect([games(), browser.refusals]).toEqual([['long'], 1]);
  });

  it('that state no progress are judged by their runs', () => {
    for (const name of ['storage-1', 'dodge-storage-1']) {
      const sample = JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
      for (const [key, text] of Object.entries(sample.localStorage)) lasting.set(key, text);
    }
    const kept = games();
    lasting.set('maze-dig:save:small:1:a', '{"format":1,"run":{"finished":[],"actions":"R"}}');
    browser.room = lasting.size;
    profile.sync();
    for (const game of ['a', 'b']) save(game, { won: 1 });
    expect([games(), browser.refusals]).toEqual([[...kept, 'a'], 1]);
  });

  it('take one key however often they are written', () => {
    for (let moves = 0; moves < 3; moves++) save('game', { moves });
    expect(lasting.size).toBe(2);
  });

  it('follow a new game to another device, but not past levels that were won there meanwhile', () => {
    const phone = newBrowser().openTab();
    save('game', { id: 'first', won: 2 });
    send(profile, phone);
    newGame('game', 'second', phone);
    send(phone, profile);
    expect(inSlot(profile, 'game')).toEqual({ id: 'second' });

    save('game', { id: 'second', won: 1 });
    vi.advanceTimersByTime(1000);
    newGame('game', 'third', phone);
    send(phone, profile);
    send(profile, phone);
    expect([profile, phone].map((device) => inSlot(device, 'game').id)).toEqual(['second', 'second']);
  });

  it('are not replaced by a new game on a device that never saw them', () => {
    const phone = newBrowser().openTab();
    save('game', { id: 'far', won: 5 });
    for (const id of ['a', 'b']) newGame('game', id, phone);
    send(phone, profile);
    expect(inSlot(profile, 'game').id).toBe('far');
  });

  it('of many levels are exported whole', () => {
    const run = { id: 'long', won: 12, finished: Array.from({ length: 12 }, (_, level) => ({ level })) };
    const phone = newBrowser().openTab();
    save('game', run);
    send(profile, phone);
    expect([profile.ids('finished').length, inSlot(phone, 'game')]).toEqual([1, run]);
    expect([send(phone, profile), inSlot(profile, 'game')]).toEqual([false, run]);
  });
});

describe('preferences', () => {
  it('keep what another tab has chosen since', () => {
    const there = browser.openTab();
    there.choose('name', 'chosen', { name: 'Digger' });
    profile.choose('sound', 'chosen', { muted: true });
    const later = browser.openTab();
    expect([later.get('name', 'chosen').name, later.get('sound', 'chosen').muted]).toEqual(['Digger', true]);
  });

  it('leave those of a newer format alone, and are kept beside them', () => {
    lasting.set('maze-dig:sound:chosen', '{"format":2}');
    profile.choose('sound', 'chosen', { muted: true });
    expect(lasting.get('maze-dig:sound:chosen')).toBe('{"format":2}');
    expect(browser.openTab().get('sound', 'chosen').muted).toBe(true);
  });
});

describe('high scores', () => {
  const enter = (scores, run, score, table = 'table') => {
    scores.open({ game: table, firstLevel: 1 }, run);
    scores.enter({ score, level: 1, seed: null, assisted: false });
  };

  it('keep the ten best of each table, one for a run, and none of no points', () => {
    const scores = new Scores(profile);
    enter(scores, 'other', 1, 'another');
    for (let run = 0; run <= 12; run++) enter(scores, `run${run}`, run);
    for (const score of [20, 15]) enter(scores, 'run5', score);
    expect(scores.list().map(({ score }) => score)).toEqual([20, 12, 11, 10, 9, 8, 7, 6, 4, 3]);
    expect(lasting.size).toBe(12);
  });

  it('rank an unassisted score above an earlier, equal one that had help', () => {
    const scores = new Scores(profile);
    scores.open({ game: 'table', firstLevel: 1 }, 'helped');
    scores.enter({ score: 5, level: 1, seed: null, assisted: true });
    vi.advanceTimersByTime(1);
    enter(scores, 'alone', 5);
    expect(scores.list().map(({ run }) => run)).toEqual(['alone', 'helped']);
  });

  it('give a tie to the earlier score, though the clock has been put back', () => {
    const scores = new Scores(profile);
    enter(scores, 'earlier', 5);
    vi.setSystemTime(0);
    enter(scores, 'later', 5);
    expect(scores.list().map(({ run }) => run)).toEqual(['earlier', 'later']);
  });

  it('take a name of at most 24 characters, for this run and later ones only', () => {
    const scores = new Scores(profile);
    enter(scores, 'earlier', 1);
    enter(scores, 'this', 2);
    scores.rename('💎'.repeat(30), ['this']);
    enter(new Scores(profile), 'later', 3);
    expect(scores.list().map(({ name }) => name)).toEqual(['💎'.repeat(24), '💎'.repeat(24), '']);
  });
});
