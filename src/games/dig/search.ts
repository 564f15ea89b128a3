import type { Search } from '../../core/search.ts';
import { generateMaze } from './generator/generate.ts';
import { HINTS } from './generator/hints.ts';
import { copyBoard, type DigState } from './rules/board.ts';
import { advise } from './solver/advise.ts';
import { IDEAS } from './solver/ideas.ts';
import { keyRunner } from './solver/key-runner.ts';
import { play } from './solver/plan.ts';
import { isLost } from './solver/solve.ts';
import { spotAt } from './solver/spots.ts';

export const search: Search<DigState> = {
  generate: generateMaze,
  advise,
  isLost,
  *keyPiece(start, movesSoFar, win, hint) {
    const idea = IDEAS.find((name) => HINTS[name] === hint);
    const cell = yield* keyRunner(start, movesSoFar, win, idea);
    return cell === undefined ? undefined : spotAt(play(copyBoard(start), movesSoFar), cell);
  },
};
