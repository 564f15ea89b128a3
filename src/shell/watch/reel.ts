export type Placed<Level> = Level & { readonly start: number };

/** The levels of a run laid end to end, with one position for each level's start and each of its steps. */
export class Reel<Level> {
  readonly last: number;
  readonly #levels: readonly Placed<Level>[];

  constructor(levels: readonly Level[], stepsOf: (level: Level) => number) {
    let length = 0;
    this.#levels = levels.map((level) => {
      const start = length;
      length += stepsOf(level) + 1;
      return { ...level, start };
    });
    this.last = length - 1;
  }

  levelAt(position: number): Placed<Level> {
    return this.#levels.findLast(({ start }) => start <= position) ?? this.#levels[0]!;
  }
}
