// A daily whose page gives a level file. Its dated levels replace the generated mazes of their days.
import { levelOn, readDatedLevels, whyUnplayed } from '../../core/dated-levels.ts';
import { boardOf } from '../../core/pack.ts';
import type { LevelText, Rules } from '../../core/rules.ts';
import { limitOf } from '../../replay/recording.ts';
import type { TurnGame } from '../../stage/game.ts';
import { courseOf, readAttribute } from '../attributes.ts';
import type { Opening } from '../driver.ts';
import { Failure } from '../failure.ts';
import { packLevels, type Generator } from '../run/levels.ts';
import { TurnRun } from '../turn/run.ts';
import { dailySource, type DailyHost } from './daily.ts';
import { levelFileOf } from './pack.ts';
import type { TurnSource } from './source.ts';

/** Whether the page's level file holds dailies. Then no route may open it as a pack, which would give away days to come. */
export const holdsDailies = (page: Element, { levels }: TurnGame): boolean =>
  typeof levels !== 'string' && readAttribute(page, 'seed') === 'daily';

export async function datedSource(
  game: TurnGame,
  generator: Generator,
  opening: Opening<DailyHost>,
  date: string,
): Promise<TurnSource> {
  const { host, signal } = opening;
  let level: LevelText | undefined;
  try {
    level = await fetchLevelOn(game.rules, opening, date);
  } catch (error) {
    signal.throwIfAborted();
    // The generated maze may not be the day's, so only a day that was begun can go on without the file.
    const source = dailySource(game, generator, opening, date);
    const begun = source.runs?.slot.peek()?.level;
    if (!begun) throw error;
    const { code, detail } = Failure.from(error);
    host.warn({ code, message: host.text(`error.${code}`, { detail }) });
    return withLevel(source, begun);
  }
  signal.throwIfAborted();
  const source = dailySource(game, generator, opening, date, (stored) => revive(game.rules, stored, level));
  return level ? withLevel(source, level) : source;
}

/** A link that has to carry its level carries this one alone. */
const withLevel = (source: TurnSource, level: LevelText): TurnSource => ({
  ...source,
  levels: packLevels([level]),
  levelFile: level.date && level.text,
});

async function fetchLevelOn(rules: Rules, opening: Opening<DailyHost>, date: string) {
  const { host } = opening;
  // A copy in the browser's cache may be from before today's level was added.
  const file = await levelFileOf(opening, 'no-cache');
  const levels = readDatedLevels(rules, file ?? '', limitOf(courseOf(host.settings)));
  const faults = levels.flatMap((_, index) => {
    const reason = whyUnplayed(levels, index);
    return reason ? `level ${index + 1}: ${reason}` : [];
  });
  const more = faults.length > 1 ? ` (maze-dig check lists all ${faults.length})` : '';
  if (faults[0]) host.warn({ code: 'odd-level', message: faults[0] + more });
  return levelOn(levels, date);
}

/** Opens a stored run on a day whose `level` may have changed since. A win stays, and any other run starts afresh. */
function revive(rules: Rules, stored: unknown, level: LevelText | undefined): TurnRun {
  const run = TurnRun.revive(rules, stored);
  if (level && boardOf(level.text) === boardOf(run.level.text)) run.level = { ...level, number: 1 };
  else if ((level ?? run.level.date) && run.state.status !== 'won')
    throw new RangeError('The day has another level now.');
  return run;
}
