import type { TurnGame } from '../../stage/game.ts';
import { courseOf } from '../attributes.ts';
import type { Opening } from '../driver.ts';
import { leavesSeedOpen, TODAY } from '../route.ts';
import { generatedLevels, type Generator } from '../run/levels.ts';
import type { Run } from '../run/run.ts';
import { Runs } from '../run/runs.ts';
import { namesOfGenerated } from '../storage/names.ts';
import { Stars } from '../storage/stars.ts';
import { TurnRun } from '../turn/run.ts';
import { challengeOn, type LevelSource, type SourceHost, type TurnSource } from './source.ts';

/** Endless levels from a seed. `revive` reads a save, and throws on a damaged one. */
export function generatedSource<GameRun extends Run>(
  game: { mode: string; pace: 'turn' | 'tick' },
  generator: Generator,
  { host: { settings, profile }, day, signal }: Opening<SourceHost>,
  revive: (stored: unknown) => GameRun,
): LevelSource<GameRun> {
  const course = { ...courseOf(settings), ...(game.pace === 'tick' && { moveLimit: null }) };
  const seed = day ?? settings.seed;
  const names = namesOfGenerated(game, seed, course);
  return {
    mode: game.mode,
    course,
    levels: generatedLevels(generator, course, signal),
    seed: seed ?? undefined,
    generator: generator.version,
    scoreTable: { game: names.table, firstLevel: course.firstLevel },
    runs: new Runs(profile, names, revive, signal),
    stars: new Stars(profile, [names.group]),
  };
}

/** A link to a generated level names its difficulty, and its seed unless the page does. */
export function routeToGenerated(page: Element, source: Pick<TurnSource, 'course'>): TurnSource['routeTo'] {
  return ({ level, seed, state }) => ({
    kind: 'level',
    level: level.number,
    difficulty: source.course.difficulty,
    seed: leavesSeedOpen(page) ? (seed ?? undefined) : undefined,
    toBeat: state.moves,
  });
}

export function generatedTurnSource(
  game: TurnGame,
  generator: Generator,
  opening: Opening<SourceHost>,
): TurnSource {
  const { element } = opening.host;
  const source = generatedSource(game, generator, opening, (stored) => TurnRun.revive(game.rules, stored));
  return {
    ...source,
    wayOn: leavesSeedOpen(element) ? TODAY : undefined,
    routeTo: routeToGenerated(element, source),
    toBeat: challengeOn(opening.route),
  };
}
