/** `offset` is the position of the level's start. */
export type Placed<Level> = Level & { readonly offset: number };

/** The levels of a run laid end to end, with one position for each level's start and each of its steps. */
export class Reel<Level extends { readonly length: number }> {
  readonly last: number;
  readonly #levels: readonly Placed<Level>[];

  constructor(levels: readonly Level[]) {
    let length = 0;
    this.#levels = levels.map((level) => {
      const offset = length;
      length += level.length + 1;
      return { ...level, offset };
    });
    this.last = length - 1;
  }

  levelAt(position: number): Placed<Level> {
    return this.#levels.findLast(({ offset }) => offset <= position) ?? this.#levels[0]!;
  }
}
