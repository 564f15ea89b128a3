// What a turn-based game says: in the line under the board, and to a screen reader.
import type { Step, TurnState } from '../../core/rules.ts';
import type { Translate, TurnGame } from '../../stage/game.ts';
import type { Marks } from '../../stage/scene.ts';
import { worldOf } from '../../stage/worlds.ts';
import { resultOf } from './result.ts';
import { fewMovesLeft, isAlarming, type TurnRun } from './run.ts';

/** A level's opening message stays for this many moves. A lesson stays for the whole level. */
const GREETING_MOVES = 12;
/** More squares than this would not make a short announcement. */
const MOST_SPOKEN_SPOTS = 3;

/**
 * A generated level's title has a text of its own, so that it can be translated. The screens that come with a mode
 * have theirs in another `group`, since an author may happen to use a generated title.
 */
export function titleOf(
  text: Translate,
  mode: string,
  title: string | undefined,
  group: 'title' | 'screen' = 'title',
): string | undefined {
  const prefix = `${mode}.${group}.`;
  const translated = text(prefix + (title ?? ''));
  // A missing text comes back as its key, but with any placeholders filled in.
  return translated.startsWith(prefix) ? title : translated;
}

/** The level's idea in words, unless its lesson already says it. One of the game's own sentences is translated. */
export function ideaOf({ mode, strings }: TurnGame, text: Translate, { level }: TurnRun): string | undefined {
  const { hint, lesson } = level;
  const prefix = `${mode}.lesson.`;
  const key = hint && Object.keys(strings).find((name) => name.startsWith(prefix) && strings[name] === hint);
  if (!key) return hint;
  return lesson && key === prefix + lesson ? undefined : text(key);
}

/** What the marks on the board mean. */
export function meaningOf({ mode }: TurnGame, text: Translate, { kind, spots }: Marks): string {
  const { thing } = spots[0]!;
  return text(`${mode}.${kind}.${spots.length > 1 && thing !== 'exit' ? 'several' : thing}`);
}

/** The same, and where they are, for a player who cannot see them. */
export function narrateMarks(game: TurnGame, text: Translate, marks: Marks | undefined): string | undefined {
  if (!marks) return undefined;
  const places = marks.spots
    .filter(({ thing }) => thing === marks.spots[0]!.thing)
    .slice(0, MOST_SPOKEN_SPOTS)
    .map(({ x, y }) => text(`${game.mode}.say.position`, { row: y + 1, column: x + 1 }));
  return [meaningOf(game, text, marks), ...places].join(' ');
}

/** The level's title, with its author or seed. */
export function captionOf(text: Translate, mode: string, run: Pick<TurnRun, 'seed' | 'level'>): string {
  const { seed, level } = run;
  const { author } = level;
  const title = titleOf(text, mode, level.title, seed === null ? 'screen' : 'title');
  const credit =
    title && author ? text('credit', { title, author }) : (title ?? (author && text('author', { author })));
  const names = seed === null ? [credit] : [title, text('seed', { seed })];
  return names.filter(Boolean).join(' · ');
}

/** A generated level's world and title. The seed means little to a player, so only the menu shows it. */
export function placeOf({ mode, loadWorlds }: TurnGame, text: Translate, run: TurnRun): string {
  const { number, title } = run.level;
  const place = text(loadWorlds ? `${mode}.world.${worldOf(number)}` : `${mode}.name`);
  return [place, titleOf(text, mode, title)].filter(Boolean).join(' · ');
}

/** A warning, a tip or a greeting, in place of the caption. */
export function messageOf(
  game: TurnGame,
  text: Translate,
  run: TurnRun,
  { isFirst, visiting }: { isFirst: boolean; visiting: boolean },
): string | undefined {
  const { level, state } = run;
  const count = fewMovesLeft(state);
  if (count) return text(count > 1 ? 'fewMoves' : 'lastMove', { count });
  const tip = game.tip(state, level.lesson !== undefined);
  if (tip) return text(tip);
  if (visiting && state.moves < GREETING_MOVES) return text('runWaits');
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

export function describeRun(game: TurnGame, text: Translate, { state, ended }: TurnRun): string {
  if (state.status === 'won') return text(`${game.mode}.cleared`);
  if (state.status === 'dead') return text(ended ? 'gameOver' : `${game.mode}.died.${String(state.cause)}`);
  const left =
    state.moveLimit === null ? '' : ` ${text('say.movesLeft', { count: state.moveLimit - state.moves })}`;
  return game.describe(state, text) + left;
}
