import { dateAt, EARLIEST_ZONE, isDate } from '../core/daily.ts';
import { isSeed } from '../core/limits.ts';
import { DIFFICULTIES, type Difficulty } from '../core/search.ts';
import { readAttribute, type Settings } from './attributes.ts';

/** Where the player is. `toBeat` is the move count in a friend's link. */
export type Route =
  /** The game that the page's attributes give. */
  | { readonly kind: 'page' }
  /** A daily. A null date is today. */
  | { readonly kind: 'day'; readonly date: string | null; readonly toBeat?: number }
  /** The game that is not the daily, at a level if one is named. */
  | {
      readonly kind: 'level';
      readonly level?: number;
      readonly difficulty?: Difficulty;
      readonly seed?: string;
      readonly toBeat?: number;
    }
  | { readonly kind: 'replay'; readonly code: string }
  /** The person watching a replay plays one of its levels. That is not saved or scored. */
  | { readonly kind: 'trial'; readonly code: string; readonly level: number };

export const PAGE: Route = { kind: 'page' };
export const TODAY: Route = { kind: 'day', date: null };
export const ORDINARY_GAME: Route = { kind: 'level' };

/*
 * Challenge links hold the text of a day or a level, so those forms must stay. They begin with the moves to beat,
 * or 0: `42.2027-01-05`, `0.daily`, `42.7`, `42.7.hard.abc` with a difficulty and a seed, and `0.0` with no level.
 * The others are `page`, `replay.CODE` and `trial.7.CODE`.
 */
const DAY = /^(\d{1,9})\.(daily|[\d-]{10})$/;
const LEVEL = /^(\d{1,9})\.(\d{1,9})(?:\.([a-z]+)\.?(.*))?$/s;
const RECORDED = /^(?:replay|trial\.(\d+))\.(.*)$/s;

export function formatRoute(route: Route): string {
  switch (route.kind) {
    case 'page':
      return 'page';
    case 'day':
      return `${route.toBeat ?? 0}.${route.date ?? 'daily'}`;
    case 'level': {
      const { toBeat = 0, level = 0, difficulty, seed } = route;
      const maze = difficulty ? [difficulty, ...(seed ? [seed] : [])] : [];
      return [toBeat, level, ...maze].join('.');
    }
    case 'replay':
      return `replay.${route.code}`;
    case 'trial':
      return `trial.${route.level}.${route.code}`;
  }
}

/** Undefined if the text is no route. */
export function parseRoute(text: string): Route | undefined {
  if (text === 'page') return PAGE;
  const [, tried, code] = RECORDED.exec(text) ?? [];
  if (code !== undefined)
    return tried ? { kind: 'trial', code, level: Number(tried) } : { kind: 'replay', code };
  const [, dayMoves, date] = DAY.exec(text) ?? [];
  if (date === 'daily' || (date && isDate(date)))
    return { kind: 'day', date: date === 'daily' ? null : date, toBeat: Number(dayMoves) || undefined };
  const [, moves, level, difficulty, seed] = LEVEL.exec(text) ?? [];
  if (!level) return undefined;
  return {
    kind: 'level',
    level: Number(level) || undefined,
    difficulty: DIFFICULTIES.find((name) => name === difficulty),
    seed: seed && isSeed(seed) && seed !== 'daily' ? seed : undefined,
    toBeat: Number(moves) || undefined,
  };
}

/** Whether the page fixes no seed (or only `daily`), so that the player may go to other mazes. */
export const leavesSeedOpen = (page: Element): boolean =>
  (readAttribute(page, 'seed') ?? 'daily') === 'daily';

/**
 * As much of a day or a level as the page allows. A seed or difficulty that it sets is kept, so that a link cannot
 * make a contest easier. The moves to beat were then made on another maze, and are left out.
 */
export function allowedOn(page: Element, route: Route | undefined): Route | undefined {
  if (route?.kind === 'day') {
    const hasBegun = route.date === null || route.date <= dateAt(Date.now(), EARLIEST_ZONE);
    const isBeforeLaunch =
      route.date !== null && page.hasAttribute('first-day') && route.date < readAttribute(page, 'first-day');
    return hasBegun && !isBeforeLaunch && leavesSeedOpen(page) ? route : undefined;
  }
  if (route?.kind !== 'level') return undefined;
  const seed = leavesSeedOpen(page) ? route.seed : readAttribute(page, 'seed')!;
  const difficulty = page.hasAttribute('difficulty') ? readAttribute(page, 'difficulty') : route.difficulty;
  const isSameMaze = (route.seed ?? seed) === seed && (route.difficulty ?? difficulty) === difficulty;
  return isSameMaze ? route : { ...route, seed, difficulty, toBeat: undefined };
}

/** The settings that a route puts in place of the page's. */
export function settingsOn(page: Element, route: Route): Partial<Settings> {
  if (route.kind === 'day') return { seed: 'daily', date: route.date };
  if (route.kind !== 'level') return {};
  const { seed = null, difficulty } = route;
  return { ...(leavesSeedOpen(page) && { seed }), ...(difficulty && { difficulty }) };
}
