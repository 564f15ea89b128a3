// A level's result, and the spoiler-free text for sharing it.
import type { Translate } from '../../stage/game.ts';
import type { Settings } from '../attributes.ts';

/** The letter for each kind of event in a run's log. One `moves` stands for any number in a row. */
export const MARK = { moves: 'p', undo: 'u', hint: 'h', death: 'x', restart: 'r' } as const;

/** A death with the undos that take it back is one setback, and so are undos in a row. */
const SETBACK = /xu*|u+|[hr]/g;
const EMOJI: Readonly<Record<string, string>> = { u: '↩️', h: '💡', x: '💥', r: '🔄', '…': '…' };
const MOST_EMOJI = 12;

/** A win. */
export interface Result {
  readonly moves: number;
  readonly par: number | null;
  readonly log: string;
  /** The time that a daily's first win took. */
  readonly seconds?: number;
  /** Whether "Show me" made any of its moves. */
  readonly shown?: boolean;
}

/** Three for par or better, two for up to a third more, and one for any win that is the player's own. */
export function starsFor({ moves, par, shown }: Omit<Result, 'log'>): number {
  if (shown) return 0;
  return moves <= (par ?? 0) ? 3 : moves <= Math.ceil(((par ?? 0) * 4) / 3) ? 2 : 1;
}

export function resultOf(text: Translate, { moves, par }: Pick<Result, 'moves' | 'par'>): string {
  const result = text(moves === 1 ? 'resultOne' : 'result', { moves });
  return par === null ? result : text('resultWithPar', { result, par });
}

const setbacksIn = (log: string) => (log.match(SETBACK) ?? []).map((marks) => marks.charAt(0));

/** A dead end is a death, or a place that the player backed out of. */
export function tallyOf(log: string) {
  const count = (...marks: string[]) => setbacksIn(log).filter((mark) => marks.includes(mark)).length;
  return { tries: 1 + count(MARK.restart), deadEnds: count(MARK.death, MARK.undo), hints: count(MARK.hint) };
}

/** Such as `Tries 2 · Hints 1`. What is undefined is left out. */
export function formatTally(text: Translate, figures: Record<string, number | string | undefined>): string {
  return Object.entries(figures)
    .flatMap(([name, value]) => (value === undefined ? [] : `${text(`tally.${name}`)} ${value}`))
    .join(' · ');
}

/** Such as `2:05` or `1:02:05`. Undefined if the time is unknown, or the page hides it. */
export function timeOf(
  { seconds }: Pick<Result, 'seconds'>,
  { settings }: { readonly settings: Settings },
): string | undefined {
  if (seconds === undefined || settings.hide.includes('time')) return undefined;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  const clock = parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
  return clock.replace(/^(00:)?0?/, '');
}

/** The setbacks in their order, which tells nothing of the board. A long row loses its middle. */
function pictureOf(setbacks: string[], prize: string): string {
  const marks = [...setbacks];
  if (marks.length > MOST_EMOJI) marks.splice(MOST_EMOJI / 2, marks.length - MOST_EMOJI, '…');
  return `⛏️${marks.map((mark) => EMOJI[mark]).join('') || '✨'}${prize}`;
}

export function postOf(
  name: string,
  result: Result,
  prize: string,
  host: { readonly settings: Settings; readonly text: Translate },
): string {
  const { text } = host;
  const { log } = result;
  const setbacks = setbacksIn(log);
  const tally = setbacks.length > 0 ? formatTally(text, tallyOf(log)) : text('tally.flawless');
  const time = formatTally(text, { time: timeOf(result, host) });
  // A day that came by a link may have lost its log, and must not pass for flawless.
  const story = log ? [pictureOf(setbacks, prize), time ? `${tally} · ${time}` : tally] : [];
  return [`${name} ${'⭐'.repeat(starsFor(result))}`.trim(), resultOf(text, result), ...story].join('\n');
}
