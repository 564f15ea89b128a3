import type { GameCommand } from '../command.ts';
import type { TickRun } from './run.ts';

/** Whether there is a score that could still grow, which one slip must not throw away. */
export function isAtStake(run: TickRun | undefined): boolean {
  return run !== undefined && run.state.status !== 'dead' && run.state.score > 0;
}

export function endsRun(command: GameCommand): boolean {
  return ['give-up', 'quit', 'reset'].includes(command) || command.startsWith('costly-option:');
}

export function optionOf(command: GameCommand): string | undefined {
  return /option:(.*)/.exec(command)?.[1];
}
