import fc from 'fast-check';
import { expect, it } from 'vitest';
import { History, RESTART } from '../../src/core/history.ts';
import { digRules, replay } from '../../src/games/dig/rules/rules.ts';
import { slideRules } from '../../src/games/slide/rules/rules.ts';
import { anyLevel, SEEDED } from './support/arbitraries.ts';
import { lake } from './support/lakes.ts';

it('a history agrees with a plain list of positions, through any undo, redo, restart and reload', () => {
  const action = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...'UDLR') },
    fc.constantFrom(RESTART, 'redo'),
    fc.nat(70),
  );
  fc.assert(
    fc.property(anyLevel, fc.array(action, { maxLength: 400, size: 'max' }), (level, actions) => {
      const history = new History(digRules, level);
      let lines = [''];
      let cursor = 0;
      for (const action of actions) {
        if (typeof action === 'number') {
          // Mostly a short way back, so that histories grow past their checkpoints.
          const target = cursor - (action > 65 ? action : action % 2);
          history.seek(target);
          cursor = Math.max(0, target);
        } else if (action === 'redo') {
          if (history.redo()) cursor++;
        } else if (history.play(action)) {
          lines = [...lines.slice(0, ++cursor), action === RESTART ? '' : lines[cursor - 1] + action];
        }
        expect([history.line, history.canRedo]).toEqual([lines[cursor], cursor < lines.length - 1]);
      }
      const reloaded = new History(digRules, level, history.actions, history.cursor);
      for (const { state } of [history, reloaded])
        expect(digRules.report(state)).toEqual(replay(level, lines[cursor]));
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

it('undo takes back a move together with the choices on either side of it', () => {
  const history = new History(slideRules, lake('@P..X @P...'), 'r2r1');
  history.undo();
  expect([history.line, history.state.selected]).toEqual(['r', 0]);
});
