export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? NaN;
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
