import type { Phase } from '../../core/snapshot.ts';
import type { Message, TickGame } from '../../stage/tick-game.ts';
import type { GameCommand } from '../command.ts';
import type { Host } from '../driver.ts';
import type { Device } from './devices.ts';
import type { Wait } from './flow.ts';
import type { Options } from './options.ts';
import type { TickRun } from './run.ts';

/** All that a real-time game's panel is made from. */
export interface TickView {
  readonly game: TickGame;
  readonly host: Host;
  readonly run: TickRun | undefined;
  readonly phase: Phase;
  readonly waiting: Wait | undefined;
  readonly options: Options;
  /** Whether every new game has the same seed. */
  readonly fixedSeed: boolean;
  /** Whether the levels are those of the run's seed. */
  readonly seeded: boolean;
  readonly device: Device;
  /** A command that would end the run, and waits for the player to be sure. */
  readonly asked: GameCommand | undefined;
}

/** A text, in its words for the device in use if it has any. */
export function wordsFor({ game, host, device }: TickView, [key, values]: Message): string {
  const own = `${key}.${device}`;
  return host.text(own in game.strings ? own : key, values);
}
