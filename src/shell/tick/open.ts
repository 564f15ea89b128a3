import type { Recording } from '../../replay/recording.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Driver, Opening } from '../driver.ts';
import { adoptStyles } from '../ui/styles.ts';
import gauges from './gauges.css?inline';
import layout from './layout.css?inline';
import screens from './screens.css?inline';
import { TickDriver } from './tick-driver.ts';
import { watchTickGame } from './tick-watcher.ts';

/** Makes a driver that plays a real-time game, or with a recording, one that shows it. */
export async function openTickGame(game: TickGame, opening: Opening, recording?: Recording): Promise<Driver> {
  adoptStyles(opening.host.frame, gauges + layout + screens);
  if (!recording) return new TickDriver(game, opening);
  return watchTickGame(game, opening, recording);
}
