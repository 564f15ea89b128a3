import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../src/core/daily.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { linkCodesOf, parseLinkCode, parseRecordsFile } from '../../src/shell/pages/records-formats.ts';
import { Days } from '../../src/shell/storage/days.ts';
import { layoutMark } from '../../src/shell/storage/known-packs.ts';
import { namesOfPack } from '../../src/shell/storage/names.ts';
import { KINDS } from '../../src/shell/storage/records.ts';
import { Stars } from '../../src/shell/storage/stars.ts';
import { exportRecords, parseRecords } from '../../src/shell/storage/transfer.ts';
import { newBrowser } from './support/storage.ts';

// Few values, so that two records often meet and often tie.
const few = fc.nat(2);
const word = fc.constantFrom('', 'a', 'b', 'ab');
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const chosen = (fields) => fc.record({ ...fields, chosenAt: few });
const day = fc.record({
  log: word,
  late: fc.boolean(),
  seconds: maybe(few),
  win: maybe(fc.record({ moves: few, par: few, best: few, wonAt: few })),
});
const star = fc.record({
  level: fc.constantFrom(1, 2),
  stars: fc.constantFrom(1, 2, 3),
  board: maybe(word),
  layout: maybe(word),
});
const RECORDS = {
  save: fc.record({
    run: fc.record({ id: word }),
    progress: fc.record({ won: few, score: few, moves: few }),
    savedAt: few,
    wins: maybe(few),
  }),
  finished: chosen({ id: word, finished: fc.array(few) }),
  month: fc.record({ days: fc.dictionary(fc.constantFrom('2027-01-01', '2027-01-02'), day) }),
  stars: chosen({ best: fc.array(star, { maxLength: 3 }), name: word, closed: fc.boolean() }),
  score: chosen({
    run: word,
    score: few,
    level: few,
    seed: word,
    assisted: fc.boolean(),
    scoredAt: few,
    name: word,
  }),
  pack: chosen({ name: word, source: word, path: word, levels: fc.array(word) }),
  place: chosen({ slot: word, home: word }),
  name: chosen({ name: word }),
  difficulty: chosen({ difficulty: fc.constantFrom('easy', 'hard') }),
  options: chosen({ on: fc.array(word) }),
  sound: chosen({ muted: fc.boolean(), music: maybe(fc.boolean()) }),
  shelf: chosen({
    files: fc.array(fc.record({ name: word, text: word }), { maxLength: 2 }),
    name: fc.constantFrom('a', 'b'),
    namedAt: few,
    choice: maybe(fc.record({ list: fc.constant('opened'), level: few, asked: few })),
  }),
};

const ID = 'game:2027-01';
const entriesOf = (kind) =>
  fc.array(fc.tuple(fc.constant(kind), fc.constant(ID), RECORDS[kind]), { maxLength: 3 });
const SEEDED = { seed: 25, numRuns: 150 };

function profileOf(entries) {
  const profile = newBrowser().openTab();
  profile.merge(entries);
  return profile;
}

describe.each(Object.keys(KINDS))('the merge of %s', (kind) => {
  const resultOf = (entries) => profileOf(entries).get(kind, ID);
  const asEntries = (record) => (record ? [[kind, ID, record]] : []);

  it('gives the same in any order, in any grouping and however often', () => {
    const property = fc.property(entriesOf(kind), entriesOf(kind), (first, second) => {
      const whole = resultOf([...first, ...second]);
      expect(resultOf([...first, ...second].reverse())).toEqual(whole);
      expect(resultOf([...asEntries(resultOf(second)), ...asEntries(resultOf(first))])).toEqual(whole);
      expect(profileOf(asEntries(whole)).merge([...second, ...first])).toBe(false);
    });
    fc.assert(property, SEEDED);
  });

  it('gives the same by two tabs, by late consent and after full storage', () => {
    const property = fc.property(entriesOf(kind), entriesOf(kind), entriesOf(kind), (off, full, other) => {
      const browser = newBrowser();
      let allowed = false;
      const [asking, cramped, third] = [browser.openTab(() => allowed), browser.openTab(), browser.openTab()];
      asking.merge(off);
      browser.room = 0;
      cramped.merge(full);
      browser.room = Infinity;
      third.merge(other);
      allowed = true;
      for (const tab of [asking, cramped]) tab.sync();
      expect(browser.openTab().get(kind, ID)).toEqual(resultOf([...other, ...full, ...off]));
    });
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });
});

