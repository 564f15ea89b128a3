// A trial: the person watching a replay plays one of its levels. Nothing of it is saved or scored.
import { dailyDifficulty, dateAt, isDate } from '../../core/daily.ts';
import { Budget } from '../../replay/budget.ts';
import { encodeRecording } from '../../replay/code.ts';
import { loadLevels } from '../../replay/played-levels.ts';
import { limitOf, type Recording } from '../../replay/recording.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import { readSettings } from '../attributes.ts';
import type { Opening } from '../driver.ts';
import { allowedOn, PAGE, TODAY, type Route } from '../route.ts';
import { generatedLevels, packLevels, type Generator, type Levels } from '../run/levels.ts';
import { runInSlices } from '../slices.ts';
import { holdsDailies } from './dated.ts';
import { routeToGenerated } from './generated.ts';
import { levelFileOf } from './pack.ts';
import type { SourceHost, TurnSource } from './source.ts';

/** Where "Try" leads: to a trial or, if the level is one of this page's dailies, to that day, where a win counts. */
export function routeToTry(
  page: Element,
  game: TurnGame | TickGame,
  hasFile: boolean,
  recording: Recording,
  level: number,
): Route {
  const { mode, difficulty, moveLimit, levels } = recording;
  const own = readSettings(page);
  const isTurns = game.pace === 'turn';
  const isDated = isTurns && hasFile && holdsDailies(page, game);
  const seed = (isDated ? game.rules.readPack(levels[0]!.text)[0]!.date : undefined) ?? recording.seed;
  const isDaily =
    (isDated || (isTurns && !hasFile)) &&
    seed !== null &&
    isDate(seed) &&
    level === 1 &&
    mode === own.mode &&
    moveLimit === own['move-limit'] &&
    difficulty === dailyDifficulty(seed, own.difficulty);
  const date = isDaily && (seed === dateAt(Date.now(), own['time-zone']) ? null : seed);
  const day = date !== false ? allowedOn(page, { kind: 'day', date }) : undefined;
  return day ?? { kind: 'trial', code: encodeRecording(recording), level };
}

/** A seeded trial generates its levels again. One without a seed plays the replay's own, and then generated ones. */
export function generatedTrial(
  recording: Recording,
  firstLevel: number,
  generator: Generator,
  signal: AbortSignal,
) {
  const { mode, seed, difficulty, moveLimit } = recording;
  const course = { difficulty, moveLimit, firstLevel };
  const generated = generatedLevels(generator, course, signal);
  const get: Levels['get'] = (wanted, number, options) => {
    const text = seed === null ? recording.levels[number - recording.firstLevel]?.text : undefined;
    return text === undefined ? generated.get(wanted, number, options) : { text, number };
  };
  const scoreTable = { game: 'trial', firstLevel };
  return { mode, course, levels: { count: Infinity, get }, seed, generator: generator.version, scoreTable };
}

export async function turnTrial(
  game: TurnGame,
  opening: Opening<SourceHost>,
  recording: Recording,
  level: number,
): Promise<TurnSource> {
  const { host, day, signal } = opening;
  const wayOn = day === undefined ? PAGE : TODAY;
  const generator = searchOf(game);
  if (generator && recording.seed !== null) {
    const source = generatedTrial(recording, level, generator, signal);
    return { ...source, wayOn, routeTo: routeToGenerated(host.element, source) };
  }
  const { mode, difficulty, moveLimit } = recording;
  const index = level - recording.firstLevel;
  const recorded = await runInSlices(loadLevels(game.rules, recording, new Budget()), signal);
  const own = await ownLevels(game, opening, recording).catch(() => []);
  // If the levels are the page's own, the trial can go on past the replay's last.
  const isOwn = own[level - 1]?.text === recorded[index]?.text;
  const levels = isOwn
    ? own
    : recorded.map(({ text, title, author, tip, par }) => ({ text, title, author, tip, par }));
  const course = isOwn
    ? { difficulty, moveLimit, firstLevel: level }
    : { difficulty, moveLimit: null, firstLevel: index + 1 };
  const scoreTable = { game: 'trial', firstLevel: course.firstLevel };
  return { mode, course, levels: packLevels(levels), seed: null, generator: 0, scoreTable, wayOn };
}

async function ownLevels(game: TurnGame, opening: Opening<SourceHost>, recording: Recording) {
  if (holdsDailies(opening.host.element, game)) return [];
  const file = (await levelFileOf(opening)) ?? game.levels;
  return typeof file === 'string' ? game.rules.readPack(file, limitOf(recording)) : [];
}
