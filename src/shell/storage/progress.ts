import * as v from 'valibot';

export const Progress = v.object({
  /** Levels won. */
  won: v.number(),
  score: v.number(),
  /** Moves made, undone ones too. In real time, a second counts as two. */
  moves: v.number(),
});

/** How far a run has come. Used instead of timestamps, which can be wrong, to pick the save to resume or evict. */
export type Progress = v.InferOutput<typeof Progress>;

export const NO_PROGRESS: Progress = { won: 0, score: 0, moves: 0 };
/** The eviction priority of earned data that is not a run, such as stars: the same as one won level. */
export const EARNED: Progress = { won: 1, score: 0, moves: 0 };

/** A save with no won level and at most this many moves may be evicted for any write. */
const THROWAWAY_MOVES = 30;
/** When deciding what a run may evict, each level that it has won counts as this many more moves. */
const MOVES_A_WIN = 100;

/** Sorts the least progress first. */
export function compareProgress(first: Progress, second: Progress): number {
  return first.won - second.won || first.score - second.score || first.moves - second.moves;
}

/** The keys of the saves that may be evicted to store `wanted`, least progress first. None has a won level. */
export function expendableSaves(saves: readonly [string, Progress][], wanted: Progress): string[] {
  const most = Math.max(THROWAWAY_MOVES, wanted.moves + wanted.won * MOVES_A_WIN);
  return saves
    .filter(([, { won, moves }]) => won === 0 && moves <= most)
    .sort(([, first], [, second]) => compareProgress(first, second))
    .map(([key]) => key);
}