it('two devices that swap their records export the same, and have lost no win', () => {
  const device = fc.tuple(...Object.keys(KINDS).map(entriesOf)).map((lists) => lists.flat());
  const property = fc.property(device, device, (first, second) => {
    const [phone, laptop] = [profileOf(first), profileOf(second)];
    const [fromPhone, fromLaptop] = [exportRecords(phone), exportRecords(laptop)];
    phone.merge(parseRecords(fromLaptop));
    laptop.merge(parseRecords(fromPhone));
    expect(exportRecords(phone)).toEqual(exportRecords(laptop));
    const { all } = new Days(laptop, 'game');
    for (const [date, { win }] of Object.entries(fromPhone.days.game?.days ?? {}))
      if (win) expect(all[date].win.best).toBeLessThanOrEqual(win.best);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

describe('a day', () => {
  const winOf = (moves, wonAt, late = false) => ({
    log: 'p',
    late,
    win: { moves, par: 5, best: moves, wonAt },
  });

  it('keeps its first win and its best, and is late only if every win was', () => {
    const days = new Days(newBrowser().openTab(), 'game');
    for (const win of [winOf(6, 30), winOf(9, 20, true), winOf(7, 40, true)]) days.record('2027-01-04', win);
    expect(days.all['2027-01-04']).toEqual({
      log: 'p',
      late: false,
      win: { moves: 9, par: 5, best: 6, wonAt: 20 },
    });
  });

  it('keeps the longest time until it is won, and then that of its first win', () => {
    const days = new Days(newBrowser().openTab(), 'game');
    const secondsAfter = (day) => days.record('2027-01-04', day) ?? days.all['2027-01-04'].seconds;
    const steps = [
      { log: 'p', late: false, seconds: 50 },
      { log: 'pup', late: false, seconds: 20 },
      { ...winOf(6, 30), seconds: 70 },
      { ...winOf(5, 40), seconds: 10 },
      { log: 'p', late: false, seconds: 900 },
    ];
    expect(steps.map(secondsAfter)).toEqual([50, 50, 70, 70, 70]);
  });

  it('that is damaged takes no other with it, and stays as it is', () => {
    const stored = JSON.stringify({ format: 1, days: { '2027-01-03': 'torn', '2027-01-04': winOf(6) } });
    const browser = newBrowser({ 'maze-dig:days:game': stored });
    new Days(browser.openTab(), 'game').record('2027-01-05', winOf(6, 1));
    expect(new Days(browser.openTab(), 'game').streak('2027-01-05')).toBe(2);
    expect(browser.items.get('maze-dig:days:game')).toBe(stored);
  });
});

const sample = JSON.parse(readFileSync('tests/fixtures/profile-storage-1.json', 'utf8'));

it.each(['moves: 9', 'moves: 40', 'moves: none'])(
  "release 0.1.0's stars find their levels, which now say %s",
  (limit) => {
    const { markup, state } = sample.games.find(({ name }) => name.startsWith('a pack'));
    const [, file] = /plain">([^]*)<\/script/.exec(markup);
    const levels = digRules.readPack(file.replaceAll('moves: 9', limit));
    const pack = { rules: digRules, levels, layouts: levels.map(({ text }) => layoutMark(digRules, text)) };
    const stars = new Stars(
      newBrowser(sample.localStorage).openTab(),
      [namesOfPack('dig', file, null).group],
      pack,
    );
    expect(stars.list).toEqual(state.progress);
  },
);

describe('records', () => {
  const file = JSON.parse(readFileSync('tests/fixtures/records-1.json', 'utf8'));

  it('of format 1 open whole from a file, a link and storage', async () => {
    const profiles = [
      profileOf(parseRecords(file)),
      profileOf(await parseLinkCode(sample.recordsLink.split('=')[1])),
      newBrowser(sample.localStorage).openTab(),
    ];
    const byLevel = (stars) => stars.toSorted((first, second) => first.level - second.level);
    for (const records of profiles.map(exportRecords)) {
      expect(records.days).toMatchObject(file.days);
      for (const [game, { best }] of Object.entries(file.stars))
        expect(byLevel(records.stars[game].best)).toEqual(best);
    }
  });

  it('are refused if a run in them was altered', () => {
    const text = JSON.stringify(exportRecords(newBrowser(sample.localStorage).openTab()));
    expect(() => parseRecords(JSON.parse(text.replace('@', '?')))).toThrow('damaged');
  });

  it('open from a file that is larger than any level file', async () => {
    const text = JSON.stringify(file).padEnd(2 ** 21);
    expect(await parseRecordsFile(new Blob([text]))).toEqual(parseRecords(file));
  });

  it("hold neither the player's own files nor the browser's sound", () => {
    const records = exportRecords(newBrowser(sample.localStorage).openTab());
    expect(Object.keys(records).sort().join(' ')).toBe(
      'days difficulty maze-dig-records name options pack place save score stars',
    );
  });

  it('that come back from a database with their keys in another order change nothing', () => {
    const profile = newBrowser(sample.localStorage).openTab();
    for (const order of [(entries) => entries.sort(), (entries) => entries.reverse()]) {
      const reorder = (_, part) =>
        part?.constructor === Object ? Object.fromEntries(order(Object.entries(part))) : part;
      expect(profile.merge(parseRecords(JSON.parse(JSON.stringify(exportRecords(profile), reorder))))).toBe(
        false,
      );
    }
  });

  it.each([
    ['foreign', null],
    ['foreign', JSON.stringify(file)],
    ['newer', { ...file, 'maze-dig-records': 2 }],
    ['damaged', { 'maze-dig-records': 1 }],
    ['damaged', { ...file, score: { a: { score: 'many' } } }],
    ['damaged', { ...file, name: { 'a+': { name: 'Ada' } } }],
  ])('are refused as %s: %#', (code, given) => {
    expect(() => parseRecords(given)).toThrow(expect.objectContaining({ name: 'RecordsError', code }));
  });

  const longDay = fc
    .nat(70_000)
    .map((moves) => ({ log: 'u', late: true, win: { moves, par: 90, best: 1, wonAt: 1 } }));

  it('come back from a link with every result, and a fuller record outranks that', async () => {
    const property = fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(400), fc.oneof(day, day, longDay)), { maxLength: 40 }),
      async (played) => {
        const sender = newBrowser().openTab();
        const days = new Days(sender, 'game');
        for (const [offset, each] of played) days.record(addDays('2027-01-01', offset), each);
        const codes = await Promise.all(Array.from(linkCodesOf(sender), parseLinkCode));
        expect(exportRecords(profileOf(codes[0]))).toEqual(exportRecords(sender));
        const results = (of) =>
          Object.entries(of.all)
            .map(([date, { late, win }]) => [date, late, win && { ...win, wonAt: 0 }])
            .sort();
        expect(results(new Days(profileOf(codes.at(-1)), 'game'))).toEqual(results(days));
        expect(sender.merge(codes.at(-1))).toBe(false);
      },
    );
    await fc.assert(property, { ...SEEDED, numRuns: 20 });
  });
});
