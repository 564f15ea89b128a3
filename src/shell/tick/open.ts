import { playTicks } from '../../replay/played-ticks.ts';
import type { Recording } from '../../replay/recording.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Driver, Opening } from '../driver.ts';
import type { SessionHost } from '../run/session.ts';
import { loadReplay, type ViewerHost } from '../run/viewer.ts';
import { generatedSource } from '../sources/generated.ts';
import type { SourceHost } from '../sources/source.ts';
import { generatedTrial } from '../sources/trial.ts';
import { adoptStyles } from '../ui/styles.ts';
import gauges from './gauges.css?inline';
import layout from './layout.css?inline';
import { TickRun } from './run.ts';
import screens from './screens.css?inline';
import { TickSession } from './session.ts';
import { TickViewer } from './viewer.ts';

/** Makes a driver that plays a real-time game, or with a recording, one that shows or tries it. */
export async function openTickDriver(
  game: TickGame,
  opening: Opening<SessionHost & ViewerHost & SourceHost>,
  recording?: Recording,
): Promise<Driver> {
  const { rules, levels } = game;
  opening.signal.throwIfAborted();
  adoptStyles(opening.host.frame, gauges + layout + screens);
  const { route, signal } = opening;
  if (!recording) {
    const source = generatedSource(game, levels, opening, (stored) => TickRun.revive(rules, stored));
    return new TickSession(game, opening, source);
  }
  if (route.kind === 'trial') {
    const source = generatedTrial({ ...recording, moveLimit: null }, route.level, levels, signal);
    return new TickSession(game, opening, source, rules.optionsOf(recording.levels[0]!.text));
  }
  const replay = await loadReplay(opening, recording, playTicks(rules, recording), levels, (text) =>
    rules.optionsOf(text),
  );
  return new TickViewer(game, opening, replay);
}
