import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { dailyDifficulty } from '../../src/core/daily.ts';
import { generate, GENERATOR_VERSION } from '../../src/games/dig/api.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { ReplayError, verify } from '../../src/replay/verify.ts';
import { exampleIn } from '../pages/support/docs.ts';
import { runOf } from './support/recordings.ts';

const MONDAY = '2027-01-04';
const difficulty = dailyDifficulty(MONDAY);
const { text, solution } = generate({ seed: MONDAY, difficulty });
const entryOf = (moves) => ({
  date: MONDAY,
  code: encodeRecording(runOf([{ text, moves }], { seed: MONDAY, difficulty, generator: GENERATOR_VERSION })),
});

let enter;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const server = exampleIn('daily', 'maze-dig-game/verify').replace(/^import .*/m, '');
  enter = new Function('verify', 'ReplayError', `${server}; return enter;`)(verify, ReplayError);
});
afterEach(() => vi.useRealTimers());

it.each([
  ['2027-01-04T12:00+01:00', 'entered'],
  ['2027-01-05T00:59+01:00', 'entered'],
  ['2027-01-05T01:01+01:00', 'closed'],
  ['2027-01-03T23:59+01:00', 'closed'],
])("the docs' contest answers a win of Monday's maze at %s with %s", async (time, answer) => {
  vi.setSystemTime(time);
  expect(await enter('ada', entryOf(solution))).toBe(answer);
});

it("the docs' contest takes a player's first win, and answers anything else without throwing", async () => {
  vi.setSystemTime('2027-01-04T12:00Z');
  const homeMade = { date: MONDAY, code: encodeRecording(runOf([{ text: '@X', moves: 'R' }])) };
  const answers = [];
  for (const entry of [
    homeMade,
    { date: MONDAY },
    entryOf(solution[0]),
    entryOf(solution),
    entryOf(solution),
  ])
    answers.push(await enter('ada', entry));
  expect(answers).toEqual(['mismatch', 'damaged', 'not won', 'entered', 'already entered']);
});
