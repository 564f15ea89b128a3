/** The least of the values at 0, and the greatest at 100. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? NaN;
}

/** The same for one figure of some runs. */
export function percentileOf<Figure extends string>(
  runs: readonly Record<Figure, number>[],
  figure: Figure,
  percent: number,
): number {
  const values = runs.map((run) => run[figure]);
  return percentile(values, percent);
}

/** Several percentiles, as a cell of a table. */
export function spreadOf<Figure extends string>(
  runs: readonly Record<Figure, number>[],
  figure: Figure,
  ...percents: number[]
): string {
  return percents.map((percent) => percentileOf(runs, figure, percent).toFixed(0)).join(' / ');
}

/** The percentage of runs that pass a test. */
export function shareOf<Run>(runs: readonly Run[], test: (run: Run) => boolean): number {
  return (runs.filter(test).length * 100) / runs.length;
}

export type Row = readonly [cells: readonly string[], met: boolean];

/** Prints aligned rows, marks those that miss their target, and returns whether none does. */
export function printTable(heading: readonly string[], rows: readonly Row[]): boolean {
  const lines = [heading, ...rows.map(([cells, met]) => [...cells, met ? '' : 'MISSED'])];
  const widthOf = (column: number) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0));
  for (const cells of lines)
    console.log(
      cells
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('   ')
        .trimEnd(),
    );
  return rows.every(([, met]) => met);
}
