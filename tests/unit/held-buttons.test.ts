import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Buttons } from '../../src/shell/input/buttons.ts';

let stalledMs;

beforeEach(() => {
  stalledMs = 0;
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('performance', { now: () => Date.now() + stalledMs });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** Presses a key, and lets the first repeat's timer fire `lateMs` late. */
function pressed(lateMs) {
  const send = vi.fn();
  const buttons = new Buttons(send);
  buttons.press('key', 'R');
  stalledMs = lateMs;
  vi.advanceTimersByTime(240);
  return { send, buttons };
}

it('a held key repeats', () => {
  expect(pressed(0).send).toHaveBeenCalledTimes(2);
});

it('a tap whose release waits behind a slow frame is one move', () => {
  const { send, buttons } = pressed(200);
  buttons.release('key');
  vi.advanceTimersByTime(1000);
  expect(send).toHaveBeenCalledTimes(1);
});

it('a key that is still held after a slow frame repeats', () => {
  const { send } = pressed(200);
  vi.advanceTimersByTime(30);
  expect(send).toHaveBeenCalledTimes(2);
});
