import { describe, expect, it } from 'vitest';
import { dailyNumber } from '../../src/core/daily.ts';
import { whyUnplayed } from '../../src/core/dated-levels.ts';
import { generate } from '../../src/games/dig/api.ts';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { slideRules } from '../../src/games/slide/rules/rules.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { verify } from '../../src/replay/verify.ts';
import { runOf } from './support/recordings.ts';

const LAKE = 'dimension = [2, 1]\n[[block]]\nat = [0, 0]\nagents = 1\n[[block]]\nat = [1, 0]\ngoal = 1\n';

describe('the date header', () => {
  it.each([
    [digRules, 'date: 2027-03-05\n@*X'],
    [digRules, '\ufeffDate :  2027–03–05 \r\n\r\n@*X\r\n'],
    [slideRules, `date = 2027-03-05 # Friday\n${LAKE}`],
    [slideRules, `Date = "2027-03-05"\n${LAKE}`],
  ])('is read, and written again (%#)', (rules, file) => {
    const [level] = rules.readPack(file);
    expect(level.date).toBe('2027-03-05');
    expect(rules.readPack(level.text)).toEqual([level]);
  });

  it.each(['2027-02-30', '05/03/2027', '2027-3-5', '5 March 2027', '2027-03-05T10:00:00'])(
    'cannot be %s',
    (date) => {
      expect(() => digRules.readPack(`title: A\ndate: ${date}\n@*X`)).toThrow(
        /^line 2, column 7: .*YYYY-MM-DD/,
      );
      expect(() => slideRules.readPack(`title = "A"\ndate = ${date}\n${LAKE}`)).toThrow(
        /^line 2, .*YYYY-MM-DD/,
      );
    },
  );

  it('tells which levels a daily never plays', () => {
    const levels = [{ date: '2027-03-05' }, {}, { date: '2027-03-05' }];
    expect(levels.map((_, index) => whyUnplayed(levels, index))).toEqual([
      undefined,
      expect.stringContaining('no date'),
      expect.stringContaining('level 1 has the date 2027-03-05'),
    ]);
  });
});

it('numbers the days from any first one', () => {
  const numbers = ['2028-02-27', '2028-02-28', '2028-03-01'].map((date) =>
    dailyNumber(date, { firstDay: '2028-02-28' }),
  );
  expect(numbers).toEqual([null, 1, 3]);
});

describe('verify, with dated levels', () => {
  const pick = 'date: 2027-01-11\ntitle: Pick\npar: 3\n\n@.*X\n';
  const text = `date: 2027-01-18\n@.*X\n---\n${pick}---\ndate: 2027-01-11\n@*X`;
  const own = (level, moves = 'RRR') => runOf([{ text: level, moves }], { difficulty: 'easy' });
  const generated = (seed) => {
    const maze = generate({ seed, difficulty: 'easy' });
    return runOf([{ text: maze.text, moves: maze.solution }], { seed, difficulty: 'easy' });
  };
  const check = (run, date, changes = {}) =>
    verify(encodeRecording(run), { expect: { seed: 'daily', date, text, ...changes } });

  it("takes the day's level, with the file's par whatever the code says", async () => {
    const retitled = own(pick.replace('Pick', 'Pcik').replace('par: 3', 'par: 99'));
    expect(await check(retitled, '2027-01-11')).toMatchObject({ status: 'won', par: 3, origin: 'file' });
    expect(await check(own(pick), '2027-01-11', { seed: undefined })).toMatchObject({ moves: 3 });
  });

  it('takes the generated maze of any other day, also with a blank file', async () => {
    for (const changes of [{}, { text: '\n' }])
      expect(await check(generated('2027-01-04'), '2027-01-04', changes)).toMatchObject({ genuine: true });
  });

  it("does not take an altered maze for the day's, once that is known", async () => {
    const run = generated('2027-01-04');
    await check(run, '2027-01-04');
    const altered = { ...run, levels: [{ text: '@*X', moves: 'RR' }] };
    await expect(check(altered, '2027-01-04')).rejects.toMatchObject({ code: 'mismatch' });
  });

  it.each([
    ['the generated maze of a day that has a level', generated('2027-01-11'), '2027-01-11'],
    ['a level on a generated day', own(pick), '2027-01-04'],
    ["another day's level", own(pick), '2027-01-18'],
    ['the second level of a date', own('date: 2027-01-11\n@*X', 'RR'), '2027-01-11'],
    ['a level with another limit', own(`moves: 50\n${pick}`), '2027-01-11'],
    [
      'a run of two levels',
      { ...own(pick), levels: [...own(pick).levels, ...own(pick).levels] },
      '2027-01-11',
    ],
  ])('refuses %s', async (_, run, date) => {
    await expect(check(run, date)).rejects.toMatchObject({ code: 'mismatch' });
  });

  it('does not ignore a date that comes with an ordinary pack', async () => {
    await expect(check(own(pick), '2027-01-11', { seed: null, text: '@*X' })).rejects.toThrow(TypeError);
  });
});
