import type { Translate } from '../../stage/game.ts';

type Best = ReadonlyMap<number, number>;

export function totalOf(best: Best, text: Translate): string {
  return text('levels.total', {
    won: best.size,
    stars: [...best.values()].reduce((sum, stars) => sum + stars, 0),
  });
}

/** Such as `1–4, 7`. */
function formatRanges(levels: readonly number[]): string {
  const starts = levels.filter((level, index) => levels[index - 1] !== level - 1);
  const ends = levels.filter((level, index) => levels[index + 1] !== level + 1);
  return starts
    .map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]!}`))
    .join(', ');
}

/** The text that the map's Share gives: who, what, the totals, and the levels that have each number of stars. */
export function summaryOf(name: string, game: string, best: Best, text: Translate): string {
  const levels = [...best.keys()].sort((first, second) => first - second);
  const rows = [3, 2, 1].flatMap((stars) => {
    const earned = levels.filter((level) => best.get(level) === stars);
    return earned.length > 0 ? `${'★'.repeat(stars)} ${formatRanges(earned)}` : [];
  });
  return [`${name} · ${game}`, totalOf(best, text), ...rows].join('\n');
}
