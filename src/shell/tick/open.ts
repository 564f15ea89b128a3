import { playTicks } from '../../replay/played-ticks.ts';
import type { Recording } from '../../replay/recording.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Driver, Opening } from '../driver.ts';
import { runInSlices } from '../searcher.ts';
import { adoptStyles } from '../ui/styles.ts';
import gauges from './gauges.css?inline';
import layout from './layout.css?inline';
import screens from './screens.css?inline';
import { TickDriver } from './tick-driver.ts';
import { TickWatcher } from './tick-watcher.ts';

/** Makes a driver that plays a real-time game, or with a recording, one that shows it. */
export async function openTickGame(game: TickGame, opening: Opening, recording?: Recording): Promise<Driver> {
  const { host, signal } = opening;
  adoptStyles(host.frame, gauges + layout + screens);
  if (!recording) return new TickDriver(game, opening);
  return new TickWatcher(game, host, recording, await runInSlices(playTicks(game.rules, recording), signal));
}
