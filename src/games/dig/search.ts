import type { Search } from '../../core/search.ts';
import type { DigState } from './rules/board.ts';
import { advise } from './solver/advise.ts';
import { isLost } from './solver/solve.ts';

export const search: Search<DigState> = { advise, isLost };
