import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays } from '../../src/core/daily.ts';
import { allowedOn, formatRoute, parseRoute } from '../../src/shell/route.ts';

const maybe = (value) => fc.option(value, { nil: undefined });
const count = fc.integer({ min: 1, max: 999_999_999 });
const code = fc.stringMatching(/^1-[\w-]+$/);
const level = { kind: fc.constant('level'), level: maybe(count), toBeat: maybe(count) };
const route = fc.oneof(
  fc.constant({ kind: 'page' }),
  fc.record({
    kind: fc.constant('day'),
    date: fc.option(fc.nat(9999).map((days) => addDays('2020-01-01', days))),
    toBeat: maybe(count),
  }),
  fc.record(level),
  fc.record({
    ...level,
    difficulty: fc.constantFrom('auto', 'hard'),
    seed: maybe(fc.string({ unit: 'binary', minLength: 1 }).filter((seed) => seed.trim())),
  }),
  fc.record({ kind: fc.constant('replay'), code }),
  fc.record({ kind: fc.constant('trial'), code, level: count }),
);

it('every route is read back from its text', () => {
  fc.assert(
    fc.property(route, (each) => void expect(parseRoute(formatRoute(each))).toEqual({ ...each })),
    { seed: 25 },
  );
});

it.each(['', '9', '9.<b>', '9.2027-02-30', '-1.2', 'trial.x.1-a'])('%j is no route', (text) => {
  expect(parseRoute(text)).toBeUndefined();
});

it.each([
  [{}, '9.2.hard.abc', '9.2.hard.abc'],
  [{ seed: '42', difficulty: 'hard' }, '9.2.hard', '9.2.hard'],
  [{ seed: '42' }, '9.2.hard.abc', '0.2.hard.42'],
  [{ difficulty: 'easy' }, '9.2.hard.abc', '0.2.easy.abc'],
  [{ seed: '42' }, '9.2020-01-01', undefined],
  [{}, '9.2999-01-01', undefined],
  [{}, 'trial.1.1-a', undefined],
])('a page with %j takes the link %s as %s', (attributes, text, expected) => {
  const page = {
    getAttribute: (name) => attributes[name] ?? null,
    hasAttribute: (name) => name in attributes,
  };
  const allowed = allowedOn(page, parseRoute(text));
  expect(allowed && formatRoute(allowed)).toBe(expected);
});
