import type { Search } from '../../core/search.ts';
import { generateLevel } from './generator/generate.ts';
import type { SlideState } from './rules/board.ts';
import { advise } from './solver/advise.ts';
import { isLost } from './solver/solve.ts';

export const search: Search<SlideState> = { generate: generateLevel, advise, isLost };
