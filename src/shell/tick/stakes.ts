import { TICKS_A_SECOND } from '../../core/tick-rules.ts';
import type { GameCommand } from '../command.ts';
import type { TickRun } from './run.ts';

/** Less play than this is made up for sooner than a question is answered. */
const LEAST_TICKS = 2 * TICKS_A_SECOND;

/** Whether there is a run that could go on, with a score, a won level or a way made that one slip must not throw away. */
export function isAtStake(run: TickRun | undefined): boolean {
  if (!run || run.state.status === 'dead') return false;
  return (
    run.state.score > 0 || run.level > run.identity.firstLevel || (run.ticks >= LEAST_TICKS && run.steered)
  );
}

export function endsRun(command: GameCommand): boolean {
  return ['give-up', 'quit', 'reset'].includes(command) || command.startsWith('costly-option:');
}

export function optionOf(command: GameCommand): string | undefined {
  return /option:(.*)/.exec(command)?.[1];
}
