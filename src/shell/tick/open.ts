import { playTicks } from '../../replay/played-ticks.ts';
import type { Recording } from '../../replay/recording.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Driver, Opening } from '../driver.ts';
import { planGenerated, type Plan } from '../run/plan.ts';
import { loadReplay } from '../run/viewer.ts';
import { adoptStyles } from '../ui/styles.ts';
import gauges from './gauges.css?inline';
import layout from './layout.css?inline';
import { TickRun } from './run.ts';
import screens from './screens.css?inline';
import { TickSession } from './session.ts';
import { TickViewer } from './viewer.ts';

/** Makes a driver that plays a real-time game, or with a recording, one that shows it. */
export async function openTickDriver(
  game: TickGame,
  opening: Opening,
  recording?: Recording,
): Promise<Driver> {
  const { rules, levels } = game;
  opening.signal.throwIfAborted();
  adoptStyles(opening.host.frame, gauges + layout + screens);
  if (!recording) return new TickSession(game, opening, planTicks(game, opening));
  const replay = await loadReplay(opening, recording, playTicks(rules, recording), levels, (text) =>
    rules.optionsOf(text),
  );
  return new TickViewer(game, opening, replay);
}

function planTicks(game: TickGame, opening: Opening): Plan<TickRun> {
  const { trial } = opening;
  const carried = opening.carried instanceof TickRun ? opening.carried : undefined;
  const plan = planGenerated(game, game.levels, opening, (stored) => TickRun.revive(game.rules, stored));
  if (trial?.recording.seed !== null) return { ...plan, carried };
  // A trial without a verified seed plays the replay's own levels, and then generated ones.
  const get: typeof plan.levels.get = (seed, number, options) => {
    const text = trial.levels[number - trial.recording.firstLevel]?.text;
    return text === undefined ? plan.levels.get(seed, number, options) : { text, number };
  };
  return { ...plan, carried, levels: { count: Infinity, get } };
}
