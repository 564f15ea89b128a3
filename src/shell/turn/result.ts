// A level's result, and the spoiler-free text for sharing it.
import type { Translate } from '../../stage/game.ts';

/** The letter for each kind of event in a run's log. */
export const MARK = { progress: 'p', undo: 'u', hint: 'h', death: 'x', restart: 'r' } as const;

const EMOJI: Readonly<Record<string, string>> = { u: '↩️', h: '💡', x: '💥', r: '🔄' };
const MOST_EMOJI = 16;

/** A win. */
export interface Result {
  readonly moves: number;
  readonly par: number | null;
  readonly log: string;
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

/** The log as emoji. Repeats are collapsed, and a long log loses its middle. */
function pictureOf(log: string, prize: string): string {
  const marks = log.replace(/(p{4})p+|([^p])\2+/g, '$1$2').split('');
  if (marks.length > MOST_EMOJI) marks.splice(MOST_EMOJI / 2, marks.length - MOST_EMOJI, '…');
  return `${marks.map((mark) => EMOJI[mark] ?? (mark === MARK.progress ? prize : mark)).join('')}🏁`;
}

export function postOf(name: string, result: Result, prize: string, text: Translate): string {
  return [
    `${name} ${'⭐'.repeat(starsFor(result))}`.trim(),
    resultOf(text, result),
    pictureOf(result.log, prize),
  ].join('\n');
}
