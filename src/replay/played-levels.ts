import type { LevelText, Rules, TurnState } from '../core/rules.ts';
import { ReplayError } from './error.ts';
import type { Recording } from './recording.ts';

export interface PlayedLevel extends LevelText {
  readonly number: number;
  readonly moves: string;
  /** The score of the levels before. */
  readonly banked: number;
  /** Where the moves lead. */
  readonly end: TurnState;
}

/** Plays a recording of a turn-based game through its rules. Throws unless it is a run that could happen. */
export function playLevels(rules: Rules, { levels, firstLevel }: Recording): PlayedLevel[] {
  const played: PlayedLevel[] = [];
  for (const { text, moves } of levels) {
    const before = played.at(-1);
    const number = firstLevel + played.length;
    if (before && before.end.status !== 'won') {
      throw new ReplayError(
        'damaged',
        `the replay goes on after level ${before.number}, which its moves do not win`,
      );
    }
    try {
      const [level] = rules.readPack(text);
      const actions = rules.parseActions(moves).join('');
      const banked = before ? before.banked + before.end.score : 0;
      played.push({ ...level!, number, moves: actions, banked, end: rules.start(level!.text, actions) });
    } catch (error) {
      throw new ReplayError(
        'damaged',
        `level ${number} of the replay cannot be played: ${(error as Error).message}`,
      );
    }
  }
  return played;
}
