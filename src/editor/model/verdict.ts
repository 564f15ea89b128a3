import { History } from '../../core/history.ts';
import { LEAST_MOVE_LIMIT } from '../../core/limits.ts';
import type { Review } from '../../core/review.ts';
import type { Solution } from '../../core/search.ts';
import type { EditableLevel, EditorMode } from '../../stage/editor-mode.ts';

/** The suggested limit leaves a quarter more moves than the best way found. */
const ALLOWANCE = 1.25;

export interface Win {
  readonly actions: string;
  readonly moves: number;
}

export interface Verdict {
  /** `impossible` and `over-limit` are proven. `unknown` and `maybe-over-limit` are not. */
  readonly kind: 'winnable' | 'over-limit' | 'maybe-over-limit' | 'impossible' | 'unknown';
  /** The shortest win found, whether or not it fits the limit. */
  readonly win?: Win;
  /** The analysis, if the level is small enough. `win` is then the shortest there is. */
  readonly review?: Review;
  /** Whether the analysis is still to come. */
  readonly provisional?: boolean;
}

/** The verdict after the analysis, which leaves nothing unproven. Each of its actions is a move. */
export function reviewed(
  verdict: Verdict,
  { moveLimit }: EditableLevel,
  review: Review | undefined,
): Verdict {
  if (!review) return verdict;
  if (review.solution === undefined) return { kind: 'impossible', review };
  const win = { actions: review.solution, moves: review.solution.length };
  return { kind: win.moves <= (moveLimit ?? Infinity) ? 'winnable' : 'over-limit', win, review };
}

export function suggestLimit({ moves }: Win): number {
  return Math.max(LEAST_MOVE_LIMIT, Math.ceil(moves * ALLOWANCE));
}

/** Solves without the move limit first, to tell an impossible board from a limit that is too tight. */
export async function judge(
  mode: EditorMode,
  level: EditableLevel,
  solve: (level: EditableLevel) => Promise<Solution>,
  earlierWin?: string,
): Promise<Verdict> {
  const unlimited = { ...level, moveLimit: null };
  const check = (actions: string | undefined): Win[] => {
    const { state, line } = new History(mode.game.rules, mode.write([unlimited]), actions);
    return state.status === 'won' ? [{ actions: line, moves: state.moves }] : [];
  };
  const free = await solve(unlimited);
  if (free.verdict === 'impossible') return { kind: 'impossible' };
  const [win] = [free.moves, earlierWin].flatMap(check).sort((a, b) => a.moves - b.moves);
  if (win && win.moves <= (level.moveLimit ?? Infinity)) return { kind: 'winnable', win };
  if (level.moveLimit === null) return { kind: 'unknown' };

  const limited = await solve(level);
  const [shorter] = check(limited.moves);
  if (shorter) return { kind: 'winnable', win: shorter };
  if (limited.verdict === 'impossible') return { kind: 'over-limit', win };
  return { kind: win ? 'maybe-over-limit' : 'unknown', win };
}
