import type { TickRules } from '../../../core/tick-rules.ts';
import { caveOf, type Level } from './level.ts';
import { toPixels } from './motion.ts';
import type { DodgeReport } from './report.ts';
import { revive, save } from './saves.ts';
import { start, step } from './step.ts';
import { doorPoints, isHit, threatsOf, ticksRun, type DodgeEvent, type DodgeState } from './state.ts';
import { parseLevel } from './text.ts';

function report(state: DodgeState): DodgeReport {
  const { level, lives, taken } = state;
  return {
    lives,
    moment: isHit(state) ? 'hit' : ticksRun(state) < 0 ? 'count-in' : 'run',
    cave: caveOf(level),
    player: toPixels(state.miner),
    door: { x: level.door.x, y: level.door.y, points: doorPoints(state) },
    dangers: threatsOf(state).map((threat) => ({ kind: threat.kind, ...toPixels(threat) })),
    mushrooms: level.mushrooms.filter((_, index) => !taken[index]).map(({ kind, x, y }) => ({ kind, x, y })),
  };
}

function tickWork({ bounce, patrols, spikes, chasers, mushrooms }: Level): number {
  const things = patrols.length + spikes.length + chasers.length + mushrooms.length;
  const pairs = bounce ? patrols.length * (patrols.length + spikes.length) : 0;
  return 1 + things / 10 + pairs / 100;
}

export const dodgeRules = {
  start,
  step(before, input) {
    const { state, events } = step(before, input);
    return { state, events, work: tickWork(before.level) };
  },
  optionsOf: (text) => (parseLevel(text).bounce ? ['bounce'] : []),
  report,
  save,
  revive: (text, saved) => revive(parseLevel(text), saved),
} satisfies TickRules<DodgeState, DodgeEvent>;
