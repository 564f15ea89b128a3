// What a turn-based game says: in the line under the board, and to a screen reader.
import type { Step, TurnState } from '../../core/rules.ts';
import type { Translate, TurnGame } from '../../stage/game.ts';
import { WORLD_COUNT, WORLD_LENGTH, worldOf } from '../../stage/worlds.ts';
import { resultOf } from './result.ts';
import { fewMovesLeft, isAlarming, type TurnRun } from './run.ts';

/** A level's opening message stays for this many moves. A lesson stays for the whole level. */
const GREETING_MOVES = 12;

/** A generated level's title has a text of its own, so that it can be translated. */
export function titleOf(text: Translate, mode: string, title: string | undefined): string | undefined {
  const key = `${mode}.title.${title ?? ''}`;
  return text(key) === key ? title : text(key);
}

/** The level's title, with its author or seed, and whether the run is assisted. */
export function captionOf(
  text: Translate,
  mode: string,
  run: Pick<TurnRun, 'seed' | 'level' | 'assisted'>,
): string {
  const { seed, level, assisted } = run;
  const { title, author } = level;
  const credit =
    title && author ? text('credit', { title, author }) : (title ?? (author && text('author', { author })));
  const names = seed === null ? [credit] : [titleOf(text, mode, title), text('seed', { seed })];
  return [...names, assisted && text('assisted')].filter(Boolean).join(' · ');
}

/** A generated level's world and title. The seed means little to a player, so only the menu shows it. */
export function placeOf({ mode, loadWorlds }: TurnGame, text: Translate, run: TurnRun): string {
  const { number, title } = run.level;
  const world = worldOf(number);
  const step = world > WORLD_COUNT ? '' : ` ${((number - 1) % WORLD_LENGTH) + 1}/${WORLD_LENGTH}`;
  const place = loadWorlds ? text(`${mode}.world.${world}`) + step : text(`${mode}.name`);
  return [place, titleOf(text, mode, title), run.assisted && text('assisted')].filter(Boolean).join(' · ');
}

/** A warning, a tip or a greeting, in place of the caption. */
export function messageOf(
  game: TurnGame,
  text: Translate,
  run: TurnRun,
  isFirst: boolean,
): string | undefined {
  const { level, state } = run;
  const count = fewMovesLeft(state);
  if (count) return text(count > 1 ? 'fewMoves' : 'lastMove', { count });
  const tip = game.tip(state, level.lesson !== undefined);
  if (tip) return text(tip);
  if (state.moves >= GREETING_MOVES && !level.lesson) return undefined;
  // Do not cover an author's title with the greeting, since it often explains the level.
  if (run.seed === null && (level.title ?? level.author ?? level.tip) !== undefined) return undefined;
  // A new player is told the goal, whatever level they start on.
  const lesson = level.lesson ?? (isFirst && 'basics');
  return lesson ? text(`${game.mode}.lesson.${lesson}`) : undefined;
}

export function narrateStep(
  game: TurnGame,
  text: Translate,
  run: TurnRun,
  { state, events }: Step<TurnState, unknown>,
): string[] {
  if (state.status === 'won')
    return [
      text(`${game.mode}.cleared`),
      `${resultOf(text, run.result)}.`,
      `${text('stars', { count: run.stars })}.`,
    ];
  if (state.status === 'dead') return [text(`${game.mode}.died.${String(state.cause)}`)];
  if (events.length === 0) return [text('say.restart')];
  const count = isAlarming(state) && fewMovesLeft(state);
  return [game.narrate(state, events, text), count ? text('say.movesLeft', { count }) : ''];
}

export function describeRun(game: TurnGame, text: Translate, { state }: TurnRun): string {
  if (state.status !== 'playing') return text('gameOver');
  const left =
    state.moveLimit === null ? '' : ` ${text('say.movesLeft', { count: state.moveLimit - state.moves })}`;
  return game.describe(state, text) + left;
}
