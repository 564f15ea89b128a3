import type { GameCommand } from '../command.ts';
import type { Options } from './options.ts';
import type { TickRun } from './run.ts';

export const OPTION = 'option:';

/** Whether a button would throw away a score that could still grow, which one slip must not do. */
export function needsAsking(command: GameCommand, run: TickRun | undefined, options: Options): boolean {
  if (!run || run.state.status === 'dead' || run.state.score === 0) return false;
  if (command.startsWith(OPTION)) return options.changesLevels(command.slice(OPTION.length));
  return command === 'give-up' || command === 'quit' || command === 'reset';
}
